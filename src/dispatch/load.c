// The queues of +load calls. They are per thread and need no lock: the dynamic loader already lets only one
// thread run images' constructors at a time. Each +load is called as a function, not sent.
#include "dispatch/load.h"

#include "base/memory.h"
#include "base/switches.h"
#include "model/seam.h"

#include <stdlib.h>

struct queues {
    struct list classes, categories; // each holds triples: a class, a category's name or NULL, and an IMP
    bool is_running;
};

static PER_THREAD struct queues *queues;

static struct queues *own_queues(void) {
    if (!queues) queues = memory_allocate(sizeof *queues);
    return queues;
}

static void enqueue(struct list *queue, Class cls, const char *category, IMP load) {
    list_append(queue, cls);
    list_append(queue, category);
    list_append(queue, (void *)load);
}

void load_schedule_class(Class cls) {
    class_realize_locked(cls);
    struct list lineage = {0};
    for (; cls && !class_has(cls, CLASS_LOAD_SCHEDULED); cls = class_superclass(cls)) {
        class_set_flags(cls, CLASS_LOAD_SCHEDULED);
        list_append(&lineage, cls);
    }
    while (lineage.count > 0) {
        cls = lineage.items[--lineage.count];
        IMP load = abi_load_method(cls);
        if (load) enqueue(&own_queues()->classes, cls, NULL, load);
    }
    list_clear(&lineage);
}

void load_schedule_category(Class cls, const char *name, IMP load) {
    load_schedule_class(cls);
    enqueue(&own_queues()->categories, cls, name, load);
}

static void run_load(Class cls, const char *category, IMP load) {
    if (category)
        LOG_IF(OBJC_PRINT_LOAD_METHODS, "LOAD: +[%s(%s) load]", class_getName(cls), category);
    else
        LOG_IF(OBJC_PRINT_LOAD_METHODS, "LOAD: +[%s load]", class_getName(cls));
    load_call(cls, load);
}

static void run_batch(struct list *queue) {
    struct list batch AT_SCOPE_END(list_clear) = *queue;
    *queue = (struct list){0};
    for (uint32_t i = 0; i < batch.count; i += 3)
        run_load(batch.items[i], batch.items[i + 1], (IMP)batch.items[i + 2]);
}

void load_run_scheduled(void) {
    if (!queues || queues->is_running) return;
    queues->is_running = true;
    void *pool = pool_push();
    while (queues->classes.count > 0 || queues->categories.count > 0)
        run_batch(queues->classes.count > 0 ? &queues->classes : &queues->categories);
    free(queues);
    queues = NULL;
    pool_pop(pool);
}
