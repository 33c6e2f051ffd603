// Compiling and running a pattern with PCRE2's 16-bit library, whose offsets are NSString's indexes.
// Its JIT is not used, because that needs pages that are both writable and executable.
#pragma once

#import <Foundation/NSRegularExpression.h>
#define PCRE2_CODE_UNIT_WIDTH 16
#include <pcre2.h>

// NULL for a malformed pattern, with the cause in *problem.
pcre2_code *regex_compile(NSString *pattern, NSRegularExpressionOptions options, bool transparent_bounds,
                          NSString **problem);

NSUInteger regex_group_count(const pcre2_code *code);

// Receives the match and then each group, and returns whether to go on.
typedef BOOL (^MatchVisitor)(NSRange *ranges, NSUInteger count);

// Visits each match in `range`, which must fit the string. With NSMatchingWithTransparentBounds the
// code must have been compiled for that. Returns nil, or why matching had to be abandoned.
NSString *regex_find_all(const pcre2_code *code, NSString *string, NSRange range, NSMatchingOptions options,
                         NS_NOESCAPE MatchVisitor visit);

@interface NSRegularExpression (Groups)
// NSNotFound if no group has the name.
- (NSUInteger)indexOfGroupNamed:(NSString *)name;
@end
