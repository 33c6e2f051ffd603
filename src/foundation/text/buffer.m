// Growing and editing a TextBuffer.
#import "foundation/text/buffer.h"

#import "foundation/support/memory.h"

// Far beyond any address space, and small enough that no size below overflows.
static const NSUInteger MAX_UNITS = NSUIntegerMax >> 4;

// Moves the text to a new block that has the given number of spare units on each side.
static void relocate(TextBuffer *buffer, NSUInteger before, NSUInteger after, bool wide) {
    if (before > MAX_UNITS || after > MAX_UNITS) memory_exhausted(SIZE_MAX);
    size_t size = (before + buffer->length + after) << wide;
    char *block;
    if (buffer->on_heap && wide == buffer->wide && before == 0 && buffer->units == buffer->start) {
        block = checked_realloc(buffer->start, size);
    } else {
        block = checked_malloc(size);
        text_store(buffer_text(buffer), block + (before << wide), wide);
        buffer_destroy(buffer);
    }
    *buffer = (TextBuffer){block + (before << wide), buffer->length, block, block + size, wide, true};
}

static NSUInteger room_in_front(const TextBuffer *buffer) {
    return (size_t)(buffer->units - buffer->start) >> buffer->wide;
}

// Goes from the last unit to the first, so that none is overwritten before it is read.
static void widen_in_place(TextBuffer *buffer) {
    for (NSUInteger i = buffer->length; i-- > 0;) ((unichar *)buffer->units)[i] = (uint8_t)buffer->units[i];
    buffer->wide = true;
}

void buffer_reserve(TextBuffer *buffer, NSUInteger count, bool wide) {
    if (count > MAX_UNITS) memory_exhausted(SIZE_MAX);
    if (wide && !buffer->wide && buffer->units == buffer->start &&
        buffer->length + count <= (size_t)(buffer->end - buffer->start) / sizeof(unichar))
        widen_in_place(buffer);
    // Room in front is kept, up to a bound, so that edits at alternate ends do not evict each other.
    if (wide > buffer->wide || count > buffer_room(buffer))
        relocate(buffer, MIN(room_in_front(buffer), buffer->length), count + buffer->length,
                 wide || buffer->wide);
}

// Turns `range` into a gap of `count` units by moving the shorter side of the text.
static void resize_range(TextBuffer *buffer, NSRange range, NSUInteger count, bool wide) {
    NSUInteger head = range.location, tail = buffer->length - NSMaxRange(range);
    NSUInteger growth = count > range.length ? count - range.length : 0;
    if (head >= tail) {
        buffer_reserve(buffer, growth, wide);
        char *gap = buffer->units + (head << wide);
        memmove(gap + (count << wide), gap + (range.length << wide), tail << wide);
    } else {
        if (wide > buffer->wide || growth > room_in_front(buffer))
            relocate(buffer, growth + buffer->length, MIN(buffer_room(buffer), buffer->length), wide);
        char *units = buffer->units + ((ptrdiff_t)(range.length << wide) - (ptrdiff_t)(count << wide));
        buffer->units = memmove(units, buffer->units, head << wide);
    }
    buffer->length = head + count + tail;
}

void buffer_replace(TextBuffer *buffer, NSRange range, Text text) {
    SCOPED void *copy = NULL;
    if ((uintptr_t)text.units - (uintptr_t)buffer->start < (size_t)(buffer->end - buffer->start)) {
        copy = checked_malloc(text_size(text));
        text.units = memcpy(copy, text.units, text_size(text));
    }
    bool wide = buffer->wide || !text_is_ascii(text);
    resize_range(buffer, range, text.length, wide);
    text_store(text, buffer->units + (range.location << wide), wide);
}
