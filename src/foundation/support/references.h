// How a class tells `selkie leaks` what its instances own. Foundation is built without ARC, so the compiler
// records nothing of that.
#pragma once

#import <objc/objc.h>

typedef void (*ReferenceVisitor)(id object, void *context);

// A class reports what it retains itself, keys too, once per reference; its superclasses are asked
// separately. It sends them no message, takes no lock and allocates no object, so a heap walker may call it
// at any time.
@protocol SelkieStrongReferences
- (void)_selkie_visitStrongReferences:(ReferenceVisitor)visit context:(void *)context;
@end

// That method, for a class with a fixed number of references. Any may be nil.
// clang-format off
#define STRONG_REFERENCES(...)                                                             \
    - (void)_selkie_visitStrongReferences:(ReferenceVisitor)visit context:(void *)walker { \
        id references[] = {__VA_ARGS__};                                                   \
        for (unsigned i = 0; i < sizeof references / sizeof(id); i++)                      \
            visit(references[i], walker);                                                  \
    }
// clang-format on
