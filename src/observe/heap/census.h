// The census: a record of every instance, heap block and __block variable that the runtime has allocated.
//
// One lock guards it, and comes after all the runtime's. Stacks are walked before it is taken.
// A program may pass an instance straight to free(), so a record can outlive its object: it is replaced when
// the address is used again, and whoever reads through it must check what is there.
#pragma once

#include "model/observer.h"
#include "observe/heap/trail.h"

struct life {
    void *address;
    size_t size;
    enum allocation kind;
    uint32_t node; // its number in the graph that is being built
    struct trail *birth;
    void *notes; // a malloc block of the tool's, or NULL
    struct life *older, *newer;
    struct roll *roll;
};

// Records in the order of their arrival. All zeroes is the empty roll.
struct roll {
    struct life *oldest, *newest;
    size_t bytes; // with the records' own
};

INTERNAL struct lock census_lock;
INTERNAL struct roll census_living;

// `depth` is how many frames of each allocation's stack are kept.
void census_start(size_t depth);

// The rest need census_lock.

struct life *census_find(const void *address);
void census_move(struct life *life, struct roll *to);
void census_forget(struct life *life); // NULL is ignored

// Called as a record is forgotten, for what its notes refer to. May be NULL.
INTERNAL void (*census_will_forget)(struct life *life);
