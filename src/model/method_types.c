// The parts of a method's type string. A string that is missing or malformed has only the parts before the
// fault.
#include "model/method_types.h"

#include "abi.h"
#include "base/memory.h"

#include <string.h>

struct text {
    const char *start; // NULL if there is no such part
    size_t length;
};

// Position 0 is the return type, and 1 is `self`.
static struct text type_at(Method method, size_t position) {
    struct selkie_signature signature = selkie_signature_begin(method_getTypeEncoding(method));
    for (size_t i = 0; i <= position; i++)
        if (!selkie_signature_next(&signature)) return (struct text){0};
    const char *end = ABI_TYPES_KEEP_OFFSETS ? signature.next : signature.type.end;
    return (struct text){signature.type.start, (size_t)(end - signature.type.start)};
}

static char *copy_text(struct text text) {
    return text.start ? memcpy(memory_allocate(text.length + 1), text.start, text.length) : NULL;
}

// Like strncpy: the rest of the buffer is zeroed, and a full one has no terminator.
static void fill_buffer(struct text text, char *buffer, size_t capacity) {
    if (!buffer) return;
    memset(buffer, 0, capacity);
    if (text.start) memcpy(buffer, text.start, text.length < capacity ? text.length : capacity);
}

unsigned method_getNumberOfArguments(Method method) {
    struct selkie_signature signature = selkie_signature_begin(method_getTypeEncoding(method));
    unsigned types = 0;
    while (selkie_signature_next(&signature)) types++;
    return types ? types - 1 : 0;
}

char *method_copyReturnType(Method method) { return copy_text(type_at(method, 0)); }

char *method_copyArgumentType(Method method, unsigned index) {
    return copy_text(type_at(method, index + 1UL));
}

void method_getReturnType(Method method, char *buffer, size_t capacity) {
    fill_buffer(type_at(method, 0), buffer, capacity);
}

void method_getArgumentType(Method method, unsigned index, char *buffer, size_t capacity) {
    fill_buffer(type_at(method, index + 1UL), buffer, capacity);
}

// One letter for all the types that can stand for each other, if their sizes are equal.
static char family_of(const struct selkie_type *type) {
    if (strchr("cCsSiIlLqQtTB", type->kind)) return 'i';
    if (strchr("*%", type->kind)) return '^';
    return type->kind == '#' ? '@' : type->kind;
}

static bool types_agree(const struct selkie_type *one, const struct selkie_type *other) {
    if (family_of(one) != family_of(other)) return false;
    if (one->layout == SELKIE_LAYOUT_UNKNOWN || other->layout == SELKIE_LAYOUT_UNKNOWN) return true;
    if (one->size != other->size) return false;
    struct selkie_type its, theirs;
    if (strchr("[j!", one->kind) && selkie_type_element(one, &its) && selkie_type_element(other, &theirs))
        return types_agree(&its, &theirs);
    for (struct selkie_fields a = selkie_fields_begin(one), b = selkie_fields_begin(other);;) {
        bool has_more = selkie_fields_next(&a);
        if (has_more != selkie_fields_next(&b)) return false;
        if (!has_more) return true;
        if (!types_agree(&a.type, &b.type)) return false;
    }
}

bool method_next_parameter(struct selkie_signature *signature, struct selkie_type *type) {
    if (!selkie_signature_next(signature)) return false;
    *type = signature->type;
    return type->kind != '[' || selkie_type_parse("^v", type);
}

bool method_types_agree(const char *one, const char *other) {
    if (!one || !other || !*one || !*other) return true;
    struct selkie_type its, theirs;
    for (struct selkie_signature a = selkie_signature_begin(one), b = selkie_signature_begin(other);;) {
        bool has_more = method_next_parameter(&a, &its);
        if (has_more != method_next_parameter(&b, &theirs)) return false;
        if (!has_more) return !a.type.error == !b.type.error;
        if (!types_agree(&its, &theirs)) return false;
    }
}
