// NSOperation: its states and dependencies.
//
// Finishing is noticed in one place, retire. The base class calls that itself. A subclass with its own
// -isFinished or -isReady says when they change by key-value observing, so its instances are observed.
#include "base/sanitizer.h"
#import "foundation/operations/operation.h"
#import "foundation/support/ancestry.h"
#import "foundation/support/raise.h"
#import "foundation/support/references.h"
#include <stdatomic.h>

pthread_mutex_t operations_lock = PTHREAD_MUTEX_INITIALIZER;
pthread_cond_t operation_retired = PTHREAD_COND_INITIALIZER;

// Each state is observed under both of its names.
#define READY_KEYS @[ @"isReady", @"ready" ]
#define EXECUTING_KEYS @[ @"isExecuting", @"executing" ]
#define FINISHED_KEYS @[ @"isFinished", @"finished" ]
#define CANCELLED_KEYS @[ @"isCancelled", @"cancelled" ]

static void change_keys(NSOperation *operation, NSArray<NSString *> *keys, void (^change)(void)) {
    for (NSString *key in keys) [operation willChangeValueForKey:key];
    change();
    for (NSString *key in keys.reverseObjectEnumerator) [operation didChangeValueForKey:key];
}

static void retire(NSOperation *operation);

// The class itself is the observer.
@interface SelkieOperationWatcher : NSObject
@end

@implementation SelkieOperationWatcher
+ (void)observeValueForKeyPath:(NSString *)key
                      ofObject:(NSOperation *)operation
                        change:(NSDictionary *)change
                       context:(void *)context {
    if (operation.isFinished)
        retire(operation);
    else
        queue_consider(operation);
}
@end

// An operation owns its dependencies, so releasing a long chain of them by recursion would overflow the
// stack.
static void release_dependencies(id dependencies) {
    static _Thread_local NSMutableArray *backlog;
    bool is_outermost = !backlog;
    if (is_outermost) backlog = [NSMutableArray new];
    [backlog addObject:dependencies];
    [dependencies release];
    if (!is_outermost) return;
    while (backlog.count > 0) {
        id next = [backlog.lastObject retain];
        [backlog removeLastObject];
        [next release];
    }
    [backlog release];
    backlog = nil;
}

@implementation NSOperation {
    NSHashTable<NSOperation *> *_dependencies, *_dependents; // both are made on demand
    // A dependent is listed by address until its -dealloc. A weak table would release it under the lock.
    __weak NSOperation *_selfIfAlive;
    NSUInteger _unfinishedDependencies;
    Placement _placement;
    atomic_bool _hasStarted, _isExecuting, _isFinished, _isCancelled, _isRetiring;
    bool _hasToldDependents, _isRetired, _isWatched;
}

Placement *operation_placement(NSOperation *operation) { return &operation->_placement; }

static void change_readiness(NSOperation *operation, void (^change)(void)) {
    change_keys(operation, READY_KEYS, ^{
        HOLD_MUTEX(&operations_lock);
        change();
    });
    queue_consider(operation);
}

// The counts fall together under the lock, so that a dependency removed meanwhile is not counted twice.
static void tell_dependents(NSOperation *operation) {
    NSMutableArray<NSOperation *> *dependents = [NSMutableArray array];
    {
        HOLD_MUTEX(&operations_lock);
        if (operation->_hasToldDependents) return;
        operation->_hasToldDependents = true;
        for (NSOperation *dependent in operation->_dependents) {
            dependent->_unfinishedDependencies--;
            NSOperation *alive = objc_loadWeak((id *)(void *)&dependent->_selfIfAlive);
            if (alive) [dependents addObject:alive];
        }
    }
    for (NSOperation *dependent in dependents) change_readiness(dependent, ^{});
}

static void retire(NSOperation *operation) {
    if (atomic_exchange(&operation->_isRetiring, true)) return;
    // An asynchronous operation is still inside its own notification, and its queue may be its only owner.
    [[operation retain] autorelease];
    void (^completion)(void) = operation.completionBlock;
    if (completion)
        run_on_worker(^{
            completion();
            operation.completionBlock = nil;
        });
    tell_dependents(operation);
    queue_remove(operation);
    HOLD_MUTEX(&operations_lock);
    operation->_isRetired = true;
    pthread_cond_broadcast(&operation_retired);
}

static NSArray<NSString *> *watched_keys(void) {
    return [READY_KEYS arrayByAddingObjectsFromArray:FINISHED_KEYS];
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    _qualityOfService = NSQualityOfServiceDefault;
    Class cls = object_getClass(self), base = [NSOperation class];
    _isWatched =
        overrides_method(cls, base, @selector(isFinished)) || overrides_method(cls, base, @selector(isReady));
    if (_isWatched)
        for (NSString *key in watched_keys())
            [self addObserver:(id)[SelkieOperationWatcher class] forKeyPath:key options:0 context:NULL];
    return self;
}

