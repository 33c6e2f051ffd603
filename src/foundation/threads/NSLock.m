// The locks, each a pthread mutex with or without a condition variable. glibc's are ready for use when
// zeroed, so only the recursive one has anything to initialise.
#import "foundation/support/clock.h"
#import "foundation/support/mutex.h"
#import <Foundation/Foundation.h>

// The classes are unrelated, as they are on a Mac, so they cannot inherit these.
// clang-format off
#define MUTEX_METHODS                                                                      \
    - (void)lock { pthread_mutex_lock(&_mutex); }                                          \
    - (void)unlock { pthread_mutex_unlock(&_mutex); }

#define TRYING_METHODS                                                                     \
    - (BOOL)tryLock { return pthread_mutex_trylock(&_mutex) == 0; }                        \
    - (BOOL)lockBeforeDate:(NSDate *)limit { return lock_before(&_mutex, limit); }

#define NAMED_LOCK_METHODS                                                                 \
    - (NSString *)description {                                                            \
        return [NSString stringWithFormat:@"%@{name = %@}", [super description], self.name]; \
    }                                                                                      \
    - (void)dealloc {                                                                      \
        [_name release];                                                                   \
        [super dealloc];                                                                   \
    }
// clang-format on

static bool lock_before(pthread_mutex_t *mutex, NSDate *limit) {
    struct timespec deadline = deadline_of(limit);
    return pthread_mutex_timedlock(mutex, &deadline) == 0;
}

@implementation NSLock {
    pthread_mutex_t _mutex;
}
MUTEX_METHODS
TRYING_METHODS
NAMED_LOCK_METHODS
@end

@implementation NSRecursiveLock {
    pthread_mutex_t _mutex;
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    pthread_mutexattr_t attributes;
    pthread_mutexattr_init(&attributes);
    pthread_mutexattr_settype(&attributes, PTHREAD_MUTEX_RECURSIVE);
    pthread_mutex_init(&_mutex, &attributes);
    return self;
}

MUTEX_METHODS
TRYING_METHODS
NAMED_LOCK_METHODS
@end

@implementation NSCondition {
    pthread_mutex_t _mutex;
    pthread_cond_t _signalled;
}

- (void)wait {
    pthread_cond_wait(&_signalled, &_mutex);
}

- (BOOL)waitUntilDate:(NSDate *)limit {
    struct timespec deadline = deadline_of(limit);
    return pthread_cond_timedwait(&_signalled, &_mutex, &deadline) == 0;
}

- (void)signal {
    pthread_cond_signal(&_signalled);
}
- (void)broadcast {
    pthread_cond_broadcast(&_signalled);
}

MUTEX_METHODS
NAMED_LOCK_METHODS
@end

// The mutex guards the two fields, and is held only briefly; the lock itself is `_held`.
@implementation NSConditionLock {
    pthread_mutex_t _mutex;
    pthread_cond_t _released;
    NSInteger _condition;
    bool _held;
}

// A NULL condition accepts any.
static bool acquire(NSConditionLock *self, const NSInteger *condition, NSDate *limit) {
    struct timespec deadline = deadline_of(limit);
    HOLD_MUTEX(&self->_mutex);
    while (self->_held || (condition && *condition != self->_condition))
        if (pthread_cond_timedwait(&self->_released, &self->_mutex, &deadline) != 0) return false;
    return self->_held = true;
}

- (instancetype)init {
    return [self initWithCondition:0];
}

- (instancetype)initWithCondition:(NSInteger)condition {
    if ((self = [super init])) _condition = condition;
    return self;
}

- (NSInteger)condition {
    HOLD_MUTEX(&_mutex);
    return _condition;
}

- (void)lock {
    acquire(self, NULL, NSDate.distantFuture);
}
- (BOOL)tryLock {
    return acquire(self, NULL, nil);
}
- (BOOL)lockBeforeDate:(NSDate *)limit {
    return acquire(self, NULL, limit);
}
- (void)lockWhenCondition:(NSInteger)condition {
    acquire(self, &condition, NSDate.distantFuture);
}
- (BOOL)tryLockWhenCondition:(NSInteger)condition {
    return acquire(self, &condition, nil);
}
- (BOOL)lockWhenCondition:(NSInteger)condition beforeDate:(NSDate *)limit {
    return acquire(self, &condition, limit);
}
- (void)unlock {
    [self unlockWithCondition:self.condition];
}

- (void)unlockWithCondition:(NSInteger)condition {
    HOLD_MUTEX(&_mutex);
    _condition = condition;
    _held = false;
    pthread_cond_broadcast(&_released);
}

NAMED_LOCK_METHODS
@end
