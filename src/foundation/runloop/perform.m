// The performSelector: family, which sends a message later or on another thread.
//
// A delayed message is a timer. Each run loop also lists its delayed messages by target, so that they can be
// cancelled; only the loop's own thread uses that list.
#import "foundation/runloop/run_loop.h"
#import "foundation/support/action.h"
#import "foundation/support/raise.h"
#import "foundation/support/references.h"

@interface SelkieDelayedMessage : NSObject {
  @public
    SEL _selector;
    id _argument;           // which the timer's block keeps alive, while the timer is valid
    __weak NSTimer *_timer; // which the run loop keeps alive, until its thread ends
}
@end

@implementation SelkieDelayedMessage
STRONG_REFERENCES(nil)
@end

static NSMapTable<id, NSMutableSet<SelkieDelayedMessage *> *> *delayed_messages(void) {
    static char key;
    NSRunLoop *loop = NSRunLoop.currentRunLoop;
    NSMapTable *table = objc_getAssociatedObject(loop, &key);
    if (table) return table;
    table = [NSMapTable
        mapTableWithKeyOptions:NSPointerFunctionsOpaqueMemory | NSPointerFunctionsOpaquePersonality
                  valueOptions:NSMapTableStrongMemory];
    objc_setAssociatedObject(loop, &key, table, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    return table;
}

static void forget_message(id target, SelkieDelayedMessage *message) {
    NSMutableSet *messages = [delayed_messages() objectForKey:target];
    message->_timer = nil;
    [messages removeObject:message];
    if (messages.count == 0) [delayed_messages() removeObjectForKey:target];
}

// Cancelling one message can free an object whose -dealloc cancels others.
static void cancel_messages(id target, bool (^matches)(SelkieDelayedMessage *message)) {
    @autoreleasepool {
        for (SelkieDelayedMessage *message in [delayed_messages() objectForKey:target].allObjects) {
            NSTimer *timer = message->_timer;
            if (!timer.isValid || !matches(message)) continue;
            forget_message(target, message);
            [timer invalidate];
        }
    }
}

@implementation NSObject (NSDelayedPerforming)

- (void)performSelector:(SEL)selector withObject:(id)argument afterDelay:(NSTimeInterval)delay {
    [self performSelector:selector withObject:argument afterDelay:delay inModes:@[ NSDefaultRunLoopMode ]];
}

- (void)performSelector:(SEL)selector
             withObject:(id)argument
             afterDelay:(NSTimeInterval)delay
                inModes:(NSArray<NSRunLoopMode> *)modes {
    if (modes.count == 0) return;
    @autoreleasepool {
        SelkieDelayedMessage *message = [[SelkieDelayedMessage new] autorelease];
        message->_selector = selector;
        message->_argument = argument;
        message->_timer = [NSTimer timerWithTimeInterval:delay
                                                 repeats:NO
                                                   block:^(NSTimer *timer) {
                                                       forget_message(self, message);
                                                       send_action(self, selector, argument);
                                                   }];
        NSMutableSet *messages = [delayed_messages() objectForKey:self] ?: [NSMutableSet set];
        [messages addObject:message];
        [delayed_messages() setObject:messages forKey:self];
        for (NSRunLoopMode mode in modes) [NSRunLoop.currentRunLoop addTimer:message->_timer forMode:mode];
    }
}

+ (void)cancelPreviousPerformRequestsWithTarget:(id)target {
    cancel_messages(target, ^bool(SelkieDelayedMessage *message) { return true; });
}

+ (void)cancelPreviousPerformRequestsWithTarget:(id)target selector:(SEL)selector object:(id)argument {
    cancel_messages(target, ^bool(SelkieDelayedMessage *message) {
        return message->_selector == selector &&
               (message->_argument == argument || [argument isEqual:message->_argument]);
    });
}

@end

@implementation NSObject (NSThreadPerformAdditions)

- (void)performSelectorOnMainThread:(SEL)selector withObject:(id)argument waitUntilDone:(BOOL)wait {
    [self performSelector:selector onThread:NSThread.mainThread withObject:argument waitUntilDone:wait];
}

- (void)performSelectorOnMainThread:(SEL)selector
                         withObject:(id)argument
                      waitUntilDone:(BOOL)wait
                              modes:(NSArray<NSString *> *)modes {
    [self performSelector:selector
                 onThread:NSThread.mainThread
               withObject:argument
            waitUntilDone:wait
                    modes:modes];
}

- (void)performSelector:(SEL)selector
               onThread:(NSThread *)thread
             withObject:(id)argument
          waitUntilDone:(BOOL)wait {
    [self performSelector:selector
                 onThread:thread
               withObject:argument
            waitUntilDone:wait
                    modes:@[ NSRunLoopCommonModes ]];
}

- (void)performSelector:(SEL)selector
               onThread:(NSThread *)thread
             withObject:(id)argument
          waitUntilDone:(BOOL)wait
                  modes:(NSArray<NSString *> *)modes {
    if (!thread) raise_for_method(NSInvalidArgumentException, self, _cmd, "nil thread");
    if (modes.count == 0) return;
    if (wait && thread == NSThread.currentThread) return send_action(self, selector, argument);
    bool has_run =
        run_loop_send(run_loop_of_thread(thread), modes, wait, ^{ send_action(self, selector, argument); });
    if (wait && !has_run)
        raise_for_method(NSDestinationInvalidException, self, _cmd,
                         "target thread exited while waiting for the perform");
}

- (void)performSelectorInBackground:(SEL)selector withObject:(id)argument {
    [NSThread detachNewThreadSelector:selector toTarget:self withObject:argument];
}

@end
