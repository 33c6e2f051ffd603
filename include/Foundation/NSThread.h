// Threads, and sending a message on another one. Every thread has an NSThread, however it was made.
#pragma once

#import <Foundation/NSNotification.h>

@class NSArray<__covariant ObjectType>, NSDate, NSMutableDictionary<KeyType, ObjectType>, NSNumber;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSNotificationName const NSWillBecomeMultiThreadedNotification;
FOUNDATION_EXPORT NSNotificationName const NSThreadWillExitNotification;

FOUNDATION_EXPORT
@interface NSThread : NSObject
@property (class, readonly, strong) NSThread *currentThread;
@property (class, readonly, strong) NSThread *mainThread;
@property (class, readonly) BOOL isMainThread;
@property (class, readonly, copy) NSArray<NSNumber *> *callStackReturnAddresses;
@property (class, readonly, copy) NSArray<NSString *> *callStackSymbols;
+ (BOOL)isMultiThreaded;
+ (void)sleepUntilDate:(NSDate *)date;
+ (void)sleepForTimeInterval:(NSTimeInterval)seconds;
+ (void)exit;

+ (void)detachNewThreadWithBlock:(void (^)(void))block;
+ (void)detachNewThreadSelector:(SEL)selector toTarget:(id)target withObject:(nullable id)argument;
- (instancetype)initWithBlock:(void (^)(void))block;
- (instancetype)initWithTarget:(id)target selector:(SEL)selector object:(nullable id)argument;

@property (readonly, retain) NSMutableDictionary *threadDictionary;
@property (nullable, copy) NSString *name;
@property NSUInteger stackSize;
@property NSQualityOfService qualityOfService;
@property (readonly) BOOL isMainThread;
@property (readonly, getter=isExecuting) BOOL executing;
@property (readonly, getter=isFinished) BOOL finished;
@property (readonly, getter=isCancelled) BOOL cancelled;

- (void)start;
- (void)main;
- (void)cancel;
@end

// The thread's run loop sends the message. Waiting raises NSDestinationInvalidException if the thread ends
// first.
@interface NSObject (NSThreadPerformAdditions)
- (void)performSelectorOnMainThread:(SEL)selector withObject:(nullable id)argument waitUntilDone:(BOOL)wait;
- (void)performSelectorOnMainThread:(SEL)selector
                         withObject:(nullable id)argument
                      waitUntilDone:(BOOL)wait
                              modes:(nullable NSArray<NSString *> *)modes;
- (void)performSelector:(SEL)selector
               onThread:(NSThread *)thread
             withObject:(nullable id)argument
          waitUntilDone:(BOOL)wait;
- (void)performSelector:(SEL)selector
               onThread:(NSThread *)thread
             withObject:(nullable id)argument
          waitUntilDone:(BOOL)wait
                  modes:(nullable NSArray<NSString *> *)modes;
- (void)performSelectorInBackground:(SEL)selector withObject:(nullable id)argument;
@end

NS_ASSUME_NONNULL_END
