// TextBuffer: growable text, behind NSMutableString and every string that is built in steps.
//
// It starts in storage that its owner lends, and moves to the heap when that is outgrown. It stays
// narrow until it is given something other than ASCII. The text may have spare room on both sides,
// so edits at either end take amortised constant time. A failed allocation leaves it unchanged.
#pragma once

#import "foundation/text/text.h"
#include <stdlib.h>

typedef struct {
    char *units;       // the first unit
    NSUInteger length; // in units
    char *start, *end; // the storage
    bool wide, on_heap;
} TextBuffer;

static inline TextBuffer buffer_on(void *storage, size_t size) {
    return (TextBuffer){storage, 0, storage, (char *)storage + size, false, false};
}

static inline void buffer_destroy(TextBuffer *buffer) {
    if (buffer->on_heap) free(buffer->start);
}

// Declares an empty buffer that starts on the stack and is destroyed when its scope ends.
#define SCOPED_BUFFER(name)                                                                                  \
    unichar name##_storage[128];                                                                             \
    TextBuffer name __attribute__((cleanup(buffer_destroy))) =                                               \
        buffer_on(name##_storage, sizeof name##_storage)

static inline Text buffer_text(const TextBuffer *buffer) {
    return (Text){buffer->units, buffer->length, buffer->wide};
}

// How many units fit behind the text.
static inline NSUInteger buffer_room(const TextBuffer *buffer) {
    return ((size_t)(buffer->end - buffer->units) >> buffer->wide) - buffer->length;
}

// Makes room for `count` more units, and makes the buffer wide if `wide`.
void buffer_reserve(TextBuffer *buffer, NSUInteger count, bool wide);

// `text` may be part of the buffer itself.
void buffer_replace(TextBuffer *buffer, NSRange range, Text text);

static inline void buffer_append(TextBuffer *buffer, Text text) {
    if (text.wide > buffer->wide || text.length > buffer_room(buffer))
        return buffer_replace(buffer, NSMakeRange(buffer->length, 0), text);
    text_store(text, buffer->units + (buffer->length << buffer->wide), buffer->wide);
    buffer->length += text.length;
}

static inline void buffer_append_unit(TextBuffer *buffer, unichar unit) {
    if (buffer_room(buffer) == 0 || (unit >= ASCII_LIMIT && !buffer->wide))
        buffer_reserve(buffer, 1, unit >= ASCII_LIMIT);
    if (buffer->wide)
        ((unichar *)buffer->units)[buffer->length++] = unit;
    else
        buffer->units[buffer->length++] = (char)unit;
}

static inline void buffer_append_code_point(TextBuffer *buffer, uint32_t code_point) {
    if (code_point >= BMP_LIMIT) buffer_append_unit(buffer, high_surrogate_of(code_point));
    buffer_append_unit(buffer, last_unit_of(code_point));
}

static inline void buffer_append_repeated(TextBuffer *buffer, char ascii, NSUInteger count) {
    while (count-- > 0) buffer_append_unit(buffer, (unichar)ascii);
}

#define LOWER_HEX_DIGITS "0123456789abcdef"
#define UPPER_HEX_DIGITS "0123456789ABCDEF"

static inline void buffer_append_hex_byte(TextBuffer *buffer, uint8_t byte, const char *digits) {
    buffer_append(buffer, text_narrow((char[]){digits[byte >> 4], digits[byte & 0xF]}, 2));
}
