// Ports that carry no messages. Adding one to a run loop keeps the loop running while it has nothing to do.
#pragma once

#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT
@interface NSPort : NSObject
+ (NSPort *)port;
@end

FOUNDATION_EXPORT
@interface NSMachPort : NSPort
@end

NS_ASSUME_NONNULL_END
