// text_find. ASCII searched forwards goes to memmem, and the rest to Knuth-Morris-Pratt. Where the
// options or Unicode equivalence call for folding, small windows of the haystack are folded and
// searched in turn.
#import "foundation/text/search.h"

#import "foundation/support/memory.h"
#import "foundation/text/folding.h"

enum { SHORT_NEEDLE = 32 };
static const NSUInteger INSIDE_CLUSTER = NSUIntegerMax;

typedef struct {
    Text haystack, needle;
    bool backwards, anchored;
    bool ignores_ascii_case;
    bool whole_clusters;       // a match must not end inside a cluster of the haystack
    const NSUInteger *origins; // for a folded haystack: where each unit came from, or INSIDE_CLUSTER
} Search;

// Counts from the end at which the search starts.
static inline uint32_t unit_at(const Search *search, Text text, NSUInteger index) {
    unichar unit = text_at(text, search->backwards ? text.length - 1 - index : index);
    return search->ignores_ascii_case ? ascii_lower(unit) : unit;
}

// The match whose last unit is the `end`th in the search's direction, if it is acceptable.
static inline NSRange match_ending_at(const Search *search, NSUInteger end) {
    NSUInteger length = search->needle.length;
    NSUInteger start = search->backwards ? search->haystack.length - end : end - length;
    if (search->whole_clusters && !text_is_cluster_boundary(search->haystack, start + length))
        return RANGE_NOT_FOUND;
    if (!search->origins) return NSMakeRange(start, length);
    NSUInteger first = search->origins[start], last = search->origins[start + length];
    return first == INSIDE_CLUSTER || last == INSIDE_CLUSTER ? RANGE_NOT_FOUND
                                                             : NSMakeRange(first, last - first);
}

// How much of the needle is matched after `unit`, given how much was before it.
static inline NSUInteger advance(const Search *search, const NSUInteger *borders, NSUInteger matched,
                                 uint32_t unit) {
    while (matched > 0 && unit_at(search, search->needle, matched) != unit) matched = borders[matched - 1];
    return matched + (unit_at(search, search->needle, matched) == unit);
}

static NSRange run_search(Search search) {
    NSUInteger length = search.needle.length;
    if (length == 0 || length > search.haystack.length) return RANGE_NOT_FOUND;
    // borders[i]: the longest proper prefix of the needle that also ends at its unit i.
    NSUInteger short_borders[SHORT_NEEDLE];
    SCOPED NSUInteger *long_borders =
        length > SHORT_NEEDLE ? checked_malloc(length * sizeof(NSUInteger)) : NULL;
    NSUInteger *borders = long_borders ?: short_borders;
    borders[0] = 0;
    for (NSUInteger i = 1; i < length; i++)
        borders[i] = advance(&search, borders, borders[i - 1], unit_at(&search, search.needle, i));

    uint32_t first = unit_at(&search, search.needle, 0);
    NSUInteger limit = search.anchored ? length : search.haystack.length;
    for (NSUInteger i = 0, matched = 0; i < limit; i++) {
        uint32_t unit = unit_at(&search, search.haystack, i);
        if (matched == 0 && unit != first) continue;
        matched = advance(&search, borders, matched, unit);
        if (matched < length) continue;
        NSRange match = match_ending_at(&search, i + 1);
        if (match.length > 0) return match;
        matched = borders[length - 1];
    }
    return RANGE_NOT_FOUND;
}

typedef struct {
    NSUInteger *indexes;
    NSUInteger count, capacity;
} Origins;

static void origins_destroy(Origins *origins) { free(origins->indexes); }

static inline void origins_append(Origins *origins, NSUInteger index) {
    if (origins->count == origins->capacity) {
        origins->capacity = 2 * origins->capacity + SHORT_NEEDLE;
        origins->indexes = checked_realloc(origins->indexes, origins->capacity * sizeof index);
    }
    origins->indexes[origins->count++] = index;
}

// Folds and searches what lies between two cluster boundaries, given in either order.
static NSRange search_window(Search search, NSUInteger near, NSUInteger far, NSStringCompareOptions options,
                             Origins *origins) {
    SCOPED_BUFFER(folded);
    NSUInteger index = MIN(near, far), end = MAX(near, far);
    origins->count = 0;
    for (;;) {
        while (origins->count < folded.length) origins_append(origins, INSIDE_CLUSTER);
        origins_append(origins, index);
        if (index == end) break;
        index = buffer_append_folded_cluster(&folded, search.haystack, index, options);
    }
    search.haystack = buffer_text(&folded);
    search.origins = origins->indexes;
    return run_search(search);
}

static NSUInteger far_end(const Search *search) { return search->backwards ? 0 : search->haystack.length; }

static NSUInteger step_over_clusters(const Search *search, NSUInteger index, NSUInteger count) {
    while (count > 0 && index != far_end(search)) {
        index = search->backwards ? index - 1 : index + 1;
        count -= text_is_cluster_boundary(search->haystack, index);
    }
    return index;
}

// A cluster folds to at least one unit, so a match spans no more clusters than the needle has units.
// Windows that overlap by that many cannot miss one.
static NSRange run_folded_search(Search search, NSStringCompareOptions options) {
    SCOPED_BUFFER(needle);
    buffer_append_folded(&needle, search.needle, options);
    search.needle = buffer_text(&needle);
    if (!search.haystack.wide && search.needle.wide) return RANGE_NOT_FOUND;
    uint32_t first = text_next(search.needle, &(NSUInteger){0});
    __attribute__((cleanup(origins_destroy))) Origins origins = {0};
    for (NSUInteger near = search.backwards ? search.haystack.length : 0;;) {
        if (!search.backwards && !search.anchored)
            near = text_skip_to_folded(search.haystack, near, first, options);
        if (near == far_end(&search)) return RANGE_NOT_FOUND;
        NSUInteger middle = step_over_clusters(&search, near, needle.length);
        NSUInteger far = search.anchored ? middle : step_over_clusters(&search, middle, needle.length - 1);
        NSRange match = search_window(search, near, far, options, &origins);
        if (match.length > 0 || search.anchored) return match;
        near = middle;
    }
}

// Whether the needle is canonically equivalent to no text but itself. Of ASCII, only these three
// have twins: the Kelvin sign, the Greek question mark and the Greek grave accent.
static bool has_one_spelling(Text needle) {
    for (NSUInteger i = 0; i < needle.length; i++) {
        unichar unit = text_at(needle, i);
        if (unit >= ASCII_LIMIT || unit == 'K' || unit == ';' || unit == '`') return false;
    }
    return true;
}

NSRange text_find(Text haystack, Text needle, NSStringCompareOptions options) {
    if (needle.length == 0) return RANGE_NOT_FOUND;
    bool ascii = !haystack.wide && !needle.wide;
    if (ascii && !(options & (NSCaseInsensitiveSearch | NSBackwardsSearch | NSAnchoredSearch))) {
        const char *found = memmem(haystack.units, haystack.length, needle.units, needle.length);
        return found ? NSMakeRange((NSUInteger)(found - (const char *)haystack.units), needle.length)
                     : RANGE_NOT_FOUND;
    }
    Search search = {haystack, needle, .backwards = options & NSBackwardsSearch,
                     .anchored = options & NSAnchoredSearch};
    if (ascii) {
        search.ignores_ascii_case = options & NSCaseInsensitiveSearch;
    } else if (options & INSENSITIVE_OPTIONS) {
        return run_folded_search(search, options);
    } else if (!(options & NSLiteralSearch)) {
        if (!has_one_spelling(needle)) return run_folded_search(search, options);
        search.whole_clusters = true;
    }
    return run_search(search);
}
