// The predicate that relates two expressions. Apart from equality, every relation with nil is false.
#import "foundation/predicates/predicate.h"

const char *const RELATION_NAMES[RELATION_COUNT] = {
    "==", "!=",       "<=",         ">=",       "<",    ">",       "BETWEEN",
    "IN", "CONTAINS", "BEGINSWITH", "ENDSWITH", "LIKE", "MATCHES",
};

static bool is_string(id value) { return [value isKindOfClass:[NSString class]]; }

static void require_operand(bool is_suitable, id value, const char *wanted) {
    if (!is_suitable)
        [NSException raise:NSInvalidArgumentException
                    format:@"The predicate needs %s, and has %@", wanted, value];
}

static id<NSFastEnumeration> members_of(id collection) {
    require_operand(!collection || [collection respondsToSelector:@selector(objectEnumerator)], collection,
                    "a collection");
    return [collection objectEnumerator];
}

static bool are_equal(id left, id right, NSStringCompareOptions options) {
    if (left == [NSNull null]) left = nil;
    if (options && is_string(left) && is_string(right))
        return [left compare:right options:options] == NSOrderedSame;
    return left == right || [left isEqual:right];
}

static NSComparisonResult order_of(id left, id right, NSStringCompareOptions options) {
    for (Class cls in @[ [NSString class], [NSNumber class], [NSDate class] ])
        require_operand([left isKindOfClass:cls] == [right isKindOfClass:cls], right,
                        "two values of one kind");
    return is_string(left) ? [left compare:right options:options] : [(NSNumber *)left compare:right];
}

static bool has_substring(NSString *string, NSString *part, NSStringCompareOptions options) {
    require_operand(is_string(string), string, "a string");
    require_operand(is_string(part), part, "a string");
    return [string rangeOfString:part options:options].length > 0;
}

static bool contains(id container, id member, NSStringCompareOptions options) {
    if (is_string(container)) return member && has_substring(container, member, options);
    if (member && !options && [container respondsToSelector:@selector(containsObject:)])
        return [container containsObject:member];
    for (id candidate in members_of(container))
        if (are_equal(candidate, member, options)) return true;
    return false;
}

// Each run between two stars is taken at its first place, which keeps the match from backtracking.
static NSString *pattern_for_wildcards(NSString *wildcards) {
    NSMutableString *pattern = [NSMutableString stringWithString:@"(?>"];
    NSUInteger length = wildcards.length;
    for (NSUInteger i = 0; i < length; i++) {
        unichar unit = [wildcards characterAtIndex:i];
        if (unit == '*' || unit == '?') {
            [pattern appendString:unit == '*' ? @")(?>.*?" : @"."];
            continue;
        }
        if (unit == '\\' && i + 1 < length) i++;
        [pattern appendString:[NSRegularExpression
                                  escapedPatternForString:[wildcards substringWithRange:NSMakeRange(i, 1)]]];
    }
    [pattern appendString:@"\\z)"];
    return pattern;
}

static bool matches(NSString *string, NSString *pattern, bool has_wildcards, NSStringCompareOptions options) {
    require_operand(is_string(string), string, "a string");
    require_operand(is_string(pattern), pattern, "a string");
    if (options & NSDiacriticInsensitiveSearch) {
        string = [string stringByFoldingWithOptions:NSDiacriticInsensitiveSearch locale:nil];
        pattern = [pattern stringByFoldingWithOptions:NSDiacriticInsensitiveSearch locale:nil];
    }
    NSString *whole =
        has_wildcards ? pattern_for_wildcards(pattern) : [NSString stringWithFormat:@"(?:%@)\\z", pattern];
    NSRegularExpressionOptions flags =
        NSRegularExpressionDotMatchesLineSeparators |
        (options & NSCaseInsensitiveSearch ? NSRegularExpressionCaseInsensitive : 0);
    NSRegularExpression *expression = [NSRegularExpression regularExpressionWithPattern:whole
                                                                                options:flags
                                                                                  error:NULL];
    require_operand(expression != nil, pattern, "a regular expression");
    return [expression firstMatchInString:string
                                  options:NSMatchingAnchored
                                    range:NSMakeRange(0, string.length)] != nil;
}

