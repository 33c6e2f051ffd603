// NSHashTable: a mutable set whose members may be weak, or compared by address.
#pragma once

#import <Foundation/NSEnumerator.h>
#import <Foundation/NSPointerFunctions.h>

@class NSSet<ObjectType>;

NS_ASSUME_NONNULL_BEGIN

typedef NSUInteger NSHashTableOptions;
static const NSPointerFunctionsOptions NSHashTableStrongMemory = NSPointerFunctionsStrongMemory;
static const NSPointerFunctionsOptions NSHashTableWeakMemory = NSPointerFunctionsWeakMemory;
static const NSPointerFunctionsOptions NSHashTableCopyIn = NSPointerFunctionsCopyIn;
static const NSPointerFunctionsOptions NSHashTableObjectPointerPersonality =
    NSPointerFunctionsObjectPointerPersonality;

FOUNDATION_EXPORT
@interface NSHashTable<ObjectType> : NSObject <NSCopying, NSFastEnumeration>
+ (NSHashTable<ObjectType> *)hashTableWithOptions:(NSPointerFunctionsOptions)options;
+ (NSHashTable<ObjectType> *)weakObjectsHashTable;
- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options capacity:(NSUInteger)capacity;
- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions capacity:(NSUInteger)capacity;
@property (readonly, copy) NSPointerFunctions *pointerFunctions;

@property (readonly) NSUInteger count;
@property (readonly, copy) NSArray<ObjectType> *allObjects;
@property (nullable, nonatomic, readonly) ObjectType anyObject;
@property (readonly, copy) NSSet<ObjectType> *setRepresentation;
- (nullable ObjectType)member:(nullable ObjectType)object;
- (BOOL)containsObject:(nullable ObjectType)object;
- (NSEnumerator<ObjectType> *)objectEnumerator;
- (BOOL)intersectsHashTable:(NSHashTable<ObjectType> *)other;
- (BOOL)isSubsetOfHashTable:(NSHashTable<ObjectType> *)other;
- (BOOL)isEqualToHashTable:(NSHashTable<ObjectType> *)other;

- (void)addObject:(nullable ObjectType)object;
- (void)removeObject:(nullable ObjectType)object;
- (void)removeAllObjects;
- (void)unionHashTable:(NSHashTable<ObjectType> *)other;
- (void)minusHashTable:(NSHashTable<ObjectType> *)other;
- (void)intersectHashTable:(NSHashTable<ObjectType> *)other;
@end

FOUNDATION_EXPORT NSUInteger NSCountHashTable(NSHashTable *table);
FOUNDATION_EXPORT void NSResetHashTable(NSHashTable *table);
FOUNDATION_EXPORT void *_Nullable NSHashGet(NSHashTable *table, const void *_Nullable member);
FOUNDATION_EXPORT void NSHashRemove(NSHashTable *table, const void *_Nullable member);
// If there is an equal member, these replace it, return it, and raise.
FOUNDATION_EXPORT void NSHashInsert(NSHashTable *table, const void *_Nullable member);
FOUNDATION_EXPORT void *_Nullable NSHashInsertIfAbsent(NSHashTable *table, const void *_Nullable member);
FOUNDATION_EXPORT void NSHashInsertKnownAbsent(NSHashTable *table, const void *_Nullable member);

NS_ASSUME_NONNULL_END
