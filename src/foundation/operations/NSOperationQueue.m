// NSOperationQueue. An operation waits until it says that it is ready, is then listed by priority and age,
// and holds one of the queue's places from its start until it has finished.
//
// Readiness can be withdrawn at any time, so the thread that is to start an operation asks once more.
#import "foundation/operations/operation.h"
#import "foundation/runloop/run_loop.h"
#import "foundation/support/raise.h"
#import "foundation/support/references.h"

enum { MAX_THREADS_PER_QUEUE = 64 };

static _Thread_local NSOperationQueue *current_queue;

static NSComparisonResult compare_ages(NSOperation *first, NSOperation *second) {
    NSUInteger one = operation_placement(first)->number, other = operation_placement(second)->number;
    return (one > other) - (one < other);
}

static void change_operations(NSOperationQueue *queue, void (^change)(void)) {
    [queue willChangeValueForKey:@"operations"];
    [queue willChangeValueForKey:@"operationCount"];
    change();
    [queue didChangeValueForKey:@"operationCount"];
    [queue didChangeValueForKey:@"operations"];
}

// A barrier cannot be cancelled.
@interface SelkieBarrierOperation : NSBlockOperation
@end

@implementation SelkieBarrierOperation
- (void)cancel {
}
@end

@implementation NSOperationQueue {
    NSHashTable<NSOperation *> *_members;
    NSMutableArray<NSOperation *> *_ready;
    // What has not yet been let in, oldest first. It starts with a barrier, which stays here while it runs.
    NSMutableArray<NSOperation *> *_held;
    NSUInteger _added, _started, _threads, _heldMembers;
    NSInteger _limit;
    bool _isSuspended, _isMain;
}

// Where the operation is in the list of ready ones, or belongs. Needs the lock.
static NSUInteger place_among_ready(NSOperationQueue *queue, NSOperation *operation) {
    return [queue->_ready indexOfObject:operation
                          inSortedRange:NSMakeRange(0, queue->_ready.count)
                                options:NSBinarySearchingInsertionIndex | NSBinarySearchingFirstEqual
                        usingComparator:^NSComparisonResult(NSOperation *first, NSOperation *second) {
                            NSInteger lead =
                                operation_placement(first)->priority - operation_placement(second)->priority;
                            return lead == 0  ? compare_ages(first, second)
                                   : lead > 0 ? NSOrderedAscending
                                              : NSOrderedDescending;
                        }];
}

// Needs the lock.
static void set_stage(NSOperation *operation, Stage stage) {
    Placement *placement = operation_placement(operation);
    NSOperationQueue *queue = placement->queue;
    if (placement->stage == STAGE_READY)
        [queue->_ready removeObjectAtIndex:place_among_ready(queue, operation)];
    if (stage == STAGE_READY)
        [queue->_ready insertObject:operation atIndex:place_among_ready(queue, operation)];
    queue->_started += (stage == STAGE_STARTED) - (placement->stage == STAGE_STARTED);
    queue->_heldMembers += (stage == STAGE_HELD) - (placement->stage == STAGE_HELD);
    placement->stage = stage;
}

static bool is_barrier(NSOperation *operation) { return operation_placement(operation)->is_barrier; }

// Lets in a barrier once nothing is ahead of it, and, once it has left, what is behind it. Needs the lock.
static NSArray<NSOperation *> *admit_held(NSOperationQueue *queue) {
    NSMutableArray<NSOperation *> *held = queue->_held,
                                  *admitted = held.count > 0 ? [NSMutableArray array] : nil;
    while (held.count > 0) {
        Placement *placement = operation_placement(held[0]);
        bool blocks = placement->queue && is_barrier(held[0]);
        if (blocks && queue->_members.count > queue->_heldMembers) break;
        if (placement->stage == STAGE_HELD) set_stage(held[0], STAGE_WAITING);
        [admitted addObject:held[0]];
        if (blocks) break;
        [held removeObjectAtIndex:0];
    }
    return admitted;
}

static NSOperation *take_startable(NSOperationQueue *queue) {
    HOLD_MUTEX(&operations_lock);
    bool has_room = queue->_threads < MAX_THREADS_PER_QUEUE &&
                    (queue->_limit < 0 || queue->_started < (NSUInteger)queue->_limit);
    if (queue->_isSuspended || !has_room || queue->_ready.count == 0) return nil;
    NSOperation *operation = [[queue->_ready[0] retain] autorelease];
    set_stage(operation, STAGE_STARTED);
    queue->_threads++;
    return operation;
}

