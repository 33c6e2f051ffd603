// In a static link, a program's own BSD functions win, its arguments are known, and libdispatch is not
// missed.
// skip: sanitized emulated
// flags: -static
#include "check.h"
#import <Foundation/Foundation.h>

typedef unsigned char Byte;

void *reallocf(void *block, size_t size) { return block; }

int main(void) {
    Byte byte;
    CHECK_EQ(reallocf(&byte, 1), &byte);
    @autoreleasepool {
        CHECK_EQ(NSProcessInfo.processInfo.arguments.count, 1);
        CHECK([NSRunLoop.mainRunLoop runMode:NSDefaultRunLoopMode beforeDate:NSDate.date]);
    }
}
