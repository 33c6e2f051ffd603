// Registering images. The first initializer of any image registers every image that is new to the process,
// and then runs its own +load methods. Registering interns selector references and announces protocols,
// classes and categories; it realises nothing.
//
// Only image initializers come here. The dynamic loader runs those on one thread at a time, except that a
// thread's dlopen can overlap those of the images loaded at launch, which are all registered by then.
#include "abi/apple/block_classes.h"
#include "abi/apple/compiled.h"
#include "abi/apple/exception.h"
#include "abi/apple/future.h"
#include "abi/apple/image.h"
#include "abi/apple/tagged.h"
#include "base/switches.h"
#include "dispatch/load.h"
#include "model/class_table.h"
#include "model/protocol.h"
#include "model/selector.h"
#include "object/start.h"

struct list registered_images;
const struct listener *image_listeners;
static bool any_class_lost; // to a weakly imported superclass that is absent

static size_t length_of(struct section section) { return (size_t)(section.end - section.start); }

static bool is_orphan(Class cls) {
    return !class_superclass(cls) && !class_has(cls, CLASS_REALIZED) &&
           !(compiled_class_of(cls)->flags & COMPILED_ROOT);
}

// Such a class vanishes, with its subclasses, categories and +load methods.
static bool is_lost(Class cls) {
    if (!cls) return true;
    if (!any_class_lost) return false;
    while (class_superclass(cls)) cls = class_superclass(cls);
    return is_orphan(cls);
}

static void register_names(const struct image *image, struct list *duplicates) {
    const struct image_descriptor *sections = image->descriptor;
    selectors_intern_all((const char **)sections->selector_refs.start, length_of(sections->selector_refs),
                         sizeof(SEL));
    FOR_EACH_IN_SECTION(entry, sections->protocols) protocol_announce(*entry);
    FOR_EACH_IN_SECTION(ref, sections->protocol_refs) *ref = protocol_announce(*ref)->object;

    class_table_reserve(length_of(sections->classes));
    FOR_EACH_IN_SECTION(entry, sections->classes) {
        Class cls = *entry;
        // Symbol interposition can make two images list the very same class.
        if (is_lost(cls) || compiled_class_of(cls->isa)->owner) continue;
        compiled_class_of(cls->isa)->owner = cls;
        if (class_table_announce(cls, compiled_class_of(cls)->name) != cls) list_append(duplicates, cls);
    }
}

static void register_categories(const struct image *image) {
    FOR_EACH_IN_SECTION(entry, image->descriptor->categories) {
        struct compiled_category *category = *entry;
        if (!is_lost(category->cls)) class_add_category(category->cls, category);
    }
    if (!any_class_lost) return;
    FOR_EACH_IN_SECTION(ref, image->descriptor->class_refs) {
        if (is_lost(*ref)) *ref = Nil;
    }
}

// Returns the listeners that are yet to hear of these images.
static const struct listener *register_images(const struct list *found, struct list *duplicates) {
    HOLD_LOCK(&runtime_lock);
    for (uint32_t i = 0; i < found->count; i++) {
        const struct image *image = found->items[i];
        if (image->descriptor->version != IMAGE_DESCRIPTOR_VERSION)
            fatal(
                "%s was linked with a newer Selkie (image format %u; this one reads %u); upgrade Selkie, or "
                "relink that file",
                image_file(image), image->descriptor->version, IMAGE_DESCRIPTOR_VERSION);
        FOR_EACH_IN_SECTION(entry, image->descriptor->classes) any_class_lost |= is_orphan(*entry);
        list_append(&registered_images, image);
        LOG_IF(OBJC_PRINT_IMAGES, "IMAGES: loading image for %s", image_file(image));
    }
    futures_fulfil(found);
    for (uint32_t i = 0; i < found->count; i++) register_names(found->items[i], duplicates);
    for (uint32_t i = 0; i < found->count; i++) register_categories(found->items[i]);
    return image_listeners;
}

static void report_duplicate(Class cls) {
    const char *name = class_getName(cls);
    Class first = class_table_find(name);
    const char *first_file = file_holding(first);
    COMPLAIN_IF(
        OBJC_DEBUG_DUPLICATE_CLASSES,
        "Class %s is implemented in both %s (%p) and %s (%p). This may cause spurious casting failures and "
        "mysterious crashes. One of the duplicates must be removed or renamed.",
        name, first_file ? first_file : "??", (void *)first, file_holding(cls), (void *)cls);
}

static void show_to_observer(const struct image *image) {
    OBSERVE(did_load_image, image->descriptor);
    if (!IS_OBSERVED(did_load_category) || image->descriptor->version != IMAGE_DESCRIPTOR_VERSION) return;
    FOR_EACH_IN_SECTION(entry, image->descriptor->categories) {
        const struct compiled_category *category = *entry;
        if (!category->cls) continue;
        lock_acquire(&runtime_lock);
        const char *class_name = compiled_class_of(category->cls)->name;
        lock_release(&runtime_lock);
        observer.did_load_category(category, class_name, category->name);
    }
}

static void register_new_images(void) {
    struct list found = {0}, duplicates = {0};
    images_discover(&registered_images, &found);
    for (uint32_t i = 0; i < found.count; i++) show_to_observer(found.items[i]);
    const struct listener *audience = register_images(&found, &duplicates);
    for (uint32_t i = 0; i < duplicates.count; i++) report_duplicate(duplicates.items[i]);
    for (uint32_t i = 0; i < found.count; i++) listeners_tell(audience, found.items[i]);
    list_clear(&found);
    list_clear(&duplicates);
}

static const struct image *image_with(const struct image_descriptor *descriptor) {
    HOLD_LOCK(&runtime_lock);
    for (uint32_t i = 0; i < registered_images.count; i++)
        if (((struct image *)registered_images.items[i])->descriptor == descriptor)
            return registered_images.items[i];
    return NULL;
}

static void schedule_loads(const struct image_descriptor *sections) {
    HOLD_LOCK(&runtime_lock);
    FOR_EACH_IN_SECTION(entry, sections->nonlazy_classes) {
        if (!is_lost(*entry)) load_schedule_class(*entry);
    }
    FOR_EACH_IN_SECTION(entry, sections->nonlazy_categories) {
        struct compiled_category *category = *entry;
        IMP load = compiled_load_method(category->class_methods);
        if (load && !is_lost(category->cls)) load_schedule_category(category->cls, category->name, load);
    }
}

void _selkie_load_image(const struct image_descriptor *descriptor) {
    static bool has_started;
    if (!has_started) {
        has_started = true;
        runtime_start();
        tagged_pointers_start();
        exceptions_start();
        block_classes_install(descriptor);
    }
    if (!image_with(descriptor)) register_new_images();
    const struct image *image = image_with(descriptor);
    if (!image)
        fatal("%s has lost its Selkie note; do not remove note sections from it, or relink it",
              file_holding(descriptor));

    elf_pin(&image->elf);
    schedule_loads(descriptor);
    load_run_scheduled();
}
