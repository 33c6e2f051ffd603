// Blocks as members of collections.
#include "check.h"

#import <Foundation/Foundation.h>

int main(int argc, char **argv) {
    @autoreleasepool {
        int (^block)(void) = ^{ return argc; };
        CHECK([block conformsToProtocol:@protocol(NSCopying)]);
        CHECK([[block description] hasPrefix:@"<__NSMallocBlock__: 0x"]);
        NSDictionary *identity = @{(id)block : block};
        CHECK_EQ(((int (^)(void))identity[(id)block])(), argc);
    }
}
