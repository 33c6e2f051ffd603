// To-many proxies. A change uses the first of these that the owner has: the key's to-many mutators,
// its setter (given a changed copy), its ivar (changed in place), or setValue:forKey:. The proxy itself
// tells observers exactly what changed, so it calls those methods without their notifying wrappers.
#import "foundation/keyvalue/relationship.h"
#import "foundation/keyvalue/notifying_class.h"
#import "foundation/keyvalue/observers.h"
#import "foundation/support/references.h"
#import "foundation/support/raise.h"
#include <objc/message.h>

typedef struct {
    id owner;
    Key *key;
} Relationship;

static bool has(Relationship to_many, KeyMethod method) {
    return key_method_in(object_getClass(to_many.owner), to_many.key, method) != NULL;
}

// All to-many methods take up to two objects or indexes, and return one or nothing.
static void *call(Relationship to_many, KeyMethod method, const void *first, const void *second) {
    struct objc_super unwrapped = {to_many.owner, class_without_notifications(to_many.owner)};
    return ((void *(*)(struct objc_super *, SEL, const void *, const void *))objc_msgSendSuper)(
        &unwrapped, key_selector(to_many.key, method), first, second);
}

static id current_value(Relationship to_many) { return [to_many.owner valueForKey:to_many.key->name]; }

// Changes a relationship that has no mutators.
static void change_whole(Relationship to_many, Class mutable_class,
                         void (^NS_NOESCAPE change)(id collection)) {
    KeyMethod setter = has(to_many, KEY_SET) ? KEY_SET : KEY_PRIVATE_SET;
    Ivar ivar = has(to_many, setter) ? NULL : key_ivar_in(to_many.owner, to_many.key);
    const char *type = ivar_getTypeEncoding(ivar);
    if (!type || *type != '@') ivar = NULL;
    id collection = ivar ? object_getIvar(to_many.owner, ivar) : current_value(to_many);
    if (ivar && [collection isKindOfClass:mutable_class]) {
        change(collection);
        return;
    }
    collection = [(collection ? [collection mutableCopy] : [mutable_class new]) autorelease];
    change(collection);
    if (ivar)
        object_setIvarWithStrongDefault(to_many.owner, ivar, collection);
    else if (has(to_many, setter))
        call(to_many, setter, collection, NULL);
    else
        [to_many.owner setValue:collection forKey:to_many.key->name];
}

// The last resort, setValue:forKey:, sends whatever notifications are due by itself.
static bool proxy_notifies(Relationship to_many, bool has_mutators) {
    return notifies_automatically(to_many.owner, to_many.key) &&
           (has_mutators || has(to_many, KEY_SET) || has(to_many, KEY_PRIVATE_SET) ||
            key_ivar_in(to_many.owner, to_many.key));
}

static void require_object(id object, id self, SEL _cmd) {
    if (!object) raise_for_method(NSInvalidArgumentException, self, _cmd, "object cannot be nil");
}

static void require_index(NSUInteger index, NSUInteger limit, id self, SEL _cmd) {
    if (index >= limit) raise_for_method(NSRangeException, self, _cmd, "index %lu beyond bounds", index);
}

static void require_match(NSArray *objects, NSIndexSet *indexes, id self, SEL _cmd) {
    if (!objects || !indexes || objects.count != indexes.count)
        raise_for_method(NSInvalidArgumentException, self, _cmd,
                         "count of array (%lu) differs from count of index set (%lu)", objects.count,
                         indexes.count);
}

// An array and a set have no superclass in common to inherit these from.
// clang-format off
#define READ_ONLY_PROXY_METHODS                                                      \
    STRONG_REFERENCES(_toMany.owner)                                                 \
    - (void)dealloc {                                                                \
        [_toMany.owner release];                                                     \
        [super dealloc];                                                             \
    }                                                                                \
    - (NSUInteger)count { return (NSUInteger)call(_toMany, KEY_COUNT, NULL, NULL); }
// clang-format on

@interface NSKeyValueArray : NSArray {
  @public
    Relationship _toMany;
}
@end

@implementation NSKeyValueArray

READ_ONLY_PROXY_METHODS

- (id)objectAtIndex:(NSUInteger)index {
    if (has(_toMany, KEY_OBJECT_AT_INDEX)) return call(_toMany, KEY_OBJECT_AT_INDEX, (void *)index, NULL);
    return [(NSArray *)call(_toMany, KEY_OBJECTS_AT_INDEXES, [NSIndexSet indexSetWithIndex:index], NULL)
        firstObject];
}

@end

@interface NSKeyValueSet : NSSet {
  @public
    Relationship _toMany;
}
@end

@implementation NSKeyValueSet

READ_ONLY_PROXY_METHODS

