// Fills, clears and sorts a List.
#import "foundation/collections/list.h"

#import <Foundation/NSArray.h>
#include <string.h>

enum { BATCH_SIZE = 16, INSERTION_SORT_LIMIT = 6 };

void list_add_objects(List *list, const id *objects, NSUInteger count) {
    if (count == 0) return;
    deque_reserve(list, count);
    members_retain(list->objects + list->count, objects, count);
    list->count += count;
    list->after -= count;
}

void list_add_all(List *list, id<NSFastEnumeration> collection) {
    NSFastEnumerationState state = {0};
    id buffer[BATCH_SIZE];
    for (NSUInteger count; (count = [collection countByEnumeratingWithState:&state
                                                                    objects:buffer
                                                                      count:BATCH_SIZE]);)
        list_add_objects(list, state.itemsPtr, count);
}

void list_add_range(List *list, NSArray *array, NSRange range) {
    if (range.length == 0) return;
    deque_reserve(list, range.length);
    [array getObjects:list->objects + list->count range:range];
    list_add_objects(list, list->objects + list->count, range.length);
}

void list_add_arguments(List *list, id first, va_list arguments) {
    for (id object = first; object; object = va_arg(arguments, id)) list_add(list, object);
}

void list_copy_items(List *list) {
    for (NSUInteger i = 0; i < list->count; i++) {
        id copy = [list->objects[i] copyWithZone:NULL];
        member_replace(&list->objects[i], copy);
        [copy release];
    }
}

void list_clear(List *list) {
    Deque contents = deque_take(list);
    members_release(contents.objects, contents.count);
    deque_free(&contents);
}

static void insertion_sort(id *objects, NSUInteger count, NSComparator NS_NOESCAPE comparator) {
    for (NSUInteger i = 1; i < count; i++) {
        id object = objects[i];
        NSUInteger place = i;
        for (; place > 0 && comparator(objects[place - 1], object) > 0; place--)
            objects[place] = objects[place - 1];
        objects[place] = object;
    }
}

// `scratch` has room for half the objects. The merge selects by arithmetic, because a branch on
// the comparison would be mispredicted half the time.
static void merge_sort(id *objects, NSUInteger count, id *scratch, NSComparator NS_NOESCAPE comparator) {
    if (count <= INSERTION_SORT_LIMIT) {
        insertion_sort(objects, count, comparator);
        return;
    }
    NSUInteger half = count / 2;
    merge_sort(objects, half, scratch, comparator);
    merge_sort(objects + half, count - half, scratch, comparator);
    if (comparator(objects[half - 1], objects[half]) <= 0) return;

    memcpy(scratch, objects, half * sizeof(id));
    NSUInteger left = 0;
    NSUInteger right = half;
    while (left < half && right < count) {
        id pair[2] = {scratch[left], objects[right]};
        bool right_is_less = comparator(pair[0], pair[1]) > 0;
        objects[left + right - half] = pair[right_is_less];
        right += right_is_less;
        left += !right_is_less;
    }
    memcpy(objects + left + right - half, scratch + left, (half - left) * sizeof(id));
}

void list_add_sorted(List *list, NSArray *array, NSComparator NS_NOESCAPE comparator) {
    deque_reserve(list, array.count * 5 / 2);
    list_add_all(list, array);
    NSUInteger count = list->count;
    if (count < 2) return;
    // Work in the list's spare room, which owns nothing, so that an exception loses no reference.
    deque_reserve(list, count + count / 2);
    id *work = list->objects + count;
    memcpy(work, list->objects, count * sizeof(id));
    merge_sort(work, count, work + count, comparator);
    memcpy(list->objects, work, count * sizeof(id));
}
