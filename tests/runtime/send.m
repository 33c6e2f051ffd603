// Every kind of send, with a cold cache and a warm one: arguments and results arrive intact.
// flags: -fno-objc-arc
// flavours: apple gcc gnustep
#include "runtime_check.h"

#include <complex.h>
#include <errno.h>

typedef struct {
    long a, b;
} Pair;
typedef struct {
    double x, y;
} Point;
typedef struct {
    double d[4];
} Quad;
typedef struct {
    long n[9];
} Big;

@interface Parent : NSObject
@end
@implementation Parent
// Runs during a miss, and dirties what a careless miss would fail to save.
+ (void)initialize {
    char text[64];
    snprintf(text, sizeof text, "%f %f %f %f %f %f %f %f", .1, .2, .3, .4, .5, .6, .7, .8);
}
+ (Class)receiver {
    return self;
}
- (double)i:(long)a
          i:(long)b
          i:(long)c
          i:(long)d
          i:(long)e
          i:(long)f
          i:(long)g
          d:(double)p
          d:(double)q
          d:(double)r
          d:(double)s
          d:(double)t
          d:(double)u
          d:(double)v
          d:(double)w
          d:(double)x {
    CHECK(a == 1 && b == 2 && c == 3 && d == 4 && e == 5 && f == 6 && g == 7);
    CHECK(p == 1 && q == 2 && r == 3 && s == 4 && t == 5 && u == 6 && v == 7 && w == 8);
    return x;
}
- (double)sum:(int)count, ... {
    va_list terms;
    va_start(terms, count);
    double sum = 0;
    while (count--) sum += va_arg(terms, double);
    va_end(terms);
    return sum;
}
- (Pair)pair:(Pair)pair {
    return (Pair){pair.b, pair.a};
}
- (Point)point:(Point)point {
    return (Point){point.y, point.x};
}
- (Quad)quad:(Quad)quad {
    return quad;
}
- (Big)big:(long)last {
    CHECK(sel_isEqual(_cmd, @selector(big:)));
    return (Big){.n[8] = last};
}
- (long double)wide:(long double)value {
    return value * 2;
}
- (long double complex)turn:(long double complex)value {
    return value * I;
}
- (float)narrow:(float)value {
    return value;
}
- (int)depth {
    return 1;
}
- (int)error {
    return errno;
}
@end

@interface Child : Parent
@end
@implementation Child
+ (Class)receiver {
    return [super receiver];
}
- (Big)big:(long)last {
    return [super big:last + 1];
}
- (int)depth {
    return [super depth] + 1;
}
- (Class)classFromSuper {
    return [super class];
}
@end

static void with_a_cold_and_a_warm_cache(void (^test)(Parent *object)) {
    Parent *object = class_createInstance(new_subclass(objc_getClass("Parent")), 0);
    test(object);
    test(object);
    [object release];
}

static void test_arguments_and_results(void) {
    with_a_cold_and_a_warm_cache(^(Parent *object) {
        CHECK([object i:1 i:2 i:3 i:4 i:5 i:6 i:7 d:1 d:2 d:3 d:4 d:5 d:6 d:7 d:8 d:9] == 9);
    });
    with_a_cold_and_a_warm_cache(^(Parent *object) { CHECK([object sum:3, 1.5, 2.5, 4.0] == 8); });
    with_a_cold_and_a_warm_cache(^(Parent *object) {
        CHECK_EQ([object big:7].n[8], 7);
        Pair pair = [object pair:(Pair){1, 2}];
        CHECK(pair.a == 2 && pair.b == 1);
        Point point = [object point:(Point){1, 2}];
        CHECK(point.x == 2 && point.y == 1);
        CHECK([object quad:(Quad){{1, 2, 3, 4}}].d[3] == 4);
        CHECK([object wide:1.25L] == 2.5L);
        CHECK([object turn:1 + 2 * I] == -2 + I);
        CHECK([object narrow:0.5F] == 0.5F);
        errno = EDOM;
        CHECK_EQ([object error], EDOM);
    });
}

