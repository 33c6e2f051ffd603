// What a heap block or __block variable holds on to, by the compiler's description of it.
#pragma once

#include "model/block_layout.h"

enum capture {
    CAPTURE_OBJECT, // or a block
    CAPTURE_BYREF,
    CAPTURE_UNDESCRIBED, // any word of a block from C, which can own only blocks and __block variables
};

typedef void capture_visitor(const void *value, enum capture capture, void *context);

// `size` is that of the allocation.
void block_visit_captures(const struct block *block, size_t size, capture_visitor *visit, void *context);
void byref_visit_contents(const struct byref *byref, size_t size, capture_visitor *visit, void *context);
