// Automatic notification. An observed object's isa is changed to NSKVONotifying_<Class>, a subclass in
// which the methods that change observed keys are wrapped in willChange... and didChange... messages.
#pragma once

#import "foundation/keyvalue/key.h"

// Makes the object's mutators for `key` notify. Its isa stays as it is if it has none.
void begin_notifying(id object, Key *key);

// Restores the object's isa, unless something else has changed it since. Runs no user code.
void end_notifying(id object);

// The class at which to start looking for the object's methods, so as to miss the wrappers.
Class class_without_notifications(id object);
