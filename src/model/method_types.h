// Reading and comparing methods' type strings.
#pragma once

#include <selkie/encoding.h>

// As selkie_signature_next, but gives the type that is passed: for an array, that is a pointer.
bool method_next_parameter(struct selkie_signature *signature, struct selkie_type *type);

// Whether code written for one signature can be called by the other. Offsets, qualifiers, signs, names and
// what pointers point to make no difference. A missing signature agrees with any.
bool method_types_agree(const char *one, const char *other);
