// The C functions of NSHashTable and NSMapTable, whose members need not be objects.
#import <Foundation/Foundation.h>

static void require_absent(const void *existing, const char *function) {
    if (existing)
        [NSException raise:NSInvalidArgumentException
                    format:@"*** %s(): %p is already in the table", function, existing];
}

NSUInteger NSCountHashTable(NSHashTable *table) { return table.count; }
void NSResetHashTable(NSHashTable *table) { [table removeAllObjects]; }
void *NSHashGet(NSHashTable *table, const void *member) { return [table member:(id)member]; }
void NSHashRemove(NSHashTable *table, const void *member) { [table removeObject:(id)member]; }

void NSHashInsert(NSHashTable *table, const void *member) {
    if (NSHashGet(table, member) == member && [table containsObject:(id)member]) return;
    NSHashRemove(table, member);
    [table addObject:(id)member];
}

void *NSHashInsertIfAbsent(NSHashTable *table, const void *member) {
    void *existing = NSHashGet(table, member);
    if (!existing) [table addObject:(id)member];
    return existing;
}

void NSHashInsertKnownAbsent(NSHashTable *table, const void *member) {
    require_absent(NSHashInsertIfAbsent(table, member), __func__);
}

NSUInteger NSCountMapTable(NSMapTable *table) { return table.count; }
void NSResetMapTable(NSMapTable *table) { [table removeAllObjects]; }
void *NSMapGet(NSMapTable *table, const void *key) { return [table objectForKey:(id)key]; }
void NSMapRemove(NSMapTable *table, const void *key) { [table removeObjectForKey:(id)key]; }
void NSMapInsert(NSMapTable *table, const void *key, const void *value) {
    [table setObject:(id)value forKey:(id)key];
}

void *NSMapInsertIfAbsent(NSMapTable *table, const void *key, const void *value) {
    void *existing = NSMapGet(table, key);
    if (!existing) NSMapInsert(table, key, value);
    return existing;
}

void NSMapInsertKnownAbsent(NSMapTable *table, const void *key, const void *value) {
    require_absent(NSMapInsertIfAbsent(table, key, value), __func__);
}
