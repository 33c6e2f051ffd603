// A thread's pools are one growable stack of objects. Pushing a pool adds an odd word, which is also its
// token: it holds its own position and a serial number, so a token is live exactly while it is found there.
// Objects autoreleased with no pool lie at the bottom, and are released when the thread exits.
//
// The handshake. A callee parks its result with its return address. A caller that claims the result in its
// very next call has a return address 8 bytes further on, on both processors, and takes the reference over.
// A parked object that nobody claims is autoreleased before anything else happens to the stack.
#include "object/pool.h"

#include "base/memory.h"
#include "base/switches.h"
#include "dispatch/initialize.h"
#include "object/arc.h"

#include <string.h>

enum { CLAIM_DISTANCE = 8, FIRST_CAPACITY = 512, LARGEST_KEPT_CAPACITY = 1 << 16, ENTRIES_PER_PAGE = 512 };

static PER_THREAD struct {
    id *top, *bottom;
    id *limit; // of the fast path: the end of the stack, or NULL while each entry is watched or diverted
    id parked;
    uintptr_t claimant; // the return address that may claim it
    uint32_t serial, capacity;
} stack;

static exit_hook drain_hook;
static bool wipes_entries; // for a leak checker, which would take a popped entry for a reference
static uint32_t largest_untidied_capacity;
static id (*_Atomic diverter)(id object);
static _Atomic size_t suspicious_depth; // 0 if none is, or once it has been reported

BREAKPOINT(objc_autoreleaseNoPool)
BREAKPOINT(objc_autoreleasePoolInvalid)

static size_t depth(void) { return ((uintptr_t)stack.top - (uintptr_t)stack.bottom) / sizeof(id); }

static void resize(uint32_t capacity) {
    size_t old_depth = depth();
    stack.bottom = memory_resize(stack.bottom, capacity * sizeof(id));
    stack.top = stack.bottom + old_depth;
    stack.capacity = capacity;
    if (wipes_entries) memset(stack.top, 0, (capacity - old_depth) * sizeof(id));
    bool is_watched = switch_is_on(OBJC_DEBUG_MISSING_POOLS) || RELAXED_LOAD(&suspicious_depth) || diverter;
    stack.limit = is_watched ? NULL : stack.bottom + capacity;
}

static void begin(void) {
    resize(FIRST_CAPACITY);
    exit_hook_arm(drain_hook);
    stack.serial = thread_self() * 0x9e3779b1U; // so that another thread's token is not taken for one of ours
}

static bool is_token(id entry) { return (uintptr_t)entry & 1; }

static void grow(void) {
    if (stack.capacity > INT32_MAX / 2)
        fatal("this thread's autorelease pools hold %zu objects, which is the limit; "
              "put an @autoreleasepool inside the loop that makes them",
              depth());
    LOG_IF(OBJC_PRINT_POOL_HIGHWATER,
           "POOL HIGHWATER: new high water mark of %zu pending releases for thread %u", depth(),
           thread_self());
    resize(2 * stack.capacity);
}

// The object is leaked, as on Apple's runtime, so that the stack stays empty and the next is reported too.
static id report_missing_pool(id object) {
    objc_autoreleaseNoPool();
    COMPLAIN_IF(OBJC_DEBUG_MISSING_POOLS,
                "MISSING POOLS: Object %p of class %s autoreleased with no pool in place - "
                "just leaking - break on objc_autoreleaseNoPool() to debug",
                (void *)object, object_getClassName(object));
    return object;
}

static SLOW_PATH id add_slowly(id entry) {
    if (diverter && !is_token(entry)) return diverter(entry);
    if (switch_is_on(OBJC_DEBUG_MISSING_POOLS) && depth() == 0 && !is_token(entry))
        return report_missing_pool(entry);
    if (!stack.bottom) begin();
    if (depth() == stack.capacity) grow();
    *stack.top++ = entry;
    if (depth() == RELAXED_LOAD(&suspicious_depth) && atomic_exchange(&suspicious_depth, 0)) {
        warn("Large Autorelease Pool: thread %u has %zu pending releases", thread_self(), depth());
        warn_backtrace();
    }
    return entry;
}

