// Creating, copying, re-classing and destroying instances.
//
// A class whose instances all have blocks of its own size names their bin in its flags, so that neither birth
// nor death has to work it out. Extra bytes or a change of class mark the class odd-sized, after which each
// death asks the allocator.
#include "object/instance.h"

#include "base/switches.h"
#include "dispatch/initialize.h"
#include "model/method.h"
#include "model/selector.h"
#include "object/arc.h"
#include "object/pool.h"

#include <string.h>

enum { MALLOC_ALIGNMENT = 16, SMALLEST_INSTANCE = 16 };

static size_t block_size(Class cls, size_t extra_bytes) {
    size_t size = ABI_OBJECT_PREFIX + class_instance_size(cls) + extra_bytes;
    return size < SMALLEST_INSTANCE ? SMALLEST_INSTANCE : size;
}

size_t instance_bin(Class cls) {
    return class_record(cls)->alignment > MALLOC_ALIGNMENT ? 0 : block_bin_for(block_size(cls, 0));
}

static void mark_odd_sized(Class cls) {
    if (!class_has(cls, CLASS_ODD_SIZED)) class_set_flags(cls, CLASS_ODD_SIZED);
}

FAST_PATH id call_structor(Class cls, id object, enum known_selector which) {
    Method method = which == SEL_CONSTRUCT ? class_record(cls)->constructor : class_record(cls)->destructor;
    IMP imp = method ? method_imp(method) : NULL;
    if (!imp) return object;
    LOG_IF(OBJC_PRINT_CXX_CTORS, "CXX: calling C++ %s for class %s",
           which == SEL_CONSTRUCT ? "constructors" : "destructors", class_getName(cls));
    return ((id(*)(id, SEL))imp)(object, known_selectors[which]);
}

FAST_PATH void run_destructors(id object, Class cls) {
    for (; cls && class_has(cls, CLASS_HAS_DESTRUCTORS); cls = class_superclass(cls))
        call_structor(cls, object, SEL_DESTRUCT);
}

// Superclasses first. If one fails, those that succeeded are destroyed again.
static bool run_constructors(id object, Class cls) {
    if (!cls || !class_has(cls, CLASS_HAS_CONSTRUCTORS)) return true;
    if (!run_constructors(object, class_superclass(cls))) return false;
    if (call_structor(cls, object, SEL_CONSTRUCT)) return true;
    run_destructors(object, class_superclass(cls));
    return false;
}

static SLOW_PATH void *allocate_aligned(size_t size, size_t alignment) {
    void *block = aligned_alloc(alignment, ROUND_UP(size, alignment));
    if (block) OBSERVE(did_allocate, block, size, ALLOCATION_INSTANCE);
    return block;
}

static id allocate(Class cls, size_t extra_bytes) {
    size_t alignment = class_realize(cls)->alignment;
    if (unlikely(extra_bytes > PTRDIFF_MAX / 2)) return nil;
    if (extra_bytes || class_has(cls, CLASS_UNDER_CONSTRUCTION)) mark_odd_sized(cls);

    size_t size = block_size(cls, extra_bytes), bin = block_bin_for(size);
    void *block = likely(alignment <= MALLOC_ALIGNMENT) ? block_cache_allocate(size, ALLOCATION_INSTANCE)
                                                        : allocate_aligned(size, alignment);
    if (unlikely(!block)) return nil;
    if (likely(bin && alignment <= MALLOC_ALIGNMENT))
        instance_zero(block, bin);
    else
        memset(block, 0, size);
    return instance_begin(block, cls);
}

id instance_create(Class cls, size_t extra_bytes) {
    id object = allocate(cls, extra_bytes);
    if (likely(!class_has(cls, CLASS_HAS_CONSTRUCTORS)) || !object || run_constructors(object, cls))
        return object;
    block_cache_free_any(count_word(object));
    return nil;
}

id class_createInstance(Class cls, size_t extra_bytes) {
    if (!cls) return nil;
    id object = extra_bytes ? nil : instance_create_cached(cls);
    return likely(object) ? object : instance_create(cls, extra_bytes);
}