static void start_if_still_ready(NSOperation *operation) {
    if (operation.isFinished) return queue_remove(operation);
    if (operation.isReady) return [operation start];
    {
        HOLD_MUTEX(&operations_lock);
        if (operation_placement(operation)->queue) set_stage(operation, STAGE_WAITING);
    }
    queue_consider(operation);
}

static void start_operations(NSOperationQueue *queue) {
    for (;;) @autoreleasepool {
            NSOperation *operation = take_startable(queue);
            if (!operation) return;
            void (^job)(void) = ^{
                NSOperationQueue *outer = current_queue;
                current_queue = queue;
                @try {
                    start_if_still_ready(operation);
                } @catch (...) {
                    // The main loop's caller may catch this and carry on. On a worker it ends the process.
                    if (queue->_isMain) queue_remove(operation);
                    @throw;
                } @finally {
                    current_queue = outer;
                    pthread_mutex_lock(&operations_lock);
                    queue->_threads--;
                    pthread_mutex_unlock(&operations_lock);
                    start_operations(queue);
                }
            };
            if (queue->_isMain)
                run_loop_send(NSRunLoop.mainRunLoop, @[ NSRunLoopCommonModes ], false, job);
            else
                run_on_worker(job);
        }
}

static NSOperationQueue *queue_of(NSOperation *operation) {
    HOLD_MUTEX(&operations_lock);
    return [[operation_placement(operation)->queue retain] autorelease];
}

static void list_if_ready(NSOperation *operation) {
    if (!operation.isReady) return;
    HOLD_MUTEX(&operations_lock);
    const Placement *placement = operation_placement(operation);
    if (placement->queue && placement->stage == STAGE_WAITING) set_stage(operation, STAGE_READY);
}

void queue_consider(NSOperation *operation) {
    @autoreleasepool {
        NSOperationQueue *queue = queue_of(operation);
        if (!queue) return;
        list_if_ready(operation);
        start_operations(queue);
    }
}

void queue_set_priority(NSOperation *operation, NSOperationQueuePriority priority) {
    HOLD_MUTEX(&operations_lock);
    Placement *placement = operation_placement(operation);
    bool is_listed = placement->stage == STAGE_READY;
    if (is_listed) set_stage(operation, STAGE_WAITING);
    placement->priority = priority;
    if (is_listed) set_stage(operation, STAGE_READY);
}

void queue_remove(NSOperation *operation) {
    NSOperationQueue *queue = queue_of(operation);
    if (!queue) return;
    __block NSArray<NSOperation *> *admitted = nil;
    change_operations(queue, ^{
        HOLD_MUTEX(&operations_lock);
        Placement *placement = operation_placement(operation);
        if (!placement->queue) return;
        set_stage(operation, STAGE_WAITING);
        [queue->_members removeObject:operation];
        [placement->queue release];
        placement->queue = nil;
        admitted = admit_held(queue);
        pthread_cond_broadcast(&operation_retired);
    });
    for (NSOperation *next in admitted) list_if_ready(next);
    start_operations(queue);
}

+ (NSOperationQueue *)currentQueue {
    return current_queue ?: NSThread.isMainThread ? self.mainQueue : nil;
}

+ (NSOperationQueue *)mainQueue {
    static NSOperationQueue *queue;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        queue = [NSOperationQueue new];
        queue.name = @"NSOperationQueue Main Queue";
        queue->_limit = 1;
        queue->_isMain = true;
    });
    return queue;
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    _members = [[NSHashTable alloc] initWithOptions:NSHashTableObjectPointerPersonality capacity:0];
    _ready = [NSMutableArray new];
    _held = [NSMutableArray new];
    _limit = NSOperationQueueDefaultMaxConcurrentOperationCount;
    _qualityOfService = NSQualityOfServiceDefault;
    _name = [[NSString alloc] initWithFormat:@"NSOperationQueue %p", self];
    return self;
}

STRONG_REFERENCES(_members, _ready, _held)

- (void)dealloc {
    [_members release];
    [_ready release];
    [_held release];
    [_name release];
    [super dealloc];
}

