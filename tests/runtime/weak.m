// Weak references.
// flags: -fno-objc-arc
#include "mortal.h"

@interface Choosy : Mortal
@property BOOL refuses;
@end
@implementation Choosy
- (BOOL)_isDeallocating {
    note("asked");
    return _refuses;
}
- (BOOL)_tryRetain {
    note("tried");
    return !_refuses && [super _tryRetain];
}
@end

static id peek(id *variable) {
    id object = objc_loadWeakRetained(variable);
    [object release];
    return object;
}

static void test_copy_move_and_destroy(void) {
    id object = [Mortal new], original, copied, moved, destroyed;
    CHECK_EQ(objc_initWeak(&original, object), object);
    objc_copyWeak(&copied, &original);
    objc_copyWeak(&destroyed, &original);
    objc_moveWeak(&moved, &original);
    objc_destroyWeak(&destroyed);
    CHECK(!original && peek(&copied) == object && peek(&moved) == object);
    [object release];
    CHECK_DEATHS(1);
    CHECK(!copied && !moved);
    CHECK_EQ(destroyed, object);
}

static void test_during_dealloc(void) {
    static id variable, other;
    id object = new_mortal(^(id dying) {
        CHECK(variable == dying && !peek(&variable));
        CHECK(!objc_initWeakOrNil(&other, dying) && !objc_storeWeakOrNil(&other, dying));
        objc_copyWeak(&other, &variable);
        CHECK(!other);
        CHECK_DIES("of class Mortal", objc_storeWeak(&other, dying));
    });
    objc_initWeak(&variable, object);
    [object release];
    CHECK(!variable);
    CHECK_DEATHS(1);
}

static void test_a_class_with_its_own_count_is_asked(void) {
    Choosy *object = [Choosy new];
    id variable, other;
    objc_initWeak(&variable, object);
    CHECK_EQ(peek(&variable), object);
    CHECK_LOG("asked tried");
    object.refuses = YES;
    CHECK(!peek(&variable) && !objc_initWeakOrNil(&other, object));
    CHECK_LOG("tried asked");
    [object release];
    CHECK_DEATHS(1);
}

static void test_classes_can_be_referents(void) {
    Class cls = new_subclass([NSObject class]);
    id variable;
    objc_initWeak(&variable, cls);
    CHECK_EQ(peek(&variable), cls);
    objc_disposeClassPair(cls);
    CHECK(!variable);
}

static void test_random_stores_and_deaths_match_a_model(void) {
    enum { OBJECTS = 300, VARIABLES = 2000 };
    static id objects[OBJECTS], variables[VARIABLES], model[VARIABLES];
    for (int step = 0; step < 50000; step++) {
        // Low indexes are likelier, so that some objects have many referrers.
        size_t o = check_random() % (1 + check_random() % OBJECTS), v = check_random() % VARIABLES;
        if (!objects[o]) objects[o] = [NSObject new];
        CHECK_EQ(peek(&variables[v]), model[v]);
        model[v] = objc_storeWeak(&variables[v], objects[o]);
        if (step % 50) continue;
        for (v = 0; v < VARIABLES; v++)
            if (model[v] == objects[o]) model[v] = nil;
        [objects[o] release];
        objects[o] = nil;
    }
    for (int o = 0; o < OBJECTS; o++) [objects[o] release];
    for (int v = 0; v < VARIABLES; v++) CHECK(!variables[v]);
}

static void test_a_racing_load_gives_a_live_object_or_nil(void) {
    enum { ROUNDS = 20000 };
    static id variables[8];
    in_parallel(^(int index) {
        for (int round = 0; round < ROUNDS; round++) {
            id *variable = &variables[(round + index) % COUNT_OF(variables)], copy;
            id object = [Mortal new];
            objc_storeWeak(variable, object);
            objc_copyWeak(&copy, &variables[check_random() % COUNT_OF(variables)]);
            [object release];
            id loaded = objc_loadWeakRetained(round % 2 ? variable : &copy);
            CHECK(!loaded || ([loaded class] == [Mortal class] && !_objc_rootIsDeallocating(loaded)));
            [loaded release];
            objc_destroyWeak(&copy);
        }
    });
    CHECK_DEATHS(THREADS * ROUNDS);
    for (size_t i = 0; i < COUNT_OF(variables); i++) CHECK(!variables[i]);
}

static void test_storing_what_the_variable_already_holds(void) {
    id object = [Mortal new], assigned = object, stored = nil;
    objc_storeWeak(&assigned, object);
    objc_storeWeak(&stored, object);
    objc_storeWeak(&stored, object);
    [object release];
    CHECK(!assigned && !stored);
    CHECK_DEATHS(1);
}

int main(void) {
    test_copy_move_and_destroy();
    test_during_dealloc();
    test_storing_what_the_variable_already_holds();
    test_a_class_with_its_own_count_is_asked();
    test_classes_can_be_referents();
    test_random_stores_and_deaths_match_a_model();
    test_a_racing_load_gives_a_live_object_or_nil();
}
