// The codes of NSCocoaErrorDomain that concern Selkie's Foundation.
#pragma once

#import <Foundation/NSObjCRuntime.h>

NS_ENUM(NSInteger){
    NSKeyValueValidationError = 1024,
    NSFormattingError = 2048,
    NSUserCancelledError = 3072,
    NSPropertyListReadCorruptError = 3840,
    NSPropertyListWriteInvalidError = 3852,
};
