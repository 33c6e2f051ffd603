// NSTimer, and each mode's list of timers.
//
// A list is sorted by due time and then by when that was set, which no two timers share, so a timer is found
// by binary search. While a timer fires it is due at infinity, and so a run within its action passes it by.
#import "foundation/runloop/run_loop.h"
#import "foundation/support/action.h"
#import "foundation/support/clock.h"
#import "foundation/support/raise.h"
#import "foundation/support/references.h"

static const NSTimeInterval SHORTEST_INTERVAL = 0.0001;

typedef void (^TimerAction)(NSTimer *timer);

static NSUInteger schedulings;

@implementation NSTimer {
    TimerAction _action; // nil once invalidated
    id _userInfo;
    NSMutableArray<SelkieRunLoopMode *> *_modes;
    NSTimeInterval _fireTime; // on the wall clock, for -fireDate alone
    NSTimeInterval _due;      // an uptime
    NSUInteger _scheduling;
    bool _isFiring;
}

static NSTimeInterval sorting_time(NSTimer *timer) { return timer->_isFiring ? INFINITY : timer->_due; }

// Where the timer is in the mode's list, or belongs.
static NSUInteger place_in(SelkieRunLoopMode *mode, NSTimer *timer) {
    return [mode->_timers
          indexOfObject:timer
          inSortedRange:NSMakeRange(0, mode->_timers.count)
                options:NSBinarySearchingInsertionIndex | NSBinarySearchingFirstEqual
        usingComparator:^NSComparisonResult(NSTimer *first, NSTimer *second) {
            if (sorting_time(first) != sorting_time(second))
                return sorting_time(first) < sorting_time(second) ? -1 : 1;
            return (first->_scheduling > second->_scheduling) - (first->_scheduling < second->_scheduling);
        }];
}

static void link_timer(SelkieRunLoopMode *mode, NSTimer *timer) {
    NSUInteger place = place_in(mode, timer);
    [mode->_timers insertObject:timer atIndex:place];
    if (place == 0) run_loop_wake(mode->_loop);
}

// The caller keeps the timer alive.
static void unlink_timer(SelkieRunLoopMode *mode, NSTimer *timer) {
    [mode->_timers removeObjectAtIndex:place_in(mode, timer)];
    if (mode->_timers.count == 0) run_loop_wake(mode->_loop);
}

static void reschedule(NSTimer *timer, NSTimeInterval due, bool is_firing) {
    for (SelkieRunLoopMode *mode in timer->_modes) unlink_timer(mode, timer);
    timer->_due = due;
    timer->_isFiring = is_firing;
    timer->_scheduling = schedulings++;
    for (SelkieRunLoopMode *mode in timer->_modes) link_timer(mode, timer);
}

void mode_add_timer(SelkieRunLoopMode *mode, NSTimer *timer) {
    SelkieRunLoopMode *earlier = timer->_modes.firstObject;
    if (!timer->_action || (earlier && earlier->_loop != mode->_loop) || [timer->_modes containsObject:mode])
        return;
    [timer->_modes addObject:mode];
    link_timer(mode, timer);
}

void mode_remove_timer(SelkieRunLoopMode *mode, NSTimer *timer) {
    if (![timer->_modes containsObject:mode]) return;
    unlink_timer(mode, timer);
    [timer->_modes removeObject:mode];
}

NSTimeInterval mode_next_due(SelkieRunLoopMode *mode) {
    return mode->_timers.count > 0 ? sorting_time(mode->_timers[0]) : INFINITY;
}

// Marks a timer as firing and moves its date on, unless it has been changed since it was found to be due.
// Firings that were missed are skipped.
static bool begin_firing(NSTimer *timer) {
    HOLD_MUTEX(&run_loop_lock);
    NSTimeInterval now = uptime(), interval = timer->_timeInterval;
    if (!timer->_action || sorting_time(timer) > now) return false;
    NSTimeInterval wait = interval > 0 ? interval - fmod(now - timer->_due, interval) : 0;
    timer->_fireTime = wall_time() + wait;
    reschedule(timer, now + wait, true);
    return true;
}

static void end_firing(NSTimer *timer) {
    if (timer->_timeInterval == 0) return [timer invalidate];
    HOLD_MUTEX(&run_loop_lock);
    reschedule(timer, timer->_due, false);
}

void mode_fire_timers(SelkieRunLoopMode *mode) {
    NSMutableArray<NSTimer *> *due = [NSMutableArray array];
    NSTimeInterval now = uptime();
    {
        HOLD_MUTEX(&run_loop_lock);
        for (NSTimer *timer in mode->_timers) {
            if (sorting_time(timer) > now) break;
            [due addObject:timer];
        }
    }
    for (NSTimer *timer in due) @autoreleasepool {
            if (!begin_firing(timer)) continue;
            @try {
                [timer fire];
            } @finally {
                end_firing(timer);
            }
        }
}

