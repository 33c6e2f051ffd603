// What operations and their queues tell each other.
//
// One lock guards all of them, since a dependency can join any two queues. A subclass may override whatever
// says what state an operation is in, so those methods are only ever called without the lock.
#pragma once

#import "foundation/support/mutex.h"
#import <Foundation/Foundation.h>

extern pthread_mutex_t operations_lock;
// Broadcast whenever an operation has finished and left its queue.
extern pthread_cond_t operation_retired;

typedef enum { STAGE_WAITING, STAGE_READY, STAGE_STARTED, STAGE_HELD /* by a barrier */ } Stage;

// An operation's place in its queue.
typedef struct {
    NSOperationQueue *queue; // retained until the operation leaves it
    NSUInteger number;
    NSOperationQueuePriority priority;
    Stage stage;
    bool was_added, is_barrier;
} Placement;

// Needs the lock, as does all use of the result.
Placement *operation_placement(NSOperation *operation);

// Lets the operation's queue start it, if it has a queue and is ready.
void queue_consider(NSOperation *operation);
void queue_set_priority(NSOperation *operation, NSOperationQueuePriority priority);
void queue_remove(NSOperation *operation);

// Runs the block soon, on a thread that does nothing else meanwhile.
void run_on_worker(void (^job)(void));
