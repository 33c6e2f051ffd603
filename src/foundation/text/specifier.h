// One conversion of a format string, "%[n$][flags][width][.precision][size]letter": parsing it, and
// writing a value as it asks.
#pragma once

#import "foundation/text/buffer.h"

enum {
    MAX_FORMAT_POSITION = 4096, // as printf's NL_ARGMAX
    MAX_FORMAT_FIELD = 1 << 20, // for a width or a precision
};

// Which argument to take: a position counted from 1, or one of these.
enum { NO_ARGUMENT = -1, NEXT_ARGUMENT = 0 };

enum { NO_PRECISION = -1 };

// How an argument is passed. Pointers and objects travel as long does.
typedef enum {
    ARGUMENT_NONE,
    ARGUMENT_INT,
    ARGUMENT_LONG,
    ARGUMENT_DOUBLE,
    ARGUMENT_LONG_DOUBLE
} ArgumentType;

typedef union {
    long integer;
    void *pointer;
    double real;
    long double long_real;
} Argument;

typedef struct {
    int width, precision;
    int position, width_position, precision_position;
    ArgumentType type;
    unichar letter; // 0 if the format ends first
    uint8_t integer_bits;
    bool left_aligned, zero_padded, alternate;
    char positive_sign; // '+', ' ' or 0
} Specifier;

// *index is just past the percent sign, and is left just past the letter.
void specifier_parse(Specifier *specifier, Text format, NSUInteger *index);

void buffer_append_argument(TextBuffer *buffer, const Specifier *specifier, const Argument *argument);

_Noreturn void raise_for_format(const char *problem, int limit);

static inline int checked_field(long field) {
    if (field > MAX_FORMAT_FIELD) raise_for_format("a width or precision is over", MAX_FORMAT_FIELD);
    return (int)field;
}

static inline int checked_position(long position) {
    if (position > MAX_FORMAT_POSITION)
        raise_for_format("an argument's position is over", MAX_FORMAT_POSITION);
    return (int)position;
}