FAST_PATH id add(id entry) {
    return likely((uintptr_t)stack.top < (uintptr_t)stack.limit) ? *stack.top++ = entry : add_slowly(entry);
}

FAST_PATH id autorelease_by_override(id object) {
    return ABI_COUNTS_BY_MESSAGE ? send(object, SEL_AUTORELEASE) : abi_autorelease(object);
}

static SLOW_PATH void autorelease_parked(void) {
    while (stack.parked) {
        id object = stack.parked;
        stack.parked = nil;
        if (likely(class_has(class_in_memory(object), CLASS_PLAIN_COUNTING)))
            add(object);
        else
            autorelease_by_override(object);
    }
}

FAST_PATH void settle_parked(void) {
    if (unlikely(stack.parked)) autorelease_parked();
}

static SLOW_PATH id autorelease_slowly(id object) {
    struct object_view view = view_of(object);
    if (class_isMetaClass(view.cls) || object_is_dying(object, view)) return object;
    settle_parked();
    return add(object);
}

FAST_PATH bool is_counted_and_alive(struct object_view view) {
    return likely(view.has_count_word) && likely(count_in(view.word) - 1 < COUNT_DYING_ZONE - 1);
}

FAST_PATH id autorelease(id object, struct object_view view) {
    return is_counted_and_alive(view) && likely(!stack.parked) ? add(object) : autorelease_slowly(object);
}

id _objc_rootAutorelease(id object) {
    return is_in_memory(object) ? autorelease(object, view_of(object)) : object;
}

id objc_autorelease(id object) {
    if (!is_in_memory(object)) return object;
    struct object_view view = view_of(object);
    return likely(view.flags & CLASS_PLAIN_COUNTING) ? autorelease(object, view)
                                                     : autorelease_by_override(object);
}

id objc_retainAutorelease(id object) { return objc_autorelease(arc_retain(object)); }

void *pool_push(void) {
    settle_parked();
    if (unlikely(!stack.bottom)) begin();
    return add((id)((uintptr_t)++stack.serial << 32 | depth() << 1 | 1));
}

// A dealloc may add to the stack, or move it, so nothing about it is remembered across a release.
static void release_down_to(size_t level) {
    for (;;) {
        settle_parked();
        if (depth() <= level) return;
        id entry = *--stack.top;
        if (likely(!is_token(entry))) arc_release(entry);
    }
}

static SLOW_PATH _Noreturn void fail_to_pop(void *token) {
    warn("Invalid or prematurely-freed autorelease pool %p. Set a breakpoint on objc_autoreleasePoolInvalid "
         "to debug. It was already popped, with an outer pool or by itself, or belongs to another thread; "
         "pop each pool once, innermost first.",
         token);
    objc_autoreleasePoolInvalid();
    fatal("Invalid autorelease pools are a fatal error");
}

static SLOW_PATH void tidy_after_pop(void) {
    if (stack.capacity > LARGEST_KEPT_CAPACITY && depth() < LARGEST_KEPT_CAPACITY / 2)
        resize(LARGEST_KEPT_CAPACITY);
    for (size_t i = depth(); wipes_entries && i < stack.capacity && stack.bottom[i]; i++)
        stack.bottom[i] = nil;
}

void pool_pop(void *token) {
    size_t level = (uint32_t)(uintptr_t)token >> 1;
    if (ABI_POOLS_POP_ONCE && unlikely(level >= depth() || stack.bottom[level] != token)) fail_to_pop(token);
    release_down_to(level);
    if (unlikely(stack.capacity > largest_untidied_capacity)) tidy_after_pop();
}

void *objc_autoreleasePoolPush(void) { return pool_push(); }

void objc_autoreleasePoolPop(void *token) { pool_pop(token); }

