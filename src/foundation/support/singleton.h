// Objects in static storage, which exist before any code runs and never die: empty collections,
// literals, booleans, NSNull and the placeholders that +alloc returns in a class cluster.
#pragma once

typedef struct {
    const void *isa;
} Singleton;

// Names a class's address as a constant, for a singleton's isa.
#define CLASS_SYMBOL(name) name##_symbol
#define DECLARE_CLASS_SYMBOL(name) extern char CLASS_SYMBOL(name) __asm__("OBJC_CLASS_$_" #name)

// clang-format off
#define SINGLETON_METHODS                                    \
    - (instancetype)retain { return self; }                  \
    - (oneway void)release {}                                \
    - (instancetype)autorelease { return self; }             \
    - (NSUInteger)retainCount { return NSUIntegerMax; }      \
    - (BOOL)_tryRetain { return YES; }                       \
    - (BOOL)_isDeallocating { return NO; }
// clang-format on
