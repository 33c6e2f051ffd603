// Linking a compiled class: completing its metaclass, and placing its ivars after its superclass's.
// Compiled code reads both without asking the runtime, so this cannot wait until the class is realised.
#include "abi/gnustep/flavour.h"

// It is an instance's block that is aligned, and the count word comes first in that.
static size_t aligned_offset(size_t offset, size_t alignment) {
    return ROUND_UP(ABI_OBJECT_PREFIX + offset, alignment) - ABI_OBJECT_PREFIX;
}

// Bit-fields that start in one byte have one offset, and so has an empty array with what follows it. Such a
// group moves as one. Returns the ivar after it.
static struct compiled_ivar *place_group(struct compiled_ivar *first, const struct compiled_ivar *end,
                                         long *instance_size) {
    struct compiled_ivar *next = first;
    uint32_t size = 0, alignment_log2 = 0;
    for (; next < end && (!*next->name || *next->offset == *first->offset); next++) {
        if (next->size > size) size = next->size;
        if (compiled_alignment_log2(next) > alignment_log2) alignment_log2 = compiled_alignment_log2(next);
    }
    size_t offset = aligned_offset((size_t)*instance_size, (size_t)1 << alignment_log2);
    for (; first < next; first++)
        if (*first->name) *first->offset = (int32_t)offset;
    *instance_size = (long)(offset + size);
    return next;
}

// Bit-fields with no name are left out: nothing uses them, and several may share one offset variable.
static void place_ivars(struct compiled_class *compiled) {
    compiled->instance_size = compiled->superclass ? compiled->superclass->instance_size : 0;
    if (!compiled->ivars) return;
    struct compiled_ivar *ivar = compiled->ivars->ivars, *end = ivar + compiled->ivars->count;
    while (ivar < end) ivar = *ivar->name ? place_group(ivar, end, &compiled->instance_size) : ivar + 1;
}

static void link_under_superclass(struct compiled_class *compiled) {
    struct compiled_class *superclass = compiled->superclass, *meta = compiled->isa;
    meta->superclass = superclass ? superclass->isa : compiled;
    meta->isa = superclass ? superclass->isa->isa : meta;
    place_ivars(compiled);
    compiled->owner = meta->owner = (Class)compiled;
}

bool compiled_class_link(Class cls) {
    static struct list lineage; // a list, not recursion: hierarchies can be deep and stacks small
    lineage.count = 0;
    for (struct compiled_class *next = compiled_class(cls); next && !next->owner; next = next->superclass) {
        if (!next->record) return false;
        list_append(&lineage, next);
    }
    while (lineage.count > 0) link_under_superclass(lineage.items[--lineage.count]);
    return true;
}
