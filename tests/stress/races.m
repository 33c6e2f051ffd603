// Narrow windows that the torture test would seldom hit.
// flags: -fno-objc-arc
#include "../runtime/runtime_check.h"

static void test_attributes_are_read_whole_while_replaced(void) {
    static const objc_property_attribute_t attributes[] = {{"T", "i"}, {"V", "_a_name_that_takes_more_room"}};
    Class cls = new_subclass([NSObject class]);
    class_addProperty(cls, "value", attributes, 1);
    objc_property_t property = class_getProperty(cls, "value");
    // Until the reader has seen many changes, so that the two overlap even on one processor.
    enum { CHANGES = 60 };
    __block int changes = 0;
    pthread_t writer = start_thread(^{
        for (unsigned round = 0; count_now(&changes) < CHANGES; round++, sched_yield())
            class_replaceProperty(cls, "value", attributes, 1 + round % 2);
    });
    for (unsigned last = 1, count; count_now(&changes) < CHANGES; last = count) {
        objc_property_attribute_t *list = property_copyAttributeList(property, &count);
        for (unsigned i = 0; i < count; i++) CHECK_STR(list[i].value, attributes[i].value);
        CHECK(!list[count].name);
        free(list);
        if (count != last) count_up(&changes);
    }
    join_thread(writer);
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
}
