// Ordering strings. Both sides are folded as the options ask, and then compared unit by unit, or by
// the value of each run of digits.
#import "foundation/text/concrete.h"
#import "foundation/text/folding.h"

typedef uint32_t (*Weight)(uint32_t unit);

static inline NSComparisonResult order_of(NSUInteger first, NSUInteger second) {
    return (first > second) - (first < second);
}

static inline uint32_t own_value(uint32_t unit) { return unit; }

// The root locale's order: spaces and punctuation, in this sequence, come before digits and letters.
static uint32_t collation_weight(uint32_t unit) {
    static const char PUNCTUATION[] = "\t\n\v\f\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$";
    const char *found = unit > 0 && unit < ASCII_LIMIT ? strchr(PUNCTUATION, (int)unit) : NULL;
    return found ? (uint32_t)(found - PUNCTUATION) : unit + sizeof PUNCTUATION;
}

// Steps over a run of digits, and returns it without its leading zeros.
static Text take_number(Text text, NSUInteger *index) {
    while (text_peek(text, *index) == '0') ++*index;
    NSUInteger start = *index;
    while (is_ascii_digit(text_peek(text, *index))) ++*index;
    return text_between(text, start, *index);
}

static inline NSComparisonResult compare_units(Text first, Text second) {
    NSUInteger same = text_common_prefix(first, second);
    if (same == first.length || same == second.length) return order_of(first.length, second.length);
    return order_of(text_at(first, same), text_at(second, same));
}

static inline NSComparisonResult compare_weights(Text first, Text second, bool numeric, Weight weight) {
    NSUInteger i = 0, j = 0;
    while (i < first.length && j < second.length) {
        NSComparisonResult order;
        if (numeric && is_ascii_digit(text_at(first, i)) && is_ascii_digit(text_at(second, j))) {
            Text left = take_number(first, &i), right = take_number(second, &j);
            order = order_of(left.length, right.length) ?: compare_units(left, right);
        } else {
            unichar left = text_at(first, i++), right = text_at(second, j++);
            order = left == right ? NSOrderedSame : order_of(weight(left), weight(right));
        }
        if (order != NSOrderedSame) return order;
    }
    return order_of(first.length - i, second.length - j);
}

static NSComparisonResult compare_folded(Text first, Text second, NSStringCompareOptions options,
                                         Weight weight) {
    SCOPED_BUFFER(left);
    SCOPED_BUFFER(right);
    buffer_append_folded(&left, first, options);
    buffer_append_folded(&right, second, options);
    return compare_weights(buffer_text(&left), buffer_text(&right), options & NSNumericSearch, weight);
}

// How much of the start can be left out: it is identical, and ends neither in a cluster nor in a number.
static NSUInteger identical_start(Text first, Text second) {
    NSUInteger same = text_common_prefix(first, second);
    while (same > 0 && (is_ascii_digit(text_at(first, same - 1)) || !text_is_cluster_boundary(first, same) ||
                        !text_is_cluster_boundary(second, same)))
        same--;
    return same;
}

static NSComparisonResult compare_with_options(Text first, Text second, NSStringCompareOptions options) {
    bool numeric = options & NSNumericSearch;
    bool ascii = !first.wide && !second.wide;
    if (ascii && !(options & (NSCaseInsensitiveSearch | NSNumericSearch)))
        return compare_units(first, second);
    NSUInteger same = identical_start(first, second);
    first = text_from(first, same);
    second = text_from(second, same);
    if (ascii && options & NSCaseInsensitiveSearch)
        return compare_weights(first, second, numeric, ascii_lower);
    if (ascii || (options & NSLiteralSearch && !(options & INSENSITIVE_OPTIONS)))
        return compare_weights(first, second, numeric, own_value);
    return compare_folded(first, second, options, own_value);
}

static NSComparisonResult compare(Text first, Text second, NSStringCompareOptions options) {
    NSComparisonResult order = compare_with_options(first, second, options);
    return order == NSOrderedSame && options & NSForcedOrderingSearch ? compare_units(first, second) : order;
}

// By letter, then by accent, then with lower case first.
static NSComparisonResult collate(Text first, Text second, NSStringCompareOptions options) {
    NSStringCompareOptions numeric = options & NSNumericSearch;
    NSComparisonResult order =
        compare_folded(first, second, numeric | INSENSITIVE_OPTIONS, collation_weight)
            ?: compare_with_options(first, second,
                                    numeric | NSCaseInsensitiveSearch | NSWidthInsensitiveSearch);
    if (order != NSOrderedSame || options & NSCaseInsensitiveSearch) return order;
    return compare_with_options(second, first, numeric) ?: compare(first, second, options);
}

@implementation NSString (NSStringComparison)

- (NSComparisonResult)compare:(NSString *)string {
    return compare_with_options(TEXT_OF(self), TEXT_OF(string), 0);
}

- (NSComparisonResult)compare:(NSString *)string options:(NSStringCompareOptions)options {
    return compare(TEXT_OF(self), TEXT_OF(string), options);
}

- (NSComparisonResult)compare:(NSString *)string
                      options:(NSStringCompareOptions)options
                        range:(NSRange)range {
    return compare(TEXT_IN_RANGE(range), TEXT_OF(string), options);
}

- (NSComparisonResult)caseInsensitiveCompare:(NSString *)string {
    return compare_with_options(TEXT_OF(self), TEXT_OF(string), NSCaseInsensitiveSearch);
}

- (NSComparisonResult)localizedCompare:(NSString *)string {
    return collate(TEXT_OF(self), TEXT_OF(string), 0);
}

- (NSComparisonResult)localizedCaseInsensitiveCompare:(NSString *)string {
    return collate(TEXT_OF(self), TEXT_OF(string), NSCaseInsensitiveSearch);
}

- (NSComparisonResult)localizedStandardCompare:(NSString *)string {
    return collate(TEXT_OF(self), TEXT_OF(string), NSNumericSearch | NSForcedOrderingSearch);
}

- (NSString *)commonPrefixWithString:(NSString *)string options:(NSStringCompareOptions)options {
    Text text = TEXT_OF(self);
    SCOPED_BUFFER(other);
    SCOPED_BUFFER(own);
    buffer_append_folded(&other, TEXT_OF(string), options);
    NSUInteger end = 0;
    while (end < text.length) {
        NSUInteger start = own.length, next = buffer_append_folded_cluster(&own, text, end, options);
        if (own.length > other.length || !text_is_cluster_boundary(buffer_text(&other), own.length) ||
            !text_equal(text_from(buffer_text(&own), start),
                        text_between(buffer_text(&other), start, own.length)))
            break;
        end = next;
    }
    return string_with_text(text_between(text, 0, end));
}

@end
