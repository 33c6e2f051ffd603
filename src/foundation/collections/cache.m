// NSCache: a table from keys to entries, which also form a ring in order of use.
//
// One lock guards both. Keys are compared under it, so it is recursive. The delegate is told of
// evictions, and objects are released, only after it is dropped, so either may use the cache.
#import <Foundation/NSCache.h>

#import "foundation/collections/errors.h"
#import "foundation/collections/list.h"
#import "foundation/collections/object_table.h"
#import "foundation/support/memory.h"

#include <stdlib.h>

typedef struct CacheEntry {
    struct CacheEntry *older, *newer;
    id object;
    NSUInteger cost;
    NSUInteger number; // of its entry in the table
} CacheEntry;

// The keys and objects that have left the cache.
typedef struct {
    List keys, objects;
} Evicted;

@implementation NSCache {
    Table _table;
    CacheEntry _ring; // its `newer` is the oldest entry, and its `older` the newest
    __uint128_t _totalCost;
    NSUInteger _countLimit, _totalCostLimit;
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    _table.kind = TABLE_OF_WORDS;
    _ring.older = _ring.newer = &_ring;
    _name = @"";
    return self;
}

static CacheEntry *entry_at(NSCache *self, NSUInteger number) {
    return (CacheEntry *)self->_table.words[number];
}

static void unlink_entry(CacheEntry *entry) {
    entry->older->newer = entry->newer;
    entry->newer->older = entry->older;
}

static void link_as_newest(NSCache *self, CacheEntry *entry) {
    entry->older = self->_ring.older;
    entry->newer = &self->_ring;
    entry->older->newer = self->_ring.older = entry;
}

static void evict(NSCache *self, NSUInteger number, Evicted *evicted) {
    CacheEntry *entry = entry_at(self, number);
    list_add(&evicted->keys, self->_table.keys[number]);
    list_add(&evicted->objects, entry->object);
    object_table_remove(&self->_table, number);
    if (number < self->_table.count) entry_at(self, number)->number = number;
    self->_totalCost -= entry->cost;
    unlink_entry(entry);
    member_release(entry->object);
    free(entry);
}

static bool is_over_limits(NSCache *self) {
    return (self->_countLimit > 0 && self->_table.count > self->_countLimit) ||
           (self->_totalCostLimit > 0 && self->_totalCost > self->_totalCostLimit);
}

static void release_evicted(Evicted *evicted) {
    list_clear(&evicted->objects);
    list_clear(&evicted->keys);
}

// Runs `change` under the lock, enforces the limits, and then tells the delegate.
static void edit(NSCache *self, void (^NS_NOESCAPE change)(Evicted *evicted)) {
    __attribute__((cleanup(release_evicted))) Evicted evicted = {0};
    @synchronized((id)&self->_table) {
        change(&evicted);
        while (is_over_limits(self)) evict(self, self->_ring.newer->number, &evicted);
    }
    id<NSCacheDelegate> delegate = evicted.objects.count > 0 ? self.delegate : nil;
    if (![delegate respondsToSelector:@selector(cache:willEvictObject:)]) return;
    for (NSUInteger i = 0; i < evicted.objects.count; i++)
        [delegate cache:self willEvictObject:evicted.objects.objects[i]];
}

- (void)dealloc {
    _delegate = nil; // it is not retained, and is most often the owner, which is dying too
    [self removeAllObjects];
    table_free(&_table);
    [_name release];
    [super dealloc];
}

- (NSUInteger)countLimit {
    return __atomic_load_n(&_countLimit, __ATOMIC_RELAXED);
}
- (NSUInteger)totalCostLimit {
    return __atomic_load_n(&_totalCostLimit, __ATOMIC_RELAXED);
}

- (void)setCountLimit:(NSUInteger)limit {
    edit(self, ^(Evicted *evicted) { __atomic_store_n(&_countLimit, limit, __ATOMIC_RELAXED); });
}

- (void)setTotalCostLimit:(NSUInteger)limit {
    edit(self, ^(Evicted *evicted) { __atomic_store_n(&_totalCostLimit, limit, __ATOMIC_RELAXED); });
}

- (id)objectForKey:(id)key {
    @synchronized((id)&_table) {
        NSUInteger number = object_table_find(&_table, key);
        if (number == (NSUInteger)NSNotFound) return nil;
        CacheEntry *entry = entry_at(self, number);
        unlink_entry(entry);
        link_as_newest(self, entry);
        return [[entry->object retain] autorelease];
    }
}

- (void)setObject:(id)object forKey:(id)key {
    [self setObject:object forKey:key cost:0];
}

- (void)setObject:(id)object forKey:(id)key cost:(NSUInteger)cost {
    if (!object) raise_invalid(self, _cmd, @"attempt to insert nil value (key: %@)", key);
    if (!key) return;
    edit(self, ^(Evicted *evicted) {
        NSUInteger number = object_table_add(&_table, key);
        CacheEntry *entry = entry_at(self, number);
        if (entry) {
            unlink_entry(entry);
            _totalCost -= entry->cost;
            if (entry->object != object) list_add(&evicted->objects, entry->object);
            member_replace(&entry->object, object);
        } else {
            entry = checked_malloc(sizeof *entry);
            *entry = (CacheEntry){.object = member_retain(object), .number = number};
            _table.words[number] = (uintptr_t)entry;
        }
        entry->cost = cost;
        _totalCost += cost;
        link_as_newest(self, entry);
    });
}

- (void)removeObjectForKey:(id)key {
    edit(self, ^(Evicted *evicted) {
        NSUInteger number = object_table_find(&_table, key);
        if (number != (NSUInteger)NSNotFound) evict(self, number, evicted);
    });
}

- (void)removeAllObjects {
    edit(self, ^(Evicted *evicted) {
        while (_table.count > 0) evict(self, _ring.newer->number, evicted);
    });
}

- (void)_selkie_visitStrongReferences:(ReferenceVisitor)visit context:(void *)context {
    object_table_visit(&_table, visit, context);
    for (NSUInteger number = 0; number < _table.count; number++)
        visit(entry_at(self, number)->object, context);
}

@end
