// Grows and edits a Deque. A side that runs out of room gets room in proportion to the count, and
// the other side keeps no more than that, so a queue's block stays in proportion to its contents.
#import "foundation/collections/deque.h"

#import "foundation/support/memory.h"

#import <Foundation/NSException.h>
#import <Foundation/NSIndexSet.h>
#include <stdlib.h>
#include <string.h>

enum { MINIMUM_ROOM = 11 };

static uintptr_t *block_of(const Deque *deque) { return deque->words ? deque->words - deque->before : NULL; }

static void move_words(Deque *deque, NSInteger to, NSUInteger from, NSUInteger count) {
    if (count > 0) memmove(deque->words + to, deque->words + from, count * sizeof(uintptr_t));
}

static void set_room(Deque *deque, NSUInteger before, NSUInteger after) {
    if (MAX(before, after) > NSIntegerMax / 4 / sizeof(uintptr_t))
        [NSException raise:NSMallocException
                    format:@"*** a collection cannot grow by %lu members", MAX(before, after)];
    size_t size = (before + deque->count + after) * sizeof(uintptr_t);
    uintptr_t *old = block_of(deque);
    uintptr_t *block = NULL;
    if (old && before == deque->before) {
        block = checked_realloc(old, size);
    } else {
        block = checked_malloc(size);
        if (old) memcpy(block + before, deque->words, deque->count * sizeof(uintptr_t));
        free(old);
    }
    deque->words = block + before;
    deque->before = before;
    deque->after = after;
}

static NSUInteger generous_room(const Deque *deque) { return MAX(deque->count, (NSUInteger)MINIMUM_ROOM); }

void deque_reserve(Deque *deque, NSUInteger room) {
    NSUInteger generous = generous_room(deque);
    if (deque->after < room) set_room(deque, MIN(deque->before, generous / 2), MAX(room, generous));
}

static void reserve_before(Deque *deque, NSUInteger room) {
    NSUInteger generous = generous_room(deque);
    if (deque->before < room) set_room(deque, MAX(room, generous), MIN(deque->after, generous / 2));
}

void deque_splice(Deque *deque, NSUInteger index, NSUInteger removed, NSUInteger inserted) {
    if (inserted == removed) return;
    NSUInteger tail = deque->count - index - removed;
    NSUInteger growth = inserted - removed; // wraps round when the deque shrinks
    if (index < tail) {
        if (inserted > removed) reserve_before(deque, growth);
        move_words(deque, -(NSInteger)growth, 0, index);
        deque->words -= (NSInteger)growth;
        deque->before -= growth;
    } else {
        if (inserted > removed) deque_reserve(deque, growth);
        move_words(deque, (NSInteger)(index + inserted), index + removed, tail);
        deque->after -= growth;
    }
    deque->count += growth;
}

void deque_remove_indexes(Deque *deque, NSIndexSet *indexes) {
    __block NSUInteger removed = 0;
    __block NSUInteger next = indexes.firstIndex;
    [indexes enumerateRangesUsingBlock:^(NSRange range, BOOL *stop) {
        move_words(deque, (NSInteger)(next - removed), next, range.location - next);
        removed += range.length;
        next = NSMaxRange(range);
    }];
    deque_splice(deque, next - removed, removed, 0);
}

void deque_free(Deque *deque) {
    free(block_of(deque));
    *deque = (Deque){0};
}
