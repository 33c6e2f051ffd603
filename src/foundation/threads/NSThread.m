// NSThread. A running thread owns its object through a pthread key, whose destructor finishes it, so a
// thread ends the same way whether it returns, calls +exit or was never made by NSThread.
#include "base/sanitizer.h"
#import "foundation/object/call_stack.h"
#import "foundation/runloop/run_loop.h"
#import "foundation/support/action.h"
#import "foundation/support/clock.h"
#import "foundation/support/memory.h"
#import "foundation/support/raise.h"
#import "foundation/support/references.h"
#include <stdatomic.h>

NSNotificationName const NSWillBecomeMultiThreadedNotification = @"NSWillBecomeMultiThreadedNotification";
NSNotificationName const NSThreadWillExitNotification = @"NSThreadWillExitNotification";

enum { KERNEL_NAME_SIZE = 16 };

typedef enum { UNSTARTED, EXECUTING, FINISHED } ThreadState;

static pthread_key_t thread_key;
static NSThread *main_thread;
static atomic_bool has_started_a_thread;

// Shows the name in debuggers. The main thread's is left alone, since it is also the process's.
static void name_current_thread(NSString *name) {
    if (!name || pthread_main_np()) return;
    char shortened[KERNEL_NAME_SIZE];
    strlcpy(shortened, name.UTF8String ?: "", sizeof shortened);
    pthread_setname_np(pthread_self(), shortened);
}

@interface NSThread ()
@property (copy) NSString *storedName;
@end

@implementation NSThread {
    void (^_body)(void);
    NSRunLoop *_runLoop;
    _Atomic ThreadState _state;
    atomic_bool _isCancelled;
    unsigned long _number;
}

static void finish_thread(void *object) {
    NSThread *thread = object;
    pthread_setspecific(thread_key, thread); // It is still the current thread to the code run below.
    @autoreleasepool {
        [NSNotificationCenter.defaultCenter postNotificationName:NSThreadWillExitNotification object:thread];
        run_loop_close(thread->_runLoop);
        [thread->_body release];
        thread->_body = nil;
    }
    race_release(&thread->_state);
    thread->_state = FINISHED;
    pthread_setspecific(thread_key, NULL);
    if (thread != main_thread) [thread release];
}

static void *run_thread(void *object) {
    NSThread *thread = object;
    pthread_setspecific(thread_key, thread);
    @autoreleasepool {
        name_current_thread(thread.name);
        if (!thread.isCancelled) [thread main];
    }
    return NULL;
}

static NSThread *new_running_thread(void) NS_RETURNS_RETAINED {
    NSThread *thread = [NSThread new];
    thread->_state = EXECUTING;
    return thread;
}

NSRunLoop *run_loop_of_thread(NSThread *thread) { return thread ? thread->_runLoop : nil; }

+ (void)initialize {
    if (main_thread) return;
    int error = pthread_key_create(&thread_key, finish_thread);
    if (error) raise_for_method(NSGenericException, self, _cmd, "no pthread key: %s", strerrordesc_np(error));
    main_thread = new_running_thread();
    main_thread.storedName = @"main";
}

+ (NSThread *)currentThread {
    NSThread *thread = pthread_getspecific(thread_key);
    if (thread) return thread;
    thread = pthread_main_np() ? main_thread : new_running_thread();
    pthread_setspecific(thread_key, thread);
    return thread;
}

+ (NSThread *)mainThread {
    return main_thread;
}
+ (BOOL)isMainThread {
    return NSThread.currentThread == main_thread;
}
+ (BOOL)isMultiThreaded {
    return has_started_a_thread;
}

+ (NSArray<NSNumber *> *)callStackReturnAddresses {
    SCOPED CallStack *stack = call_stack_create();
    return call_stack_addresses(stack);
}

+ (NSArray<NSString *> *)callStackSymbols {
    SCOPED CallStack *stack = call_stack_create();
    return call_stack_symbols(stack);
}

