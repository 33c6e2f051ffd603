// Cutting a string into lines, paragraphs, words and composed character sequences (Unicode's
// extended grapheme clusters).
#import "foundation/support/memory.h"
#import "foundation/text/character_table.h"
#import "foundation/text/concrete.h"
#import "foundation/text/search.h"

enum { NEXT_LINE = 0x85, LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029, ZERO_WIDTH_JOINER = 0x200D };
enum { SEGMENT_KIND_MASK = 0xFF };

// A segment, and with it the separators that belong to it. Enclosing ranges tile the text.
typedef struct {
    NSRange contents, enclosing;
} Segment;

static inline NSRange range_between(NSUInteger start, NSUInteger end) {
    return NSMakeRange(start, end - start);
}

static inline bool ends_line(unichar unit, bool paragraphs_only) {
    if (unit == '\n' || unit == '\r' || unit == PARAGRAPH_SEPARATOR) return true;
    return !paragraphs_only && (unit == NEXT_LINE || unit == LINE_SEPARATOR);
}

static inline bool is_inside_crlf(Text text, NSUInteger index) {
    return index > 0 && text_peek(text, index) == '\n' && text_at(text, index - 1) == '\r';
}

static Segment line_from(Text text, NSUInteger start, bool paragraphs_only) {
    NSUInteger contents_end = start;
    while (contents_end < text.length && !ends_line(text_at(text, contents_end), paragraphs_only))
        contents_end++;
    NSUInteger end = contents_end + (contents_end < text.length);
    return (Segment){range_between(start, contents_end),
                     range_between(start, end + is_inside_crlf(text, end))};
}

static Segment lines_in(Text text, NSRange range, bool paragraphs_only) {
    NSUInteger start = range.location - is_inside_crlf(text, range.location);
    while (start > 0 && !ends_line(text_at(text, start - 1), paragraphs_only)) start--;
    NSUInteger last = NSMaxRange(range) - (range.length > 0);
    Segment line = line_from(text, last - is_inside_crlf(text, last), paragraphs_only);
    return (Segment){range_between(start, NSMaxRange(line.contents)),
                     range_between(start, NSMaxRange(line.enclosing))};
}

static NSRange lines_around(NSString *self, SEL _cmd, NSRange range, bool paragraphs_only,
                            NSUInteger *start_out, NSUInteger *end_out, NSUInteger *contents_end_out) {
    NSRange whole = NSMakeRange(0, self.length);
    require_string_range(self, _cmd, range, whole.length);
    NSRange lines = string_find_near(self, _cmd, whole, range, ^(Text text, NSUInteger origin) {
        Segment found = lines_in(text, NSMakeRange(range.location - origin, range.length), paragraphs_only);
        if (contents_end_out) *contents_end_out = origin + NSMaxRange(found.contents);
        return found.enclosing;
    });
    if (start_out) *start_out = lines.location;
    if (end_out) *end_out = NSMaxRange(lines);
    return lines;
}

// `start` must be a boundary.
static NSUInteger grapheme_end(Text text, NSUInteger start) {
    if (!text.wide) return start + 1 + is_inside_crlf(text, start + 1);
    NSUInteger end = start;
    utf8proc_int32_t previous = (utf8proc_int32_t)text_next(text, &end), state = 0;
    for (NSUInteger next = end; next < text.length; end = next) {
        utf8proc_int32_t current = (utf8proc_int32_t)text_next(text, &next);
        if (utf8proc_grapheme_break_stateful(previous, current, &state)) break;
        previous = current;
    }
    return end;
}

// Whether `index` is a boundary whatever came earlier; after a joiner, that takes more to tell.
static bool is_certain_boundary(Text text, NSUInteger index) {
    if (index == 0) return true;
    if (text_splits_pair(text, index)) return false;
    uint32_t before = text_previous(text, &(NSUInteger){index}), after = text_next(text, &index);
    return before != ZERO_WIDTH_JOINER &&
           utf8proc_grapheme_break((utf8proc_int32_t)before, (utf8proc_int32_t)after);
}

// The first unit of a text that has been cut from a longer one may be half of a character.
static NSRange grapheme_at(NSString *self, SEL _cmd, NSUInteger index) {
    return string_find_near(self, _cmd, NSMakeRange(0, self.length), NSMakeRange(index, 1),
                            ^(Text text, NSUInteger origin) {
                                NSUInteger start = index - origin, end;
                                while (!is_certain_boundary(text, start)) start--;
                                if (origin > 0 && start <= 1) return RANGE_NOT_FOUND;
                                while ((end = grapheme_end(text, start)) <= index - origin) start = end;
                                return range_between(start, end);
                            });
}

static bool is_word_character(uint32_t code_point) {
    return is_in_categories(code_point, LETTER_CATEGORIES | NUMBER_CATEGORIES | CATEGORY(PC));
}

// Whether the punctuation at `index` is part of a word, as in "can't", "e.g" and "3,000.5".
static bool joins_word(Text text, NSUInteger index) {
    unichar before = text_at(text, index - 1), unit = text_at(text, index),
            after = text_peek(text, index + 1);
    bool joins_letters = unit == '\'' || unit == u'’' || unit == '.';
    if (is_ascii_digit(before) && is_ascii_digit(after)) return joins_letters || unit == ',';
    return joins_letters && is_in_categories(before, LETTER_CATEGORIES) &&
           is_in_categories(after, LETTER_CATEGORIES);
}

