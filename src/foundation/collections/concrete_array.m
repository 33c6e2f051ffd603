// The concrete arrays, under Apple's names, and the placeholder that chooses between them. An
// immutable array's objects follow it in the same block. A mutable one releases an object only once
// it is out of the list, because -dealloc may use the array.
#import "foundation/collections/array.h"

#import "foundation/collections/errors.h"
#import "foundation/collections/object_table.h"
#include "foundation/support/memory.h"
#import "foundation/support/singleton.h"

#include <string.h>

#define CONCRETE_ARRAY(name, superclass)                                                                     \
    @interface name : superclass <SelkieStrongReferences> {                                                  \
      @public                                                                                                \
        List _list;                                                                                          \
        unsigned long _mutations;                                                                            \
    }                                                                                                        \
    @end

CONCRETE_ARRAY(__NSArray0, NSArray)
CONCRETE_ARRAY(__NSSingleObjectArrayI, NSArray)
CONCRETE_ARRAY(__NSArrayI, NSArray)
CONCRETE_ARRAY(__NSArrayM, NSMutableArray)

@interface __NSPlaceholderArray : NSMutableArray
@end

DECLARE_CLASS_SYMBOL(__NSArray0);
DECLARE_CLASS_SYMBOL(__NSPlaceholderArray);

static struct {
    Singleton header;
    List list;
    unsigned long mutations;
} empty = {.header = {&CLASS_SYMBOL(__NSArray0)}};

// What clang loads for @[].
FOUNDATION_EXPORT const id __NSArray0__;
const id __NSArray0__ = (id)&empty;

static Singleton placeholders[2] = {{&CLASS_SYMBOL(__NSPlaceholderArray)},
                                    {&CLASS_SYMBOL(__NSPlaceholderArray)}};

id array_placeholder(bool is_mutable) { return (id)&placeholders[is_mutable]; }

static inline id object_at(id self, SEL _cmd, const List *list, NSUInteger index) {
    require_index(self, _cmd, index, list->count);
    return list->objects[index];
}

// The caller fills `*objects` with `count` references, which must be at least one.
static NS_RETURNS_RETAINED id new_immutable_array(NSUInteger count, id **objects) {
    Class cls = count == 1 ? [__NSSingleObjectArrayI class] : [__NSArrayI class];
    __NSArrayI *array = checked_instance(cls, count * sizeof(id));
    *objects = (id *)(&array->_mutations + 1);
    array->_list = (List){.objects = *objects, .count = count};
    return array;
}

static NS_RETURNS_RETAINED id new_immutable_array_from_list(List *list) {
    if (list->count == 0) return __NSArray0__;
    id *objects = NULL;
    id array = new_immutable_array(list->count, &objects);
    memcpy(objects, list->objects, list->count * sizeof(id));
    deque_free(list);
    return array;
}

static NS_RETURNS_RETAINED __NSArrayM *new_mutable_array(void) {
    return checked_instance([__NSArrayM class], 0);
}

NSArray *array_from_list(List *list) { return [new_immutable_array_from_list(list) autorelease]; }

@implementation __NSPlaceholderArray
SINGLETON_METHODS

- (instancetype)init {
    return self == array_placeholder(true) ? (id)new_mutable_array() : __NSArray0__;
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
    __NSArrayM *array = new_mutable_array();
    deque_reserve(&array->_list, MIN(capacity, (NSUInteger)LARGEST_CAPACITY_HINT));
    return (id)array;
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
    require_objects(self, _cmd, objects, count);
    if (self == array_placeholder(true)) {
        __NSArrayM *array = new_mutable_array();
        list_add_objects(&array->_list, objects, count);
        return (id)array;
    }
    if (count == 0) return __NSArray0__;
    id *storage = NULL;
    id array = new_immutable_array(count, &storage);
    members_retain(storage, objects, count);
    return array;
}

- (instancetype)initWithSelkieList:(List *)list {
    if (self != array_placeholder(true)) return new_immutable_array_from_list(list);
    __NSArrayM *array = new_mutable_array();
    array->_list = deque_take(list);
    return (id)array;
}

