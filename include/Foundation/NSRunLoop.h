// Run loops, one for each thread, and messages sent after a delay. Any thread may add to a loop, but only
// its own may run it.
#pragma once

#include <CoreFoundation/CFRunLoop.h>
#import <Foundation/NSDate.h>

@class NSArray<__covariant ObjectType>, NSPort, NSTimer;

typedef NSString *NSRunLoopMode;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSRunLoopMode const NSDefaultRunLoopMode;
// The default mode is the only common one.
FOUNDATION_EXPORT NSRunLoopMode const NSRunLoopCommonModes;

FOUNDATION_EXPORT
@interface NSRunLoop : NSObject
@property (class, readonly, strong) NSRunLoop *currentRunLoop;
@property (class, readonly, strong) NSRunLoop *mainRunLoop;
@property (nullable, readonly, copy) NSRunLoopMode currentMode;
- (CFRunLoopRef)getCFRunLoop CF_RETURNS_NOT_RETAINED;

- (void)addTimer:(NSTimer *)timer forMode:(NSRunLoopMode)mode;
- (void)addPort:(NSPort *)port forMode:(NSRunLoopMode)mode;
- (void)removePort:(NSPort *)port forMode:(NSRunLoopMode)mode;
- (void)performBlock:(void (^)(void))block;
- (void)performInModes:(NSArray<NSRunLoopMode> *)modes block:(void (^)(void))block;

// Returns after a message from another thread or work of the main queue, but not after a timer or a block.
// Returns NO at once if the mode is empty, which the main thread's default mode never is.
- (BOOL)runMode:(NSRunLoopMode)mode beforeDate:(NSDate *)limit;
- (void)acceptInputForMode:(NSRunLoopMode)mode beforeDate:(NSDate *)limit;
- (nullable NSDate *)limitDateForMode:(NSRunLoopMode)mode;
- (void)runUntilDate:(NSDate *)limit;
- (void)run;
@end

@interface NSObject (NSDelayedPerforming)
- (void)performSelector:(SEL)selector withObject:(nullable id)argument afterDelay:(NSTimeInterval)delay;
- (void)performSelector:(SEL)selector
             withObject:(nullable id)argument
             afterDelay:(NSTimeInterval)delay
                inModes:(NSArray<NSRunLoopMode> *)modes;
+ (void)cancelPreviousPerformRequestsWithTarget:(id)target;
+ (void)cancelPreviousPerformRequestsWithTarget:(id)target
                                       selector:(SEL)selector
                                         object:(nullable id)argument;
@end

NS_ASSUME_NONNULL_END