+ (void)sleepUntilDate:(NSDate *)date {
    [self sleepForTimeInterval:date.timeIntervalSinceNow];
}

+ (void)sleepForTimeInterval:(NSTimeInterval)seconds {
    struct timespec end = timespec_of(uptime() + seconds);
    while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &end, NULL) == EINTR) {}
}

+ (void)exit {
    pthread_exit(NULL);
}

+ (void)detachNewThreadWithBlock:(void (^)(void))block {
    [[[[self alloc] initWithBlock:block] autorelease] start];
}

+ (void)detachNewThreadSelector:(SEL)selector toTarget:(id)target withObject:(id)argument {
    [[[[self alloc] initWithTarget:target selector:selector object:argument] autorelease] start];
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    _threadDictionary = [NSMutableDictionary new];
    _runLoop = [NSRunLoop new];
    static atomic_ulong made; // +initialize makes the main thread's object first.
    _number = ++made;
    _qualityOfService = NSQualityOfServiceDefault;
    pthread_attr_t defaults;
    pthread_attr_init(&defaults);
    pthread_attr_getstacksize(&defaults, &_stackSize);
    pthread_attr_destroy(&defaults);
    return self;
}

- (instancetype)initWithBlock:(void (^)(void))block {
    if (!block) raise_for_method(NSInvalidArgumentException, [self autorelease], _cmd, "nil block");
    if ((self = [self init])) _body = [block copy];
    return self;
}

- (instancetype)initWithTarget:(id)target selector:(SEL)selector object:(id)argument {
    if (![target respondsToSelector:selector] && ![target methodSignatureForSelector:selector])
        raise_for_method(NSInvalidArgumentException, [self autorelease], _cmd,
                         "target does not implement selector (%s)", sel_getName(selector));
    return [self initWithBlock:^{ send_action(target, selector, argument); }];
}

// Without its run loop, which lets go of everything when the thread ends.
STRONG_REFERENCES(_body, _threadDictionary)

- (void)dealloc {
    run_loop_close(_runLoop);
    [_runLoop release];
    [_threadDictionary release];
    [_storedName release];
    [_body release];
    [super dealloc];
}

- (NSString *)name {
    return self.storedName;
}

- (void)setName:(NSString *)name {
    self.storedName = name;
    if (self == pthread_getspecific(thread_key)) name_current_thread(name);
}

- (BOOL)isMainThread {
    return self == main_thread;
}
- (BOOL)isExecuting {
    return _state == EXECUTING;
}
- (BOOL)isFinished {
    if (_state != FINISHED) return NO;
    race_acquire(&_state);
    return YES;
}
- (BOOL)isCancelled {
    return _isCancelled;
}
- (void)cancel {
    _isCancelled = true;
}

- (void)start {
    ThreadState expected = UNSTARTED;
    if (!atomic_compare_exchange_strong(&_state, &expected, EXECUTING))
        raise_for_method(NSInvalidArgumentException, self, _cmd, "attempt to start the thread again");
    if (!atomic_exchange(&has_started_a_thread, true))
        [NSNotificationCenter.defaultCenter postNotificationName:NSWillBecomeMultiThreadedNotification
                                                          object:nil];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    pthread_attr_setstacksize(&attributes, self.stackSize); // One that is too small leaves the default.
    pthread_t handle;
    int error = pthread_create(&handle, &attributes, run_thread, [self retain]);
    pthread_attr_destroy(&attributes);
    if (!error) return;
    _state = UNSTARTED;
    raise_for_method(NSGenericException, [self autorelease], _cmd, "cannot create a thread: %s",
                     strerrordesc_np(error));
}

- (void)main {
    if (_body) _body();
}

- (NSString *)description {
    return
        [NSString stringWithFormat:@"%@{number = %lu, name = %@}", [super description], _number, self.name];
}

@end
