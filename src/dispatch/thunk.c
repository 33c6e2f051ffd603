// Handing out thunks. They are mapped as block trampolines are, and never unmapped. runtime_lock guards the
// list of free ones, which runs through their contexts.
#include "dispatch/thunk.h"

#include "base/lock.h"
#include "dispatch/trampolines.h"

_Static_assert(sizeof(struct thunk) <= THUNK_SIZE, "thunks are spaced as their code is");
_Static_assert(offsetof(struct thunk, redirect) == THUNK_REDIRECT, "arch_redirect calls this word");

INTERNAL const char thunk_template[THUNK_COUNT * THUNK_SIZE];

static struct thunk *free_thunks;

void thunk_destroy(struct thunk *thunk) {
    thunk->context = free_thunks;
    free_thunks = thunk;
}

static void add_thunks(void) {
    char *data = trampolines_map(thunk_template, sizeof thunk_template) - TRAMPOLINE_DATA_DISTANCE;
    leak_checker_scan(data, sizeof thunk_template);
    HOLD_LOCK(&runtime_lock);
    for (size_t i = THUNK_COUNT; i-- > 0;) thunk_destroy((struct thunk *)(data + i * THUNK_SIZE));
}

static struct thunk *take_thunk(void) {
    HOLD_LOCK(&runtime_lock);
    struct thunk *thunk = free_thunks;
    if (thunk) free_thunks = thunk->context;
    return thunk;
}

struct thunk *thunk_create(void *context) {
    struct thunk *thunk;
    while (!(thunk = take_thunk())) add_thunks();
    thunk->context = context;
    return thunk;
}

IMP thunk_imp(const struct thunk *thunk) { return (IMP)((const char *)thunk + TRAMPOLINE_DATA_DISTANCE); }
