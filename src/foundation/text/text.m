// The loops behind text.h, written so that the compiler can vectorise them.
#import "foundation/text/text.h"

#import "foundation/text/buffer.h"
#define XXH_INLINE_ALL
#include <xxhash.h>

bool bytes_are_ascii(const char *bytes, size_t length) {
    uint8_t all = 0;
    for (size_t i = 0; i < length; i++) all |= (uint8_t)bytes[i];
    return all < ASCII_LIMIT;
}

bool wide_text_is_ascii(Text text) {
    enum { STRIDE = 64 }; // long enough to vectorise, short enough to give up early
    const unichar *units = text.units;
    for (NSUInteger start = 0; start < text.length; start += STRIDE) {
        NSUInteger end = MIN(start + STRIDE, (NSUInteger)text.length);
        unichar all = 0;
        for (NSUInteger i = start; i < end; i++) all |= units[i];
        if (all >= ASCII_LIMIT) return false;
    }
    return true;
}

void text_convert(Text text, void *destination, bool wide) {
    NSUInteger length = text.length;
    if (wide)
        for (NSUInteger i = 0; i < length; i++)
            ((unichar *)destination)[i] = ((const uint8_t *)text.units)[i];
    else
        for (NSUInteger i = 0; i < length; i++)
            ((uint8_t *)destination)[i] = (uint8_t)((const unichar *)text.units)[i];
}

NSUInteger text_common_prefix(Text first, Text second) {
    NSUInteger limit = MIN((NSUInteger)first.length, (NSUInteger)second.length), count = 0;
    if (first.wide == second.wide) {
        NSUInteger stride = sizeof(uint64_t) >> first.wide;
        while (count + stride <= limit &&
               memcmp(text_from(first, count).units, text_from(second, count).units, sizeof(uint64_t)) == 0)
            count += stride;
    }
    while (count < limit && text_at(first, count) == text_at(second, count)) count++;
    return count;
}

static uint32_t hash_as_stored(Text text) { return (uint32_t)XXH3_64bits(text.units, text_size(text)) ?: 1; }

static __attribute__((noinline)) uint32_t hash_narrowed(Text text) {
    SCOPED_BUFFER(narrowed);
    buffer_append(&narrowed, text);
    return hash_as_stored(buffer_text(&narrowed));
}

uint32_t text_hash(Text text) {
    return text.wide && wide_text_is_ascii(text) ? hash_narrowed(text) : hash_as_stored(text);
}
