// Keeping the census as objects come and go.
#include "observe/heap/census.h"

#include "base/memory.h"
#include "observe/stack.h"

#include <stdlib.h>

struct lock census_lock;
struct roll census_living;
void (*census_will_forget)(struct life *life);

static struct map lives; // by address
static size_t trail_depth;

struct life *census_find(const void *address) {
    return map_get(&lives, address);
}

static void enrol(struct life *life, struct roll *roll) {
    life->roll = roll;
    life->older = roll->newest;
    life->newer = NULL;
    *(roll->newest ? &roll->newest->newer : &roll->oldest) = life;
    roll->newest = life;
    roll->bytes += life->size + sizeof *life;
}

static void strike_off(struct life *life) {
    struct roll *roll = life->roll;
    *(life->older ? &life->older->newer : &roll->oldest) = life->newer;
    *(life->newer ? &life->newer->older : &roll->newest) = life->older;
    roll->bytes -= life->size + sizeof *life;
}

void census_move(struct life *life, struct roll *to) {
    strike_off(life);
    enrol(life, to);
}

void census_forget(struct life *life) {
    if (!life) return;
    if (census_will_forget) census_will_forget(life);
    strike_off(life);
    map_take(&lives, life->address);
    trail_drop(life->birth);
    free(life->notes);
    free(life);
}

static void did_allocate(void *memory, size_t size, enum allocation kind) {
    struct walked_stack stack;
    stack.count = kind == ALLOCATION_OTHER ? 0 : stack_capture(stack.frames, trail_depth);
    HOLD_LOCK(&census_lock);
    census_forget(census_find(memory));
    if (kind == ALLOCATION_OTHER) return;
    struct life *life = memory_allocate(sizeof *life);
    *life = (struct life){.address = memory, .size = size, .kind = kind, .birth = trail_keep(&stack)};
    enrol(life, &census_living);
    map_insert(&lives, memory, life);
}

// A block is destructed too if it has side data, but its memory stays the runtime's.
static void did_destruct(id object) {
    HOLD_LOCK(&census_lock);
    struct life *life = census_find(object);
    if (life && life->kind == ALLOCATION_INSTANCE && life->roll == &census_living) census_forget(life);
}

static void will_fork(void) { lock_acquire(&census_lock); }

static void did_fork(void) { lock_release(&census_lock); }

void census_start(size_t depth) {
    trail_depth = depth;
    observer.did_allocate = did_allocate;
    observer.did_destruct = did_destruct;
    observer.will_fork = will_fork;
    observer.did_fork = did_fork;
}
