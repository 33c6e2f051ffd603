// The conversions of encoding.h.
#import "foundation/text/encoding.h"

#import "foundation/support/memory.h"
#import "foundation/text/concrete.h"
#include <errno.h>
#include <iconv.h>
#include <utf8proc.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the iconv names below assume little-endian units");
static const char UNITS[] = "UTF-16LE";

enum { MAX_UTF8_SIZE = 4, MAX_MARK_SIZE = 4 };

typedef struct {
    const char *name;     // iconv's
    const char *unmarked; // where `name` writes a byte order mark: the name that does not
    NSStringEncoding encoding;
    uint8_t bytes_per_unit; // at most
    bool extends_ascii;
} Encoding;

static const Encoding ENCODINGS[] = {
    {"UTF-8", NULL, NSUTF8StringEncoding, 3, true},
    {"ASCII", NULL, NSASCIIStringEncoding, 1, true},
    {"UTF-16", "UTF-16LE", NSUTF16StringEncoding, 2, false},
    {"UTF-16BE", NULL, NSUTF16BigEndianStringEncoding, 2, false},
    {"UTF-16LE", NULL, NSUTF16LittleEndianStringEncoding, 2, false},
    {"UTF-32", "UTF-32LE", NSUTF32StringEncoding, 4, false},
    {"UTF-32BE", NULL, NSUTF32BigEndianStringEncoding, 4, false},
    {"UTF-32LE", NULL, NSUTF32LittleEndianStringEncoding, 4, false},
    {"ISO-8859-1", NULL, NSISOLatin1StringEncoding, 1, true},
    {"ISO-8859-2", NULL, NSISOLatin2StringEncoding, 1, true},
    {"MACINTOSH", NULL, NSMacOSRomanStringEncoding, 1, true},
    {"CP1250", NULL, NSWindowsCP1250StringEncoding, 1, true},
    {"CP1251", NULL, NSWindowsCP1251StringEncoding, 1, true},
    {"CP1252", NULL, NSWindowsCP1252StringEncoding, 1, true},
    {"CP1253", NULL, NSWindowsCP1253StringEncoding, 1, true},
    {"CP1254", NULL, NSWindowsCP1254StringEncoding, 1, true},
    {"CP932", NULL, NSShiftJISStringEncoding, 2, true},
    {"EUC-JP", NULL, NSJapaneseEUCStringEncoding, 3, true},
    {"ISO-2022-JP", NULL, NSISO2022JPStringEncoding, 5, false},
};

static const Encoding *find_encoding(NSStringEncoding encoding) {
    for (size_t i = 0; i < sizeof ENCODINGS / sizeof *ENCODINGS; i++)
        if (ENCODINGS[i].encoding == encoding) return &ENCODINGS[i];
    return NULL;
}

bool encoding_extends_ascii(NSStringEncoding encoding) {
    const Encoding *found = find_encoding(encoding);
    return found && found->extends_ascii;
}

static iconv_t open_converter(const char *to, const char *from) {
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        [NSException raise:NSCharacterConversionException
                    format:@"iconv cannot convert %s to %s: %s", from, to, strerror(errno)];
    return converter;
}

// Returns how many bytes were valid, and so appended.
static size_t append_valid_utf8(TextBuffer *buffer, const uint8_t *bytes, size_t length) {
    buffer_reserve(buffer, length, true);
    unichar *units = (unichar *)buffer->units;
    size_t index = 0;
    while (index < length) {
        if (bytes[index] < ASCII_LIMIT) {
            units[buffer->length++] = bytes[index++];
            continue;
        }
        utf8proc_int32_t code_point;
        utf8proc_ssize_t size =
            utf8proc_iterate(bytes + index, (utf8proc_ssize_t)(length - index), &code_point);
        if (size < 0) break;
        buffer_append_code_point(buffer, (uint32_t)code_point);
        index += (size_t)size;
    }
    return index;
}

void buffer_append_utf8(TextBuffer *buffer, const char *bytes, size_t length) {
    if (bytes_are_ascii(bytes, length)) return buffer_append(buffer, text_narrow(bytes, length));
    for (size_t index = 0; index < length; index++) {
        index += append_valid_utf8(buffer, (const uint8_t *)bytes + index, length - index);
        if (index < length) buffer_append_unit(buffer, REPLACEMENT_CHARACTER);
    }
}

NSString *string_with_utf8(const char *bytes) {
    SCOPED_BUFFER(decoded);
    buffer_append_utf8(&decoded, bytes, strlen(bytes));
    return string_with_buffer(&decoded);
}

