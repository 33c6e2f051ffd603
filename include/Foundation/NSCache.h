// NSCache: a dictionary, safe on any thread, that evicts its least recently used entries to stay
// within its limits. Keys are retained, not copied.
#pragma once

#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

@protocol NSCacheDelegate;

FOUNDATION_EXPORT
@interface NSCache<KeyType, ObjectType> : NSObject
@property (copy) NSString *name;
@property (nullable, assign) id<NSCacheDelegate> delegate;
// Zero means no limit.
@property NSUInteger countLimit;
@property NSUInteger totalCostLimit;

- (nullable ObjectType)objectForKey:(KeyType)key;
- (void)setObject:(ObjectType)object forKey:(KeyType)key;
- (void)setObject:(ObjectType)object forKey:(KeyType)key cost:(NSUInteger)cost;
- (void)removeObjectForKey:(KeyType)key;
- (void)removeAllObjects;
@end

@protocol NSCacheDelegate <NSObject>
@optional
- (void)cache:(NSCache *)cache willEvictObject:(id)object;
@end

NS_ASSUME_NONNULL_END
