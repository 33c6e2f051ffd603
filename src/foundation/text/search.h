// Finding one text in another, with NSString's options. A search costs time in proportion to the
// needle and to the distance it covers, so repeated searches through a text stay linear.
#pragma once

#import "foundation/text/buffer.h"

static const NSRange RANGE_NOT_FOUND = {NSIntegerMax, 0};

// Moves a search's result from a slice's indexes to those of the whole.
static inline NSRange offset_by(NSRange found, NSUInteger offset) {
    return found.location == NSNotFound ? found : NSMakeRange(found.location + offset, found.length);
}

// An empty needle is never found. NSRegularExpressionSearch is not handled here. Unless case is
// ignored, two narrow texts may hold any bytes.
NSRange text_find(Text haystack, Text needle, NSStringCompareOptions options);

// Appends `range` of the string with each occurrence of `target` replaced, and returns how many
// there were. Bad arguments raise on behalf of the method `_cmd`.
NSUInteger append_with_replacements(TextBuffer *buffer, NSString *self, SEL _cmd, NSRange range,
                                    NSString *target, NSString *replacement, NSStringCompareOptions options);