static NSUInteger next_word_start(Text text, NSUInteger index) {
    while (index < text.length && !is_word_character(text_next(text, &(NSUInteger){index})))
        index = grapheme_end(text, index);
    return index;
}

static Segment word_from(Text text, NSUInteger from) {
    NSUInteger start = next_word_start(text, from), end = start;
    for (NSUInteger next = start; next < text.length; end = next)
        if (!is_word_character(text_next(text, &next)) && !joins_word(text, end)) break;
    return (Segment){range_between(start, end), range_between(from, next_word_start(text, end))};
}

// Finds the segment that follows `*segment`, which starts out zeroed.
static bool next_segment(Text text, NSStringEnumerationOptions kind, Segment *segment) {
    NSUInteger start = NSMaxRange(segment->enclosing);
    if (start == text.length) return false;
    if (kind == NSStringEnumerationByWords) {
        *segment = word_from(text, start);
        return segment->contents.length > 0;
    }
    if (kind == NSStringEnumerationByComposedCharacterSequences)
        segment->contents = segment->enclosing = range_between(start, grapheme_end(text, start));
    else
        *segment = line_from(text, start, kind == NSStringEnumerationByParagraphs);
    return true;
}

static void enumerate_segments(Text text, NSStringEnumerationOptions options,
                               BOOL(NS_NOESCAPE ^ visit)(Segment)) {
    SCOPED Segment *found = NULL;
    NSUInteger count = 0, capacity = 0;
    for (Segment segment = {{0, 0}, {0, 0}}; next_segment(text, options & SEGMENT_KIND_MASK, &segment);) {
        if (!(options & NSStringEnumerationReverse)) {
            if (!visit(segment)) return;
            continue;
        }
        if (count == capacity) {
            capacity = 2 * capacity + 16;
            found = checked_realloc(found, capacity * sizeof *found);
        }
        found[count++] = segment;
    }
    while (count > 0 && visit(found[--count])) continue;
}

@implementation NSString (NSStringSegments)

- (NSRange)rangeOfComposedCharacterSequenceAtIndex:(NSUInteger)index {
    if (index >= self.length) raise_for_string_index(self, _cmd, index, self.length);
    return grapheme_at(self, _cmd, index);
}

- (NSRange)rangeOfComposedCharacterSequencesForRange:(NSRange)range {
    require_string_range(self, _cmd, range, self.length);
    if (range.location == self.length) return range;
    return NSUnionRange(grapheme_at(self, _cmd, range.location),
                        grapheme_at(self, _cmd, NSMaxRange(range) - (range.length > 0)));
}

- (void)getLineStart:(NSUInteger *)start
                 end:(NSUInteger *)end
         contentsEnd:(NSUInteger *)contentsEnd
            forRange:(NSRange)range {
    lines_around(self, _cmd, range, false, start, end, contentsEnd);
}

- (NSRange)lineRangeForRange:(NSRange)range {
    return lines_around(self, _cmd, range, false, NULL, NULL, NULL);
}

- (void)getParagraphStart:(NSUInteger *)start
                      end:(NSUInteger *)end
              contentsEnd:(NSUInteger *)contentsEnd
                 forRange:(NSRange)range {
    lines_around(self, _cmd, range, true, start, end, contentsEnd);
}

- (NSRange)paragraphRangeForRange:(NSRange)range {
    return lines_around(self, _cmd, range, true, NULL, NULL, NULL);
}

- (void)enumerateLinesUsingBlock:(void (^)(NSString *line, BOOL *stop))block {
    [self enumerateSubstringsInRange:NSMakeRange(0, self.length)
                             options:NSStringEnumerationByLines
                          usingBlock:^(NSString *line, NSRange contents, NSRange enclosing, BOOL *stop) {
                              block(line, stop);
                          }];
}

// The block may edit a mutable receiver within the enclosing range. So the segments come from a
// snapshot, and going forwards their ranges are moved by however much the receiver has grown.
- (void)enumerateSubstringsInRange:(NSRange)range
                           options:(NSStringEnumerationOptions)options
                        usingBlock:(void (^)(NSString *, NSRange, NSRange, BOOL *))block {
    require_argument(self, _cmd, block);
    if ((options & SEGMENT_KIND_MASK) > NSStringEnumerationByWords)
        raise_for_method(NSInvalidArgumentException, self, _cmd, "unsupported options %#lx", options);
    NSUInteger length = self.length;
    NSString *snapshot = string_with_part(self, TEXT_IN_RANGE(range));
    Text text = TEXT_OF(snapshot);
    enumerate_segments(text, options, ^BOOL(Segment segment) {
        bool wants_substring = !(options & NSStringEnumerationSubstringNotRequired);
        NSString *substring = wants_substring ? string_with_text(text_slice(text, segment.contents)) : nil;
        NSUInteger offset =
            options & NSStringEnumerationReverse ? range.location : range.location + self.length - length;
        BOOL stop = NO;
        block(substring, NSMakeRange(segment.contents.location + offset, segment.contents.length),
              NSMakeRange(segment.enclosing.location + offset, segment.enclosing.length), &stop);
        return !stop;
    });
}

@end
