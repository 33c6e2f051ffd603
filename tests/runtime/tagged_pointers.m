// Tagged pointers are objects with no memory: they answer messages, and are never counted or freed.
// flags: -fno-objc-arc
#include "runtime_check.h"

#include <objc/objc-gdb.h>

typedef struct {
    long n[5];
} Big;

@interface Small : NSObject
@end
@implementation Small
- (intptr_t)value {
    return _objc_getTaggedPointerSignedValue(self);
}
- (Big)big {
    return (Big){.n[4] = [self value]};
}
@end

@interface Extended : Small
@end
@implementation Extended
- (intptr_t)value {
    return [super value];
}
@end

static void test_tag(objc_tag_index_t tag, Class cls, int payload_bits) {
    CHECK(!_objc_getClassForTag(tag));
    _objc_registerTaggedPointerClass(tag, cls);
    CHECK_EQ(_objc_getClassForTag(tag), cls);

    intptr_t lowest = -((intptr_t)1 << (payload_bits - 1));
    Small *object = _objc_makeTaggedPointer(tag, (uintptr_t)lowest);
    CHECK_EQ(_objc_getTaggedPointerTag(object), tag);
    CHECK_EQ(_objc_getTaggedPointerValue(object), -lowest);
    CHECK_EQ([object value], lowest);
    CHECK_EQ([object big].n[4], lowest);
    CHECK_EQ(object_getClass(object), cls);
    CHECK(!object_isClass(object) && [object isKindOfClass:[Small class]]);

    id weak;
    objc_initWeak(&weak, object);
    @autoreleasepool {
        CHECK_EQ([[object retain] autorelease], object);
        [object release];
        SEND(void, object, @selector(release));
        CHECK_EQ(objc_loadWeak(&weak), object);
    }
    objc_destroyWeak(&weak);

    objc_setAssociatedObject(object, &tag, cls, OBJC_ASSOCIATION_RETAIN);
    CHECK_EQ(objc_getAssociatedObject(object, &tag), cls);
    objc_removeAssociatedObjects(object);
    CHECK(!objc_getAssociatedObject(object, &tag));
}

static void test_a_debugger_can_decode_one(void) {
    uintptr_t bits = (uintptr_t)_objc_makeTaggedPointer(OBJC_TAG_1, 99);
    uintptr_t slot = bits >> objc_debug_taggedpointer_slot_shift & objc_debug_taggedpointer_slot_mask;
    CHECK_EQ(objc_debug_taggedpointer_classes[slot], [Small class]);
    bits = (bits ^ objc_debug_taggedpointer_obfuscator) << objc_debug_taggedpointer_payload_lshift;
    CHECK_EQ(bits >> objc_debug_taggedpointer_payload_rshift, 99);
}

int main(void) {
    test_tag(OBJC_TAG_1, objc_getClass("Small"), 60);
    test_tag(OBJC_TAG_Last52BitPayload, objc_getClass("Extended"), 52);
    test_a_debugger_can_decode_one();
    CHECK_DIES("two different classes", _objc_registerTaggedPointerClass(OBJC_TAG_1, [Extended class]));
    CHECK_DIES("264 is invalid", _objc_registerTaggedPointerClass(OBJC_TAG_RESERVED_264, [Small class]));
    CHECK_DIES("tag", [(id)_objc_makeTaggedPointer(OBJC_TAG_NSManagedObjectID, 1) value]);
    CHECK_DIES("tag", [(id)_objc_makeTaggedPointer((objc_tag_index_t)100, 1) value]);
}