static bool relation_holds(Relation relation, id left, id right, NSStringCompareOptions options) {
    if (relation == RELATION_EQUAL || relation == RELATION_UNEQUAL)
        return are_equal(left, right, options) == (relation == RELATION_EQUAL);
    if (relation == RELATION_IN) return contains(right, left, options);
    if (relation == RELATION_CONTAINS) return contains(left, right, options);
    if (!left || !right) return false;
    switch (relation) {
    case RELATION_AT_MOST: return order_of(left, right, options) <= 0;
    case RELATION_AT_LEAST: return order_of(left, right, options) >= 0;
    case RELATION_LESS: return order_of(left, right, options) < 0;
    case RELATION_GREATER: return order_of(left, right, options) > 0;
    case RELATION_BETWEEN:
        require_operand([right isKindOfClass:[NSArray class]] && [right count] == 2, right, "two bounds");
        return order_of(left, right[0], options) >= 0 && order_of(left, right[1], options) <= 0;
    case RELATION_BEGINS_WITH: return has_substring(left, right, options | NSAnchoredSearch);
    case RELATION_ENDS_WITH:
        return has_substring(left, right, options | NSAnchoredSearch | NSBackwardsSearch);
    default: return matches(left, right, relation == RELATION_LIKE, options);
    }
}

@interface NSComparisonPredicate : NSPredicate
@end

@implementation NSComparisonPredicate {
    Comparison _parts;
}

NSPredicate *predicate_for_comparison(Comparison comparison) {
    NSComparisonPredicate *predicate = [[NSComparisonPredicate new] autorelease];
    predicate->_parts = comparison;
    [comparison.left retain];
    [comparison.right retain];
    return predicate;
}

- (void)dealloc {
    [_parts.left release];
    [_parts.right release];
    [super dealloc];
}

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)bindings {
    id left = [_parts.left valueWithObject:object bindings:bindings];
    id right = [_parts.right valueWithObject:object bindings:bindings];
    if (_parts.quantifier == QUANTIFIER_ABSENT)
        return relation_holds(_parts.relation, left, right, _parts.options);
    bool decisive = _parts.quantifier == QUANTIFIER_ANY;
    for (id member in members_of(left))
        if (relation_holds(_parts.relation, member == [NSNull null] ? nil : member, right, _parts.options) ==
            decisive)
            return decisive;
    return !decisive;
}

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)variables {
    Comparison bound = _parts;
    bound.left = [bound.left expressionWithBindings:variables];
    bound.right = [bound.right expressionWithBindings:variables];
    return (id)predicate_for_comparison(bound);
}

- (NSString *)predicateFormat {
    static const char *const quantifiers[] = {"", "ANY ", "ALL "}, *const options[] = {"", "[c]", "[d]",
                                                                                       "[cd]"};
    int option =
        !!(_parts.options & NSCaseInsensitiveSearch) + 2 * !!(_parts.options & NSDiacriticInsensitiveSearch);
    return [NSString stringWithFormat:@"%s%@ %s%s %@", quantifiers[_parts.quantifier], _parts.left,
                                      RELATION_NAMES[_parts.relation], options[option], _parts.right];
}

- (BOOL)isEqual:(id)other {
    if (![other isKindOfClass:[NSComparisonPredicate class]]) return NO;
    Comparison that = ((NSComparisonPredicate *)other)->_parts;
    return _parts.quantifier == that.quantifier && _parts.relation == that.relation &&
           _parts.options == that.options && [_parts.left isEqual:that.left] &&
           [_parts.right isEqual:that.right];
}

- (NSUInteger)hash {
    return _parts.left.hash * 31 + _parts.right.hash;
}

@end
