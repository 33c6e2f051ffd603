// Spells decoded types as C declarations.
#pragma once

#include "cli/dump/containers.h"

#include <selkie/encoding.h>
#include <stdio.h>

// What stands for a type that the compiler did not describe. The header format defines each that it uses.
#define UNKNOWN_TYPE_NAME "UnknownType"
#define UNKNOWN_FUNCTION_NAME "UnknownFunction"
#define UNKNOWN_BLOCK_NAME "UnknownBlock"

static const struct selkie_type unknown_type = {.kind = '?'};

// The type at the start of `encoding`, or `unknown_type` if that is malformed.
struct selkie_type decode_type(const char *encoding);

// The same for an ivar of no size: clang encodes a flexible array member as a pointer.
struct selkie_type decode_flexible_array(const char *encoding);

// The next type of a signature, or `unknown_type` if it has no more.
struct selkie_type next_type(struct selkie_signature *signature);

bool is_function_pointer(const struct selkie_type *type);
bool is_tagged_record(const struct selkie_type *type);

// The class in `NSView<NSCoding><NSCopying>`, which is empty for `id`. Then each protocol, until an empty
// one.
struct span class_of_object(const struct selkie_type *type);
struct span next_protocol(const struct selkie_type *type, struct span previous);

// Writes `int (*name)[4]`, or with an empty name `int (*)[4]`.
void write_variable(FILE *out, const struct selkie_type *type, struct span name);

// Writes `struct Tag` or `union Tag`.
void write_record_name(FILE *out, const struct selkie_type *record);

// Writes each field of a struct or union with its semicolon, after `separator`.
void write_fields(FILE *out, const struct selkie_type *record, const char *separator);