- (id)member:(id)object {
    return call(_toMany, KEY_MEMBER, object, NULL);
}

- (NSEnumerator *)objectEnumerator {
    return call(_toMany, KEY_ENUMERATOR, NULL, NULL);
}

@end

static bool has_array_mutators(Relationship to_many) {
    return (has(to_many, KEY_INSERT_AT_INDEX) || has(to_many, KEY_INSERT_AT_INDEXES)) &&
           (has(to_many, KEY_REMOVE_AT_INDEX) || has(to_many, KEY_REMOVE_AT_INDEXES));
}

static void call_array_mutators(Relationship to_many, NSKeyValueChange kind, NSIndexSet *indexes,
                                NSArray *objects) {
    bool single = indexes.count == 1;
    KeyMethod one = KEY_REPLACE_AT_INDEX, many = KEY_REPLACE_AT_INDEXES;
    if (kind == NSKeyValueChangeInsertion) one = KEY_INSERT_AT_INDEX, many = KEY_INSERT_AT_INDEXES;
    if (kind == NSKeyValueChangeRemoval) one = KEY_REMOVE_AT_INDEX, many = KEY_REMOVE_AT_INDEXES;

    if (has(to_many, many) && !(single && has(to_many, one))) {
        if (kind == NSKeyValueChangeInsertion)
            call(to_many, many, objects, indexes);
        else
            call(to_many, many, indexes, objects);
    } else if (has(to_many, one)) {
        NSEnumerator *next = objects.objectEnumerator;
        [indexes enumerateIndexesWithOptions:kind == NSKeyValueChangeRemoval ? NSEnumerationReverse : 0
                                  usingBlock:^(NSUInteger index, BOOL *stop) {
                                      if (kind == NSKeyValueChangeInsertion)
                                          call(to_many, one, next.nextObject, (void *)index);
                                      else
                                          call(to_many, one, (void *)index, next.nextObject);
                                  }];
    } else {
        call_array_mutators(to_many, NSKeyValueChangeRemoval, indexes, nil);
        call_array_mutators(to_many, NSKeyValueChangeInsertion, indexes, objects);
    }
}

static void change_array(Relationship to_many, NSKeyValueChange kind, NSIndexSet *indexes, NSArray *objects) {
    bool has_mutators = has_array_mutators(to_many), notifies = proxy_notifies(to_many, has_mutators);
    if (notifies) [to_many.owner willChange:kind valuesAtIndexes:indexes forKey:to_many.key->name];
    if (has_mutators) {
        call_array_mutators(to_many, kind, indexes, objects);
    } else {
        change_whole(to_many, [NSMutableArray class], ^(NSMutableArray *array) {
            if (kind == NSKeyValueChangeInsertion)
                [array insertObjects:objects atIndexes:indexes];
            else if (kind == NSKeyValueChangeRemoval)
                [array removeObjectsAtIndexes:indexes];
            else
                [array replaceObjectsAtIndexes:indexes withObjects:objects];
        });
    }
    if (notifies) [to_many.owner didChange:kind valuesAtIndexes:indexes forKey:to_many.key->name];
}

@interface NSKeyValueMutableArray : NSMutableArray {
  @public
    Relationship _toMany;
}
@end

@implementation NSKeyValueMutableArray

STRONG_REFERENCES(_toMany.owner)

- (void)dealloc {
    [_toMany.owner release];
    [super dealloc];
}

- (NSUInteger)count {
    return [current_value(_toMany) count];
}

- (id)objectAtIndex:(NSUInteger)index {
    return [current_value(_toMany) ?: @[] objectAtIndex:index];
}

