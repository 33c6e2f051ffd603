// The classes whose instances NSData and NSMutableData hand out.
#pragma once

#import "foundation/support/raise.h"
#import <Foundation/NSData.h>
#import <Foundation/NSException.h>

typedef void (^DataDeallocator)(void *bytes, NSUInteger length);

@interface NSConcreteData : NSData
@end

@interface NSConcreteMutableData : NSMutableData
@end

static inline void require_sane_length(NSData *self, SEL _cmd, NSUInteger length) {
    if (length > NSIntegerMax)
        raise_for_method(NSInvalidArgumentException, self, _cmd,
                         "absurd length: %lu, maximum size: %ld bytes", length, NSIntegerMax);
}
