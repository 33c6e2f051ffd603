// NSRegularExpression: a compiled pattern, and the ways to ask for its matches.
#import "foundation/support/references.h"
#import "foundation/regex/engine.h"
#import "foundation/regex/syntax.h"
#import "foundation/text/concrete.h"
#import "foundation/text/search.h"
#import <Foundation/FoundationErrors.h>
#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSError.h>

static NSError *error_for_pattern(NSString *pattern, NSString *problem) {
    NSDictionary *details = @{
        @"NSInvalidValue" : pattern,
        NSLocalizedDescriptionKey : [NSString stringWithFormat:@"The value “%@” is invalid.", pattern],
        NSDebugDescriptionErrorKey : problem,
    };
    return [NSError errorWithDomain:NSCocoaErrorDomain code:NSFormattingError userInfo:details];
}

static void free_code(pcre2_code **code) { pcre2_code_free(*code); }

@implementation NSRegularExpression {
    pcre2_code *_code;
}

// Returns whether matching ran to its end; if not, and nobody is to be told, it raises.
static bool find_all(NSRegularExpression *self, SEL _cmd, NSString *string, NSMatchingOptions options,
                     NSRange range, NS_NOESCAPE MatchVisitor visit) {
    require_argument(self, _cmd, string);
    if (!range_fits(range, string.length))
        raise_for_method(NSRangeException, self, _cmd, "Range or index out of bounds");
    if (range.length == string.length)
        options &= ~NSMatchingWithTransparentBounds; // nothing lies beyond them
    NSString *problem = nil;
    __attribute__((cleanup(free_code))) pcre2_code *transparent = NULL;
    if (options & NSMatchingWithTransparentBounds)
        transparent = regex_compile(self->_pattern, self->_options, true, &problem);
    if (!problem) problem = regex_find_all(transparent ?: self->_code, string, range, options, visit);
    if (problem && !(options & NSMatchingReportCompletion))
        raise_for_method(NSGenericException, self, _cmd, "%s", problem.UTF8String);
    return !problem;
}

+ (NSRegularExpression *)regularExpressionWithPattern:(NSString *)pattern
                                              options:(NSRegularExpressionOptions)options
                                                error:(NSError **)error {
    return [[[self alloc] initWithPattern:pattern options:options error:error] autorelease];
}

- (instancetype)initWithPattern:(NSString *)pattern
                        options:(NSRegularExpressionOptions)options
                          error:(NSError **)error {
    if (!pattern) require_argument([self autorelease], _cmd, pattern);
    self = [super init];
    if (!self) return nil;
    NSString *problem = nil;
    _pattern = [pattern copy];
    _options = options;
    _code = regex_compile(_pattern, options, false, &problem);
    if (_code) return self;
    if (error) *error = error_for_pattern(_pattern, problem);
    [self release];
    return nil;
}

STRONG_REFERENCES(_pattern)

- (void)dealloc {
    pcre2_code_free(_code);
    [_pattern release];
    [super dealloc];
}

+ (NSString *)escapedPatternForString:(NSString *)string {
    return string_by_escaping(string, "*?+[(){}^$|\\./");
}

- (NSUInteger)numberOfCaptureGroups {
    return regex_group_count(_code);
}

- (NSUInteger)indexOfGroupNamed:(NSString *)name {
    SCOPED_BUFFER(terminated);
    buffer_reserve(&terminated, name.length + 1, true);
    buffer_append(&terminated, TEXT_OF(name));
    buffer_append_unit(&terminated, '\0');
    int index = pcre2_substring_number_from_name(_code, (PCRE2_SPTR)terminated.units);
    return index < 0 ? NSNotFound : (NSUInteger)index;
}

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

- (BOOL)isEqual:(NSRegularExpression *)other {
    return [other isKindOfClass:[NSRegularExpression class]] && other.options == _options &&
           [other.pattern isEqual:_pattern];
}

- (NSUInteger)hash {
    return _pattern.hash ^ _options;
}

- (NSString *)description {
    return [NSString stringWithFormat:@"%@ %@ 0x%lx", [super description], _pattern, _options];
}

- (void)enumerateMatchesInString:(NSString *)string
                         options:(NSMatchingOptions)options
                           range:(NSRange)range
                      usingBlock:(void(NS_NOESCAPE ^)(NSTextCheckingResult *, NSMatchingFlags, BOOL *))block {
    require_argument(self, _cmd, block);
    __block BOOL stop = NO;
    bool finished = find_all(self, _cmd, string, options, range, ^BOOL(NSRange *ranges, NSUInteger count) {
        block([NSTextCheckingResult regularExpressionCheckingResultWithRanges:ranges
                                                                        count:count
                                                            regularExpression:self],
              0, &stop);
        return !stop;
    });
    if (options & NSMatchingReportCompletion && !stop)
        block(nil, NSMatchingCompleted | (finished ? 0 : NSMatchingInternalError), &stop);
}

- (NSArray<NSTextCheckingResult *> *)matchesInString:(NSString *)string
                                             options:(NSMatchingOptions)options
                                               range:(NSRange)range {
    NSMutableArray *matches = [NSMutableArray array];
    [self enumerateMatchesInString:string
                           options:options & ~NSMatchingReportCompletion
                             range:range
                        usingBlock:^(NSTextCheckingResult *match, NSMatchingFlags flags, BOOL *stop) {
                            [matches addObject:match];
                        }];
    return matches;
}

- (NSUInteger)numberOfMatchesInString:(NSString *)string
                              options:(NSMatchingOptions)options
                                range:(NSRange)range {
    __block NSUInteger matches = 0;
    find_all(self, _cmd, string, options & ~NSMatchingReportCompletion, range,
             ^BOOL(NSRange *ranges, NSUInteger count) {
                 matches++;
                 return YES;
             });
    return matches;
}

- (NSTextCheckingResult *)firstMatchInString:(NSString *)string
                                     options:(NSMatchingOptions)options
                                       range:(NSRange)range {
    __block NSTextCheckingResult *first = nil;
    [self enumerateMatchesInString:string
                           options:options & ~NSMatchingReportCompletion
                             range:range
                        usingBlock:^(NSTextCheckingResult *match, NSMatchingFlags flags, BOOL *stop) {
                            first = match;
                            *stop = YES;
                        }];
    return first;
}

- (NSRange)rangeOfFirstMatchInString:(NSString *)string
                             options:(NSMatchingOptions)options
                               range:(NSRange)range {
    NSTextCheckingResult *first = [self firstMatchInString:string options:options range:range];
    return first ? first.range : RANGE_NOT_FOUND;
}

@end