id objc_constructInstance(Class cls, void *bytes) {
    if (!cls || !bytes) return nil;
    class_realize(cls);
    RELAXED_STORE(isa_word(bytes), (uintptr_t)cls);
    return run_constructors(bytes, cls) ? bytes : nil;
}

void instance_clear_side_tables(id object) {
    struct object_view view = view_of(object);
    bool may_have_any = !view.has_count_word && (view.flags & CLASS_HAS_SIDE_DATA);
    if (may_have_any || (view.word & COUNT_HAS_ASSOCIATIONS)) associations_clear(object);
    if (may_have_any || (view.word & COUNT_WEAKLY_REFERENCED)) weak_clear(object);
    if (may_have_any) count_clear(object);
}

static void destruct(id object) {
    Class cls = class_in_memory(object);
    class_realize(cls);
    run_destructors(object, cls);
    instance_clear_side_tables(object);
    pool_forget_returned(object);
}

void *objc_destructInstance(id object) {
    if (!is_in_memory(object)) return object;
    destruct(object);
    OBSERVE(did_destruct, object);
    return object;
}

static SLOW_PATH void dispose_slowly(id object) {
    destruct(object);
    struct object_view view = view_of(object);
    if (view.has_count_word && !(view.flags & CLASS_ODD_SIZED))
        block_bin_give(count_word(object), view.flags >> CLASS_BIN_SHIFT);
    else
        block_cache_free_any(count_word(object));
}

void instance_dispose(id object) {
    struct object_view view = view_of(object);
    if (likely(view.has_count_word && !(view.word & (COUNT_HAS_ASSOCIATIONS | COUNT_WEAKLY_REFERENCED)) &&
               (view.flags & (CLASS_HAS_DESTRUCTORS | CLASS_ODD_SIZED | CLASS_PLAIN_COUNTING)) ==
                   CLASS_PLAIN_COUNTING))
        block_bin_give(count_word(object), view.flags >> CLASS_BIN_SHIFT);
    else
        dispose_slowly(object);
}

id object_dispose(id object) {
    if (is_in_memory(object)) instance_dispose(object);
    return nil;
}

struct copying {
    char *original, *copy;
};

static void adopt_reference(size_t offset, enum ownership ownership, void *context) {
    struct copying *copying = context;
    id *slot = (id *)(copying->copy + offset);
    if (ownership == OWNERSHIP_STRONG)
        arc_retain(*slot);
    else
        objc_copyWeak(slot, (id *)(copying->original + offset));
}

id object_copy(id object, size_t extra_bytes) {
    if (!is_in_memory(object)) return object;
    Class cls = class_in_memory(object);
    id copy = allocate(cls, extra_bytes);
    if (!copy) return nil;
    memcpy(copy + 1, object + 1, class_instance_size(cls) + extra_bytes - sizeof *object);
    struct copying copying = {(char *)object, (char *)copy};
    for (; cls; cls = class_superclass(cls)) abi_visit_references(cls, adopt_reference, &copying);
    return copy;
}

Class object_setClass(id object, Class cls) {
    if (is_in_memory(object) && cls) class_ensure_initialized(cls);
    return instance_set_class(object, cls);
}

Class instance_set_class(id object, Class cls) {
    if (!is_in_memory(object) || !cls) return class_of(object);
    class_realize(cls);
    uintptr_t isa = RELAXED_LOAD(isa_word(object));
    Class old = class_in(isa);
    if (old) {
        class_realize(old);
        block_watch(object); // under its new class it will not be known for a block
        if (class_has(old, CLASS_ODD_SIZED) || instance_bin(old) != instance_bin(cls)) mark_odd_sized(cls);
    }
    if (isa != (uintptr_t)old) return class_in(count_word_replace(object, ABI_CLASS_MASK, (uintptr_t)cls));
    old = class_in(atomic_exchange(isa_word(object), (uintptr_t)cls));
    if (old && (atomic_load(&old->flags) & CLASS_HAS_SIDE_DATA)) count_mark_class_of(object);
    return old;
}
