// Selectors are interned names; a method is a selector, a type string and a function.
#import <objc/NSObject.h>
#import <objc/message.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(const char *what, int holds) { printf("%s: %s\n", what, holds ? "yes" : "no"); }

static SEL lastCommand;

@interface Abacus : NSObject
@end
@implementation Abacus
- (int)add:(int)a to:(int)b {
    lastCommand = _cmd;
    return a + b;
}
- (double)scale:(double)x by:(float)k {
    return x * k;
}
- (void)reset {
    printf("%s\n", __func__);
}
+ (id)wrap:(id)object named:(const char *)name {
    return object;
}
@end

// The same selector with other types, in an unrelated class.
@interface Ledger : NSObject
@end
@implementation Ledger
- (double)add:(double)a to:(double)b {
    return a + b + 0.5;
}
@end

@interface Ledger (Audit)
@end
@implementation Ledger (Audit)
+ (void)reset {
    printf("%s\n", __FUNCTION__);
}
@end

static void describe(Method m) {
    char *result = method_copyReturnType(m);
    unsigned n = method_getNumberOfArguments(m);
    printf("%s is %s, returns %s, takes", sel_getName(method_getName(m)), method_getTypeEncoding(m), result);
    free(result);
    for (unsigned i = 0; i < n; i++) {
        char *type = method_copyArgumentType(m, i);
        printf(" %s", type);
        free(type);
    }
    printf("\n");
}

int main(void) {
    char name[16];
    strcpy(name, "add:to:");
    check("registered name == @selector", sel_registerName(name) == @selector(add:to:));
    strcpy(name, "brandNew:");
    SEL fresh = sel_registerName(name);
    strcpy(name, "scribbled");
    printf("fresh selector: %s\n", sel_getName(fresh));
    check("registering again gives the same SEL", sel_registerName("brandNew:") == fresh);
    check("a colon makes no difference", sel_isEqual(sel_registerName("brandNew"), fresh));

    Method ints = class_getInstanceMethod([Abacus class], @selector(add:to:));
    Method doubles = class_getInstanceMethod([Ledger class], @selector(add:to:));
    check("two classes share one SEL", method_getName(ints) == method_getName(doubles));
    check("two classes share one IMP", method_getImplementation(ints) == method_getImplementation(doubles));
    describe(ints);
    describe(doubles);
    describe(class_getInstanceMethod([Abacus class], @selector(scale:by:)));
    describe(class_getInstanceMethod([Abacus class], @selector(reset)));
    describe(class_getClassMethod([Abacus class], @selector(wrap:named:)));

    Abacus *abacus = [Abacus new];
    IMP imp = method_getImplementation(ints);
    check("methodForSelector: agrees", [abacus methodForSelector:@selector(add:to:)] == imp);
    check("class_getMethodImplementation agrees",
          class_getMethodImplementation([Abacus class], @selector(add:to:)) == imp);
    printf("IMP called directly: %d\n", ((int (*)(id, SEL, int, int))imp)(abacus, fresh, 30, 12));
    printf("its _cmd was %s\n", sel_getName(lastCommand));
    printf("sent: %d and %.1f\n", [abacus add:1 to:2], [[Ledger new] add:1 to:2]);
    check("_cmd of a send == @selector", lastCommand == @selector(add:to:));
    [abacus reset];
    [Ledger reset];
    check("Ledger instances respond to reset", class_respondsToSelector([Ledger class], @selector(reset)));
    check("the Ledger class responds to reset", [Ledger respondsToSelector:@selector(reset)]);
    return 0;
}
