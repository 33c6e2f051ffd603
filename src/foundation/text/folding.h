// Folding: rewriting text so that what a comparison's options call equal becomes identical.
//
// It works a cluster at a time: a code point with the combining marks that follow it. Unless the
// options say NSLiteralSearch, a cluster is canonically decomposed.
#pragma once

#import "foundation/text/buffer.h"

static const NSStringCompareOptions INSENSITIVE_OPTIONS =
    NSCaseInsensitiveSearch | NSDiacriticInsensitiveSearch | NSWidthInsensitiveSearch;

// Whether `index` is between clusters, as both ends of the text are.
bool text_is_cluster_boundary(Text text, NSUInteger index);

// Appends the cluster that starts at `index`, and returns its end.
NSUInteger buffer_append_folded_cluster(TextBuffer *buffer, Text text, NSUInteger index,
                                        NSStringCompareOptions options);

void buffer_append_folded(TextBuffer *buffer, Text text, NSStringCompareOptions options);

// The first cluster boundary from `index` at which the folded text could start with `code_point`, or
// the length. Far cheaper than folding all that it passes.
NSUInteger text_skip_to_folded(Text text, NSUInteger index, uint32_t code_point,
                               NSStringCompareOptions options);

// Appends the canonical or the compatibility decomposition, with its marks in canonical order.
void buffer_append_decomposed(TextBuffer *buffer, Text text, bool compatibility);
