// Blocks as method implementations: handing out trampolines, and taking them back.
//
// Each trampoline has a slot, which holds a reference to its block or is on the free list. Trampolines come
// in groups that are never unmapped. runtime_lock guards the groups and the slots; a trampoline reads its
// slot without it, ordered by whatever gave the caller the IMP. Blocks are copied and released outside the
// lock.
#include "base/diagnostics.h"
#include "base/lock.h"
#include "dispatch/trampolines.h"
#include "model/block_layout.h"

#include <Block.h>
#include <objc/runtime.h>
#include <search.h>

struct slot {
    const struct block *block;
    struct slot *next_free;
};

_Static_assert(offsetof(struct block, invoke) == BLOCK_INVOKE_OFFSET, "trampolines jump through this word");
_Static_assert(sizeof(struct slot) <= TRAMPOLINE_SIZE, "slots are spaced as their trampolines are");

static void *groups; // a tsearch tree of each group's first trampoline
static struct slot *free_slots;

static void report_removed(void) {
    fatal("a method was called after imp_removeBlock() released its block. Give the method another "
          "implementation before removing the block.");
}

static const struct block removed_block = {.invoke = report_removed};

static struct slot *slot_of(const char *trampoline) {
    return (struct slot *)(trampoline - TRAMPOLINE_DATA_DISTANCE);
}

static IMP entry_of(const struct slot *slot) {
    return (IMP)((const char *)slot + TRAMPOLINE_DATA_DISTANCE +
                 (block_uses_stret(slot->block) ? TRAMPOLINE_STRET_ENTRY : 0));
}

static int compare_to_group(const void *address, const void *group) {
    if ((uintptr_t)address < (uintptr_t)group) return -1;
    return (uintptr_t)address - (uintptr_t)group >= sizeof trampoline_template;
}

static void free_slot(struct slot *slot) {
    *slot = (struct slot){&removed_block, free_slots};
    free_slots = slot;
}

// Mapping takes the dynamic loader's lock, which comes before ours.
static void add_group(void) {
    const char *group = trampolines_map(trampoline_template, sizeof trampoline_template);
    leak_checker_scan(slot_of(group), sizeof trampoline_template);
    HOLD_LOCK(&runtime_lock);
    if (!tsearch(group, &groups, compare_to_group)) fatal("out of memory in imp_implementationWithBlock()");
    for (size_t i = TRAMPOLINE_COUNT; i-- > 0;) free_slot(slot_of(group + i * TRAMPOLINE_SIZE));
}

static IMP take_trampoline(const struct block *block) {
    HOLD_LOCK(&runtime_lock);
    struct slot *slot = free_slots;
    if (!slot) return NULL;
    free_slots = slot->next_free;
    slot->block = block;
    return entry_of(slot);
}

// NULL unless `imp` is a trampoline in use.
static struct slot *find_slot(IMP imp) {
    const char *address = (const char *)imp;
    const char **group = tfind(address, &groups, compare_to_group);
    if (!group) return NULL;
    struct slot *slot = slot_of(address - (address - *group) % TRAMPOLINE_SIZE);
    return slot->block != &removed_block && entry_of(slot) == imp ? slot : NULL;
}

IMP imp_implementationWithBlock(id block) {
    if (!block) fatal("imp_implementationWithBlock() was given nil in place of a block");
    const struct block *copy = _Block_copy(block);
    IMP imp;
    while (!(imp = take_trampoline(copy))) add_group();
    return imp;
}

id imp_getBlock(IMP imp) {
    HOLD_LOCK(&runtime_lock);
    struct slot *slot = find_slot(imp);
    return slot ? (id)slot->block : nil;
}

BOOL imp_removeBlock(IMP imp) {
    lock_acquire(&runtime_lock);
    struct slot *slot = find_slot(imp);
    const struct block *block = slot ? slot->block : NULL;
    if (slot) free_slot(slot);
    lock_release(&runtime_lock);
    _Block_release(block);
    return block != NULL;
}
