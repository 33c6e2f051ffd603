// The conversions of encoding.h.
#import "foundation/text/encoding.h"

#import "foundation/support/memory.h"
#import "foundation/text/concrete.h"
#include <errno.h>
#include <iconv.h>
#include <utf8proc.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the iconv names below assume little-endian units");
static const char UNITS[] = "UTF-16LE";

enum { MAX_MARK_SIZE = 4 };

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

void buffer_append_utf8(TextBuffer *buffer, const char *bytes, size_t length) {
    if (bytes_are_ascii(bytes, length)) return buffer_append(buffer, text_narrow(bytes, length));
    buffer_reserve(buffer, length, true);
    for (size_t index = 0; index < length; index++) {
        Converted valid =
            utf8_decode(bytes + index, length - index, (unichar *)buffer->units + buffer->length);
        buffer->length += valid.units;
        index += valid.size;
        if (index < length) buffer_append_unit(buffer, REPLACEMENT_CHARACTER);
    }
}

NSString *string_with_utf8(const char *bytes) {
    SCOPED_BUFFER(decoded);
    buffer_append_utf8(&decoded, bytes, strlen(bytes));
    return string_with_buffer(&decoded);
}

static NSString *string_create_from_utf8(const char *bytes, size_t size) NS_RETURNS_RETAINED {
    static const char MARK[] = {'\xEF', '\xBB', '\xBF'};
    if (size >= sizeof MARK && memcmp(bytes, MARK, sizeof MARK) == 0) {
        bytes += sizeof MARK;
        size -= sizeof MARK;
    }
    unichar *units;
    NSString *string = string_create_wide(utf8_count_units(bytes, size), &units);
    if (utf8_decode(bytes, size, units).size == size) return string;
    [string release];
    return nil;
}

NSString *string_create_decoded(const char *bytes, size_t size, NSStringEncoding encoding) {
    const Encoding *source = find_encoding(encoding);
    if (!source) return nil;
    if (size == 0) return @"";
    if (source->extends_ascii && bytes_are_ascii(bytes, size)) return string_create(text_narrow(bytes, size));
    if (encoding == NSUTF8StringEncoding) return string_create_from_utf8(bytes, size);
    size_t room = size * sizeof(unichar); // no encoding has fewer bytes than units
    SCOPED unichar *units = checked_malloc(room);
    char *input = (char *)bytes, *output = (char *)units;
    iconv_t converter = open_converter(UNITS, source->name);
    iconv(converter, &input, &size, &output, &room);
    iconv_close(converter);
    return size == 0 ? string_create(text_wide(units, (NSUInteger)((unichar *)output - units))) : nil;
}

size_t encoding_bytes_per_unit(NSStringEncoding encoding) {
    const Encoding *found = find_encoding(encoding);
    return found ? found->bytes_per_unit : 0;
}

size_t text_encoded_size_limit(Text text, NSStringEncoding encoding) {
    if (!text.wide && encoding_extends_ascii(encoding)) return text.length;
    if (encoding == NSUTF8StringEncoding) return utf8_size_limit(text);
    return text.length * encoding_bytes_per_unit(encoding) + MAX_MARK_SIZE;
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

static Converted encode_with_iconv(Text text, const char *name, bool lossy, char *bytes, size_t capacity) {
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
    return (Converted){done, (size_t)(output - bytes)};
}

Converted text_encode(Text text, NSStringEncoding encoding, NSStringEncodingConversionOptions options,
                      char *bytes, size_t capacity) {
    const Encoding *target = find_encoding(encoding);
    if (!target) return (Converted){0, 0};
    if (!text.wide && target->extends_ascii) {
        size_t size = MIN((size_t)text.length, capacity);
        memcpy(bytes, text.units, size);
        return (Converted){size, size};
    }
    bool lossy = options & NSStringEncodingConversionAllowLossy;
    if (encoding == NSUTF8StringEncoding) return utf8_encode(text, lossy, bytes, capacity);
    bool unmarked = target->unmarked && !(options & NSStringEncodingConversionExternalRepresentation);
    return encode_with_iconv(text, unmarked ? target->unmarked : target->name, lossy, bytes, capacity);
}

const char *text_c_string(Text text, NSStringEncoding encoding, NSStringEncodingConversionOptions options) {
    size_t capacity = text_encoded_size_limit(text, encoding);
    char *bytes = autoreleased_bytes(capacity + sizeof(uint32_t)); // zeroed, so terminated at any width
    return text_encode(text, encoding, options, bytes, capacity).units == text.length ? bytes : NULL;
}
