// Writing strings and numbers as literals, without sending them a message: that could run +initialize or a
// hook, or disturb an autorelease pool. Our Foundation has a private method for the purpose, which is called
// directly. GNUstep's objects are read through the ivars that their classes declare.
#include "base/quote.h"
#include "model/isa.h"
#include "model/method.h"
#include "model/selector.h"
#include "observe/trace/objects.h"
#include "observe/trace/values.h"

#include <limits.h>
#include <string.h>
#include <uchar.h>

enum { MOST_UNITS = 60, TINY_LENGTH_MASK = 31, TINY_BITS = 7, TAG_BITS = 3 };

enum encoding { UTF8, LATIN1, UTF16 };

static void print_bytes(FILE *out, const char *bytes, size_t count, bool is_cut) {
    fputc('"', out);
    for (const char *end = bytes + count; bytes < end; bytes++) {
        const char *run = bytes;
        while (bytes < end && *bytes != '"' && *bytes != '\\' && *bytes != '\n') bytes++;
        quote_plain_part(out, run, (size_t)(bytes - run));
        if (bytes == end) break;
        fprintf(out, "\\%c", *bytes == '\n' ? 'n' : *bytes);
    }
    fputs(is_cut ? "\"..." : "\"", out);
}

void c_string_print(FILE *out, const char *string) {
    char bytes[MOST_UNITS + 1];
    size_t readable = peek(bytes, string, sizeof bytes), length = strnlen(bytes, readable);
    if (readable == 0)
        fprintf(out, "%p", (void *)string);
    else
        print_bytes(out, bytes, length < MOST_UNITS ? length : MOST_UNITS, length == readable);
}

static size_t encode_utf8(char32_t character, char *bytes) {
    size_t trailing = (size_t)(character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    bytes[0] = (char)((trailing ? 0xff80 >> trailing : 0) | character >> 6 * trailing);
    for (size_t i = 1; i <= trailing; i++) bytes[i] = (char)(0x80 | (character >> 6 * (trailing - i) & 0x3f));
    return trailing + 1;
}

// `units` holds the first MOST_UNITS of `length`.
static void print_units(FILE *out, const char16_t *units, size_t length) {
    char bytes[3 * MOST_UNITS];
    size_t size = 0, count = length < MOST_UNITS ? length : MOST_UNITS;
    for (size_t i = 0; i < count; i++) {
        char32_t character = units[i];
        if (character >> 10 == 0x36 && i + 1 < count && units[i + 1] >> 10 == 0x37)
            character = 0x10000 + ((character & 0x3ff) << 10 | (units[++i] & 0x3ff));
        size += encode_utf8(character, bytes + size);
    }
    fputc('@', out);
    print_bytes(out, bytes, size, length > count);
}

static bool print_stored(FILE *out, const void *contents, size_t length, enum encoding encoding) {
    char16_t units[MOST_UNITS];
    unsigned char bytes[MOST_UNITS];
    size_t count = length < MOST_UNITS ? length : MOST_UNITS, size = encoding == UTF16 ? 2 * count : count;
    if (!contents || peek(encoding == UTF16 ? (void *)units : bytes, contents, size) < size) return false;
    if (encoding == UTF8) {
        fputc('@', out);
        print_bytes(out, (char *)bytes, count, length > count);
        return true;
    }
    for (size_t i = 0; encoding == LATIN1 && i < count; i++) units[i] = bytes[i];
    print_units(out, units, length);
    return true;
}

static IMP private_method(Class cls, const char *name) {
    selector_key key = selector_find(name);
    HOLD_LOCK(&runtime_lock);
    Method method = key ? method_search(cls, key) : NULL;
    return method ? method_imp(method) : NULL;
}

static bool print_own_string(FILE *out, id object, Class cls) {
    long (*copy_units)(id, SEL, char16_t *, size_t) =
        (void *)private_method(cls, "_selkie_peekUnits:capacity:");
    char16_t units[MOST_UNITS];
    long length = copy_units ? copy_units(object, NULL, units, MOST_UNITS) : -1;
    if (length >= 0) print_units(out, units, (size_t)length);
    return length >= 0;
}

static bool print_number(FILE *out, const char *types, const void *value) {
    struct selkie_type type;
    if (!types || !selkie_type_parse(types, &type) || !strchr("cCsSiIlLqQfdB", type.kind)) return false;
    fputc('@', out);
    value_print(out, &type, value);
    return true;
}

static bool print_own_number(FILE *out, id object, Class cls) {
    const char *(*copy_value)(id, SEL, void *) = (void *)private_method(cls, "_selkie_peekValue:");
    uint64_t value = 0;
    return copy_value && print_number(out, copy_value(object, NULL, &value), &value);
}

static bool has_ancestor(Class cls, const char *name) {
    while (cls && strcmp(name_of_class(cls), name) != 0) cls = class_superclass(cls);
    return cls != Nil;
}

// Gives the ivar's type, or NULL.
static const char *peek_ivar(id object, Class cls, const char *name, void *value, size_t size) {
    Ivar ivar = name ? class_getInstanceVariable(cls, name) : NULL;
    return ivar && peek(value, (char *)object + *ivar->offset, size) == size ? ivar->types : NULL;
}

static bool print_gnu_string(FILE *out, id object, Class cls) {
    static const struct {
        char cls[18], contents[10], length[8], flags[8];
        uint32_t wide_flag;
        enum encoding narrow;
    } layouts[] = {{"GSString", "_contents", "_count", "_flags", 1, LATIN1},
                   {"GSMutableString", "_contents", "_count", "_flags", 1, LATIN1},
                   {"NSConstantString", "nxcsptr", "nxcslen", "flags", 2, UTF8},
                   {"NXConstantString", "c_string", "len", "", 0, UTF8}};
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        if (!has_ancestor(cls, layouts[i].cls)) continue;
        const void *contents = NULL;
        uint32_t length = 0, flags = 0;
        peek_ivar(object, cls, layouts[i].contents, &contents, sizeof contents);
        peek_ivar(object, cls, layouts[i].length, &length, sizeof length);
        peek_ivar(object, cls, layouts[i].flags, &flags, sizeof flags);
        return print_stored(out, contents, length, flags & layouts[i].wide_flag ? UTF16 : layouts[i].narrow);
    }
    return false;
}

static bool print_gnu_number(FILE *out, id object, Class cls) {
    uint64_t value = 0;
    return has_ancestor(cls, "NSNumber") &&
           print_number(out, peek_ivar(object, cls, "value", &value, sizeof value), &value);
}

// A tiny string's characters run down from the top bit, as clang packs them.
static bool print_gnu_tagged(FILE *out, intptr_t bits, Class cls) {
    if (has_ancestor(cls, "NSSmallInt")) return print_number(out, "q", &(int64_t){bits >> TAG_BITS});
    char16_t units[sizeof bits];
    size_t length = bits >> TAG_BITS & TINY_LENGTH_MASK;
    if (!has_ancestor(cls, "GSTinyString") || length > COUNT_OF(units)) return false;
    for (size_t i = 0; i < length; i++) units[i] = bits >> (64 - TINY_BITS * (i + 1)) & SCHAR_MAX;
    print_units(out, units, length);
    return true;
}

bool literal_print(FILE *out, id object, Class cls) {
    if (print_own_string(out, object, cls) || print_own_number(out, object, cls)) return true;
    if (is_tagged(object)) return print_gnu_tagged(out, (intptr_t)object, cls);
    return print_gnu_string(out, object, cls) || print_gnu_number(out, object, cls);
}
