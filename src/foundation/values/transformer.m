// NSValueTransformer, its registry, and the three that are registered from the start.
#import "foundation/support/ancestry.h"
#import "foundation/support/raise.h"
#import <Foundation/Foundation.h>

NSValueTransformerName const NSNegateBooleanTransformerName = @"NSNegateBoolean";
NSValueTransformerName const NSIsNilTransformerName = @"NSIsNil";
NSValueTransformerName const NSIsNotNilTransformerName = @"NSIsNotNil";

// clang-format off
#define BOOLEAN_TRANSFORMER(Name, is_reversible, result)             \
    @interface Name : NSValueTransformer                             \
    @end                                                             \
    @implementation Name                                             \
    + (Class)transformedValueClass { return [NSNumber class]; }      \
    + (BOOL)allowsReverseTransformation { return is_reversible; }    \
    - (id)transformedValue:(id)value { return result ? @YES : @NO; } \
    @end

BOOLEAN_TRANSFORMER(SelkieNegateBooleanTransformer, YES, ![value boolValue])
BOOLEAN_TRANSFORMER(SelkieIsNilTransformer, NO, value == nil)
BOOLEAN_TRANSFORMER(SelkieIsNotNilTransformer, NO, value != nil)
// clang-format on

// Guarded by @synchronized.
static NSMutableDictionary<NSString *, NSValueTransformer *> *registry(void) {
    static NSMutableDictionary *transformers;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        transformers = [@{
            NSNegateBooleanTransformerName : [[SelkieNegateBooleanTransformer new] autorelease],
            NSIsNilTransformerName : [[SelkieIsNilTransformer new] autorelease],
            NSIsNotNilTransformerName : [[SelkieIsNotNilTransformer new] autorelease],
        } mutableCopy];
    });
    return transformers;
}

@implementation NSValueTransformer

+ (void)setValueTransformer:(NSValueTransformer *)transformer forName:(NSValueTransformerName)name {
    @synchronized(registry()) {
        registry()[name] = transformer;
    }
}

+ (NSValueTransformer *)valueTransformerForName:(NSValueTransformerName)name {
    @synchronized(registry()) {
        if (registry()[name]) return [[registry()[name] retain] autorelease];
    }
    Class cls = NSClassFromString(name);
    if (!descends_from(cls, [NSValueTransformer class])) return nil;
    NSValueTransformer *transformer = [[cls new] autorelease];
    [self setValueTransformer:transformer forName:name];
    return transformer;
}

+ (NSArray<NSValueTransformerName> *)valueTransformerNames {
    @synchronized(registry()) {
        return registry().allKeys;
    }
}

+ (Class)transformedValueClass {
    return [NSObject class];
}
+ (BOOL)allowsReverseTransformation {
    return YES;
}
- (id)transformedValue:(id)value {
    return value;
}

- (id)reverseTransformedValue:(id)value {
    if (![[self class] allowsReverseTransformation])
        raise_for_method(NSInternalInconsistencyException, self, _cmd, "the transformer is not reversible");
    return [self transformedValue:value];
}

@end
