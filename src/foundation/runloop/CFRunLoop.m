// The C interface to run loops, and their observers, which only it has.
#import "foundation/runloop/run_loop.h"
#import "foundation/support/clock.h"
#include <stdatomic.h>

const CFRunLoopMode kCFRunLoopDefaultMode = (CFRunLoopMode) @"kCFRunLoopDefaultMode";
const CFRunLoopMode kCFRunLoopCommonModes = (CFRunLoopMode) @"kCFRunLoopCommonModes";

@interface SelkieRunLoopObserver : NSObject {
  @public
    void (^_handler)(CFRunLoopObserverRef, CFRunLoopActivity);
    CFOptionFlags _activities;
    CFIndex _order;
    bool _repeats;
    atomic_bool _isInvalid, _isFiring;
}
@end

@implementation SelkieRunLoopObserver
- (void)dealloc {
    [_handler release];
    [super dealloc];
}
@end

static void tell_observer(SelkieRunLoopObserver *observer, CFRunLoopActivity activity) {
    if (observer->_isInvalid || !(observer->_activities & activity) ||
        atomic_exchange(&observer->_isFiring, true))
        return;
    @try {
        observer->_handler((CFRunLoopObserverRef)observer, activity);
    } @finally {
        if (!observer->_repeats) observer->_isInvalid = true;
        observer->_isFiring = false;
    }
}

// An observer that has been invalidated leaves a mode here.
void mode_tell_observers(SelkieRunLoopMode *mode, CFRunLoopActivity activity) {
    pthread_mutex_lock(&run_loop_lock);
    NSArray *observers = [[mode->_observers copy] autorelease];
    pthread_mutex_unlock(&run_loop_lock);
    for (SelkieRunLoopObserver *observer in observers) {
        tell_observer(observer, activity);
        if (!observer->_isInvalid) continue;
        HOLD_MUTEX(&run_loop_lock);
        [mode->_observers removeObjectIdenticalTo:observer];
    }
}

// Calls the block under the lock, unless the loop is closed. `member` outlives the lock.
static void edit_mode(CFRunLoopRef loop, CFRunLoopMode name, id member,
                      void (^edit)(SelkieRunLoopMode *mode)) {
    [member retain];
    {
        HOLD_MUTEX(&run_loop_lock);
        SelkieRunLoopMode *mode = run_loop_mode((NSRunLoop *)loop, (NSString *)name);
        if (mode && member) edit(mode);
    }
    [member release];
}

CFAbsoluteTime CFAbsoluteTimeGetCurrent(void) { return wall_time(); }

CFRunLoopRef CFRunLoopGetCurrent(void) { return (CFRunLoopRef)NSRunLoop.currentRunLoop; }
CFRunLoopRef CFRunLoopGetMain(void) { return (CFRunLoopRef)NSRunLoop.mainRunLoop; }

void CFRunLoopRun(void) { CFRunLoopRunInMode(kCFRunLoopDefaultMode, INFINITY, false); }

CFRunLoopRunResult CFRunLoopRunInMode(CFRunLoopMode mode, CFTimeInterval seconds,
                                      Boolean returnAfterSourceHandled) {
    return run_loop_run(NSRunLoop.currentRunLoop, (NSString *)mode, uptime() + fmax(seconds, 0),
                        returnAfterSourceHandled)
               ?: kCFRunLoopRunFinished;
}

void CFRunLoopStop(CFRunLoopRef loop) { run_loop_stop((NSRunLoop *)loop); }

void CFRunLoopWakeUp(CFRunLoopRef loop) {
    HOLD_MUTEX(&run_loop_lock);
    run_loop_wake((NSRunLoop *)loop);
}

void CFRunLoopPerformBlock(CFRunLoopRef loop, CFTypeRef modes, void (^block)(void)) {
    @autoreleasepool {
        [(NSRunLoop *)loop
            performInModes:[(id)modes isKindOfClass:[NSArray class]] ? (id)modes : @[ (id)modes ]
                     block:block];
    }
}

CFRunLoopTimerRef CFRunLoopTimerCreateWithHandler(CFAllocatorRef allocator, CFAbsoluteTime fireDate,
                                                  CFTimeInterval interval, CFOptionFlags flags, CFIndex order,
                                                  void (^block)(CFRunLoopTimerRef)) {
    @autoreleasepool {
        return (CFRunLoopTimerRef)
            [[NSTimer alloc] initWithFireDate:[NSDate dateWithTimeIntervalSinceReferenceDate:fireDate]
                                     interval:interval
                                      repeats:interval > 0
                                        block:(void (^)(NSTimer *))block];
    }
}

void CFRunLoopAddTimer(CFRunLoopRef loop, CFRunLoopTimerRef timer, CFRunLoopMode name) {
    [(NSRunLoop *)loop addTimer:(NSTimer *)timer forMode:(NSString *)name];
}

void CFRunLoopRemoveTimer(CFRunLoopRef loop, CFRunLoopTimerRef timer, CFRunLoopMode name) {
    edit_mode(loop, name, (id)timer,
              ^(SelkieRunLoopMode *mode) { mode_remove_timer(mode, (NSTimer *)timer); });
}

void CFRunLoopTimerInvalidate(CFRunLoopTimerRef timer) { [(NSTimer *)timer invalidate]; }

CFRunLoopObserverRef
CFRunLoopObserverCreateWithHandler(CFAllocatorRef allocator, CFOptionFlags activities, Boolean repeats,
                                   CFIndex order, void (^block)(CFRunLoopObserverRef, CFRunLoopActivity)) {
    SelkieRunLoopObserver *observer = [SelkieRunLoopObserver new];
    observer->_handler = [block copy];
    observer->_activities = activities;
    observer->_order = order;
    observer->_repeats = repeats;
    return (CFRunLoopObserverRef)observer;
}

void CFRunLoopAddObserver(CFRunLoopRef loop, CFRunLoopObserverRef reference, CFRunLoopMode name) {
    SelkieRunLoopObserver *observer = (id)reference;
    edit_mode(loop, name, observer, ^(SelkieRunLoopMode *mode) {
        NSMutableArray<SelkieRunLoopObserver *> *observers = mode->_observers;
        if ([observers containsObject:observer]) return;
        NSUInteger place = observers.count;
        while (place > 0 && observers[place - 1]->_order > observer->_order) place--;
        [observers insertObject:observer atIndex:place];
    });
}

void CFRunLoopRemoveObserver(CFRunLoopRef loop, CFRunLoopObserverRef observer, CFRunLoopMode name) {
    edit_mode(loop, name, (id)observer,
              ^(SelkieRunLoopMode *mode) { [mode->_observers removeObjectIdenticalTo:(id)observer]; });
}

void CFRunLoopObserverInvalidate(CFRunLoopObserverRef observer) {
    ((SelkieRunLoopObserver *)observer)->_isInvalid = true;
}
