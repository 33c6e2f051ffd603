// UTF-8 to and from UTF-16. utf8proc codes and validates each character beyond ASCII; sizes are
// counted beforehand, so that a conversion needs one allocation and no copy.
#pragma once

#import "foundation/text/text.h"

typedef struct {
    NSUInteger units; // how much UTF-16 was converted
    size_t size;      // and how many bytes
} Converted;

// Exact for valid bytes, and otherwise no less than utf8_decode writes.
NSUInteger utf8_count_units(const char *bytes, size_t size);

// Stops at the first invalid sequence.
Converted utf8_decode(const char *bytes, size_t size, unichar *units);

// Exact without surrogates; each of those counts for as much as its replacement would take.
size_t utf8_size_limit(Text wide);

// Stops when the next character does not fit, or, unless `lossy`, at an unpaired surrogate.
Converted utf8_encode(Text wide, bool lossy, char *bytes, size_t capacity);
