// Named conversions of values. A subclass supplies -transformedValue:.
#pragma once

#import <Foundation/NSObject.h>

@class NSArray<__covariant ObjectType>;

typedef NSString *NSValueTransformerName;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSValueTransformerName const NSNegateBooleanTransformerName;
FOUNDATION_EXPORT NSValueTransformerName const NSIsNilTransformerName;
FOUNDATION_EXPORT NSValueTransformerName const NSIsNotNilTransformerName;

FOUNDATION_EXPORT
@interface NSValueTransformer : NSObject
+ (void)setValueTransformer:(nullable NSValueTransformer *)transformer forName:(NSValueTransformerName)name;
// The name of a subclass finds an instance of it, which is then registered.
+ (nullable NSValueTransformer *)valueTransformerForName:(NSValueTransformerName)name;
+ (NSArray<NSValueTransformerName> *)valueTransformerNames;

+ (Class)transformedValueClass;
+ (BOOL)allowsReverseTransformation;
- (nullable id)transformedValue:(nullable id)value;
- (nullable id)reverseTransformedValue:(nullable id)value;
@end

NS_ASSUME_NONNULL_END
