// Loading images. Each image's initializer brings all its sections at once. Loading interns the selectors,
// links the classes and queues their categories; it realises only classes that have a +load.
//
// A class whose superclass is in an image that has not come yet waits for it, and so do its categories.
// Of two classes with one name, the first keeps the name.
//
// Only image initializers come here, and the dynamic loader runs those on one thread at a time.
#include "abi/gnustep/loader.h"

#include "abi/gnu/hooks.h"
#include "abi/gnu/image.h"
#include "abi/gnu/typed_selectors.h"
#include "abi/gnu/waiting.h"
#include "abi/gnustep/flavour.h"
#include "base/switches.h"
#include "dispatch/load.h"
#include "model/class_table.h"
#include "model/method.h"
#include "model/observer.h"
#include "model/protocol.h"
#include "model/selector.h"
#include "object/start.h"

#include <stdlib.h>
#include <string.h>

#define LOADED_VERSION UINT64_MAX

struct list loaded_images;
_Atomic bool classes_reload;
static struct list unlinked;
static struct waiting waiting_categories;

static void load_names(const struct compiled_image *image) {
    selectors_load(image->selectors.start, image->selectors.end);
    FOR_EACH_ENTRY(protocol, image->protocols) {
        if (protocol->name) protocol_announce((Protocol *)protocol);
    }
    FOR_EACH_ENTRY(ref, image->protocol_refs) {
        if (*ref) *ref = protocol_announce(*ref)->object;
    }
}

static void make_room_for_core(struct compiled_class *compiled) {
    compiled->name = compiled->name_on_arrival;
    compiled->record = compiled;
    class_start_unrealized((Class)compiled);
}

// Symbol interposition can make an image list another's class, whose selectors may not be loaded yet.
static bool is_defined_in(const struct compiled_image *image, const struct compiled_class *compiled) {
    const struct compiled_methods *list = compiled->methods ? compiled->methods : compiled->isa->methods;
    if (COMPILED_COUNT(list) == 0) return true;
    return (uintptr_t)compiled_selector(list->methods) - (uintptr_t)image->selectors.start <
           (uintptr_t)image->selectors.end - (uintptr_t)image->selectors.start;
}

static void receive_classes(const struct compiled_image *image) {
    FOR_EACH_ENTRY(entry, image->classes) {
        struct compiled_class *compiled = *entry;
        if (!compiled || compiled->record || !is_defined_in(image, compiled)) continue;
        make_room_for_core(compiled);
        make_room_for_core(compiled->isa);
        list_append(&unlinked, compiled);
    }
}

// Only a class that is linked may be announced, for another thread can use it from then on.
static struct list link_classes(void) {
    struct list linked = {0}, candidates = unlinked;
    unlinked = (struct list){0};
    class_table_reserve(candidates.count);
    for (uint32_t i = 0; i < candidates.count; i++) {
        Class cls = candidates.items[i];
        bool is_linked = compiled_class_link(cls);
        list_append(is_linked ? &linked : &unlinked, cls);
        if (is_linked) class_table_announce(cls, compiled_class(cls)->name);
    }
    list_clear(&candidates);
    return linked;
}

static IMP find_load(struct compiled_methods *unattached) {
    for (size_t i = 0; i < COMPILED_COUNT(unattached); i++)
        if (compiled_selector(&unattached->methods[i])->key == known_key(SEL_LOAD))
            return method_imp(&unattached->methods[i]);
    return NULL;
}

static void give_category(Class cls, struct compiled_category *category) {
    IMP load = find_load(category->class_methods);
    class_add_category(cls, category);
    if (load) load_schedule_category(cls, category->name, load);
}

static void load_category(struct compiled_category *category) {
    Class cls = class_or_alias(category->class_name);
    if (cls)
        give_category(cls, category);
    else
        waiting_add(&waiting_categories, category->class_name, category);
}

// As on libobjc2, classes that are not related get +load from last to first.
static void finish_classes(const struct list *linked) {
    for (uint32_t i = linked->count; i-- > 0;) {
        Class cls = linked->items[i];
        if (class_has(cls, CLASS_REALIZED) || find_load(compiled_class(cls->isa)->methods))
            load_schedule_class(cls);
        struct list categories = waiting_take(&waiting_categories, compiled_class(cls)->name);
        for (uint32_t j = 0; j < categories.count; j++) give_category(cls, categories.items[j]);
        list_clear(&categories);
    }
}

// Returns the classes that have become usable.
static struct list load_sections(struct compiled_image *image) {
    HOLD_LOCK(&runtime_lock);
    list_append(&loaded_images, image);
    load_names(image);
    receive_classes(image);
    struct list linked = link_classes();
    finish_classes(&linked);
    FOR_EACH_ENTRY(alias, image->aliases) {
        if (alias->name) alias_add(alias->name, *alias->cls);
    }
    FOR_EACH_ENTRY(category, image->categories) {
        if (category->class_name) load_category(category);
    }
    return linked;
}

static void take_over_methods(Class cls, Class source) {
    Method *methods = class_copyMethodList(source, NULL);
    for (Method *method = methods; method && *method; method++)
        class_replaceMethod(cls, method_getName(*method), method_imp(*method), (*method)->types);
    free(methods);
}

static void meet_namesake(Class cls, Class first) {
    if (classes_reload && class_superclass(cls) == class_superclass(first) &&
        class_getInstanceSize(cls) == class_getInstanceSize(first)) {
        take_over_methods(first, cls);
        take_over_methods(first->isa, cls->isa);
        return;
    }
    const char *first_file = file_holding(first);
    warn("class %s is implemented in both %s and %s. Its name finds the first: remove or rename one of them",
         class_getName(cls), first_file ? first_file : "a class made at run time", file_holding(cls));
}

static void inspect(Class cls) {
    const char *name = compiled_class(cls)->name;
    Class first = class_table_find(name);
    if (first != cls)
        meet_namesake(cls, first);
    else if (strcmp(name, "NSAutoreleasePool") == 0)
        pools_meet_class(cls);
}

static void show_to_observer(const struct compiled_image *image) {
    OBSERVE(did_load_image, image);
    FOR_EACH_ENTRY(category, image->categories) {
        if (category->class_name) OBSERVE(did_load_category, category, category->class_name, category->name);
    }
}

// The first image is the runtime itself.
static void start(struct compiled_image *runtime) {
    runtime_start();
    thread_states_start();
    markers_start();
    classes_start();
    forwarding_start();
    exceptions_start();
    block_classes_install(runtime);
}

EXPORTED void __objc_load(struct compiled_image *image) {
    if (image->version == LOADED_VERSION) return;
    if (image->version != 0)
        fatal("%s was compiled for version %lu of the GNUstep 2 ABI, and the gnustep flavour runs version 0: "
              "rebuild it with -fobjc-runtime=gnustep-2.2",
              file_holding(image), image->version);
    image->version = LOADED_VERSION;
    if (loaded_images.count == 0) start(image);
    image_keep(image);
    show_to_observer(image);
    LOG_IF(OBJC_PRINT_IMAGES, "IMAGES: loading image for %s", file_holding(image));

    struct list classes AT_SCOPE_END(list_clear) = load_sections(image);
    for (uint32_t i = 0; i < classes.count; i++) inspect(classes.items[i]);
    load_run_scheduled();
    for (uint32_t i = classes.count; i-- > 0;) hooks_report_loaded(classes.items[i], NULL);
}
