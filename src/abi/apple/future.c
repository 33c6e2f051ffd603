// Future classes. A promise is a class with a name and no metaclass, which is in neither the class table nor
// the tree. Fulfilling it copies the compiled class over it; the compiled one is then never used again.
// Everything here changes under runtime_lock.
#include "abi/apple/future.h"

#include "abi/apple/compiled.h"
#include "abi/apple/image.h"
#include "base/memory.h"
#include "base/switches.h"
#include "model/cache.h"
#include "model/class_table.h"

struct promise {
    struct objc_class cls;
    void *record_word;
    struct class_record record; // answers for the class until it arrives
};

static struct map promises; // from an interned name, until fulfilled
static struct map moved;    // from a compiled class to its promise

static Class make_promise(const char *name) {
    struct promise *promise = memory_allocate(sizeof *promise);
    Class cls = &promise->cls;
    promise->record = (struct class_record){.name = name, .instance_class = cls};
    *class_record_word(cls) = &promise->record;
    atomic_init(&cls->buckets, empty_cache);
    class_publish(cls);
    map_insert(&promises, name, cls);
    LOG_IF(OBJC_PRINT_FUTURE_CLASSES, "FUTURE: reserving %p for %s", (void *)cls, name);
    return cls;
}

Class objc_getFutureClass(const char *name) {
    if (!name) return Nil;
    HOLD_LOCK(&runtime_lock);
    Class cls = class_table_find(name);
    if (cls) return cls;
    name = class_table_intern(name);
    cls = map_get(&promises, name);
    return cls ? cls : make_promise(name);
}

BOOL _class_isFutureClass(Class cls) {
    HOLD_LOCK(&runtime_lock);
    return cls && !cls->isa;
}

static void move_if_promised(Class compiled) {
    if (compiled_class_of(compiled->isa)->owner) return; // an earlier image's, by symbol interposition
    const char *name = class_table_intern(compiled_class_of(compiled)->name);
    Class cls = map_take(&promises, name);
    if (!cls) return;
    LOG_IF(OBJC_PRINT_FUTURE_CLASSES, "FUTURE: using %p instead of %p for %s", (void *)cls, (void *)compiled,
           name);
    RELAXED_STORE(&cls->flags, 0);
    cls->isa = compiled->isa;
    RELAXED_STORE(&cls->superclass, class_superclass(compiled));
    *class_record_word(cls) = *class_record_word(compiled);
    map_insert(&moved, compiled, cls);
}

static Class destination_of(Class cls) {
    Class destination = map_get(&moved, cls);
    return destination ? destination : cls;
}

static void redirect(const struct image_descriptor *sections) {
    struct section lists[] = {sections->classes, sections->nonlazy_classes, sections->class_refs,
                              sections->super_refs};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        FOR_EACH_IN_SECTION(entry, lists[i]) *entry = destination_of(*entry);
    }
    FOR_EACH_IN_SECTION(entry, sections->classes) {
        Class cls = *entry;
        RELAXED_STORE(&cls->superclass, destination_of(class_superclass(cls)));
    }
    FOR_EACH_IN_SECTION(entry, sections->categories) {
        struct compiled_category *category = *entry;
        category->cls = destination_of(category->cls);
    }
}

void futures_fulfil(const struct list *new_images) {
    for (uint32_t i = 0; map_count(&promises) > 0 && i < new_images->count; i++) {
        const struct image *image = new_images->items[i];
        FOR_EACH_IN_SECTION(entry, image->descriptor->classes) move_if_promised(*entry);
    }
    for (uint32_t i = 0; map_count(&moved) > 0 && i < new_images->count; i++)
        redirect(((const struct image *)new_images->items[i])->descriptor);
}