@end

// NOLINTBEGIN(readability-duplicate-include): each class includes its own copy of the methods.
@implementation __NSArray0
SINGLETON_METHODS
#include "foundation/collections/concrete_array.inc"

- (id)copyWithZone:(NSZone *)zone {
    return self;
}
@end

@implementation __NSSingleObjectArrayI
#include "foundation/collections/concrete_array.inc"

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

- (void)dealloc {
    member_release(_list.objects[0]);
    [super dealloc];
}
@end

@implementation __NSArrayI
#include "foundation/collections/concrete_array.inc"

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

- (void)dealloc {
    members_release(_list.objects, _list.count);
    [super dealloc];
}
@end

@implementation __NSArrayM
#include "foundation/collections/concrete_array.inc"

- (void)dealloc {
    list_clear(&_list);
    [super dealloc];
}

// As on a Mac, nil is left to -insertObject:atIndex:, which programs hook to filter it out.
- (void)addObject:(id)object {
    if (!object) {
        [self insertObject:object atIndex:_list.count];
        return;
    }
    _mutations++;
    list_add(&_list, object);
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
    require_non_nil(self, _cmd, object, "object");
    require_insertion_index(self, _cmd, index, _list.count);
    _mutations++;
    deque_splice(&_list, index, 0, 1);
    _list.objects[index] = member_retain(object);
}

static inline void remove_at(__NSArrayM *self, NSUInteger index) {
    id object = self->_list.objects[index];
    self->_mutations++;
    deque_remove(&self->_list, index);
    member_release(object);
}

- (void)removeObjectAtIndex:(NSUInteger)index {
    if (index >= _list.count)
        raise_range(self, @selector(removeObjectsInRange:), NSMakeRange(index, 1), _list.count);
    remove_at(self, index);
}

- (void)removeLastObject {
    if (_list.count > 0) remove_at(self, _list.count - 1);
}

- (void)removeAllObjects {
    _mutations++;
    list_clear(&_list);
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {
    require_indexes([NSMutableArray class], _cmd, indexes, _list.count);
    SCOPED_LIST removed = {0};
    List *references = &removed;
    deque_reserve(references, indexes.count);
    [indexes enumerateIndexesUsingBlock:^(NSUInteger index, BOOL *stop) {
        deque_push(references, (uintptr_t)_list.objects[index]);
    }];
    _mutations++;
    deque_remove_indexes(&_list, indexes);
}

static inline void replace_at(__NSArrayM *self, SEL _cmd, NSUInteger index, id object) {
    require_non_nil(self, _cmd, object, "object");
    require_index(self, _cmd, index, self->_list.count);
    self->_mutations++;
    member_replace(&self->_list.objects[index], object);
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
    replace_at(self, _cmd, index, object);
}

- (void)setObject:(id)object atIndexedSubscript:(NSUInteger)index {
    if (object && index == _list.count)
        [self addObject:object];
    else
        replace_at(self, _cmd, index, object);
}

- (void)exchangeObjectAtIndex:(NSUInteger)first withObjectAtIndex:(NSUInteger)second {
    id object = object_at(self, _cmd, &_list, first);
    _list.objects[first] = object_at(self, _cmd, &_list, second);
    _list.objects[second] = object;
    _mutations++;
}

// Trades references with the list, so that nothing is retained or released here.
- (void)_selkie_replaceRange:(NSRange)range withList:(List *)list {
    NSUInteger inserted = list->count;
    deque_reserve(list, range.length);
    for (NSUInteger i = 0; i < range.length; i++)
        list->objects[inserted + i] = _list.objects[range.location + i];
    _mutations++;
    deque_splice(&_list, range.location, range.length, inserted);
    for (NSUInteger i = 0; i < inserted; i++) _list.objects[range.location + i] = list->objects[i];
    list->count += range.length;
    list->after -= range.length;
    deque_splice(list, 0, inserted, 0);
}

@end
// NOLINTEND(readability-duplicate-include)