size_t pool_count(id object) {
    settle_parked();
    size_t count = 0;
    for (id *entry = stack.bottom; entry != stack.top; entry++)
        count += object ? *entry == object : !is_token(*entry);
    return count;
}

void pools_divert(id (*add_elsewhere)(id object)) {
    diverter = add_elsewhere;
    stack.limit = NULL;
}

static void drain_at_exit(void *unused) {
    (void)unused;
    release_down_to(0);
    free(stack.bottom);
    stack.bottom = stack.top = stack.limit = NULL;
}

void pools_start(void) {
    wipes_entries = checker_is_watching();
    largest_untidied_capacity = wipes_entries ? 0 : LARGEST_KEPT_CAPACITY;
    drain_hook = exit_hook_create(drain_at_exit);
    RELAXED_STORE(&suspicious_depth, (size_t)switch_number(OBJC_DEBUG_POOL_DEPTH, 0) * ENTRIES_PER_PAGE);
}

FAST_PATH id park(id object, const void *return_address) {
    stack.parked = object;
    stack.claimant = (uintptr_t)return_address + CLAIM_DISTANCE;
    return object;
}

// +initialize runs now, for the autorelease could come later in any context.
static SLOW_PATH id return_slowly(id object, const void *return_address) {
    class_ensure_initialized(class_in_memory(object));
    struct object_view view = view_of(object);
    if (view.flags & CLASS_META) return objc_autorelease(object);
    bool counted_here = view.has_count_word || (view.flags & CLASS_PLAIN_COUNTING);
    if (counted_here && object_is_dying(object, view)) return objc_autorelease(object);
    settle_parked();
    if (!stack.bottom) begin();
    return park(object, return_address);
}

FAST_PATH id return_result(id object, const void *return_address) {
    if (!is_in_memory(object)) return object;
    struct object_view view = view_of(object);
    if (likely(view.flags & CLASS_INITIALIZED) && is_counted_and_alive(view) && likely(!stack.parked) &&
        likely(stack.bottom))
        return park(object, return_address);
    return return_slowly(object, return_address);
}

id pool_return(id object, const void *return_address) { return return_result(object, return_address); }

void pool_pass_on_return(const void *from, const void *to) {
    if (stack.claimant == (uintptr_t)from + CLAIM_DISTANCE) stack.claimant = (uintptr_t)to + CLAIM_DISTANCE;
}

void pool_forget_returned(id dead_object) {
    if (stack.parked == dead_object) stack.parked = nil;
}

id objc_autoreleaseReturnValue(id object) { return return_result(object, __builtin_return_address(0)); }

id objc_retainAutoreleaseReturnValue(id object) {
    return return_result(arc_retain(object), __builtin_return_address(0));
}

FAST_PATH bool claim(id object, const void *return_address) {
    if (stack.parked != object || stack.claimant != (uintptr_t)return_address) return false;
    stack.parked = nil;
    return true;
}

static SLOW_PATH id settle_and_retain(id object) {
    autorelease_parked();
    return arc_retain(object);
}

// A class with its own counting must hear of the callee's autorelease before the caller's retain.
FAST_PATH id retain_unclaimed(id object) {
    return unlikely(stack.parked == object && object) ? settle_and_retain(object) : arc_retain(object);
}

id objc_retainAutoreleasedReturnValue(id object) {
    return claim(object, __builtin_return_address(0)) ? object : retain_unclaimed(object);
}

// On arm64 its callers leave out the one instruction that stands between the two calls.
id objc_claimAutoreleasedReturnValue(id object) {
    const char *caller = __builtin_return_address(0);
    return claim(object, caller) || claim(object, caller + CLAIM_DISTANCE / 2) ? object
                                                                               : retain_unclaimed(object);
}

id objc_unsafeClaimAutoreleasedReturnValue(id object) {
    if (claim(object, __builtin_return_address(0)))
        arc_release(object);
    else
        settle_parked();
    return object;
}
