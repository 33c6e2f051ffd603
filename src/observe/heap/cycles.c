// Tarjan's algorithm finds the tangles, and a breadth-first search within one closes each cycle.
#include "observe/heap/cycles.h"

#include "base/memory.h"
#include "model/block_layout.h"
#include "model/isa.h"

#include <stdlib.h>

// Each costs a search of the tangle.
enum { MOST_CYCLES_PER_TANGLE = 32 };

struct mark {
    uint32_t order;  // of the first visit, from 1
    uint32_t lowest; // the lowest order that it is known to reach
    uint32_t parent;
    uint32_t tangle; // its root's order, once that is finished
    size_t edges_followed;
    const struct edge *reached_by; // during a breadth-first search
};

struct search {
    const struct graph *graph;
    struct mark *marks;
    uint32_t *unfinished, unfinished_count, visits;
    uint32_t *queue;
    struct list cycles;
    struct map cycles_by_likeness;
};

static uintptr_t node_sort(const struct life *life) {
    if (life->kind == ALLOCATION_BLOCK) return (uintptr_t)((struct block *)life->address)->invoke;
    return life->kind == ALLOCATION_INSTANCE ? (uintptr_t)class_in_memory(life->address) : 0;
}

uintptr_t edge_sort(const struct graph *graph, const struct edge *edge) {
    uintptr_t hash = hash_with(hash_with(0, edge->kind), (uintptr_t)edge->label);
    hash = hash_with(hash, node_sort(graph_life(graph, edge->source)));
    return hash_with(hash, node_sort(graph_life(graph, edge->target)));
}

static bool stays_in_tangle(const struct search *search, const struct edge *edge) {
    return search->marks[edge->source].tangle == search->marks[edge->target].tangle;
}

// Leaves the way back from the edge's target to its source in `reached_by`. Returns how many it marked.
static uint32_t search_way_back(struct search *search, const struct edge *first) {
    uint32_t count = 0;
    search->marks[search->queue[count++] = first->target].reached_by = first;
    for (uint32_t i = 0; !search->marks[first->source].reached_by; i++) {
        FOR_EACH_EDGE_FROM(edge, search->graph, search->queue[i]) {
            if (stays_in_tangle(search, edge) && !search->marks[edge->target].reached_by)
                search->marks[search->queue[count++] = edge->target].reached_by = edge;
        }
    }
    return count;
}

static struct cycle *shortest_cycle_through(struct search *search, const struct edge *first) {
    uint32_t marked = search_way_back(search, first), oldest = first->source, node = oldest;
    size_t length = 0;
    do {
        node = search->marks[node].reached_by->source;
        if (node < oldest) oldest = node;
        length++;
    } while (node != first->source);

    struct cycle *cycle = memory_allocate(sizeof *cycle + length * sizeof(const struct edge *));
    cycle->length = length;
    for (node = oldest; length-- > 0; node = cycle->edges[length]->source)
        cycle->edges[length] = search->marks[node].reached_by;
    while (marked > 0) search->marks[search->queue[--marked]].reached_by = NULL;
    return cycle;
}

static void keep_cycle(struct search *search, struct cycle *cycle) {
    uintptr_t likeness = 0;
    for (size_t i = 0; i < cycle->length; i++) {
        likeness = hash_with(likeness, edge_sort(search->graph, cycle->edges[i]));
        likeness = hash_with(likeness, (uintptr_t)graph_life(search->graph, cycle->edges[i]->source)->birth);
    }
    struct cycle *known = map_get(&search->cycles_by_likeness, (void *)likeness);
    (known ? known : cycle)->likenesses++;
    if (known) {
        free(cycle);
    } else {
        map_insert(&search->cycles_by_likeness, (void *)likeness, cycle);
        list_append(&search->cycles, cycle);
    }
}

static void choose_cycles(struct search *search, const uint32_t *members, uint32_t count) {
    struct map shown = {0}; // the sorts of edge
    unsigned chosen = 0;
    for (uint32_t i = 0; i < count; i++) {
        FOR_EACH_EDGE_FROM(edge, search->graph, members[i]) {
            if (!stays_in_tangle(search, edge) || map_get(&shown, (void *)edge_sort(search->graph, edge)) ||
                chosen == MOST_CYCLES_PER_TANGLE)
                continue;
            struct cycle *cycle = shortest_cycle_through(search, edge);
            cycle->tangle_size = count;
            for (size_t step = 0; step < cycle->length; step++)
                map_put(&shown, (void *)edge_sort(search->graph, cycle->edges[step]), edge);
            keep_cycle(search, cycle);
            chosen++;
        }
    }
    map_clear(&shown);
}

static void finish_tangle(struct search *search, uint32_t root) {
    uint32_t end = search->unfinished_count, member;
    do {
        member = search->unfinished[--search->unfinished_count];
        search->marks[member].tangle = search->marks[root].order;
    } while (member != root);
    choose_cycles(search, search->unfinished + search->unfinished_count, end - search->unfinished_count);
}

static uint32_t enter(struct search *search, uint32_t node, uint32_t parent) {
    search->visits++;
    search->marks[node] = (struct mark){.order = search->visits, .lowest = search->visits, .parent = parent};
    return search->unfinished[search->unfinished_count++] = node;
}

// An edge is passed only once its target has been visited, so the return from a child comes by it again.
static void explore(struct search *search, uint32_t start) {
    const struct graph *graph = search->graph;
    for (uint32_t node = enter(search, start, NO_NODE); node != NO_NODE;) {
        struct mark *mark = &search->marks[node];
        size_t next = graph->first_edge[node] + mark->edges_followed;
        if (next == graph->first_edge[node + 1]) {
            if (mark->lowest == mark->order) finish_tangle(search, node);
            node = mark->parent;
            continue;
        }
        const struct mark *target = &search->marks[graph->edges[next].target];
        if (!target->order) {
            node = enter(search, graph->edges[next].target, node);
            continue;
        }
        if (!target->tangle && target->lowest < mark->lowest) mark->lowest = target->lowest;
        mark->edges_followed++;
    }
}

struct list cycles_find(const struct graph *graph) {
    size_t count = graph->lives.count;
    struct search search = {.graph = graph,
                            .marks = memory_allocate(count * sizeof *search.marks),
                            .unfinished = memory_allocate(count * sizeof *search.unfinished),
                            .queue = memory_allocate(count * sizeof *search.queue)};
    for (uint32_t node = 0; node < count; node++)
        if (!search.marks[node].order) explore(&search, node);
    free(search.marks);
    free(search.unfinished);
    free(search.queue);
    map_clear(&search.cycles_by_likeness);
    return search.cycles;
}
