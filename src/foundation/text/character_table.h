// CharacterTable: the membership test behind NSCharacterSet.
//
// Code points below size * 8 are looked up in a bitmap; all others by their Unicode category. So
// "the letters" needs no table, a set of ASCII needs 16 bytes, and unions, intersections and
// complements work on the two parts separately.
#pragma once

#import "foundation/text/text.h"
#include <utf8proc.h>

typedef struct {
    uint8_t *bitmap;
    uint32_t size;       // in bytes
    uint32_t categories; // bit n stands for utf8proc's category n
} CharacterTable;

#define CATEGORY(name) (1U << UTF8PROC_CATEGORY_##name)
#define MARK_CATEGORIES (CATEGORY(MN) | CATEGORY(MC) | CATEGORY(ME))
#define CASED_CATEGORIES (CATEGORY(LU) | CATEGORY(LL) | CATEGORY(LT))
#define LETTER_CATEGORIES (CASED_CATEGORIES | CATEGORY(LM) | CATEGORY(LO) | MARK_CATEGORIES)
#define NUMBER_CATEGORIES (CATEGORY(ND) | CATEGORY(NL) | CATEGORY(NO))

static inline bool is_in_categories(uint32_t code_point, uint32_t categories) {
    return categories && categories >> utf8proc_category((utf8proc_int32_t)code_point) & 1;
}

static inline bool character_table_contains(const CharacterTable *table, uint32_t code_point) {
    if (code_point / 8 < table->size) return table->bitmap[code_point / 8] >> (code_point % 8) & 1;
    return is_in_categories(code_point, table->categories);
}

// The index of the first code point whose membership is not `member`; the length if there is none.
static inline NSUInteger text_span(Text text, const CharacterTable *table, bool member) {
    NSUInteger index = 0;
    for (NSUInteger next = 0; next < text.length; index = next)
        if (character_table_contains(table, text_next(text, &next)) != member) break;
    return index;
}

// The index just past the last such code point; 0 if there is none.
static inline NSUInteger text_span_backwards(Text text, const CharacterTable *table, bool member) {
    NSUInteger index = text.length;
    for (NSUInteger next = index; next > 0; index = next)
        if (character_table_contains(table, text_previous(text, &next)) != member) break;
    return index;
}

// Not for editing: its bitmap is static.
extern const CharacterTable WHITESPACE_AND_NEWLINE_TABLE;

// Valid while the set is alive and unchanged, and at most until the autorelease pool is drained.
// Raises on behalf of the method `_cmd` if `set` is nil or something else.
const CharacterTable *required_character_table(id self, SEL _cmd, NSCharacterSet *set);

// Grows the bitmap to cover the code points below `limit`, without changing the members.
void character_table_cover(CharacterTable *table, uint32_t limit);
void character_table_set_range(CharacterTable *table, uint32_t start, uint32_t end, bool member);
void character_table_set_text(CharacterTable *table, Text text, bool member);
void character_table_invert(CharacterTable *table);
void character_table_unite(CharacterTable *table, const CharacterTable *other);
void character_table_intersect(CharacterTable *table, const CharacterTable *other);
bool character_table_includes(const CharacterTable *table, const CharacterTable *subset);

// The membership of the eight code points from index * 8.
uint8_t character_table_byte(const CharacterTable *table, uint32_t index);
