// What is the same on every processor in reading a saved call.
#include "dispatch/saved_call.h"

#include "model/isa.h"
#include "model/selector.h"

// `word` is a selector or a receiver. The first word of either can be read, and then what that points to.
static bool is_selector(void *word, selector_key key) {
    if (ABI_SELECTOR_IS_KEY) return word == key;
    if (!is_in_memory(word)) return false;
    selector_key first = (selector_key)RELAXED_LOAD(isa_word(word));
    return first == key || selector_is_interned(first);
}

unsigned saved_selector_position(struct saved_call call, selector_key key) {
    for (unsigned position = 1; position <= arch_last_selector_position; position++) {
        SEL sel = *arch_integer_argument(call, position);
        if (!sel) return 0;
        if (is_selector((void *)sel, key)) return abi_key_of(sel) == key ? position : 0;
    }
    return 0;
}

bool value_shape_of(const struct selkie_type *type, struct value_shape *shape) {
    *shape = (struct value_shape){.size = type->size, .alignment = type->alignment};
    return value_contents_of(type, &shape->contents);
}
