// Converts between C values and the objects that stand for them in key-value coding: NSNumber for
// numbers, and NSValue for structs and the like. `kind` is the encoding's letter.
#pragma once

#import <Foundation/Foundation.h>

static inline bool is_object_kind(char kind) { return kind == '@' || kind == '#'; }

// Whether values of a kind other than an object's can be boxed. Pointers and bit-fields cannot.
bool is_boxable_kind(char kind);

id box_value(const void *value, char kind, const char *encoding);

// Raises, and stores nothing, if `box` cannot become a value of this type and size.
void unbox_value(id box, void *value, char kind, const char *encoding, size_t size);
