// Tests of objects, made from a block or from a format, and the filtering of collections by them.
#pragma once

#import <Foundation/NSArray.h>
#import <Foundation/NSOrderedSet.h>
#import <Foundation/NSSet.h>

@class NSDictionary<__covariant KeyType, __covariant ObjectType>;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT
@interface NSPredicate : NSObject <NSCopying>
+ (NSPredicate *)predicateWithValue:(BOOL)value;
+ (NSPredicate *)predicateWithBlock:(BOOL (^)(id _Nullable object,
                                              NSDictionary<NSString *, id> *_Nullable bindings))block;

// Arithmetic, subscripts, functions and subqueries raise NSInvalidArgumentException, as a malformed format
// does.
+ (NSPredicate *)predicateWithFormat:(NSString *)format, ...;
+ (NSPredicate *)predicateWithFormat:(NSString *)format arguments:(va_list)arguments;
+ (NSPredicate *)predicateWithFormat:(NSString *)format argumentArray:(nullable NSArray *)arguments;

@property (readonly, copy) NSString *predicateFormat;
- (instancetype)predicateWithSubstitutionVariables:(NSDictionary<NSString *, id> *)variables;
- (BOOL)evaluateWithObject:(nullable id)object;
- (BOOL)evaluateWithObject:(nullable id)object
     substitutionVariables:(nullable NSDictionary<NSString *, id> *)bindings;
@end

typedef NS_ENUM(NSUInteger, NSCompoundPredicateType) {
    NSNotPredicateType,
    NSAndPredicateType,
    NSOrPredicateType,
};

FOUNDATION_EXPORT
@interface NSCompoundPredicate : NSPredicate
+ (NSCompoundPredicate *)andPredicateWithSubpredicates:(NSArray<NSPredicate *> *)subpredicates;
+ (NSCompoundPredicate *)orPredicateWithSubpredicates:(NSArray<NSPredicate *> *)subpredicates;
+ (NSCompoundPredicate *)notPredicateWithSubpredicate:(NSPredicate *)predicate;
- (instancetype)initWithType:(NSCompoundPredicateType)type
               subpredicates:(NSArray<NSPredicate *> *)subpredicates;
@property (readonly) NSCompoundPredicateType compoundPredicateType;
@property (readonly, copy) NSArray *subpredicates;
@end

@interface NSArray <ObjectType>(NSPredicateSupport)
- (NSArray<ObjectType> *)filteredArrayUsingPredicate:(NSPredicate *)predicate;
@end

@interface NSMutableArray <ObjectType>(NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate;
@end

@interface NSSet <ObjectType>(NSPredicateSupport)
- (NSSet<ObjectType> *)filteredSetUsingPredicate:(NSPredicate *)predicate;
@end

@interface NSMutableSet <ObjectType>(NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate;
@end

@interface NSOrderedSet <ObjectType>(NSPredicateSupport)
- (NSOrderedSet<ObjectType> *)filteredOrderedSetUsingPredicate:(NSPredicate *)predicate;
@end

@interface NSMutableOrderedSet <ObjectType>(NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate;
@end

NS_ASSUME_NONNULL_END
