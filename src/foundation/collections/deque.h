// Deque: a contiguous run of words with spare room at both ends, so that adding or removing at
// either end takes constant amortised time, and an edit in the middle moves only the shorter side.
// The malloc block starts `before` words ahead of the first word. All zeroes is an empty deque.
#pragma once

#import <Foundation/NSRange.h>

@class NSIndexSet;

typedef struct {
    union {
        uintptr_t *words;
        id *objects;
        NSRange *ranges; // two words each
    };
    NSUInteger count, before, after; // in words
} Deque;

// Makes `after` at least `room`.
void deque_reserve(Deque *deque, NSUInteger room);

// Replaces `removed` words at `index` by `inserted` words, which the caller must then fill.
void deque_splice(Deque *deque, NSUInteger index, NSUInteger removed, NSUInteger inserted);

// Removes the words at `indexes` in one pass.
void deque_remove_indexes(Deque *deque, NSIndexSet *indexes);

// Frees the block and leaves the deque empty.
void deque_free(Deque *deque);

static inline void deque_push(Deque *deque, uintptr_t word) {
    if (deque->after == 0) deque_reserve(deque, 1);
    deque->after--;
    deque->words[deque->count++] = word;
}

static inline void deque_remove(Deque *deque, NSUInteger index) {
    if (index == deque->count - 1) {
        deque->count--;
        deque->after++;
    } else if (index == 0) {
        deque->count--;
        deque->before++;
        deque->words++;
    } else {
        deque_splice(deque, index, 1, 0);
    }
}

// Moves the contents out, and leaves the deque empty.
static inline Deque deque_take(Deque *deque) {
    Deque contents = *deque;
    *deque = (Deque){0};
    return contents;
}

#define SCOPED_DEQUE __attribute__((cleanup(deque_free))) Deque
