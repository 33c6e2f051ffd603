// Operations, and the queues that start them on other threads. An asynchronous subclass overrides -start,
// -isExecuting and -isFinished, and announces changes by key-value observing.
#pragma once

#import <Foundation/NSObject.h>

@class NSArray<__covariant ObjectType>;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSOperationQueuePriority) {
    NSOperationQueuePriorityVeryLow = -8,
    NSOperationQueuePriorityLow = -4,
    NSOperationQueuePriorityNormal = 0,
    NSOperationQueuePriorityHigh = 4,
    NSOperationQueuePriorityVeryHigh = 8,
};

FOUNDATION_EXPORT
@interface NSOperation : NSObject
- (void)start;
- (void)main;
- (void)cancel;
- (void)waitUntilFinished;

@property (readonly, getter=isReady) BOOL ready;
@property (readonly, getter=isExecuting) BOOL executing;
@property (readonly, getter=isFinished) BOOL finished;
@property (readonly, getter=isCancelled) BOOL cancelled;
@property (readonly, getter=isAsynchronous) BOOL asynchronous;
@property (readonly, getter=isConcurrent) BOOL concurrent;

- (void)addDependency:(NSOperation *)operation;
- (void)removeDependency:(NSOperation *)operation;
@property (readonly, copy) NSArray<NSOperation *> *dependencies;

@property (nullable, copy) NSString *name;
@property NSOperationQueuePriority queuePriority;
@property NSQualityOfService qualityOfService;
@property (nullable, copy) void (^completionBlock)(void);
@end

// Runs its blocks one after another.
FOUNDATION_EXPORT
@interface NSBlockOperation : NSOperation
+ (instancetype)blockOperationWithBlock:(void (^)(void))block;
- (void)addExecutionBlock:(void (^)(void))block;
@property (readonly, copy) NSArray<void (^)(void)> *executionBlocks;
@end

FOUNDATION_EXPORT NSExceptionName const NSInvocationOperationVoidResultException;
FOUNDATION_EXPORT NSExceptionName const NSInvocationOperationCancelledException;

FOUNDATION_EXPORT
@interface NSInvocationOperation : NSOperation
- (nullable instancetype)initWithTarget:(id)target selector:(SEL)selector object:(nullable id)argument;
- (instancetype)initWithInvocation:(NSInvocation *)invocation;
@property (readonly, retain) NSInvocation *invocation;
// Raises what the invocation raised. A result that is not an object comes in an NSValue.
@property (nullable, readonly, retain) id result;
@end

static const NSInteger NSOperationQueueDefaultMaxConcurrentOperationCount = -1;

FOUNDATION_EXPORT
@interface NSOperationQueue : NSObject
@property (class, readonly, strong, nullable) NSOperationQueue *currentQueue;
// Its operations run one at a time in the main run loop.
@property (class, readonly, strong) NSOperationQueue *mainQueue;

- (void)addOperation:(NSOperation *)operation;
- (void)addOperations:(NSArray<NSOperation *> *)operations waitUntilFinished:(BOOL)wait;
- (void)addOperationWithBlock:(void (^)(void))block;
// The block runs after every operation added before it, and before any added later.
- (void)addBarrierBlock:(void (^)(void))block;
- (void)cancelAllOperations;
- (void)waitUntilAllOperationsAreFinished;

@property (readonly, copy) NSArray<__kindof NSOperation *> *operations;
@property (readonly) NSUInteger operationCount;
@property NSInteger maxConcurrentOperationCount;
@property (getter=isSuspended) BOOL suspended;
@property (nullable, copy) NSString *name;
@property NSQualityOfService qualityOfService;
@end

NS_ASSUME_NONNULL_END
