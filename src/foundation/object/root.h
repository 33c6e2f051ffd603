// What the two root classes, NSObject and NSProxy, do in the same way.
#pragma once

#import <Foundation/Foundation.h>
#include <objc/runtime.h>

// "<Class: 0x...>".
NSString *default_description(id object);

// The signature of the method that instances of `cls` have for `selector`, or else of the one that
// a protocol adopted by `cls` declares; nil if there is neither.
NSMethodSignature *signature_in_class(Class cls, SEL selector);

void raise_unrecognized_selector(id receiver, SEL selector);
