// Parses one conversion of a format string. It never reads past the format's end.
#import "foundation/text/specifier.h"

#import <Foundation/NSException.h>

void raise_for_format(const char *problem, int limit) {
    @throw [NSException exceptionWithName:NSInvalidArgumentException
                                   reason:[NSString stringWithFormat:@"Invalid format: %s %d", problem, limit]
                                 userInfo:nil];
}

static inline bool accept(Text format, NSUInteger *index, unichar unit) {
    if (text_peek(format, *index) != unit) return false;
    ++*index;
    return true;
}

// Stops growing at INT_MAX, which is past every limit.
static inline long parse_number(Text format, NSUInteger *index) {
    long number = 0;
    while (is_ascii_digit(text_peek(format, *index)))
        number = MIN(number * 10 + text_at(format, (*index)++) - '0', INT_MAX);
    return number;
}

static inline int parse_position(Text format, NSUInteger *index) {
    NSUInteger end = *index;
    long position = parse_number(format, &end);
    if (position == 0 || !accept(format, &end, '$')) return NEXT_ARGUMENT;
    *index = end;
    return checked_position(position);
}

static inline void parse_flags(Specifier *specifier, Text format, NSUInteger *index) {
    for (;; ++*index) {
        switch (text_peek(format, *index)) {
        case '-': specifier->left_aligned = true; break;
        case '0': specifier->zero_padded = true; break;
        case '#': specifier->alternate = true; break;
        case '+': specifier->positive_sign = '+'; break;
        case ' ': specifier->positive_sign = specifier->positive_sign ?: ' '; break;
        case '\'': break; // groups digits only in a locale
        default: return;
        }
    }
}

static inline void parse_field(Text format, NSUInteger *index, int *value, int *position) {
    if (accept(format, index, '*'))
        *position = parse_position(format, index);
    else
        *value = checked_field(parse_number(format, index));
}

// Returns whether the size is that of a long double.
static inline bool parse_size(Specifier *specifier, Text format, NSUInteger *index) {
    for (bool long_double = false;; ++*index) {
        switch (text_peek(format, *index)) {
        case 'h': specifier->integer_bits = specifier->integer_bits == 16 ? 8 : 16; break;
        case 'L': long_double = true; __attribute__((fallthrough));
        case 'l':
        case 'q':
        case 'j':
        case 'z':
        case 't': specifier->integer_bits = 64; break;
        default: return long_double;
        }
    }
}

static inline ArgumentType type_for(const Specifier *specifier, bool long_double) {
    switch (specifier->letter) {
    case 'd':
    case 'D':
    case 'i':
    case 'u':
    case 'U':
    case 'o':
    case 'O':
    case 'x':
    case 'X': return specifier->integer_bits == 64 ? ARGUMENT_LONG : ARGUMENT_INT;
    case 'c':
    case 'C': return ARGUMENT_INT;
    case '@':
    case 's':
    case 'S':
    case 'p':
    case 'n': return ARGUMENT_LONG;
    case 'f':
    case 'F':
    case 'e':
    case 'E':
    case 'g':
    case 'G':
    case 'a':
    case 'A': return long_double ? ARGUMENT_LONG_DOUBLE : ARGUMENT_DOUBLE;
    default: return ARGUMENT_NONE;
    }
}

// Whatever stands between the percent sign and the size.
static void parse_modifiers(Specifier *specifier, Text format, NSUInteger *index) {
    specifier->position = parse_position(format, index);
    parse_flags(specifier, format, index);
    parse_field(format, index, &specifier->width, &specifier->width_position);
    if (accept(format, index, '.'))
        parse_field(format, index, &specifier->precision, &specifier->precision_position);
}

void specifier_parse(Specifier *specifier, Text format, NSUInteger *index) {
    *specifier = (Specifier){.precision = NO_PRECISION,
                             .position = NEXT_ARGUMENT,
                             .width_position = NO_ARGUMENT,
                             .precision_position = NO_ARGUMENT,
                             .integer_bits = 32};
    if (text_peek(format, *index) <= '9')
        parse_modifiers(specifier, format, index); // all precede the letters
    bool long_double = parse_size(specifier, format, index);
    if (*index < format.length) specifier->letter = text_at(format, (*index)++);
    specifier->type = type_for(specifier, long_double);
    if (specifier->type == ARGUMENT_NONE) specifier->position = NO_ARGUMENT;
}
