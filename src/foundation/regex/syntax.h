// Rewrites a pattern from ICU's syntax, which Apple uses, into PCRE2's.
#pragma once

#import "foundation/text/buffer.h"

// PCRE2 has no notion of a range whose surroundings can be looked at. A pattern for one asks the
// matcher through these callouts whether it stands at the range's start, at its end, or within it.
enum { CALLOUT_AT_START = 1, CALLOUT_AT_END = 2, CALLOUT_WITHIN = 3 };

// False if a set is not closed or is nested too deeply. Other errors are left for PCRE2 to find.
bool buffer_append_translated(TextBuffer *buffer, Text pattern, bool allows_comments,
                              bool transparent_bounds);

// Puts a backslash before each of the ASCII characters in `special`.
NSString *string_by_escaping(NSString *string, const char *special);
