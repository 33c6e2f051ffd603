// NSUUID: a 128-bit identifier, random (version 4 of RFC 4122) unless given.
#pragma once

#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

typedef unsigned char uuid_t[16];

FOUNDATION_EXPORT
@interface NSUUID : NSObject <NSCopying>
+ (instancetype)UUID;
- (instancetype)init;
- (nullable instancetype)initWithUUIDString:(NSString *)string;
- (instancetype)initWithUUIDBytes:(const uuid_t _Nullable)bytes;
- (void)getUUIDBytes:(uuid_t _Nonnull)bytes;
- (NSComparisonResult)compare:(NSUUID *)other;
@property (readonly, copy) NSString *UUIDString;
@end

NS_ASSUME_NONNULL_END
