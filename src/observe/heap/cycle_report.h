// Writing cycles out, for people and for Graphviz.
#pragma once

#include "observe/heap/cycles.h"

#include <sys/types.h>

// Returns how many cycles there are, counting those that are alike. `process` is named unless it is 0.
size_t cycles_print(FILE *out, const struct graph *graph, const struct list *cycles, pid_t process);

// Writes the statements of a digraph. Those of several processes can stand in one.
void cycles_draw(FILE *out, const struct graph *graph, const struct list *cycles);
