// Building the graph. A value is only ever looked up in the census, never followed, so a dangling pointer is
// harmless. Objects that are dying, and records whose memory the program has freed, are left out.
//
// An uncertain ivar becomes an edge on two conditions: its holder has a claim on the target (claims.h), and
// the target's count is large enough for all such ivars, besides certain edges and global variables.
#include "observe/heap/graph.h"

#include "base/memory.h"
#include "object/count.h"
#include "observe/heap/captures.h"
#include "observe/heap/claims.h"
#include "observe/heap/plan.h"

#include <Block_private.h>
#include <errno.h>
#include <link.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

struct builder {
    struct graph graph;
    size_t edge_capacity;
    struct map classes, plans; // each by class
    struct authors authors;
    const struct life *holder;
    uintptr_t mapped_page; // the latest that was found so
    bool has_inferred;
};

// Memory that the program has freed may have gone back to the system.
static bool is_mapped(struct builder *builder, const void *address) {
    uintptr_t page = (uintptr_t)address & -(uintptr_t)getpagesize();
    if (page != builder->mapped_page && msync((void *)page, 1, MS_ASYNC) != 0 && errno == ENOMEM)
        return false;
    builder->mapped_page = page;
    return true;
}

static bool is_alive(struct builder *builder, const struct life *life) {
    if (!is_mapped(builder, life->address)) return false;
    if (life->kind == ALLOCATION_BYREF) return ((struct byref *)life->address)->forwarding == life->address;
    if (!map_get(&builder->classes, class_in_memory(life->address)) &&
        class_in_memory(life->address) != (Class)_NSConcreteMallocBlock)
        return false;
    if (life->kind == ALLOCATION_BLOCK) return !block_is_dying(life->address);
    return !object_is_dying(life->address, view_of(life->address));
}

static void number_nodes(struct builder *builder) {
    lock_acquire(&runtime_lock);
    FOR_EACH_CLASS(cls) map_insert(&builder->classes, cls, cls);
    lock_release(&runtime_lock);
    for (struct life *life = census_living.oldest; life; life = life->newer) {
        life->node = is_alive(builder, life) ? builder->graph.lives.count : NO_NODE;
        if (life->node != NO_NODE) list_append(&builder->graph.lives, life);
    }
}

static const struct life *living_at(const void *address) {
    const struct life *life = address ? census_find(address) : NULL;
    return life && life->node != NO_NODE ? life : NULL;
}

static const struct plan *plan_of(struct builder *builder, const struct life *instance) {
    Class cls = class_in_memory(instance->address);
    struct plan *plan = map_get(&builder->plans, cls);
    if (!plan) map_insert(&builder->plans, cls, plan = plan_create(cls));
    return plan;
}

static void add_edge(struct builder *builder, const struct life *target, enum edge_kind kind,
                     const void *label) {
    struct graph *graph = &builder->graph;
    if (!target) return;
    if (graph->edge_count == builder->edge_capacity)
        graph->edges = memory_resize(graph->edges, (builder->edge_capacity *= 2) * sizeof *graph->edges);
    graph->edges[graph->edge_count++] = (struct edge){builder->holder->node, target->node, kind, label};
    builder->has_inferred |= kind == EDGE_INFERRED_IVAR;
}

static const void *value_in(const struct life *instance, const struct slot *slot) {
    return slot->offset + sizeof(id) <= instance->size ? *(void **)((char *)instance->address + slot->offset)
                                                       : NULL;
}

static void add_member(id member, void *context) {
    struct builder *builder = context;
    const struct list *slots = &plan_of(builder, builder->holder)->slots;
    const char *name = NULL;
    for (uint32_t i = 0; i < slots->count && !name; i++) {
        const struct slot *slot = slots->items[i];
        if (slot->kind == SLOT_LISTED && value_in(builder->holder, slot) == member) name = slot->name;
    }
    add_edge(builder, living_at(member), name ? EDGE_IVAR : EDGE_MEMBER, name);
}

static void add_instance_edges(struct builder *builder, const struct life *holder) {
    const struct plan *plan = plan_of(builder, holder);
    for (uint32_t i = 0; i < plan->slots.count; i++) {
        const struct slot *slot = plan->slots.items[i];
        const struct life *target = slot->kind == SLOT_LISTED ? NULL : living_at(value_in(holder, slot));
        if (!target) continue;
        if (slot->kind == SLOT_STRONG)
            add_edge(builder, target, EDGE_IVAR, slot->name);
        else if (holder_has_claim(&builder->authors, holder, slot->declarer, target))
            add_edge(builder, target, EDGE_INFERRED_IVAR, slot->name);
    }
    for (uint32_t i = 0; i < plan->listers.count; i++)
        ((reference_lister *)plan->listers.items[i])(holder->address, sel_registerName(REFERENCE_LISTER),
                                                     add_member, builder);
}

