// The calls into PCRE2. A subject is made valid UTF-16 once, so that no match has to check it again.
#import "foundation/regex/engine.h"

#import "foundation/regex/syntax.h"
#import "foundation/support/memory.h"
#import "foundation/text/concrete.h"
#import "foundation/text/search.h"
#import <objc/runtime.h>

enum {
    LONG_SUBJECT = 1024,
    BASE_STEP_LIMIT = 10000000, // how far one attempt may backtrack, plus so much for each unit
    STEPS_PER_UNIT = 100,
};

static NSString *error_message(int error) {
    unichar message[128];
    int length = pcre2_get_error_message(error, message, sizeof message / sizeof *message);
    return string_with_text(text_wide(message, (NSUInteger)MAX(length, 0)));
}

pcre2_code *regex_compile(NSString *pattern, NSRegularExpressionOptions options, bool transparent_bounds,
                          NSString **problem) {
    if (options & NSRegularExpressionIgnoreMetacharacters) {
        pattern = [NSRegularExpression escapedPatternForString:pattern];
        options &= ~NSRegularExpressionAllowCommentsAndWhitespace;
    }
    bool allows_comments = options & NSRegularExpressionAllowCommentsAndWhitespace;
    SCOPED_BUFFER(translated);
    buffer_reserve(&translated, pattern.length, true);
    if (pattern.length == 0 ||
        !buffer_append_translated(&translated, TEXT_OF(pattern), allows_comments, transparent_bounds)) {
        *problem =
            pattern.length == 0 ? @"the pattern is empty" : @"a set is not closed, or is nested too deeply";
        return NULL;
    }
    uint32_t flags =
        PCRE2_UTF | PCRE2_UCP | PCRE2_NEVER_BACKSLASH_C | (allows_comments ? PCRE2_EXTENDED : 0) |
        (options & NSRegularExpressionCaseInsensitive ? PCRE2_CASELESS : 0) |
        (options & NSRegularExpressionDotMatchesLineSeparators ? PCRE2_DOTALL : 0) |
        (options & NSRegularExpressionAnchorsMatchLines ? PCRE2_MULTILINE : 0) |
        (transparent_bounds ? PCRE2_USE_OFFSET_LIMIT | PCRE2_NO_AUTO_POSSESS | PCRE2_NO_DOTSTAR_ANCHOR : 0);
    pcre2_compile_context *context = pcre2_compile_context_create(NULL);
    if (!context) memory_exhausted(0);
    pcre2_set_newline(context, options & NSRegularExpressionUseUnixLineSeparators ? PCRE2_NEWLINE_LF
                                                                                  : PCRE2_NEWLINE_ANY);
    int error;
    PCRE2_SIZE offset;
    pcre2_code *code =
        pcre2_compile((PCRE2_SPTR)translated.units, translated.length, flags, &error, &offset, context);
    pcre2_compile_context_free(context);
    if (!code) *problem = error_message(error);
    return code;
}

NSUInteger regex_group_count(const pcre2_code *code) {
    uint32_t count = 0;
    pcre2_pattern_info(code, PCRE2_INFO_CAPTURECOUNT, &count);
    return count;
}

// The units, with U+FFFD for each unpaired surrogate. They are not kept in an NSData: a mock of that class
// may itself match patterns, for each message that the class is sent.
static unichar *valid_units(Text text, void *(*allocate)(size_t size)) {
    unichar *units = allocate((text.length + 1) * sizeof(unichar));
    units[text.length] = 0;
    text_store(text, units, true);
    for (NSUInteger index = 0; text.wide && index < text.length;)
        if (is_surrogate(text_next(text, &index))) units[index - 1] = REPLACEMENT_CHARACTER;
    return units;
}

@interface SelkieRegexSubject : NSObject {
  @public
    unichar *_units;
    NSUInteger _version;
}
@end

@implementation SelkieRegexSubject
- (void)dealloc {
    free(_units);
    [super dealloc];
}
@end

