// Decodes .gcc_except_table and the one field of .eh_frame that the unwinder's interface does not give.
// The formats are those of the Linux Standard Base, "Exception Frames". The tables are trusted.
#include "base/lsda.h"

#include "base/compiler.h"
#include "base/diagnostics.h"

#include <string.h>

// How a value is stored (DW_EH_PE_*): a format, combined with the modifiers.
enum {
    FORMAT_POINTER = 0x00,
    FORMAT_ULEB128 = 0x01,
    FORMAT_UNSIGNED_32 = 0x03,
    FORMAT_UNSIGNED_64 = 0x04,
    FORMAT_SIGNED_32 = 0x0b,
    FORMAT_SIGNED_64 = 0x0c,
    RELATIVE_TO_ITSELF = 0x10,
    INDIRECT = 0x80,
    OMITTED = 0xff,
};

struct frame_bases {
    void *text, *data, *function;
};

const void *_Unwind_Find_FDE(const void *address, struct frame_bases *bases);

FAST_PATH uintptr_t read_leb128(const uint8_t **cursor, bool is_signed) {
    uintptr_t value = 0;
    unsigned shift = 0;
    uint8_t byte;
    do {
        byte = *(*cursor)++;
        if (shift < 64) value |= (uintptr_t)(byte & 0x7f) << shift;
        shift += 7;
    } while (byte & 0x80);
    return is_signed && (byte & 0x40) && shift < 64 ? value | UINTPTR_MAX << shift : value;
}

static uintptr_t read_unsigned(const uint8_t **cursor, size_t size) {
    uintptr_t value = 0;
    memcpy(&value, *cursor, size);
    *cursor += size;
    return value;
}

static uintptr_t read_value(const uint8_t **cursor, uint8_t encoding) {
    uintptr_t place = (uintptr_t)*cursor, value;
    switch (encoding & ~(RELATIVE_TO_ITSELF | INDIRECT)) {
    case FORMAT_ULEB128: value = read_leb128(cursor, false); break;
    case FORMAT_UNSIGNED_32: value = read_unsigned(cursor, 4); break;
    case FORMAT_SIGNED_32: value = (uintptr_t)(int32_t)read_unsigned(cursor, 4); break;
    case FORMAT_POINTER:
    case FORMAT_UNSIGNED_64:
    case FORMAT_SIGNED_64: value = read_unsigned(cursor, 8); break;
    default: fatal("an exception table uses the unknown encoding %#x", encoding);
    }
    if (value && (encoding & RELATIVE_TO_ITSELF)) value += place;
    return value && (encoding & INDIRECT) ? *(const uintptr_t *)value : value;
}

// Compilers write a table of call sites in this one format, and it is searched for every frame.
FAST_PATH uintptr_t read_offset(const uint8_t **cursor, uint8_t encoding) {
    return likely(encoding == FORMAT_ULEB128) ? read_leb128(cursor, false) : read_value(cursor, encoding);
}

// A return address can lie just past the function that made the call.
static uintptr_t address_of_call(struct _Unwind_Context *frame) {
    int is_exact = 0;
    uintptr_t address = _Unwind_GetIPInfo(frame, &is_exact);
    return is_exact ? address : address - 1;
}

struct call_site call_site_of(struct _Unwind_Context *frame) {
    const uint8_t *cursor = (const uint8_t *)_Unwind_GetLanguageSpecificData(frame);
    if (!cursor) return (struct call_site){0};
    uintptr_t function = _Unwind_GetRegionStart(frame);
    uintptr_t call = address_of_call(frame) - function;

    uint8_t encoding = *cursor++;
    uintptr_t landing_pads = encoding == OMITTED ? function : read_value(&cursor, encoding);
    uint8_t type_encoding = *cursor++;
    size_t distance_to_types = type_encoding == OMITTED ? 0 : read_leb128(&cursor, false);
    const uint8_t *types_end = cursor + distance_to_types;
    encoding = *cursor++;
    size_t table_size = read_leb128(&cursor, false);

    for (const uint8_t *actions = cursor + table_size; cursor < actions;) {
        uintptr_t start = read_offset(&cursor, encoding);
        uintptr_t length = read_offset(&cursor, encoding);
        uintptr_t landing_pad = read_offset(&cursor, encoding);
        uintptr_t action = read_leb128(&cursor, false);
        if (call - start < length && landing_pad)
            return (struct call_site){landing_pads + landing_pad, action ? actions + action - 1 : NULL,
                                      types_end, type_encoding};
    }
    return (struct call_site){0};
}

bool call_site_next_action(struct call_site *site, intptr_t *filter) {
    const uint8_t *cursor = site->next_action;
    if (!cursor) return false;
    *filter = (intptr_t)read_leb128(&cursor, true);
    const uint8_t *link = cursor;
    intptr_t distance = (intptr_t)read_leb128(&cursor, true);
    site->next_action = distance ? link + distance : NULL;
    return true;
}

const void *call_site_catch_type(const struct call_site *site, intptr_t filter) {
    uint8_t format = site->type_encoding & ~(RELATIVE_TO_ITSELF | INDIRECT);
    intptr_t size = format == FORMAT_UNSIGNED_32 || format == FORMAT_SIGNED_32 ? 4 : 8;
    const uint8_t *entry = site->types_end - filter * size;
    return (const void *)read_value(&entry, site->type_encoding);
}

uintptr_t personality_of(struct _Unwind_Context *frame) {
    struct frame_bases bases;
    const uint8_t *description = _Unwind_Find_FDE((const void *)address_of_call(frame), &bases);
    if (!description) return 0;

    // After its length, a description (FDE) points back to the part that it shares with others (CIE).
    const uint8_t *link = description + 4;
    const uint8_t *shared = description + 4 - read_unsigned(&link, 4);
    const char *augmentation = (const char *)shared + 9; // after the length, the identifier and the version
    if (strncmp(augmentation, "zP", 2) != 0) return 0;

    // Two alignments, the return address's register and the augmentation's size come first.
    const uint8_t *cursor = (const uint8_t *)augmentation + strlen(augmentation) + 1;
    for (int field = 0; field < 4; field++) read_leb128(&cursor, false);
    uint8_t encoding = *cursor++;
    return read_value(&cursor, encoding);
}