static void add_association(const void *key, id value, void *builder) {
    add_edge(builder, living_at(value), EDGE_ASSOCIATION, key);
}

static void add_capture(const void *value, enum capture capture, void *context) {
    struct builder *builder = context;
    const struct life *target = living_at(value);
    if (!target) return;
    bool is_owned = target->kind != ALLOCATION_INSTANCE ||
                    (plan_of(builder, target)->is_tallied ? block_has_retained(builder->holder, target)
                                                          : capture == CAPTURE_OBJECT);
    if (is_owned) add_edge(builder, target, EDGE_CAPTURE, NULL);
}

static void add_contents(const void *value, enum capture capture, void *builder) {
    add_edge(builder, living_at(value), EDGE_CONTENTS, NULL);
}

static void add_edges_from(struct builder *builder, const struct life *holder) {
    builder->holder = holder;
    if (holder->kind == ALLOCATION_BYREF) {
        byref_visit_contents(holder->address, holder->size, add_contents, builder);
        return;
    }
    if (holder->kind == ALLOCATION_BLOCK)
        block_visit_captures(holder->address, holder->size, add_capture, builder);
    else
        add_instance_edges(builder, holder);
    associations_visit_owned(holder->address, add_association, builder);
}

// A sanitizer's padding lies between the variables. The runtime's own tables own nothing.
__attribute__((no_sanitize("address", "thread"))) static int discount_globals(struct dl_phdr_info *image,
                                                                              size_t size, void *context) {
    ptrdiff_t *spare = context;
    for (const ElfW(Phdr) *part = image->dlpi_phdr; part < image->dlpi_phdr + image->dlpi_phnum; part++) {
        uintptr_t start = image->dlpi_addr + part->p_vaddr, end = start + part->p_memsz;
        bool is_runtimes = *image->dlpi_name && (uintptr_t)&census_living - start < part->p_memsz;
        if (part->p_type != PT_LOAD || !(part->p_flags & PF_W) || is_runtimes) continue;
        for (void **word = (void **)ROUND_UP(start, sizeof *word); (uintptr_t)(word + 1) <= end; word++) {
            const struct life *life = living_at(*word);
            if (life) spare[life->node]--;
        }
    }
    return 0;
}

static void drop_edges_beyond_counts(struct graph *graph) {
    ptrdiff_t *spare = memory_allocate(graph->lives.count * sizeof *spare);
    for (uint32_t node = 0; node < graph->lives.count; node++) {
        const struct life *life = graph_life(graph, node);
        if (life->kind == ALLOCATION_INSTANCE) spare[node] = (ptrdiff_t)count_get(life->address);
        if (life->kind == ALLOCATION_BLOCK) spare[node] = (ptrdiff_t)block_retain_count(life->address);
    }
    for (size_t i = 0; i < graph->edge_count; i++) spare[graph->edges[i].target]--;
    dl_iterate_phdr(discount_globals, spare);

    size_t kept = 0;
    for (size_t i = 0; i < graph->edge_count; i++)
        if (graph->edges[i].kind != EDGE_INFERRED_IVAR || spare[graph->edges[i].target] >= 0)
            graph->edges[kept++] = graph->edges[i];
    graph->edge_count = kept;
    free(spare);
}

static void index_edges(struct graph *graph) {
    graph->first_edge = memory_allocate(((size_t)graph->lives.count + 1) * sizeof *graph->first_edge);
    for (size_t i = 0; i < graph->edge_count; i++) graph->first_edge[graph->edges[i].source + 1]++;
    for (uint32_t node = 0; node < graph->lives.count; node++)
        graph->first_edge[node + 1] += graph->first_edge[node];
}

struct graph graph_build(void) {
    struct builder builder = {.graph.edges = memory_allocate(sizeof(struct edge)), .edge_capacity = 1};
    number_nodes(&builder);
    for (uint32_t node = 0; node < builder.graph.lives.count; node++)
        add_edges_from(&builder, graph_life(&builder.graph, node));
    if (builder.has_inferred) drop_edges_beyond_counts(&builder.graph);
    index_edges(&builder.graph);

    MAP_FOR_EACH(entry, &builder.plans) plan_destroy(entry->value);
    map_clear(&builder.plans);
    map_clear(&builder.classes);
    authors_clear(&builder.authors);
    return builder.graph;
}

void graph_destroy(struct graph *graph) {
    list_clear(&graph->lives);
    free(graph->edges);
    free(graph->first_edge);
}