// A long string keeps its converted form until it changes, or searching it piece by piece would be quadratic.
// One that can change is converted whole only for a search of most of it.
static const unichar *subject_units(NSString *string, NSRange range) {
    static char subject_key;
    Text text = TEXT_OF(string);
    if (range.length < LONG_SUBJECT || !string_is_concrete(string) ||
        text_splits_pair(text, range.location) || text_splits_pair(text, NSMaxRange(range)))
        return valid_units(text_slice(text, range), autoreleased_bytes);
    SelkieRegexSubject *subject = objc_getAssociatedObject(string, &subject_key);
    if (!subject || subject->_version != string_version(string)) {
        if (!string_is_immutable(string) && range.length < text.length / 2)
            return valid_units(text_slice(text, range), autoreleased_bytes);
        subject = [[SelkieRegexSubject new] autorelease];
        subject->_units = valid_units(text, checked_malloc);
        subject->_version = string_version(string);
        objc_setAssociatedObject(string, &subject_key, subject, OBJC_ASSOCIATION_RETAIN);
    }
    return subject->_units + range.location;
}

typedef struct {
    Text subject;
    NSUInteger origin;     // the subject's place in the string
    NSUInteger start, end; // the range's place in the subject
    bool anchors_at_bounds;
    uint32_t flags;
    pcre2_match_data *data;
    pcre2_match_context *context;
    NSRange *ranges;
} Matcher;

static void matcher_destroy(Matcher *matcher) {
    pcre2_match_data_free(matcher->data);
    pcre2_match_context_free(matcher->context);
    free(matcher->ranges);
}

// Returns 0 to go on, and 1 to backtrack.
static int answer_callout(pcre2_callout_block *callout, void *context) {
    const Matcher *matcher = context;
    PCRE2_SIZE position = callout->current_position;
    if (callout->callout_number == CALLOUT_WITHIN) return position > matcher->end;
    NSUInteger bound = callout->callout_number == CALLOUT_AT_START ? matcher->start : matcher->end;
    return !matcher->anchors_at_bounds || position != bound;
}

static void set_subject(Matcher *matcher, NSString *string, NSRange range, NSMatchingOptions options) {
    bool transparent = options & NSMatchingWithTransparentBounds;
    NSUInteger length = string.length;
    NSRange visible = transparent ? NSMakeRange(0, length) : range;
    matcher->subject = text_wide(subject_units(string, visible), visible.length);
    matcher->origin = visible.location;
    matcher->start = range.location - visible.location;
    matcher->end = matcher->start + range.length;
    matcher->anchors_at_bounds = !(options & NSMatchingWithoutAnchoringBounds);
    matcher->flags = PCRE2_NO_UTF_CHECK | (options & NSMatchingAnchored ? PCRE2_ANCHORED : 0);
    if (!matcher->anchors_at_bounds)
        matcher->flags |=
            (visible.location > 0 ? PCRE2_NOTBOL : 0) | (NSMaxRange(visible) < length ? PCRE2_NOTEOL : 0);
    pcre2_set_match_limit(matcher->context,
                          (uint32_t)MIN(BASE_STEP_LIMIT + STEPS_PER_UNIT * visible.length, UINT32_MAX));
    if (!transparent) return;
    pcre2_set_offset_limit(matcher->context, matcher->end);
    pcre2_set_callout(matcher->context, answer_callout, matcher);
}

NSString *regex_find_all(const pcre2_code *code, NSString *string, NSRange range, NSMatchingOptions options,
                         NS_NOESCAPE MatchVisitor visit) {
    NSUInteger count = regex_group_count(code) + 1;
    __attribute__((cleanup(matcher_destroy))) Matcher matcher = {
        .ranges = checked_malloc(count * sizeof(NSRange)),
        .data = pcre2_match_data_create_from_pattern(code, NULL),
        .context = pcre2_match_context_create(NULL),
    };
    if (!matcher.data || !matcher.context) memory_exhausted(count * sizeof(NSRange));
    set_subject(&matcher, string, range, options);
    const PCRE2_SIZE *offsets = pcre2_get_ovector_pointer(matcher.data);
    for (NSUInteger position = matcher.start;;) {
        position += text_splits_pair(matcher.subject, position);
        if (position > matcher.end) return nil;
        int status = pcre2_match(code, matcher.subject.units, matcher.subject.length, position, matcher.flags,
                                 matcher.data, matcher.context);
        if (status < 0) return status == PCRE2_ERROR_NOMATCH ? nil : error_message(status);
        for (NSUInteger i = 0; i < count; i++) {
            PCRE2_SIZE start = offsets[2 * i], end = offsets[2 * i + 1];
            matcher.ranges[i] =
                start == PCRE2_UNSET ? RANGE_NOT_FOUND : NSMakeRange(matcher.origin + start, end - start);
        }
        position = offsets[1] + (offsets[0] == offsets[1]);
        if (!visit(matcher.ranges, count)) return nil;
    }
}
