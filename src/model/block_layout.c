// What a block's flags and descriptor say about it.
#include "model/block_layout.h"

#include <Block_private.h>

size_t Block_size(void *block) { return ((struct block *)block)->descriptor->size; }

const char *_Block_signature(void *block) {
    const struct block_description *description = block_description(block);
    return description ? description->signature : NULL;
}

bool _Block_has_signature(void *block) {
    const struct block_description *description = block_description(block);
    return description && description->signature;
}

bool _Block_use_stret(void *block) { return block_uses_stret(block); }

const char *_Block_extended_layout(void *block) {
    const struct block_description *description = block_description(block);
    if (!description || !(RELAXED_LOAD(&((struct block *)block)->state) & BLOCK_HAS_EXTENDED_LAYOUT))
        return NULL;
    return description->layout ? description->layout : "";
}
