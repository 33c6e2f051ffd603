// Reads Objective-C type encodings, as clang and GCC write them for every runtime ABI.
//
// Nothing here allocates or reads past the terminator. Results point into the text that was parsed.
#ifndef SELKIE_ENCODING_H
#define SELKIE_ENCODING_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/// Types nested deeper than this are refused.
#define SELKIE_TYPE_MAX_DEPTH 128

/// The letters that may precede a type. The first seven have the values of GCC's `_F_` constants.
enum selkie_qualifier {
    SELKIE_QUALIFIER_IN = 0x01,           ///< `n`
    SELKIE_QUALIFIER_OUT = 0x02,          ///< `o`; `N` sets both
    SELKIE_QUALIFIER_BYCOPY = 0x04,       ///< `O`
    SELKIE_QUALIFIER_BYREF = 0x08,        ///< `R`
    SELKIE_QUALIFIER_ONEWAY = 0x10,       ///< `V`
    SELKIE_QUALIFIER_GC_INVISIBLE = 0x20, ///< `|`
    SELKIE_QUALIFIER_CONST = 0x40,        ///< `r`
    SELKIE_QUALIFIER_ATOMIC = 0x80,       ///< `A`
};

/// How far a type's size, alignment and offsets can be trusted. Packing and `aligned` attributes are never
/// encoded, and clang leaves vectors out of structs without a trace unless the fields are named.
enum selkie_layout {
    SELKIE_LAYOUT_EXACT,
    SELKIE_LAYOUT_GUESSED, ///< Holds bit-fields without their types; they are taken to be ints or longs.
    SELKIE_LAYOUT_UNKNOWN, ///< Holds an unknown type or a struct without its fields, each counted as empty.
};

struct selkie_type {
    const char *start; ///< The first character, qualifiers included.
    const char *code;  ///< The first character after the qualifiers.
    const char *end;   ///< Just past the type, or where an error was found.
    const char *error; ///< Why parsing failed, or NULL.
    /// `*code`, except that every type the compiler could not describe is `?`. A block is `@` with
    /// `is_block`. clang writes nothing at all for a vector, which gives a `?` whose `code` equals its `end`.
    char kind;
    bool is_block;
    bool is_among_named_fields; ///< Private.
    unsigned qualifiers;
    enum selkie_layout layout;
    size_t size;
    size_t alignment;
    /// The tag of a struct or union, or what is quoted after `@`, such as `NSView<NSCoding>`. May be NULL.
    const char *name;
    size_t name_length;
    /// The element type, the first field, or a block's signature (which ends at `>`). May be NULL.
    const char *inner;
    /// The elements of an array, vector or complex number, or the width of a bit-field.
    size_t count;
    /// Where a bit-field in the GNU form (the only one with an `inner`) starts in its struct, in bits.
    size_t bit_position;
};

/// Parses the type at the start of `text`. On failure only `error` and `end` are meaningful.
bool selkie_type_parse(const char *text, struct selkie_type *type);

/// The text after the first type, or NULL if that is malformed.
const char *selkie_type_skip(const char *text);

/// Gives what a pointer points to, the element of an array, vector (`!`) or complex number (`j`), or the
/// declared type of a GNU bit-field. Returns false for any other type.
bool selkie_type_element(const struct selkie_type *type, struct selkie_type *element);

/// A walk over a struct or union. After each step the public members describe one field.
struct selkie_fields {
    struct selkie_type type;
    const char *name; ///< NULL unless the encoding names its fields.
    size_t name_length;
    size_t offset; ///< In bytes.
    unsigned bit;  ///< The bit of that byte at which a bit-field starts.

    const char *next; ///< Private from here on.
    size_t bits_used;
    char closer;
};

/// Starts a walk over the fields of `record`, which was parsed without error. Other types have no fields.
struct selkie_fields selkie_fields_begin(const struct selkie_type *record);

/// Steps to the next field. Returns false after the last.
bool selkie_fields_next(struct selkie_fields *fields);

/// A walk over a method's or block's signature: first the return type, then each argument.
struct selkie_signature {
    struct selkie_type type;
    long offset; ///< The number after the type: the frame's size, then each argument's place. 0 if absent.

    const char *next; ///< Private from here on.
    long frame_size;
    unsigned position;
};

/// Starts a walk over `types`, with or without numbers. NULL is an empty signature.
struct selkie_signature selkie_signature_begin(const char *types);

/// Steps to the next type. Returns false after the last, or with `type.error` set at a malformed one.
bool selkie_signature_next(struct selkie_signature *signature);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
