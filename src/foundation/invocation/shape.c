// Gives a scalar its libffi type. libffi cannot describe every aggregate, so those are known by their
// contents.
#include "foundation/invocation/shape.h"
#include <string.h>

static ffi_type *integer_type(size_t size, bool is_signed) {
    switch (size) {
    case 1: return is_signed ? &ffi_type_sint8 : &ffi_type_uint8;
    case 2: return is_signed ? &ffi_type_sint16 : &ffi_type_uint16;
    case 4: return is_signed ? &ffi_type_sint32 : &ffi_type_uint32;
    default: return &ffi_type_uint64;
    }
}

static ffi_type *scalar_type(const struct selkie_type *type) {
    switch (type->kind) {
    case 'v': return &ffi_type_void;
    case 'f': return &ffi_type_float;
    case 'd': return &ffi_type_double;
    case 'D': return &ffi_type_longdouble;
    default:
        if (!strchr("cslqiCSLQIB@#:*^%", type->kind)) return NULL;
        return integer_type(type->size, strchr("cslqi", type->kind) != NULL);
    }
}

bool shape_of_type(const struct selkie_type *type, Shape *shape) {
    *shape = (Shape){.kind = type->kind, .size = type->size, .alignment = type->alignment};
    if (type->kind == '[' || type->alignment > _Alignof(max_align_t)) return false;
    if (!value_contents_of(type, &shape->contents)) return false;
    shape->scalar = scalar_type(type);
    return true;
}
