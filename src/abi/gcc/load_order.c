// Orders +load calls by building the tree of the mentioned classes and their ancestors, and walking it.
#include "abi/gcc/load_order.h"

#include "base/memory.h"
#include "model/method.h"

#include <stdlib.h>
#include <string.h>

struct node {
    Class cls;
    struct node *parent, *newest_child, *older_sibling;
};

static struct map due; // from a class to a list of IMPs

void load_note(Class cls, const struct compiled_methods *class_methods) {
    for (size_t i = 0; i < COMPILED_COUNT(class_methods); i++) {
        Method method = (Method)&class_methods->methods[i];
        if (strcmp(method->key, "load") != 0) continue;
        if (!map_find(&due, cls)) map_insert(&due, cls, memory_allocate(sizeof(struct list)));
        list_append(map_get(&due, cls), (void *)method_imp(method));
        return;
    }
}

// `nodes` maps each class in the tree to its node, and Nil to the top.
static void add_with_ancestors(struct map *nodes, Class cls) {
    for (struct node *child = NULL;; cls = class_superclass(cls)) {
        struct node *node = map_get(nodes, cls);
        bool is_new = !node;
        if (is_new) {
            node = memory_allocate(sizeof *node);
            node->cls = cls;
            map_insert(nodes, cls, node);
        }
        if (child) {
            child->parent = node;
            child->older_sibling = node->newest_child;
            node->newest_child = child;
        }
        if (!is_new || !cls) return;
        child = node;
    }
}

static const struct node *next_parents_first(const struct node *node) {
    if (node->newest_child) return node->newest_child;
    while (node && !node->older_sibling) node = node->parent;
    return node ? node->older_sibling : NULL;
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
    struct map nodes = {0};
    for (uint32_t i = 0; i < mentioned->count; i++) add_with_ancestors(&nodes, mentioned->items[i]);
    for (const struct node *node = map_get(&nodes, Nil); node; node = next_parents_first(node))
        take_calls_of(node->cls, &calls);
    MAP_FOR_EACH(entry, &nodes) free(entry->value);
    map_clear(&nodes);
    return calls;
}
