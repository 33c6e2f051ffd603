// Small blocks are cut from chunks, and each large one has whole lines of its own. A block follows a word
// that holds its length. A checker must see each block's bounds and death, so under one all come from malloc.
#include "base/read_mostly.h"

#include "base/compiler.h"
#include "base/memory.h"
#include "base/sanitizer.h"

#include <stdlib.h>
#include <string.h>

enum { WORD = sizeof(void *), MOST_SMALL_WORDS = 160, CHUNK_WORDS = 4096 };

static void *freed[MOST_SMALL_WORDS + 1]; // by length, chained through their first words

static bool is_checked(void) {
    static enum { UNKNOWN, CHECKED, UNCHECKED } answer;
    if (unlikely(answer == UNKNOWN)) answer = checker_is_watching() ? CHECKED : UNCHECKED;
    return answer == CHECKED;
}

static size_t *cut(size_t words) {
    static size_t *next, left;
    if (left < words) next = memory_allocate_lines((left = CHUNK_WORDS) * WORD);
    left -= words;
    next += words;
    return next - words;
}

void *read_mostly_allocate(size_t size) {
    if (is_checked()) return memory_allocate(size);
    size_t words = size ? ROUND_UP(size, WORD) / WORD : 1;
    bool is_small = words <= MOST_SMALL_WORDS;
    void *block = is_small ? freed[words] : NULL;
    if (block) {
        freed[words] = *(void **)block;
    } else {
        size_t *start = is_small ? cut(1 + words) : memory_allocate_lines((1 + words) * WORD);
        *start = words;
        block = start + 1;
    }
    return memset(block, 0, size);
}

void read_mostly_free(void *block) {
    size_t *start = (size_t *)block - 1;
    if (is_checked()) {
        free(block);
    } else if (*start > MOST_SMALL_WORDS) {
        free(start);
    } else {
        *(void **)block = freed[*start];
        freed[*start] = block;
    }
}
