// Finding the cycles of a graph, in time linear in its size and with no recursion.
//
// A tangle is a set of objects that all own one another, directly or not. It can hold exponentially many
// cycles, so one is chosen for each sort of edge in it: the shortest through the first such edge.
#pragma once

#include "observe/heap/graph.h"

struct cycle {
    size_t likenesses;  // how many cycles have these sorts of edge and these allocation stacks; at least 1
    size_t tangle_size; // of the first of them
    size_t length;
    const struct edge *edges[]; // from its oldest object
};

// The cycles are malloc blocks.
struct list cycles_find(const struct graph *graph);

// Equal for edges that have the same name, between the same classes or blocks.
uintptr_t edge_sort(const struct graph *graph, const struct edge *edge);
