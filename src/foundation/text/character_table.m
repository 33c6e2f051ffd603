// Editing and comparing character tables. A table that is edited owns its malloc'ed bitmap.
#import "foundation/text/character_table.h"

#import "foundation/support/memory.h"

enum { FULL_SIZE = UNICODE_LIMIT / 8, NEXT_LINE = 0x85, NO_BREAK_SPACE = 0xA0 };
static const uint32_t ALL_CATEGORIES = UINT32_MAX;

// Tab to carriage return and U+0085 are controls, so the categories alone would miss them.
static uint8_t latin1_whitespace[32] = {
    ['\t' / 8] = 0x3E, [' ' / 8] = 0x01, [NEXT_LINE / 8] = 0x20, [NO_BREAK_SPACE / 8] = 0x01};
const CharacterTable WHITESPACE_AND_NEWLINE_TABLE = {latin1_whitespace, sizeof latin1_whitespace,
                                                     CATEGORY(ZS) | CATEGORY(ZL) | CATEGORY(ZP)};

uint8_t character_table_byte(const CharacterTable *table, uint32_t index) {
    if (index < table->size) return table->bitmap[index];
    if (table->categories == 0 || table->categories == ALL_CATEGORIES) return (uint8_t)table->categories;
    uint8_t byte = 0;
    for (uint32_t bit = 0; bit < 8; bit++)
        byte |= is_in_categories(index * 8 + bit, table->categories) << bit;
    return byte;
}

void character_table_cover(CharacterTable *table, uint32_t limit) {
    if (limit <= table->size * 8) return;
    uint32_t size = MIN(MAX((limit + 7) / 8, table->size * 2), (uint32_t)FULL_SIZE);
    table->bitmap = checked_realloc(table->bitmap, size);
    for (uint32_t i = table->size; i < size; i++) table->bitmap[i] = character_table_byte(table, i);
    table->size = size;
}

void character_table_set_range(CharacterTable *table, uint32_t start, uint32_t end, bool member) {
    character_table_cover(table, MAX(end, (uint32_t)ASCII_LIMIT));
    for (uint32_t code_point = start; code_point < end; code_point++) {
        uint8_t *byte = &table->bitmap[code_point / 8], bit = (uint8_t)(1U << code_point % 8);
        *byte = member ? *byte | bit : *byte & ~bit;
    }
}

void character_table_set_text(CharacterTable *table, Text text, bool member) {
    for (NSUInteger index = 0; index < text.length;) {
        uint32_t code_point = text_next(text, &index);
        character_table_set_range(table, code_point, code_point + 1, member);
    }
}

void character_table_invert(CharacterTable *table) {
    for (uint32_t i = 0; i < table->size; i++) table->bitmap[i] = (uint8_t)~table->bitmap[i];
    table->categories = ~table->categories;
}

void character_table_unite(CharacterTable *table, const CharacterTable *other) {
    character_table_cover(table, other->size * 8);
    for (uint32_t i = 0; i < table->size; i++) table->bitmap[i] |= character_table_byte(other, i);
    table->categories |= other->categories;
}

void character_table_intersect(CharacterTable *table, const CharacterTable *other) {
    character_table_cover(table, other->size * 8);
    for (uint32_t i = 0; i < table->size; i++) table->bitmap[i] &= character_table_byte(other, i);
    table->categories &= other->categories;
}

bool character_table_includes(const CharacterTable *table, const CharacterTable *subset) {
    bool includes_categories = (subset->categories & ~table->categories) == 0;
    uint32_t size = includes_categories ? MAX(table->size, subset->size) : FULL_SIZE;
    for (uint32_t i = 0; i < size; i++) {
        uint8_t needed = character_table_byte(subset, i);
        if (needed && (needed & ~character_table_byte(table, i))) return false;
    }
    return true;
}
