// Walks a format string and fetches its arguments. They are read straight from the va_list, unless
// the format numbers them: then a first pass finds their types and loads them into a table.
#import "foundation/text/format.h"

#import "foundation/support/memory.h"
#import "foundation/text/concrete.h"
#import "foundation/text/specifier.h"

typedef struct {
    Argument value;
    ArgumentType type;
} Slot;

typedef struct {
    va_list list;
    Slot *table; // indexed by position - 1
    int count;   // of the table's slots
    int next;    // how many unnumbered arguments have been taken from the table
} Arguments;

// Formats are short and dense, so a loop beats a call to memchr.
static inline NSUInteger find_percent(Text format, NSUInteger index) {
    while (index < format.length && text_at(format, index) != '%') index++;
    return index;
}

static inline void read_argument(Arguments *arguments, ArgumentType type, Argument *value) {
    switch (type) {
    case ARGUMENT_INT: value->integer = va_arg(arguments->list, int); break;
    case ARGUMENT_DOUBLE: value->real = va_arg(arguments->list, double); break;
    case ARGUMENT_LONG_DOUBLE: value->long_real = va_arg(arguments->list, long double); break;
    // A position that the format skips is taken to be an object, as it usually is.
    case ARGUMENT_NONE:
    case ARGUMENT_LONG: value->integer = va_arg(arguments->list, long); break;
    }
}

static void declare_argument(Arguments *arguments, int position, ArgumentType type) {
    if (position == NO_ARGUMENT) return;
    if (position == NEXT_ARGUMENT) position = checked_position(++arguments->next);
    if (position > arguments->count) {
        arguments->table = checked_realloc(arguments->table, (size_t)position * sizeof(Slot));
        while (arguments->count < position) arguments->table[arguments->count++].type = ARGUMENT_NONE;
    }
    ArgumentType *declared = &arguments->table[position - 1].type;
    if (*declared != ARGUMENT_NONE && *declared != type)
        raise_for_format("two types are given for argument", position);
    *declared = type;
}

static void load_table(Arguments *arguments, Text format) {
    for (NSUInteger index = 0; (index = find_percent(format, index) + 1) <= format.length;) {
        Specifier specifier;
        specifier_parse(&specifier, format, &index);
        declare_argument(arguments, specifier.width_position, ARGUMENT_INT);
        declare_argument(arguments, specifier.precision_position, ARGUMENT_INT);
        declare_argument(arguments, specifier.position, specifier.type);
    }
    for (int i = 0; i < arguments->count; i++)
        read_argument(arguments, arguments->table[i].type, &arguments->table[i].value);
    arguments->next = 0;
}

static inline void take_argument(Arguments *arguments, int position, ArgumentType type, Argument *value) {
    if (arguments->table)
        *value = arguments->table[position == NEXT_ARGUMENT ? arguments->next++ : position - 1].value;
    else
        read_argument(arguments, type, value);
}

static long take_field(Arguments *arguments, int position) {
    Argument field;
    take_argument(arguments, position, ARGUMENT_INT, &field);
    return (int)field.integer;
}

static inline void take_starred_fields(Arguments *arguments, Specifier *specifier) {
    if (specifier->width_position != NO_ARGUMENT) {
        long width = take_field(arguments, specifier->width_position);
        specifier->left_aligned |= width < 0;
        specifier->width = checked_field(labs(width));
    }
    if (specifier->precision_position != NO_ARGUMENT)
        specifier->precision =
            checked_field(MAX(take_field(arguments, specifier->precision_position), NO_PRECISION));
}

static bool may_number_arguments(Text format) { return memchr(format.units, '$', text_size(format)) != NULL; }

static void arguments_destroy(Arguments *arguments) {
    if (arguments->table) free(arguments->table);
}

void buffer_append_format(TextBuffer *buffer, NSString *string, va_list list) {
    Text format = TEXT_OF(string);
    __attribute__((cleanup(arguments_destroy))) Arguments arguments = {.table = NULL};
    va_copy(arguments.list, list);
    if (may_number_arguments(format)) load_table(&arguments, format);
    for (NSUInteger index = 0; index < format.length;) {
        NSUInteger percent = find_percent(format, index);
        if (percent > index) buffer_append(buffer, text_between(format, index, percent));
        if (percent == format.length) break;
        index = percent + 1;
        Specifier specifier;
        specifier_parse(&specifier, format, &index);
        take_starred_fields(&arguments, &specifier);
        Argument value = {0};
        if (specifier.position != NO_ARGUMENT)
            take_argument(&arguments, specifier.position, specifier.type, &value);
        buffer_append_argument(buffer, &specifier, &value);
    }
    va_end(arguments.list);
}
