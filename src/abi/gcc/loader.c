// Loading modules. Each source file's initializer brings its own, and nothing marks the end of an image, so
// whatever needs a class that has not come yet waits for it. Loading realises nothing but Object.
//
// As on GCC's runtime, every +load is held back while any class lacks its superclass, and the load callback
// follows them. Of two classes with one name, the second is ignored.
//
// Only image initializers come here, and the dynamic loader runs those on one thread at a time.
#include "abi/gcc/loader.h"

#include "abi/gcc/load_order.h"
#include "abi/gcc/realize.h"
#include "abi/gnu/hooks.h"
#include "abi/gnu/image.h"
#include "abi/gnu/typed_selectors.h"
#include "abi/gnu/waiting.h"
#include "base/diagnostics.h"
#include "base/switches.h"
#include "dispatch/load.h"
#include "model/selector.h"
#include "object/start.h"
#include "abi/gcc/arrival.h"

#include <string.h>

struct list loaded_modules;
static uint32_t finished_count; // of the modules whose +load methods have been taken
static struct waiting waiting_categories, waiting_constants;

static void make_room_for_core(struct compiled_class *compiled) {
    compiled->name = compiled->name_on_arrival;
    compiled->version = (int32_t)compiled->version_on_arrival;
    compiled->record = compiled;
    atomic_init(&((Class)compiled)->superclass, Nil);
    class_start_unrealized((Class)compiled);
}

// Symbol interposition can make two modules list the very same class.
static bool load_class(struct compiled_class *compiled) {
    if (compiled->record || class_that_arrived(compiled->name_on_arrival)) return false;
    const char *superclass_name = compiled->superclass_name;
    make_room_for_core(compiled);
    make_room_for_core(compiled->isa);
    protocols_load(compiled->protocols);
    load_note((Class)compiled, compiled->isa->methods);
    class_arrive((Class)compiled, superclass_name);
    return true;
}

static void give_category(Class cls, struct compiled_category *category) {
    load_note(cls, category->class_methods);
    class_add_category(cls, category);
}

// clang lists a file's protocols in a category of a class that never comes.
static void load_category(struct compiled_category *category) {
    protocols_load(category->protocols);
    Class cls = class_that_arrived(category->class_name);
    if (cls)
        give_category(cls, category);
    else
        waiting_add(&waiting_categories, category->class_name, category);
}

static void give_constants(Class cls, const struct compiled_constants *constants) {
    for (const id *object = constants->objects; *object; object++) {
        if (cls == &protocol_class)
            protocol_load((struct compiled_protocol *)*object);
        else
            (*object)->isa = cls;
    }
}

static void load_constants(const struct compiled_constants *constants) {
    Class cls = class_that_arrived(constants->class_name);
    if (cls)
        give_constants(cls, constants);
    else
        waiting_add(&waiting_constants, constants->class_name, constants);
}

// Categories that waited are attached newest first, so among them the first loaded wins.
static void serve_waiters(Class cls) {
    struct list categories = waiting_take(&waiting_categories, compiled_class(cls)->name);
    while (categories.count > 0) give_category(cls, categories.items[--categories.count]);
    list_clear(&categories);

    struct list constants = waiting_take(&waiting_constants, compiled_class(cls)->name);
    for (uint32_t i = 0; i < constants.count; i++) give_constants(cls, constants.items[i]);
    list_clear(&constants);
}

// A class that is ignored is struck from the module's list.
static void load_definitions(struct compiled_definitions *definitions) {
    HOLD_LOCK(&runtime_lock);
    list_append(&loaded_modules, definitions);
    SEL end = definitions->selectors;
    while (end && end->key) end++;
    selectors_load(definitions->selectors, end);
    for (size_t i = 0; i < definitions->class_count; i++)
        if (!load_class(definitions->items[i])) definitions->items[i] = NULL;
    for (size_t i = 0; i < definitions->category_count; i++) load_category(category_at(definitions, i));

    struct compiled_constants **constants =
        definitions->items[definitions->class_count + definitions->category_count];
    while (constants && *constants) load_constants(*constants++);
    for (size_t i = 0; i < definitions->class_count; i++)
        if (definitions->items[i]) serve_waiters(definitions->items[i]);
}

// What is left to do with no lock held. Both lists hold pairs.
struct errands {
    struct list loads;   // a class and an IMP
    struct list reports; // a class, and a category or NULL
};

static void errands_clear(struct errands *errands) {
    list_clear(&errands->loads);
    list_clear(&errands->reports);
}

static void mention(Class cls, struct compiled_category *category, struct list *mentioned,
                    struct list *reports) {
    if (cls) list_append(mentioned, cls);
    if (!cls && !category) return;
    list_append(reports, cls);
    list_append(reports, category);
}

// Unfinished modules are gone through newest first.
static struct errands take_errands(void) {
    struct errands errands = {0};
    HOLD_LOCK(&runtime_lock);
    if (any_class_is_waiting()) return errands;
    struct list mentioned = {0};
    for (uint32_t module = loaded_modules.count; module-- > finished_count;) {
        const struct compiled_definitions *definitions = loaded_modules.items[module];
        for (size_t i = 0; i < definitions->class_count; i++)
            mention(definitions->items[i], NULL, &mentioned, &errands.reports);
        for (size_t i = 0; i < definitions->category_count; i++) {
            struct compiled_category *category = category_at(definitions, i);
            mention(class_that_arrived(category->class_name), category, &mentioned, &errands.reports);
        }
    }
    finished_count = loaded_modules.count;
    errands.loads = load_take_calls(&mentioned);
    list_clear(&mentioned);
    return errands;
}

static void call_load(Class cls, IMP load) {
    LOG_IF(OBJC_PRINT_LOAD_METHODS, "LOAD: +[%s load]", class_getName(cls));
    load_call(cls, load);
}

static void show_to_observer(const struct compiled_module *module) {
    OBSERVE(did_load_image, module);
    for (size_t i = 0; IS_OBSERVED(did_load_category) && i < module->definitions->category_count; i++) {
        const struct compiled_category *category = category_at(module->definitions, i);
        if (strcmp(category->class_name, "__ObjC_Protocol_Holder_Ugly_Hack") != 0)
            observer.did_load_category(category, category->class_name, category->name);
    }
}

EXPORTED void __objc_exec_class(const struct compiled_module *module) {
    if (module->version != MODULE_VERSION || module->size != sizeof *module)
        fatal(
            "%s holds a module of version %lu, and the gcc flavour runs those of version %d: rebuild it with "
            "GCC, or with clang -fobjc-runtime=gcc",
            file_holding(module), module->version, MODULE_VERSION);
    runtime_start();
    image_keep(module);
    show_to_observer(module);
    load_definitions(module->definitions);

    struct errands errands AT_SCOPE_END(errands_clear) = take_errands();
    for (uint32_t i = 0; i < errands.loads.count; i += 2)
        call_load(errands.loads.items[i], (IMP)errands.loads.items[i + 1]);
    for (uint32_t i = 0; i < errands.reports.count; i += 2)
        hooks_report_loaded(errands.reports.items[i], errands.reports.items[i + 1]);
}
