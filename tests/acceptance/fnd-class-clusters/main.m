// Class clusters: their concrete classes, swizzling them, and range exceptions.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>
#include <stdio.h>
#include <string.h>

static int hookCalls;

@interface NSArray (Lenient)
@end
@implementation NSArray (Lenient)
- (id)counted_objectAtIndex:(NSUInteger)i {
    hookCalls++;
    return [self counted_objectAtIndex:i];
}
- (id)lenient_objectAtIndex:(NSUInteger)i {
    return i < self.count ? [self lenient_objectAtIndex:i] : @"(none)";
}
- (id)lenient_subscript:(NSUInteger)i {
    return i < self.count ? [self lenient_subscript:i] : @"(nothing)";
}
@end

static void exchange(Class cls, SEL a, SEL b) {
    method_exchangeImplementations(class_getInstanceMethod(cls, a), class_getInstanceMethod(cls, b));
}

static void attempt(const char *title, NSString * (^read)(void)) {
    @try {
        printf("%s: %s\n", title, read().UTF8String);
    } @catch (NSException *e) {
        const char *reason = e.reason.UTF8String, *tail = strstr(reason, ": index ");
        printf("%s: %s, %s\n", title, e.name.UTF8String, tail ? tail + 2 : reason);
    }
}

int main(void) {
    @autoreleasepool {
        // Variables, so that no compiler can turn the literals into constant objects.
        NSString *a = @"ash", *b = @"birch", *c = @"cedar";
        NSArray *three = @[ a, b, c ];
        NSMutableArray *growing = [NSMutableArray array];
        [growing addObject:a];
        NSDictionary *two = @{a : b, b : c};
        id samples[] = {
            [NSArray array],
            @[ a ],
            three,
            growing,
            [NSDictionary dictionary],
            @{a : b},
            two,
            [NSMutableDictionary dictionary]
        };
        for (int i = 0; i < 8; i++)
            printf("%s: count %lu, array %d, dictionary %d\n", object_getClassName(samples[i]),
                   (unsigned long)[(NSArray *)samples[i] count],
                   (int)[samples[i] isKindOfClass:[NSArray class]],
                   (int)[samples[i] isKindOfClass:[NSDictionary class]]);
        printf("members of the public class: %d %d %d\n", (int)[three isMemberOfClass:[NSArray class]],
               (int)[two isMemberOfClass:[NSDictionary class]],
               (int)[@(hookCalls) isMemberOfClass:[NSNumber class]]);
        for (NSString *tree in three) printf("%s -> %s\n", tree.UTF8String, [two[tree] UTF8String] ?: "nil");

        attempt("method", ^{ return [three objectAtIndex:3]; });
        attempt("subscript", ^{ return three[7]; });

        puts("-- hook on NSArray");
        exchange([NSArray class], @selector(objectAtIndex:), @selector(counted_objectAtIndex:));
        attempt("method", ^{ return [three objectAtIndex:1]; });
        printf("hook calls: %d\n", hookCalls);
        exchange([NSArray class], @selector(objectAtIndex:), @selector(counted_objectAtIndex:));

        puts("-- hook on __NSArrayI objectAtIndex:");
        exchange(objc_getClass("__NSArrayI"), @selector(objectAtIndex:), @selector(lenient_objectAtIndex:));
        attempt("method", ^{ return [three objectAtIndex:2]; });
        attempt("method", ^{ return [three objectAtIndex:3]; });
        attempt("subscript", ^{ return three[3]; });

        puts("-- hook on __NSArrayI objectAtIndexedSubscript:");
        exchange(objc_getClass("__NSArrayI"), @selector(objectAtIndexedSubscript:),
                 @selector(lenient_subscript:));
        attempt("subscript", ^{ return three[0]; });
        attempt("subscript", ^{ return three[3]; });
        attempt("mutable", ^{ return growing[3]; });
    }
    return 0;
}