static void test_super(void) {
    Child *child = [Child new];
    CHECK_EQ([child depth], 2);
    CHECK_EQ([child big:1].n[8], 2);
    CHECK_EQ([child classFromSuper], [Child class]);
    CHECK_EQ([Child receiver], [Child class]);
    [child release];
}

static void test_a_word_that_holds_a_class_is_an_instance(void) {
    Class word = [Child class];
    CHECK_EQ([(Child *)&word depth], 2);
}

static SEL own_name(id self, SEL _cmd) { return _cmd; }

static void test_the_cache_grows_under_readers(void) {
    enum { METHODS = 3000 };
    Class cls = new_subclass([NSObject class]);
    for (int i = 0; i < METHODS; i++) class_addMethod(cls, numbered_selector(i), (IMP)own_name, ":@:");
    id object = [cls new];
    in_parallel(^(int index) {
        for (int i = 0; i < 2 * METHODS; i++) {
            SEL sel = numbered_selector((i * (2 * index + 1)) % METHODS);
            CHECK_EQ(SEND(SEL, object, sel), sel);
        }
    });
    [object release];
}

#ifdef APPLE_FLAVOUR
static void test_nil_yields_zero(void) {
    Parent *volatile nothing = nil;
    // More rounds than the x87 stack has slots, so that an unbalanced one shows.
    for (int round = 0; round < 10; round++) {
        CHECK_EQ([nothing depth], 0);
        Pair pair = [nothing pair:(Pair){1, 2}];
        CHECK(pair.a == 0 && pair.b == 0);
        Point point = [nothing point:(Point){1, 2}];
        CHECK(point.x == 0 && point.y == 0);
        Quad quad = [nothing quad:(Quad){{1, 2, 3, 4}}];
        CHECK(quad.d[0] == 0 && quad.d[1] == 0 && quad.d[2] == 0 && quad.d[3] == 0);
        CHECK_EQ([nothing big:1].n[8], 0);
        CHECK([nothing wide:1] == 0);
        CHECK([nothing turn:1 + I] == 0);
        CHECK([nothing narrow:1] == 0);
    }
}

static void test_explicit_calls(void) {
    Child *child = [Child new];
    CHECK_EQ(objc_msgSend_noarg(child, @selector(self)), child);
    CHECK_EQ([child performSelector:@selector(class)], [Child class]);
    struct objc_super from_child = {child, [Child class]};
    int (*send_super)(struct objc_super *, SEL) = (int (*)(struct objc_super *, SEL))objc_msgSendSuper;
    int (*send_above)(struct objc_super *, SEL) = (int (*)(struct objc_super *, SEL))objc_msgSendSuper2;
    CHECK_EQ(send_super(&from_child, @selector(depth)), 2);
    CHECK_EQ(send_above(&from_child, @selector(depth)), 1);
    Method inherited = class_getInstanceMethod([Parent class], @selector(depth));
    CHECK_EQ(((int (*)(id, Method))method_invoke)(child, inherited), 1);
#ifdef __x86_64__
    Method big = class_getInstanceMethod([Parent class], @selector(big:));
    CHECK_EQ(((Big(*)(id, Method, long))method_invoke_stret)(child, big, 5).n[8], 5);
    struct objc_super from_parent = {child, [Parent class]};
    CHECK_EQ(((Big(*)(void *, SEL, long))objc_msgSendSuper_stret)(&from_parent, @selector(big:), 5).n[8], 5);
#endif
    [child release];
}
#endif

int main(void) {
    test_arguments_and_results();
    test_super();
    test_a_word_that_holds_a_class_is_an_instance();
    test_the_cache_grows_under_readers();
#ifdef APPLE_FLAVOUR
    test_nil_yields_zero();
    test_explicit_calls();
#endif
}
