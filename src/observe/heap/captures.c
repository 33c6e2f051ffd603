// Reading clang's extended layouts. One below 0x1000 is three digits: how many strong references come first,
// then __block variables, then weak references. Any other points to a string of bytes, each an operation
// (high half) and one less than its count (low half). Only what has helpers owns anything.
#include "observe/heap/captures.h"

enum { LARGEST_INLINE_LAYOUT = 0xfff };
enum { LAYOUT_BYTES = 1, LAYOUT_STRONG = 3, LAYOUT_BYREF = 4 };

struct reading {
    const char *next, *end;
    capture_visitor *visit;
    void *context;
};

static void read_words(struct reading *reading, size_t count, enum capture capture) {
    for (; count > 0 && reading->next + sizeof(void *) <= reading->end;
         count--, reading->next += sizeof(void *))
        reading->visit(*(const void *const *)reading->next, capture, reading->context);
}

static void read_layout(struct reading *reading, const char *layout) {
    uintptr_t digits = (uintptr_t)layout;
    if (digits <= LARGEST_INLINE_LAYOUT) {
        read_words(reading, digits >> 8, CAPTURE_OBJECT);
        read_words(reading, digits >> 4 & 15, CAPTURE_BYREF);
        return;
    }
    for (const uint8_t *step = (const uint8_t *)layout; *step; step++) {
        size_t operation = *step >> 4, count = (*step & 15U) + 1;
        if (operation == LAYOUT_STRONG || operation == LAYOUT_BYREF)
            read_words(reading, count, operation == LAYOUT_STRONG ? CAPTURE_OBJECT : CAPTURE_BYREF);
        else
            reading->next += operation == LAYOUT_BYTES ? count : count * sizeof(void *);
    }
}

void block_visit_captures(const struct block *block, size_t size, capture_visitor *visit, void *context) {
    uint64_t state = RELAXED_LOAD(&block->state);
    if (!(state & BLOCK_HAS_HELPERS)) return;
    struct reading reading = {(const char *)(block + 1), (const char *)block + size, visit, context};
    if ((state & BLOCK_HAS_EXTENDED_LAYOUT) && block_description(block))
        read_layout(&reading, block_description(block)->layout);
    else
        read_words(&reading, size / sizeof(void *), CAPTURE_UNDESCRIBED);
}

void byref_visit_contents(const struct byref *byref, size_t size, capture_visitor *visit, void *context) {
    if (!(RELAXED_LOAD(&byref->state) & BLOCK_HAS_HELPERS)) return;
    const char *const *tail = (const char *const *)(byref + 1);
    struct reading reading = {(const char *)tail, (const char *)byref + size, visit, context};
    if (byref_kind(byref) == BYREF_STRONG) read_words(&reading, 1, CAPTURE_OBJECT);
    if (byref_kind(byref) != BYREF_EXTENDED) return;
    reading.next += sizeof *tail;
    read_layout(&reading, *tail);
}
