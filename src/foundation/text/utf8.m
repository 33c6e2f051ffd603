// The loops of utf8.h. Most text is mostly ASCII, which both directions pass a word at a time.
#import "foundation/text/utf8.h"

#include <utf8proc.h>

enum { MAX_SEQUENCE = 4, STRIDE = 4, COUNT_BLOCK = 64 };
typedef uint8_t ByteVector __attribute__((vector_size(STRIDE), aligned(1), may_alias));
typedef unichar UnitVector __attribute__((vector_size(STRIDE * sizeof(unichar)), aligned(1), may_alias));

// Each block is summed in a narrow integer, which lets the compiler use more vector lanes.
NSUInteger utf8_count_units(const char *bytes, size_t size) {
    NSUInteger count = 0;
    for (size_t start = 0; start < size; start += COUNT_BLOCK) {
        uint8_t in_block = 0;
        for (size_t i = start, end = MIN(start + COUNT_BLOCK, size); i < end; i++)
            in_block += ((bytes[i] & 0xC0) != 0x80) + ((uint8_t)bytes[i] >= 0xF0);
        count += in_block;
    }
    return count;
}

size_t utf8_size_limit(Text wide) {
    const unichar *units = wide.units;
    size_t size = wide.length;
    for (size_t start = 0; start < wide.length; start += COUNT_BLOCK) {
        uint16_t in_block = 0;
        for (size_t i = start, end = MIN(start + COUNT_BLOCK, (size_t)wide.length); i < end; i++)
            in_block += (units[i] >= ASCII_LIMIT) + (units[i] >= 0x800);
        size += in_block;
    }
    return size;
}

Converted utf8_decode(const char *text, size_t size, unichar *units) {
    const uint8_t *bytes = (const uint8_t *)text;
    size_t read = 0, written = 0;
    while (read < size) {
        if (size - read >= STRIDE && !((uint32_t) * (const ByteVector *)(bytes + read) & 0x80808080)) {
            *(UnitVector *)(units + written) =
                __builtin_convertvector(*(const ByteVector *)(bytes + read), UnitVector);
            read += STRIDE;
            written += STRIDE;
            continue;
        }
        while (read < size && bytes[read] < ASCII_LIMIT) units[written++] = bytes[read++];
        if (read == size) break;
        utf8proc_int32_t code_point;
        utf8proc_ssize_t length =
            utf8proc_iterate(bytes + read, (utf8proc_ssize_t)(size - read), &code_point);
        if (length < 0) break;
        read += (size_t)length;
        if (code_point >= BMP_LIMIT) units[written++] = high_surrogate_of((uint32_t)code_point);
        units[written++] = last_unit_of((uint32_t)code_point);
    }
    return (Converted){written, read};
}

// Returns the sequence's length, or 0 if it does not fit.
static inline size_t encode_character(uint32_t code_point, uint8_t *bytes, size_t room) {
    uint8_t spare[MAX_SEQUENCE];
    size_t length =
        (size_t)utf8proc_encode_char((utf8proc_int32_t)code_point, room < MAX_SEQUENCE ? spare : bytes);
    if (length > room) return 0;
    if (room < MAX_SEQUENCE) memcpy(bytes, spare, length);
    return length;
}

Converted utf8_encode(Text wide, bool lossy, char *text, size_t capacity) {
    const unichar *units = wide.units;
    uint8_t *bytes = (uint8_t *)text;
    size_t length = wide.length, read = 0, written = 0;
    while (read < length && written < capacity) {
        size_t limit = read + MIN(length - read, capacity - written);
        for (; limit - read >= STRIDE &&
               !((uint64_t) * (const UnitVector *)(units + read) & 0xFF80FF80FF80FF80);
             read += STRIDE, written += STRIDE)
            *(ByteVector *)(bytes + written) =
                __builtin_convertvector(*(const UnitVector *)(units + read), ByteVector);
        while (read < limit && units[read] < ASCII_LIMIT) bytes[written++] = (uint8_t)units[read++];
        if (read == limit) break;
        NSUInteger next = read;
        uint32_t code_point = text_next(text_wide(units, length), &next);
        if (is_surrogate(code_point) && !lossy) break;
        size_t size = encode_character(is_surrogate(code_point) ? REPLACEMENT_CHARACTER : code_point,
                                       bytes + written, capacity - written);
        if (size == 0) break;
        read = next;
        written += size;
    }
    return (Converted){read, written};
}