static NSDate *first_fire_date(NSTimeInterval seconds) {
    return [NSDate dateWithTimeIntervalSinceNow:fmax(seconds, 0)];
}

static NSTimer *scheduled(NSTimer *timer) {
    [NSRunLoop.currentRunLoop addTimer:timer forMode:NSDefaultRunLoopMode];
    return timer;
}

+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)seconds repeats:(BOOL)repeats block:(TimerAction)block {
    return [[[self alloc] initWithFireDate:first_fire_date(seconds)
                                  interval:seconds
                                   repeats:repeats
                                     block:block] autorelease];
}

+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)seconds
                        invocation:(NSInvocation *)invocation
                           repeats:(BOOL)repeats {
    [invocation retainArguments];
    return [self timerWithTimeInterval:seconds
                               repeats:repeats
                                 block:^(NSTimer *timer) { [invocation invoke]; }];
}

+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)seconds
                            target:(id)target
                          selector:(SEL)selector
                          userInfo:(id)userInfo
                           repeats:(BOOL)repeats {
    return [[[self alloc] initWithFireDate:first_fire_date(seconds)
                                  interval:seconds
                                    target:target
                                  selector:selector
                                  userInfo:userInfo
                                   repeats:repeats] autorelease];
}

+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)seconds
                                    repeats:(BOOL)repeats
                                      block:(TimerAction)block {
    return scheduled([self timerWithTimeInterval:seconds repeats:repeats block:block]);
}

+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)seconds
                                 invocation:(NSInvocation *)invocation
                                    repeats:(BOOL)repeats {
    return scheduled([self timerWithTimeInterval:seconds invocation:invocation repeats:repeats]);
}

+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)seconds
                                     target:(id)target
                                   selector:(SEL)selector
                                   userInfo:(id)userInfo
                                    repeats:(BOOL)repeats {
    return scheduled([self timerWithTimeInterval:seconds
                                          target:target
                                        selector:selector
                                        userInfo:userInfo
                                         repeats:repeats]);
}

- (instancetype)initWithFireDate:(NSDate *)date
                        interval:(NSTimeInterval)seconds
                         repeats:(BOOL)repeats
                           block:(TimerAction)block {
    if (!block) raise_for_method(NSInvalidArgumentException, [self autorelease], _cmd, "nil block");
    if (!(self = [super init])) return nil;
    _action = [block copy];
    _modes = [NSMutableArray new];
    _timeInterval = repeats ? fmax(seconds, SHORTEST_INTERVAL) : 0;
    self.fireDate = date;
    return self;
}

- (instancetype)initWithFireDate:(NSDate *)date
                        interval:(NSTimeInterval)seconds
                          target:(id)target
                        selector:(SEL)selector
                        userInfo:(id)userInfo
                         repeats:(BOOL)repeats {
    self = [self initWithFireDate:date
                         interval:seconds
                          repeats:repeats
                            block:^(NSTimer *timer) { send_action(target, selector, timer); }];
    if (self) _userInfo = [userInfo retain];
    return self;
}

// Without its modes, or every scheduled timer would be a cycle.
STRONG_REFERENCES(_action, _userInfo)

- (void)dealloc {
    [_action release];
    [_userInfo release];
    [_modes release];
    [super dealloc];
}

- (NSDate *)fireDate {
    pthread_mutex_lock(&run_loop_lock);
    NSTimeInterval time = _fireTime;
    pthread_mutex_unlock(&run_loop_lock);
    return [NSDate dateWithTimeIntervalSinceReferenceDate:time];
}

- (void)setFireDate:(NSDate *)date {
    NSTimeInterval time = date.timeIntervalSinceReferenceDate, due = fmax(uptime_at(date), -DBL_MAX);
    [self retain];
    {
        HOLD_MUTEX(&run_loop_lock);
        _fireTime = time;
        reschedule(self, due, _isFiring);
    }
    [self release];
}

- (BOOL)isValid {
    HOLD_MUTEX(&run_loop_lock);
    return _action != nil;
}

- (id)userInfo {
    HOLD_MUTEX(&run_loop_lock);
    return [[_userInfo retain] autorelease];
}

- (void)fire {
    @autoreleasepool {
        [[self retain] autorelease];
        pthread_mutex_lock(&run_loop_lock);
        TimerAction action = [[_action retain] autorelease];
        pthread_mutex_unlock(&run_loop_lock);
        if (action) action(self);
        if (_timeInterval == 0) [self invalidate];
    }
}

- (void)invalidate {
    @autoreleasepool {
        [[self retain] autorelease];
        HOLD_MUTEX(&run_loop_lock);
        while (_modes.count > 0) mode_remove_timer(_modes.lastObject, self);
        [_action autorelease];
        [_userInfo autorelease];
        _action = nil;
        _userInfo = nil;
    }
}

@end
