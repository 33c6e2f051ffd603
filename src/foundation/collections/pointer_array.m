// NSPointerArray: a Deque of words, held as holding.h describes. A member is discarded only once it
// is out of the deque, because -dealloc may use the array.
#import <Foundation/NSPointerArray.h>

#import "foundation/collections/array.h"
#import "foundation/collections/errors.h"
#import "foundation/collections/holding.h"

#include <string.h>

@implementation NSPointerArray {
    Deque _words;
    Holding _holding;
    unsigned long _mutations;
}

+ (NSPointerArray *)pointerArrayWithOptions:(NSPointerFunctionsOptions)options {
    return [[[self alloc] initWithOptions:options] autorelease];
}
+ (NSPointerArray *)strongObjectsPointerArray {
    return [self pointerArrayWithOptions:NSPointerFunctionsStrongMemory];
}
+ (NSPointerArray *)weakObjectsPointerArray {
    return [self pointerArrayWithOptions:NSPointerFunctionsWeakMemory];
}
- (instancetype)init {
    return [self initWithOptions:NSPointerFunctionsStrongMemory];
}

- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options {
    if ((self = [super init])) _holding = holding_for_options(options, self, _cmd);
    return self;
}

+ (NSPointerArray *)pointerArrayWithPointerFunctions:(NSPointerFunctions *)functions {
    return [[[self alloc] initWithPointerFunctions:functions] autorelease];
}

- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions {
    if ((self = [super init])) _holding = holding_for_functions(functions, self, _cmd);
    return self;
}

- (NSPointerFunctions *)pointerFunctions {
    return holding_functions(_holding);
}

static void remove_at(NSPointerArray *self, NSUInteger index) {
    id word = self->_words.objects[index];
    self->_mutations++;
    deque_remove(&self->_words, index);
    holding_discard(self->_holding, word);
}

static void shorten(NSPointerArray *self, NSUInteger count) {
    while (self->_words.count > count) remove_at(self, self->_words.count - 1);
}

- (void)dealloc {
    shorten(self, 0);
    deque_free(&_words);
    holding_end(_holding);
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
    NSPointerArray *copy = [[self class] new];
    copy->_holding = holding_for_copy(_holding);
    @autoreleasepool {
        for (id pointer in self) [copy addPointer:pointer];
    }
    return copy;
}

- (NSUInteger)count {
    return _words.count;
}

- (void)setCount:(NSUInteger)count {
    shorten(self, count);
    NSUInteger old_count = _words.count;
    if (count == old_count) return;
    deque_splice(&_words, old_count, 0, count - old_count);
    memset(_words.words + old_count, 0, (count - old_count) * sizeof(id));
    _mutations++;
}

- (NSArray *)allObjects {
    holding_require_objects(_holding, self, _cmd);
    SCOPED_LIST list = {0};
    for (id object in self)
        if (object) list_add(&list, object);
    return array_from_list(&list);
}

- (void *)pointerAtIndex:(NSUInteger)index {
    require_index(self, _cmd, index, _words.count);
    return holding_load(_holding, _words.objects[index]);
}

- (void)addPointer:(void *)pointer {
    [self insertPointer:pointer atIndex:_words.count];
}

- (void)insertPointer:(void *)pointer atIndex:(NSUInteger)index {
    require_insertion_index(self, _cmd, index, _words.count);
    id word = holding_store(_holding, pointer);
    _mutations++;
    deque_splice(&_words, index, 0, 1);
    _words.objects[index] = word;
}

- (void)replacePointerAtIndex:(NSUInteger)index withPointer:(void *)pointer {
    require_index(self, _cmd, index, _words.count);
    id word = holding_store(_holding, pointer);
    _mutations++;
    holding_replace(_holding, &_words.objects[index], word);
}

- (void)removePointerAtIndex:(NSUInteger)index {
    require_index(self, _cmd, index, _words.count);
    remove_at(self, index);
}

- (void)compact {
    NSUInteger kept = 0;
    for (NSUInteger i = 0; i < _words.count; i++) {
        id word = _words.objects[i];
        if (!word || holding_has_died(_holding, word)) continue;
        _words.objects[i] = _words.objects[kept];
        _words.objects[kept++] = word;
    }
    shorten(self, kept);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)capacity {
    state->mutationsPtr = &_mutations;
    state->itemsPtr = buffer;
    if (capacity == 0 || state->state >= _words.count) return 0;
    buffer[0] = holding_load(_holding, _words.objects[state->state++]);
    return 1;
}

- (void)_selkie_visitStrongReferences:(ReferenceVisitor)visit context:(void *)context {
    holding_visit(_holding, _words.objects, _words.count, visit, context);
}

@end
