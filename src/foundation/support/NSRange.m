// The NSRange functions that are not inline.
#import <Foundation/NSString.h>
#include <stdlib.h>
#include <string.h>

NSRange NSUnionRange(NSRange first, NSRange second) {
    NSUInteger start = MIN(first.location, second.location);
    return NSMakeRange(start, MAX(NSMaxRange(first), NSMaxRange(second)) - start);
}

NSRange NSIntersectionRange(NSRange first, NSRange second) {
    NSUInteger start = MAX(first.location, second.location);
    if (!NSLocationInRange(first.location, second) && !NSLocationInRange(second.location, first))
        return NSMakeRange(0, 0);
    return NSMakeRange(start, MIN(NSMaxRange(first), NSMaxRange(second)) - start);
}

NSString *NSStringFromRange(NSRange range) {
    return [NSString stringWithFormat:@"{%lu, %lu}", range.location, range.length];
}

// Skips to the next run of digits and reads it; 0 if there is none.
static NSUInteger next_number(const char **cursor) {
    char *end = NULL;
    NSUInteger number = strtoul(*cursor + strcspn(*cursor, "0123456789"), &end, 10);
    *cursor = end;
    return number;
}

NSRange NSRangeFromString(NSString *string) {
    const char *cursor = string.UTF8String ?: "";
    NSUInteger location = next_number(&cursor);
    return NSMakeRange(location, next_number(&cursor));
}
