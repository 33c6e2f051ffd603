// The shared objects that +[NSString alloc] and +[NSMutableString alloc] return, whose initialisers
// answer with a concrete string.
#pragma once

#import <Foundation/NSString.h>

// nil for any other class, whose instances are allocated as usual.
id string_placeholder_for(Class cls);
