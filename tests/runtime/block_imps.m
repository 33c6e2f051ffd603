// Blocks as method implementations.
// flags: -fno-objc-arc
// flavours: apple gnustep
#include "check.h"
#include "counted.h"

#include <objc/runtime.h>
#include <pthread.h>

struct large {
    long items[6];
};

@interface Counted (Added)
- (double)sum:(int)a b:(long)b c:(char)c d:(long)d e:(long)e f:(long)f g:(long)g h:(double)h;
- (struct large)fill:(long)value;
@end

static IMP imp_returning(long value) {
    return imp_implementationWithBlock(^(id self) { return value; });
}

static long call(IMP imp) { return ((long (*)(id, SEL))imp)(nil, NULL); }

static void arguments_and_results_pass_through(void) {
    Counted *object = [Counted new];
    IMP sum = imp_implementationWithBlock(
        ^(id self, int a, long b, char c, long d, long e, long f, long g, double h) {
            CHECK_EQ(self, object);
            return a + b + c + d + e + f + g + h;
        });
    IMP fill = imp_implementationWithBlock(^(id self, long value) {
        CHECK_EQ(self, object);
        return (struct large){.items[5] = value};
    });
    class_addMethod([Counted class], @selector(sum:b:c:d:e:f:g:h:), sum, "d@:iqcqqqqd");
    class_addMethod([Counted class], @selector(fill:), fill, "{large=[6q]}@:q");
    CHECK([object sum:1 b:2 c:4 d:8 e:16 f:32 g:64 h:0.5] == 127.5);
    CHECK_EQ([object fill:9].items[5], 9);
    CHECK(imp_removeBlock(sum) && imp_removeBlock(fill));
    [object release];
}

static void an_imp_owns_its_block(void) {
    id object = [Counted new];
    IMP imp = imp_implementationWithBlock(^{ return object; });
    [object release];
    CHECK_EQ(((id(^)(void))imp_getBlock(imp))(), object);
    CHECK_EQ(live_objects(), 1);
    CHECK(imp_removeBlock(imp));
    CHECK_EQ(live_objects(), 0);
    CHECK_EQ(imp_getBlock(imp), nil);
    CHECK(!imp_removeBlock(imp));
    CHECK_DIES("after imp_removeBlock()", call(imp));
}

static void other_code_has_no_block(void) {
    IMP imp = imp_returning(0);
    CHECK_EQ(imp_getBlock((IMP)((char *)imp + 4)), nil);
    CHECK_EQ(imp_getBlock((IMP)call), nil);
    CHECK_EQ(imp_getBlock(NULL), nil);
    CHECK(!imp_removeBlock((IMP)call));
    CHECK(imp_removeBlock(imp));
    CHECK_DIES("nil in place of a block", imp_implementationWithBlock(nil));
}

static void *make_many(void *unused) {
    enum { COUNT = 5000 };
    IMP imps[COUNT];
    for (long i = 0; i < COUNT; i++) imps[i] = imp_returning(i);
    for (long i = 0; i < COUNT; i++) {
        CHECK_EQ(call(imps[i]), i);
        CHECK(imp_removeBlock(imps[i]));
    }
    return NULL;
}

static void threads_make_many_at_once(void) {
    pthread_t threads[3];
    for (int i = 0; i < 3; i++) pthread_create(&threads[i], NULL, make_many, NULL);
    for (int i = 0; i < 3; i++) pthread_join(threads[i], NULL);
}

static void code_is_not_writable(void) {
    uintptr_t address = (uintptr_t)imp_returning(0), start, end;
    char access[5] = "";
    FILE *maps = fopen("/proc/self/maps", "r");
    while (fscanf(maps, "%lx-%lx %4s%*[^\n]", &start, &end, access) == 3 && address - start >= end - start) {}
    fclose(maps);
    CHECK_STR(access, "r-xp");
}

int main(void) {
    arguments_and_results_pass_through();
    an_imp_owns_its_block();
    other_code_has_no_block();
    threads_make_many_at_once();
    code_is_not_writable();
}