// Claims all of the operations for a queue, or none.
static bool claim(NSArray<NSOperation *> *operations) {
    HOLD_MUTEX(&operations_lock);
    for (NSUInteger i = 0; i < operations.count; i++) {
        if (operation_placement(operations[i])->was_added) {
            while (i-- > 0) operation_placement(operations[i])->was_added = false;
            return false;
        }
        operation_placement(operations[i])->was_added = true;
    }
    return true;
}

static void add_operations(NSOperationQueue *self, SEL _cmd, NSArray<NSOperation *> *operations) {
    for (NSOperation *operation in operations)
        if (operation.isExecuting || operation.isFinished)
            raise_for_method(NSInvalidArgumentException, self, _cmd,
                             "operation is executing or finished and cannot be enqueued");
    if (!claim(operations))
        raise_for_method(NSInvalidArgumentException, self, _cmd, "operation is already enqueued on a queue");
    change_operations(self, ^{
        HOLD_MUTEX(&operations_lock);
        for (NSOperation *operation in operations) {
            operation_placement(operation)->queue = [self retain];
            operation_placement(operation)->number = self->_added++;
            [self->_members addObject:operation];
            if (self->_held.count == 0 && !is_barrier(operation)) continue;
            set_stage(operation, STAGE_HELD);
            [self->_held addObject:operation];
        }
        admit_held(self);
    });
    // All are listed before any starts, so that their priorities count.
    for (NSOperation *operation in operations) list_if_ready(operation);
    start_operations(self);
}

- (void)addOperation:(NSOperation *)operation {
    if (!operation) return;
    @autoreleasepool {
        add_operations(self, _cmd, @[ operation ]);
    }
}

- (void)addOperations:(NSArray<NSOperation *> *)operations waitUntilFinished:(BOOL)wait {
    add_operations(self, _cmd, operations);
    if (!wait) return;
    HOLD_MUTEX(&operations_lock);
    for (NSOperation *operation in operations)
        while (operation_placement(operation)->queue) pthread_cond_wait(&operation_retired, &operations_lock);
}

- (void)addOperationWithBlock:(void (^)(void))block {
    @autoreleasepool {
        [self addOperation:[NSBlockOperation blockOperationWithBlock:block]];
    }
}

- (void)addBarrierBlock:(void (^)(void))block {
    @autoreleasepool {
        NSOperation *barrier = [SelkieBarrierOperation blockOperationWithBlock:block];
        operation_placement(barrier)->is_barrier = true; // No other thread knows of it yet.
        [self addOperation:barrier];
    }
}

// Latest first, or cancelling one could let the next begin.
- (void)cancelAllOperations {
    for (NSOperation *operation in self.operations.reverseObjectEnumerator) [operation cancel];
}

- (void)waitUntilAllOperationsAreFinished {
    HOLD_MUTEX(&operations_lock);
    while (_members.count > 0) pthread_cond_wait(&operation_retired, &operations_lock);
}

- (NSArray<NSOperation *> *)operations {
    HOLD_MUTEX(&operations_lock);
    return [_members.allObjects
        sortedArrayUsingComparator:^(id first, id second) { return compare_ages(first, second); }];
}

- (NSString *)description {
    return [NSString stringWithFormat:@"%@{name = '%@'}", [super description], self.name];
}

- (NSUInteger)operationCount {
    HOLD_MUTEX(&operations_lock);
    return _members.count;
}

- (NSInteger)maxConcurrentOperationCount {
    HOLD_MUTEX(&operations_lock);
    return _limit;
}

- (void)setMaxConcurrentOperationCount:(NSInteger)count {
    if (count < NSOperationQueueDefaultMaxConcurrentOperationCount)
        raise_for_method(NSInvalidArgumentException, self, _cmd, "count (%ld) cannot be negative", count);
    pthread_mutex_lock(&operations_lock);
    if (!_isMain) _limit = count;
    pthread_mutex_unlock(&operations_lock);
    start_operations(self);
}

- (BOOL)isSuspended {
    HOLD_MUTEX(&operations_lock);
    return _isSuspended;
}

- (void)setSuspended:(BOOL)suspended {
    pthread_mutex_lock(&operations_lock);
    _isSuspended = suspended && !_isMain;
    pthread_mutex_unlock(&operations_lock);
    start_operations(self);
}

@end
