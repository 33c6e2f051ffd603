// Which category each method came from, and methods that a category hides.
#include "base/diagnostics.h"
#include "base/memory.h"
#include "model/method.h"
#include "model/selector.h"
#include "observe/swizzles/swizzles.h"

#include <string.h>

struct category {
    const char *name, *image;
};

static struct map categories; // by the compiler's structure
static struct map origins;    // from a Method to its category

static void note_category(const void *compiled, const char *class_name, const char *name) {
    const char *image = file_holding(compiled);
    struct category *category = memory_allocate(sizeof *category);
    *category = (struct category){name, memory_copy_string(image ? basename(image) : "?")};
    HOLD_LOCK(&runtime_lock);
    map_put(&categories, compiled, category);
}

bool method_is_from_category(Method method) { return map_find(&origins, method); }

void categories_forget(Class cls) {
    const struct list *methods = &class_record(cls)->methods;
    for (uint32_t i = 0; i < methods->count; i++) map_take(&origins, methods->items[i]);
}

// On GCC's ABI a root class's metaclass has a copy of each instance method.
static bool is_copy_of_root_method(Class cls, Method method) {
    Class root = class_record(cls)->instance_class;
    if (root == cls || class_superclass(root)) return false;
    const struct list *methods = &class_record(root)->methods;
    for (uint32_t i = 0; i < methods->count; i++)
        if (method_imp(methods->items[i]) == method_imp(method)) return true;
    return false;
}

// Foundation builds its classes from categories, so a method of one of those counts as the class's own.
static void report_hidden(Class cls, const struct category *winner, Method hidden) {
    const struct category *loser = map_get(&origins, hidden);
    bool is_programs = loser && !is_system_image(loser->image);
    if ((is_system_image(winner->image) && !is_programs) || is_copy_of_root_method(cls, hidden)) return;
    struct method_name name = method_name_in(cls, hidden->key);
    struct report report AT_SCOPE_END(report_close);
    report_open(&report);
    say_process(report.out);
    say(report.out, "category %s(%s) in %s replaces %m\n", name.cls, winner->name, winner->image, &name);
    if (!is_programs) return;
    remark(report.out, FAULT,
           "two categories define one method: that of %s(%s) in %s never runs, and the order of "
           "linking decides which wins",
           name.cls, loser->name, loser->image);
    remark(report.out, CURE, "give each its own prefix, or let one hook the other with selkie_swizzle");
}

static void check_category(Class cls, const void *compiled, uint32_t first_method) {
    const struct category *category = map_get(&categories, compiled);
    const struct list *methods = &class_record(cls)->methods;
    struct map unmatched AT_SCOPE_END(map_clear) = {0};
    for (uint32_t i = first_method; category && i < methods->count; i++) {
        Method method = methods->items[i];
        map_put(&origins, method, category);
        if (method->key != known_key(SEL_LOAD)) map_put(&unmatched, method->key, method);
    }
    for (uint32_t i = first_method; map_count(&unmatched) > 0 && i-- > 0;) {
        Method older = methods->items[i];
        if (map_take(&unmatched, older->key)) report_hidden(cls, category, older);
    }
}

void categories_start(void) {
    observer.did_load_category = note_category;
    observer.did_attach_category = check_category;
}
