// Four traps of method swizzling, and their cures.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface Door : NSObject
@end

@implementation Door
- (void)open {
    puts("  the door opens");
}
@end

@interface Hatch : Door
@end

@interface Hatch (Unwritten)
- (void)creak;
@end

// After swizzling, a hook's own selector leads to the original.
@implementation Hatch
- (void)hooked_open {
    puts("  hook");
    [self hooked_open];
}
- (void)hooked_creak {
    puts("  hook");
    [self hooked_creak];
}
@end

@implementation NSArray (Hooks)
- (id)hooked_objectAtIndex:(NSUInteger)index {
    return index < self.count ? [self hooked_objectAtIndex:index] : @"nothing";
}
@end

static void do_nothing(id self, SEL _cmd) {}

static void exchange(Class cls, SEL original, SEL hook) {
    method_exchangeImplementations(class_getInstanceMethod(cls, original),
                                   class_getInstanceMethod(cls, hook));
}

// Gives the class methods of its own for both selectors, so that the exchange touches no superclass.
static void swizzle(Class cls, SEL original, SEL hook) {
    Method old = class_getInstanceMethod(cls, original), new = class_getInstanceMethod(cls, hook);
    const char *types = method_getTypeEncoding(new);
    class_addMethod(cls, original, old ? method_getImplementation(old) : (IMP)do_nothing, types);
    class_addMethod(cls, hook, method_getImplementation(new), types);
    exchange(cls, original, hook);
}

static void install_hook(void) {
    static dispatch_once_t once;
    dispatch_once(&once, ^{ swizzle([Hatch class], @selector(open), @selector(hooked_open)); });
}

int main(void) {
    @autoreleasepool {
        Door *door = [Door new];
        Hatch *hatch = [Hatch new];

        puts("Trap: exchanging an inherited method breaks the superclass.");
        exchange([Hatch class], @selector(open), @selector(hooked_open));
        @try {
            [door open];
        } @catch (NSException *exception) {
            printf("  %s\n", exception.name.UTF8String);
        }

        puts("Trap: a second exchange undoes the first.");
        exchange([Hatch class], @selector(open), @selector(hooked_open));
        [hatch open];

        puts("Cures: add the method to the class first, and do it once.");
        install_hook();
        install_hook();
        [hatch open];
        [door open];

        puts("Trap: with no original, a hook calls itself for ever. Cure: an empty original.");
        swizzle([Hatch class], @selector(creak), @selector(hooked_creak));
        [hatch creak];

        puts("Trap: real arrays do not use NSArray's methods. Cure: hook the concrete class.");
        NSArray *pair = @[ @"a", @"b" ];
        swizzle(object_getClass(pair), @selector(objectAtIndex:), @selector(hooked_objectAtIndex:));
        printf("  %s has %s at index 5\n", object_getClassName(pair), [[pair objectAtIndex:5] UTF8String]);
    }
}
