// The insides of run loops, for the classes that put things in them.
//
// One lock guards every loop, mode and timer, because a timer can be in several modes and be changed from
// any thread. Nothing that a user wrote runs under it, and that includes the release of a user's object.
#pragma once

#import "foundation/support/mutex.h"
#import <Foundation/Foundation.h>

extern pthread_mutex_t run_loop_lock;

// What a loop attends to while it runs in one mode.
@interface SelkieRunLoopMode : NSObject {
  @public
    NSRunLoop *_loop;                   // which owns this
    NSMutableArray<NSTimer *> *_timers; // soonest first
    NSMutableArray *_observers;         // in their order
    NSHashTable<NSPort *> *_ports;
}
@end

NSRunLoop *run_loop_of_thread(NSThread *thread);

// The deadline is an uptime. There is one pass even if it is over. Returns 0 if there was nothing to run.
CFRunLoopRunResult run_loop_run(NSRunLoop *loop, NSRunLoopMode mode, NSTimeInterval deadline,
                                bool returns_after_source);

// Ends the innermost run, if there is one.
void run_loop_stop(NSRunLoop *loop);

// Queues a source: work after which -runMode:beforeDate: returns. With `waits`, returns whether it ran
// before the loop's thread ended.
bool run_loop_send(NSRunLoop *loop, NSArray<NSRunLoopMode> *modes, bool waits, void (^block)(void));

// Lets go of everything in the loop, which accepts nothing more.
void run_loop_close(NSRunLoop *loop);

// These need the lock. A closed loop has no modes, and gives nil.
SelkieRunLoopMode *run_loop_mode(NSRunLoop *loop, NSRunLoopMode name);
void run_loop_wake(NSRunLoop *loop);
void mode_add_timer(SelkieRunLoopMode *mode, NSTimer *timer);
void mode_remove_timer(SelkieRunLoopMode *mode, NSTimer *timer);
// The uptime when the first timer is due, or infinity.
NSTimeInterval mode_next_due(SelkieRunLoopMode *mode);

// Fires the timers that were due when it was called, each at most once.
void mode_fire_timers(SelkieRunLoopMode *mode);

void mode_tell_observers(SelkieRunLoopMode *mode, CFRunLoopActivity activity);
