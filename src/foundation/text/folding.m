// The folding of folding.h, on utf8proc's per-character data.
#import "foundation/text/folding.h"

#import "foundation/support/memory.h"
#import "foundation/text/character_table.h"

enum {
    MAX_EXPANSION = 18, // U+FDFA's compatibility decomposition is the longest
    FIRST_MARK = 0x300,
    FIRST_JAMO_VOWEL = 0x1160,
    LAST_JAMO_FINAL = 0x11FF,
    LAST_DIACRITIC_BASE = 0x50F, // the marks of later scripts are vowels and voicing, not accents
    FIRST_IDEOGRAPH = 0x4E00,    // this block has no case and no decompositions
    LAST_IDEOGRAPH = 0x9FFF,
    COMBINING_CLASSES = 256,
};

static inline bool extends_cluster(uint32_t code_point) {
    if (code_point < FIRST_MARK) return false;
    return (code_point >= FIRST_JAMO_VOWEL && code_point <= LAST_JAMO_FINAL) ||
           is_in_categories(code_point, MARK_CATEGORIES);
}

bool text_is_cluster_boundary(Text text, NSUInteger index) {
    if (!text.wide || index == 0 || index >= text.length) return true;
    if (text_splits_pair(text, index)) return false;
    return !extends_cluster(text_next(text, &index));
}

static inline unsigned combining_class(uint32_t code_point) {
    if (code_point < FIRST_MARK) return 0;
    return (unsigned)utf8proc_get_property((utf8proc_int32_t)code_point)->combining_class;
}

// A stable counting sort, since a run of marks can be as long as its author likes.
static void sort_marks(TextBuffer *buffer, NSUInteger start, NSUInteger end) {
    Text marks = text_between(buffer_text(buffer), start, end);
    NSUInteger offsets[COMBINING_CLASSES + 1] = {0};
    for (NSUInteger index = 0, next = 0; index < marks.length; index = next) {
        unsigned rank = combining_class(text_next(marks, &next));
        offsets[rank + 1] += next - index;
    }
    for (unsigned rank = 1; rank < COMBINING_CLASSES; rank++) offsets[rank] += offsets[rank - 1];
    SCOPED unichar *sorted = checked_malloc(text_size(marks));
    for (NSUInteger index = 0, next = 0; index < marks.length;) {
        unsigned rank = combining_class(text_next(marks, &next));
        while (index < next) sorted[offsets[rank]++] = text_at(marks, index++);
    }
    memcpy((unichar *)buffer->units + start, sorted, text_size(marks));
}

// Puts each run of marks after `index` in canonical order.
static void order_marks(TextBuffer *buffer, NSUInteger index) {
    Text text = buffer_text(buffer);
    while (index < text.length) {
        NSUInteger start = index, end = index;
        bool ordered = true;
        for (unsigned previous = 0, rank;
             index < text.length && (rank = combining_class(text_next(text, &index)));
             previous = rank, end = index)
            ordered &= rank >= previous;
        if (!ordered) sort_marks(buffer, start, end);
    }
}

static inline utf8proc_ssize_t expand(uint32_t code_point, utf8proc_option_t mapping,
                                      utf8proc_int32_t *parts) {
    return utf8proc_decompose_char((utf8proc_int32_t)code_point, parts, MAX_EXPANSION, mapping, NULL);
}

void buffer_append_decomposed(TextBuffer *buffer, Text text, bool compatibility) {
    NSUInteger start = buffer->length;
    for (NSUInteger index = 0; index < text.length;) {
        utf8proc_int32_t parts[MAX_EXPANSION];
        utf8proc_ssize_t count = expand(text_next(text, &index),
                                        UTF8PROC_DECOMPOSE | (compatibility ? UTF8PROC_COMPAT : 0), parts);
        for (utf8proc_ssize_t i = 0; i < count; i++) buffer_append_code_point(buffer, (uint32_t)parts[i]);
    }
    order_marks(buffer, start);
}

static utf8proc_option_t mapping_for(uint32_t code_point, NSStringCompareOptions options) {
    utf8proc_option_t mapping = options & NSCaseInsensitiveSearch ? UTF8PROC_CASEFOLD : 0;
    if (!(options & NSLiteralSearch) || options & NSDiacriticInsensitiveSearch) mapping |= UTF8PROC_DECOMPOSE;
    if (options & NSWidthInsensitiveSearch) {
        int type = utf8proc_get_property((utf8proc_int32_t)code_point)->decomp_type;
        if (type == UTF8PROC_DECOMP_TYPE_WIDE || type == UTF8PROC_DECOMP_TYPE_NARROW)
            mapping |= UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT;
    }
    return mapping;
}

NSUInteger buffer_append_folded_cluster(TextBuffer *buffer, Text text, NSUInteger index,
                                        NSStringCompareOptions options) {
    unichar first = text_at(text, index);
    if (first < ASCII_LIMIT && text_peek(text, index + 1) < FIRST_MARK) {
        buffer_append_unit(buffer, options & NSCaseInsensitiveSearch ? (unichar)ascii_lower(first) : first);
        return index + 1;
    }
    NSUInteger start = buffer->length;
    bool drops_marks = false;
    do {
        uint32_t code_point = text_next(text, &index);
        utf8proc_int32_t parts[MAX_EXPANSION];
        utf8proc_ssize_t count = expand(code_point, mapping_for(code_point, options), parts);
        for (utf8proc_ssize_t i = 0; i < count; i++) {
            uint32_t part = (uint32_t)parts[i];
            if (drops_marks && extends_cluster(part)) continue;
            drops_marks = options & NSDiacriticInsensitiveSearch && part <= LAST_DIACRITIC_BASE;
            buffer_append_code_point(buffer, part);
        }
    } while (!text_is_cluster_boundary(text, index));
    if (!(options & NSLiteralSearch) && buffer->length - start > 1) order_marks(buffer, start);
    return index;
}

void buffer_append_folded(TextBuffer *buffer, Text text, NSStringCompareOptions options) {
    for (NSUInteger index = 0; index < text.length;)
        index = buffer_append_folded_cluster(buffer, text, index, options);
}

static inline uint32_t first_folded(uint32_t code_point, NSStringCompareOptions options) {
    if (code_point < ASCII_LIMIT)
        return options & NSCaseInsensitiveSearch ? ascii_lower(code_point) : code_point;
    if (code_point >= FIRST_IDEOGRAPH && code_point <= LAST_IDEOGRAPH) return code_point;
    utf8proc_int32_t parts[MAX_EXPANSION];
    expand(code_point, mapping_for(code_point, options), parts);
    return (uint32_t)parts[0];
}

NSUInteger text_skip_to_folded(Text text, NSUInteger index, uint32_t code_point,
                               NSStringCompareOptions options) {
    if (extends_cluster(code_point)) return index; // a mark may come first only once it has been reordered
    for (NSUInteger next = index; next < text.length; index = next)
        if (first_folded(text_next(text, &next), options) == code_point &&
            text_is_cluster_boundary(text, index))
            break;
    return index;
}
