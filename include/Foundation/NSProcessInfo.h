// What the process was started with, and the machine that it runs on.
#pragma once

#import <Foundation/NSObject.h>

@class NSArray<__covariant ObjectType>, NSDictionary<__covariant KeyType, __covariant ObjectType>;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT
@interface NSProcessInfo : NSObject
@property (class, readonly, strong) NSProcessInfo *processInfo;

// Text that is not UTF-8 is read as ISO Latin 1.
@property (readonly, copy) NSArray<NSString *> *arguments;
@property (readonly, copy) NSDictionary<NSString *, NSString *> *environment;
@property (copy) NSString *processName;
@property (readonly) int processIdentifier;
@property (readonly, copy) NSString *globallyUniqueString;

@property (readonly, copy) NSString *hostName;
@property (readonly, copy) NSString *operatingSystemVersionString;
@property (readonly) NSUInteger processorCount;
// The processors that this thread may run on.
@property (readonly) NSUInteger activeProcessorCount;
@property (readonly) unsigned long long physicalMemory;
@property (readonly) NSTimeInterval systemUptime;
@end

NS_ASSUME_NONNULL_END