// Its hold on its queue is no leak: the queue ends that by running it.
STRONG_REFERENCES(_dependencies, _completionBlock)

- (void)dealloc {
    if (_isWatched) @autoreleasepool {
            for (NSString *key in watched_keys())
                [self removeObserver:(id)[SelkieOperationWatcher class] forKeyPath:key];
        }
    if (_dependencies) {
        pthread_mutex_lock(&operations_lock);
        for (NSOperation *dependency in _dependencies) [dependency->_dependents removeObject:self];
        pthread_mutex_unlock(&operations_lock);
        release_dependencies(_dependencies);
    }
    [_dependents release];
    [_name release];
    [_completionBlock release];
    [super dealloc];
}

- (void)start {
    if (self.isFinished) return;
    if (!self.isReady)
        raise_for_method(NSInvalidArgumentException, self, _cmd, "receiver is not yet ready to execute");
    if (atomic_exchange(&_hasStarted, true))
        raise_for_method(NSInvalidArgumentException, self, _cmd, "receiver is already executing");
    @autoreleasepool {
        bool executes = !self.isCancelled;
        if (executes) change_keys(self, EXECUTING_KEYS, ^{ _isExecuting = true; });
        if (executes) [self main];
        change_keys(self, FINISHED_KEYS, ^{
            if (executes) change_keys(self, EXECUTING_KEYS, ^{ _isExecuting = false; });
            race_release(&_isFinished);
            _isFinished = true;
        });
        if (self.isFinished) retire(self);
    }
}

- (void)main {
}

- (void)cancel {
    if (self.isFinished || _isCancelled) return;
    change_keys(self, CANCELLED_KEYS, ^{ change_readiness(self, ^{ _isCancelled = true; }); });
}

- (void)waitUntilFinished {
    if (self.isFinished) {
        // The thread that finished it may not have got this far, and the caller relies on both.
        tell_dependents(self);
        return queue_remove(self);
    }
    HOLD_MUTEX(&operations_lock);
    while (!_isRetired) pthread_cond_wait(&operation_retired, &operations_lock);
}

- (BOOL)isReady {
    HOLD_MUTEX(&operations_lock);
    return _isCancelled || _unfinishedDependencies == 0;
}

- (BOOL)isExecuting {
    return _isExecuting;
}
- (BOOL)isFinished {
    if (!_isFinished) return NO;
    race_acquire(&_isFinished);
    return YES;
}
- (BOOL)isCancelled {
    return _isCancelled;
}
- (BOOL)isAsynchronous {
    return self.isConcurrent;
}
- (BOOL)isConcurrent {
    return NO;
}

static NSHashTable *new_operation_table(NSPointerFunctionsOptions memory) NS_RETURNS_RETAINED {
    return [[NSHashTable alloc] initWithOptions:memory | NSHashTableObjectPointerPersonality capacity:0];
}

- (void)addDependency:(NSOperation *)operation {
    if (!operation || operation == self)
        raise_for_method(NSInvalidArgumentException, self, _cmd, "the dependency is nil, or the receiver");
    change_keys(self, @[ @"dependencies" ], ^{
        change_readiness(self, ^{
            if ([_dependencies containsObject:operation]) return;
            if (!_dependencies) _dependencies = new_operation_table(NSHashTableStrongMemory);
            [_dependencies addObject:operation];
            if (operation->_hasToldDependents) return;
            if (!operation->_dependents)
                operation->_dependents = new_operation_table(NSPointerFunctionsOpaqueMemory);
            _selfIfAlive = self;
            [operation->_dependents addObject:self];
            _unfinishedDependencies++;
        });
    });
}

- (void)removeDependency:(NSOperation *)operation {
    [[operation retain] autorelease];
    change_keys(self, @[ @"dependencies" ], ^{
        change_readiness(self, ^{
            if (![_dependencies containsObject:operation]) return;
            [_dependencies removeObject:operation];
            [operation->_dependents removeObject:self];
            if (!operation->_hasToldDependents) _unfinishedDependencies--;
        });
    });
}

- (NSArray<NSOperation *> *)dependencies {
    HOLD_MUTEX(&operations_lock);
    return _dependencies.allObjects ?: @[];
}

- (NSOperationQueuePriority)queuePriority {
    HOLD_MUTEX(&operations_lock);
    return _placement.priority;
}

// Other values go to the nearest named one towards normal.
- (void)setQueuePriority:(NSOperationQueuePriority)priority {
    priority = MAX(NSOperationQueuePriorityVeryLow, MIN(priority, NSOperationQueuePriorityVeryHigh));
    queue_set_priority(self, priority - priority % NSOperationQueuePriorityHigh);
}

@end
