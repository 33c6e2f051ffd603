// Escapes text for JSON, DOT, XML and terminals. One scanner copies the runs that need no escape, and hands
// each other character, or stray byte, to the format.
#include "base/quote.h"

#include <stdbool.h>
#include <string.h>

typedef void escape_function(FILE *out, const unsigned char *bytes, size_t length);

// The length of the well-formed UTF-8 character at `text` (Unicode, table 3-7), or 0.
static size_t character_length(const unsigned char *text, size_t available) {
    unsigned char lead = text[0];
    if (lead < 0x80) return 1;
    size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if (lead < 0xc2 || lead > 0xf4 || length > available) return 0;
    unsigned char lowest = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    unsigned char highest = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    if (text[1] < lowest || text[1] > highest) return 0;
    for (size_t i = 2; i < length; i++)
        if ((text[i] & 0xc0) != 0x80) return 0;
    return length;
}

// U+FFFE and U+FFFF are no characters, and XML refuses them.
static bool is_noncharacter(const unsigned char *character) {
    return character[0] == 0xef && character[1] == 0xbf && character[2] >= 0xbe;
}

static bool is_control(const unsigned char *character) {
    return character[0] < 0x20 || character[0] == 0x7f || (character[0] == 0xc2 && character[1] < 0xa0);
}

static bool is_printable_ascii(unsigned char byte) { return byte >= 0x20 && byte < 0x7f; }

static void write_escaped(FILE *out, const char *text, size_t size, const char *special,
                          escape_function *escape) {
    const unsigned char *run = (const unsigned char *)text;
    const unsigned char *next = run;
    const unsigned char *end = run + size;
    while (next < end) {
        size_t length = character_length(next, (size_t)(end - next));
        if (length && !is_control(next) && !is_noncharacter(next) && !strchr(special, *next)) {
            next += length;
            continue;
        }
        if (!length) length = 1;
        fwrite(run, 1, (size_t)(next - run), out);
        escape(out, next, length);
        run = next += length;
    }
    fwrite(run, 1, (size_t)(next - run), out);
}

static void escape_json(FILE *out, const unsigned char *bytes, size_t length) {
    // The code point of a control character equals its last byte.
    unsigned char last = bytes[length - 1];
    if (is_printable_ascii(last))
        fprintf(out, "\\%c", last);
    else if (length == 3)
        fputs(last == 0xbe ? "\\ufffe" : "\\uffff", out);
    else
        fprintf(out, "\\u%04x", length == 1 && last >= 0x80 ? 0xfffd : last);
}

static void escape_plain(FILE *out, const unsigned char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) fprintf(out, "\\x%02x", bytes[i]);
}

static void escape_dot(FILE *out, const unsigned char *bytes, size_t length) {
    if (bytes[0] == '&')
        fputs("&amp;", out); // Graphviz expands entities in every kind of label.
    else if (is_printable_ascii(bytes[0]))
        fprintf(out, "\\%c", bytes[0]);
    else
        for (size_t i = 0; i < length; i++) fprintf(out, "\\\\x%02x", bytes[i]);
}

static void escape_xml(FILE *out, const unsigned char *bytes, size_t length) {
    static const char special[] = "&<>\"", *const entities[] = {"amp", "lt", "gt", "quot"};
    const char *found = strchr(special, bytes[0]);
    if (found)
        fprintf(out, "&%s;", entities[found - special]);
    else if (strchr("\t\n\r", bytes[0]))
        fprintf(out, "&#%d;", bytes[0]);
    else
        escape_plain(out, bytes, length);
}

void quote_json(FILE *out, const char *text) {
    if (!text) {
        fputs("null", out);
        return;
    }
    fputc('"', out);
    write_escaped(out, text, strlen(text), "\"\\", escape_json);
    fputc('"', out);
}

void quote_plain_part(FILE *out, const char *text, size_t length) {
    write_escaped(out, text, length, "", escape_plain);
}

void quote_plain(FILE *out, const char *text) { quote_plain_part(out, text, strlen(text)); }

void quote_dot(FILE *out, const char *text) { write_escaped(out, text, strlen(text), "\"\\&", escape_dot); }

void quote_xml(FILE *out, const char *text) { write_escaped(out, text, strlen(text), "&<>\"", escape_xml); }
