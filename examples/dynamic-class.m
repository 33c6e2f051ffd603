// Builds a class while the program runs, uses it, and disposes of it.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

static NSString *describe(id self, SEL _cmd) {
    return [NSString stringWithFormat:@"a %@ of %@ knots", [self class], [self valueForKey:@"knots"]];
}

int main(void) {
    Class boat = objc_allocateClassPair([NSObject class], "Boat", 0);
    class_addIvar(boat, "knots", sizeof(int), __builtin_ctz(_Alignof(int)), @encode(int));
    class_addMethod(boat, @selector(description), (IMP)describe, "@@:");
    objc_registerClassPair(boat);
    printf("another ivar after registration: %s\n",
           class_addIvar(boat, "late", 1, 0, "c") ? "added" : "refused");

    @autoreleasepool {
        id ferry = [NSClassFromString(@"Boat") new];
        [ferry setValue:@18 forKey:@"knots"];
        puts([ferry description].UTF8String);
    }

    objc_disposeClassPair(boat); // Only once no instance is left.
    printf("after disposal the name is %s\n", objc_getClass("Boat") ? "taken" : "free");
}
