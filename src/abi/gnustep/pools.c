// Whose autorelease pools are used. The runtime's own are, unless the program has an NSAutoreleasePool that
// lacks the marker -_ARCCompatibleAutoreleasePool. With the marker, that class is built on the runtime's.
#include "abi/gnustep/counting.h"
#include "abi/gnustep/flavour.h"
#include "dispatch/lookup.h"
#include "object/pool.h"

static _Atomic(Class) foreign_pools;
static _Atomic bool any_pool_was_pushed;
static SEL add_object;

static id add_to_foreign_pool(id object) {
    ((void (*)(Class, SEL, id))objc_msgSend)(foreign_pools, add_object, object);
    return object;
}

void pools_meet_class(Class cls) {
    if (class_getInstanceMethod(cls, sel_registerName("_ARCCompatibleAutoreleasePool"))) return;
    add_object = sel_registerName("addObject:");
    foreign_pools = cls;
    pools_divert(add_to_foreign_pool);
}

// A returned object that nobody has claimed belongs to the pool that is in place now.
static void settle_returned_object(void) { pool_pop(pool_push()); }

static SLOW_PATH void *push_slowly(void) {
    if (!foreign_pools) {
        RELAXED_STORE(&any_pool_was_pushed, true);
        return pool_push();
    }
    settle_returned_object();
    return send((id)foreign_pools, SEL_NEW);
}

static SLOW_PATH void pop_foreign(id pool) {
    settle_returned_object();
    send(pool, SEL_RELEASE);
}

OVERRIDE(void *, objc_autoreleasePoolPush, void) {
    return likely(RELAXED_LOAD(&any_pool_was_pushed) && !RELAXED_LOAD(&foreign_pools)) ? pool_push()
                                                                                       : push_slowly();
}

// The runtime's tokens are odd, and a foreign pool is an object.
OVERRIDE(void, objc_autoreleasePoolPop, void *token) {
    if (likely(!is_in_memory(token)))
        pool_pop(token);
    else
        pop_foreign(token);
}

static void clear_flag(bool **flag) { **flag = false; }

// An -autorelease usually leads back here, through +[NSAutoreleasePool addObject:].
static id send_autorelease_once(id object) {
    if (thread_state()->is_sending_autorelease) return _objc_rootAutorelease(object);
    bool *is_sending AT_SCOPE_END(clear_flag) = &thread_state()->is_sending_autorelease;
    *is_sending = true;
    return send(object, SEL_AUTORELEASE);
}

// As on libobjc2, once the runtime's pools are in use they take any object without asking it.
id abi_autorelease(id object) {
    enum counting counting = counting_of(object);
    if (counting == NOT_COUNTED) return object;
    if (counting == COUNTED_AS_BLOCK && !block_is_on_heap((struct block *)object)) return object;
    if (counting == COUNTED_BY_MESSAGE && (foreign_pools || !RELAXED_LOAD(&any_pool_was_pushed)))
        return send_autorelease_once(object);
    return _objc_rootAutorelease(object);
}

EXPORTED unsigned long objc_arc_autorelease_count_np(void) { return pool_count(nil); }

EXPORTED unsigned long objc_arc_autorelease_count_for_object_np(id object) {
    return object ? pool_count(object) : 0;
}
