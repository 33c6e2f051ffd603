// Orders +load calls by building the tree of the mentioned classes and their ancestors, and walking it.
// The links are spare words of the classes, and are valid in those that bear the current batch number.
#include "abi/gcc/load_order.h"

#include "base/memory.h"
#include "model/method.h"

#include <stdlib.h>
#include <string.h>

static struct map due; // from a class to a list of IMPs
static uint32_t batch;

void load_note(Class cls, const struct compiled_methods *class_methods) {
    for (size_t i = 0; i < COMPILED_COUNT(class_methods); i++) {
        Method method = (Method)&class_methods->methods[i];
        if (strcmp(method->key, "load") != 0) continue;
        if (!map_find(&due, cls)) map_insert(&due, cls, memory_allocate(sizeof(struct list)));
        list_append(map_get(&due, cls), (void *)method_imp(method));
        return;
    }
}

// Returns the newest root.
static Class add_with_ancestors(Class cls, Class newest_root) {
    Class child = Nil;
    for (; cls; child = cls, cls = class_superclass(cls)) {
        struct compiled_class *node = compiled_class(cls);
        bool is_new = node->batch != batch;
        if (is_new) node->newest_child = Nil;
        node->batch = batch;
        if (child) {
            compiled_class(child)->older_sibling = node->newest_child;
            node->newest_child = child;
        }
        if (!is_new) return newest_root;
    }
    if (child) compiled_class(child)->older_sibling = newest_root;
    return child;
}

static Class next_parents_first(Class cls) {
    if (compiled_class(cls)->newest_child) return compiled_class(cls)->newest_child;
    while (cls && !compiled_class(cls)->older_sibling) cls = class_superclass(cls);
    return cls ? compiled_class(cls)->older_sibling : Nil;
}

static void take_calls_of(Class cls, struct list *calls) {
    struct list *loads = map_take(&due, cls);
    if (!loads) return;
    for (uint32_t i = 0; i < loads->count; i++) {
        list_append(calls, cls);
        list_append(calls, loads->items[i]);
    }
    list_clear(loads);
    free(loads);
}

struct list load_take_calls(const struct list *mentioned) {
    struct list calls = {0};
    if (map_count(&due) == 0) return calls;
    batch++;
    Class newest_root = Nil;
    for (uint32_t i = 0; i < mentioned->count; i++)
        newest_root = add_with_ancestors(mentioned->items[i], newest_root);
    for (Class cls = newest_root; cls; cls = next_parents_first(cls)) take_calls_of(cls, &calls);
    return calls;
}
