// The graph of who owns whom among the living. Nodes are numbered from the oldest, and each one's edges are
// adjacent. It is built in time linear in its size, by a process that has one thread.
#pragma once

#include "observe/heap/census.h"

#define NO_NODE UINT32_MAX

enum edge_kind {
    EDGE_IVAR,
    EDGE_INFERRED_IVAR, // see claims.h
    EDGE_MEMBER,
    EDGE_ASSOCIATION,
    EDGE_CAPTURE,
    EDGE_CONTENTS, // of a __block variable
};

struct edge {
    uint32_t source, target;
    enum edge_kind kind;
    const void *label; // an ivar's name, or an association's key
};

struct graph {
    struct list lives; // by node
    struct edge *edges;
    size_t edge_count;
    size_t *first_edge; // by node, with one more entry for the end
};

struct graph graph_build(void);
void graph_destroy(struct graph *graph);

static inline const struct life *graph_life(const struct graph *graph, uint32_t node) {
    return graph->lives.items[node];
}

#define FOR_EACH_EDGE_FROM(edge, graph, node)                                                                \
    for (const struct edge *edge = (graph)->edges + (graph)->first_edge[node];                               \
         (edge) < (graph)->edges + (graph)->first_edge[(node) + 1]; (edge)++)