- (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes {
    require_match(objects, indexes, self, _cmd);
    if (indexes.count) require_index(indexes.lastIndex, self.count + objects.count, self, _cmd);
    change_array(_toMany, NSKeyValueChangeInsertion, indexes, objects);
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {
    if (indexes.count == 0) return;
    require_index(indexes.lastIndex, self.count, self, _cmd);
    change_array(_toMany, NSKeyValueChangeRemoval, indexes, nil);
}

- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes withObjects:(NSArray *)objects {
    require_match(objects, indexes, self, _cmd);
    if (indexes.count) require_index(indexes.lastIndex, self.count, self, _cmd);
    change_array(_toMany, NSKeyValueChangeReplacement, indexes, objects);
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
    require_object(object, self, _cmd);
    [self insertObjects:@[ object ] atIndexes:[NSIndexSet indexSetWithIndex:index]];
}

- (void)removeObjectAtIndex:(NSUInteger)index {
    [self removeObjectsAtIndexes:[NSIndexSet indexSetWithIndex:index]];
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
    require_object(object, self, _cmd);
    [self replaceObjectsAtIndexes:[NSIndexSet indexSetWithIndex:index] withObjects:@[ object ]];
}

- (void)addObject:(id)object {
    [self insertObject:object atIndex:self.count];
}

- (void)addObjectsFromArray:(NSArray *)objects {
    if (objects.count == 0) return;
    [self insertObjects:[NSArray arrayWithArray:objects]
              atIndexes:[NSIndexSet indexSetWithIndexesInRange:NSMakeRange(self.count, objects.count)]];
}

- (void)removeLastObject {
    if (self.count) [self removeObjectAtIndex:self.count - 1];
}

- (void)removeAllObjects {
    [self removeObjectsAtIndexes:[NSIndexSet indexSetWithIndexesInRange:NSMakeRange(0, self.count)]];
}

@end

static bool has_set_mutators(Relationship to_many) {
    return (has(to_many, KEY_ADD_OBJECT) || has(to_many, KEY_ADD_OBJECTS)) &&
           (has(to_many, KEY_REMOVE_OBJECT) || has(to_many, KEY_REMOVE_OBJECTS));
}

static void call_set_mutators(Relationship to_many, KeyMethod one, KeyMethod many, NSSet *objects) {
    if (has(to_many, many) && !(objects.count == 1 && has(to_many, one)))
        call(to_many, many, objects, NULL);
    else
        for (id object in objects) call(to_many, one, object, NULL);
}

static void change_set(Relationship to_many, NSKeyValueSetMutationKind mutation, NSSet *objects) {
    bool adds = mutation == NSKeyValueUnionSetMutation;
    bool has_mutators = has_set_mutators(to_many), notifies = proxy_notifies(to_many, has_mutators);
    if (notifies)
        [to_many.owner willChangeValueForKey:to_many.key->name withSetMutation:mutation usingObjects:objects];
    if (has_mutators) {
        call_set_mutators(to_many, adds ? KEY_ADD_OBJECT : KEY_REMOVE_OBJECT,
                          adds ? KEY_ADD_OBJECTS : KEY_REMOVE_OBJECTS, objects);
    } else {
        change_whole(to_many, [NSMutableSet class], ^(NSMutableSet *set) {
            if (adds)
                [set unionSet:objects];
            else
                [set minusSet:objects];
        });
    }
    if (notifies)
        [to_many.owner didChangeValueForKey:to_many.key->name withSetMutation:mutation usingObjects:objects];
}

@interface NSKeyValueMutableSet : NSMutableSet {
  @public
    Relationship _toMany;
}
@end

@implementation NSKeyValueMutableSet

STRONG_REFERENCES(_toMany.owner)

- (void)dealloc {
    [_toMany.owner release];
    [super dealloc];
}

- (NSUInteger)count {
    return [current_value(_toMany) count];
}

- (id)member:(id)object {
    return [current_value(_toMany) member:object];
}

- (NSEnumerator *)objectEnumerator {
    return [current_value(_toMany) ?: [NSSet set] objectEnumerator];
}

- (void)unionSet:(NSSet *)objects {
    change_set(_toMany, NSKeyValueUnionSetMutation, [NSSet setWithSet:objects]);
}

- (void)minusSet:(NSSet *)objects {
    change_set(_toMany, NSKeyValueMinusSetMutation, [NSSet setWithSet:objects]);
}

- (void)addObject:(id)object {
    require_object(object, self, _cmd);
    [self unionSet:[NSSet setWithObject:object]];
}

- (void)removeObject:(id)object {
    require_object(object, self, _cmd);
    [self minusSet:[NSSet setWithObject:object]];
}

- (void)removeAllObjects {
    [self minusSet:self];
}

@end

#define NEW_PROXY(Class, to_many)                                                                            \
    ({                                                                                                       \
        Class *proxy = [[Class new] autorelease];                                                            \
        proxy->_toMany = (Relationship){[(to_many).owner retain], (to_many).key};                            \
        proxy;                                                                                               \
    })

id relationship_view(id owner, Key *key) {
    Relationship to_many = {owner, key};
    if (!has(to_many, KEY_COUNT)) return nil;
    if (has(to_many, KEY_OBJECT_AT_INDEX) || has(to_many, KEY_OBJECTS_AT_INDEXES))
        return NEW_PROXY(NSKeyValueArray, to_many);
    return has(to_many, KEY_ENUMERATOR) && has(to_many, KEY_MEMBER) ? NEW_PROXY(NSKeyValueSet, to_many) : nil;
}

NSMutableArray *relationship_mutable_array(id owner, Key *key) {
    Relationship to_many = {owner, key};
    return NEW_PROXY(NSKeyValueMutableArray, to_many);
}

NSMutableSet *relationship_mutable_set(id owner, Key *key) {
    Relationship to_many = {owner, key};
    return NEW_PROXY(NSKeyValueMutableSet, to_many);
}