bool buffer_append_decoded(TextBuffer *buffer, const char *bytes, size_t length, NSStringEncoding encoding) {
    if (encoding == NSUTF8StringEncoding) {
        size_t mark = length >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
        return append_valid_utf8(buffer, (const uint8_t *)bytes + mark, length - mark) == length - mark;
    }
    const Encoding *source = find_encoding(encoding);
    if (!source) return false;
    buffer_reserve(buffer, length, true); // no encoding has fewer bytes than units
    char *input = (char *)bytes, *output = buffer->units + text_size(buffer_text(buffer));
    size_t room = length * sizeof(unichar);
    iconv_t converter = open_converter(UNITS, source->name);
    iconv(converter, &input, &length, &output, &room);
    iconv_close(converter);
    buffer->length = (size_t)(output - buffer->units) / sizeof(unichar);
    return length == 0;
}

size_t encoding_bytes_per_unit(NSStringEncoding encoding) {
    const Encoding *found = find_encoding(encoding);
    return found ? found->bytes_per_unit : 0;
}

size_t text_encoded_size_limit(Text text, NSStringEncoding encoding) {
    if (!text.wide && encoding_extends_ascii(encoding)) return text.length;
    return text.length * encoding_bytes_per_unit(encoding) + MAX_MARK_SIZE;
}

static Encoded encode_utf8(Text text, bool lossy, uint8_t *bytes, size_t capacity) {
    Encoded done = {0, 0};
    while (done.units < text.length && done.size < capacity) {
        NSUInteger next = done.units;
        uint32_t code_point = text_next(text, &next);
        if (is_surrogate(code_point) && !lossy) break;
        if (is_surrogate(code_point)) code_point = REPLACEMENT_CHARACTER;
        if (code_point < ASCII_LIMIT) {
            bytes[done.size++] = (uint8_t)code_point;
        } else if (capacity - done.size >= MAX_UTF8_SIZE) {
            done.size += (size_t)utf8proc_encode_char((utf8proc_int32_t)code_point, bytes + done.size);
        } else {
            uint8_t last[MAX_UTF8_SIZE];
            size_t size = (size_t)utf8proc_encode_char((utf8proc_int32_t)code_point, last);
            if (size > capacity - done.size) break;
            memcpy(bytes + done.size, last, size);
            done.size += size;
        }
        done.units = next;
    }
    return done;
}

// What a lossy conversion writes: the letter without its accent, or a question mark.
static unichar substitute_for(uint32_t code_point) {
    utf8proc_int32_t parts[4];
    utf8proc_ssize_t count =
        utf8proc_decompose_char((utf8proc_int32_t)code_point, parts, 4, UTF8PROC_DECOMPOSE, NULL);
    return count > 0 && parts[0] < ASCII_LIMIT ? (unichar)parts[0] : '?';
}

// Returns how many of the units were converted.
static NSUInteger convert_units(iconv_t converter, Text wide, char **output, size_t *room) {
    char *input = (char *)wide.units;
    size_t left = text_size(wide);
    iconv(converter, &input, &left, output, room);
    return wide.length - left / sizeof(unichar);
}

static Encoded encode_with_iconv(Text text, const char *name, bool lossy, char *bytes, size_t capacity) {
    SCOPED_BUFFER(widened);
    if (!text.wide) {
        buffer_reserve(&widened, text.length, true);
        buffer_append(&widened, text);
        text = buffer_text(&widened);
    }
    iconv_t converter = open_converter(name, UNITS);
    char *output = bytes;
    NSUInteger done = 0;
    for (;;) {
        done += convert_units(converter, text_from(text, done), &output, &capacity);
        if (done == text.length || !lossy || errno == E2BIG) break;
        NSUInteger next = done;
        unichar substitute = substitute_for(text_next(text, &next));
        if (convert_units(converter, text_wide(&substitute, 1), &output, &capacity) == 0) break;
        done = next;
    }
    iconv(converter, NULL, NULL, &output, &capacity); // returns a stateful encoding to ASCII
    iconv_close(converter);
    return (Encoded){done, (size_t)(output - bytes)};
}

Encoded text_encode(Text text, NSStringEncoding encoding, NSStringEncodingConversionOptions options,
                    char *bytes, size_t capacity) {
    const Encoding *target = find_encoding(encoding);
    if (!target) return (Encoded){0, 0};
    if (!text.wide && target->extends_ascii) {
        size_t size = MIN((size_t)text.length, capacity);
        memcpy(bytes, text.units, size);
        return (Encoded){size, size};
    }
    bool lossy = options & NSStringEncodingConversionAllowLossy;
    if (encoding == NSUTF8StringEncoding) return encode_utf8(text, lossy, (uint8_t *)bytes, capacity);
    bool unmarked = target->unmarked && !(options & NSStringEncodingConversionExternalRepresentation);
    return encode_with_iconv(text, unmarked ? target->unmarked : target->name, lossy, bytes, capacity);
}

const char *text_c_string(Text text, NSStringEncoding encoding, NSStringEncodingConversionOptions options) {
    size_t capacity = text_encoded_size_limit(text, encoding);
    char *bytes = autoreleased_bytes(capacity + sizeof(uint32_t)); // zeroed, so terminated at any width
    return text_encode(text, encoding, options, bytes, capacity).units == text.length ? bytes : NULL;
}
