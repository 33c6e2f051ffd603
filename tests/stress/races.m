// Narrow windows that the torture test would seldom hit.
// flags: -fno-objc-arc
#include "../runtime/runtime_check.h"

static void test_attributes_are_read_whole_while_replaced(void) {
    static const objc_property_attribute_t attributes[] = {{"T", "i"}, {"V", "_a_name_that_takes_more_room"}};
    Class cls = new_subclass([NSObject class]);
    class_addProperty(cls, "value", attributes, 1);
    objc_property_t property = class_getProperty(cls, "value");
    in_parallel(^(int index) {
        for (unsigned round = 0; round < 20000; round++) {
            if (index == 0) class_replaceProperty(cls, "value", attributes, 1 + round % 2);
            unsigned count;
            objc_property_attribute_t *list = property_copyAttributeList(property, &count);
            for (unsigned i = 0; i < count; i++) CHECK_STR(list[i].value, attributes[i].value);
            CHECK(!list[count].name);
            free(list);
        }
    });
}

// Such an object has no flags of its own; its class notes that it may have weak references.
static void test_a_plain_isa_changes_as_its_first_weak_reference_forms(void) {
    enum { OBJECTS = 1000 };
    static Class objects[OBJECTS], new_classes[OBJECTS];
    static id variables[OBJECTS];
    for (int i = 0; i < OBJECTS; i++) {
        objc_constructInstance([new_subclass([NSObject class]) self], &objects[i]);
        new_classes[i] = [new_subclass([NSObject class]) self];
    }
    __block int arrivals = 0;
    void (^meet)(int) = ^(int round) {
        count_up(&arrivals);
        await_count(&arrivals, 2 * (round + 1));
    };
    pthread_t changer = start_thread(^{
        for (int i = 0; i < OBJECTS; i++) {
            if (i % 10 == 0) meet(i / 10);
            object_setClass((id)&objects[i], new_classes[i]);
        }
    });
    for (int i = 0; i < OBJECTS; i++) {
        if (i % 10 == 0) meet(i / 10);
        objc_initWeak(&variables[i], (id)&objects[i]);
    }
    join_thread(changer);
    for (int i = 0; i < OBJECTS; i++) {
        objc_destructInstance((id)&objects[i]);
        CHECK(!variables[i]);
    }
}

// Its retain, which an atomic getter sends with the property locked, runs a block.
@interface Reentrant : NSObject
@property (retain) id value;
@end

static __thread void (^during_retain)(void);

@implementation Reentrant
- (id)retain {
    void (^block)(void) = during_retain;
    during_retain = nil;
    if (block) block();
    return [super retain];
}
@end

// In the first round one thread has the lock to itself until another asks for it; in the second it is shared.
static void test_a_getter_is_reentered_while_another_thread_waits(void) {
    Reentrant *object = [Reentrant new];
    object.value = object;
    for (int round = 0; round < 2; round++) {
        __block pthread_t setter;
        __block int began = 0, ended = 0;
        void (^set)(void) = ^{
            count_up(&began);
            object.value = [Reentrant class];
            count_up(&ended);
        };
        during_retain = ^{
            setter = start_thread(set);
            await_count(&began, 1);
            for (int i = 0; i < 20; i++) {
                usleep(1000);
                CHECK(object.value == object && count_now(&ended) == 0);
            }
        };
        @autoreleasepool {
            CHECK_EQ(object.value, object);
            join_thread(setter);
            CHECK_EQ(object.value, [Reentrant class]);
        }
        object.value = object;
    }
    object.value = nil;
    CHECK_EQ([object retainCount], 1);
    [object release];
}

int main(void) {
    test_a_getter_is_reentered_while_another_thread_waits();
    test_attributes_are_read_whole_while_replaced();
    test_a_plain_isa_changes_as_its_first_weak_reference_forms();
}
