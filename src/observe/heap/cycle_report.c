// A cycle is shown as its links: a run of edges of one sort, as in a ring of nodes, is one link. Past
// MOST_LINKS the rest is only counted, so a report stays readable whatever the heap holds.
#include "observe/heap/cycle_report.h"

#include "base/quote.h"
#include "model/block_layout.h"
#include "model/isa.h"
#include "model/method.h"
#include "observe/report.h"
#include "observe/stack.h"
#include "observe/symbols.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LINKS = 24, SHORTEST_RUN = 4, SITE_FRAMES = 3 };

typedef void quoter(FILE *out, const char *text);

struct link {
    const struct edge *edge;
    const struct life *holder;
    size_t repeats;
};

struct chain {
    struct link links[MOST_LINKS];
    size_t count, left_out;
};

static struct chain chain_of(const struct graph *graph, const struct cycle *cycle) {
    struct chain chain = {.left_out = cycle->length};
    for (const struct edge *const *next = cycle->edges; chain.left_out > 0 && chain.count < MOST_LINKS;) {
        size_t run = 1;
        while (run < chain.left_out && edge_sort(graph, next[run]) == edge_sort(graph, *next)) run++;
        if (run < SHORTEST_RUN) run = 1;
        chain.links[chain.count++] = (struct link){*next, graph_life(graph, (*next)->source), run};
        next += run;
        chain.left_out -= run;
    }
    return chain;
}

static const char *name_of(const struct life *life) {
    if (life->kind == ALLOCATION_INSTANCE) return object_getClassName(life->address);
    return life->kind == ALLOCATION_BLOCK ? "block" : "__block variable";
}

// A key is most often the address of a variable, or a selector of its owner's. It may point to nothing.
static const char *name_of_key(const struct life *owner, const void *key) {
    const char *variable = place_of(key)->function;
    if (variable || owner->kind != ALLOCATION_INSTANCE) return variable;
    HOLD_LOCK(&runtime_lock);
    return method_search(class_in_memory(owner->address), key) ? key : NULL;
}

static void write_edge(FILE *out, quoter *quote, const struct link *link) {
    static const char *const words[] = {[EDGE_MEMBER] = "[element]",
                                        [EDGE_ASSOCIATION] = "[association",
                                        [EDGE_CAPTURE] = "[capture]",
                                        [EDGE_CONTENTS] = "[value]"};
    const struct edge *edge = link->edge;
    fputs(words[edge->kind] ? words[edge->kind] : ".", out);
    if (!words[edge->kind]) quote(out, edge->label);
    if (edge->kind == EDGE_ASSOCIATION) {
        const char *key = name_of_key(link->holder, edge->label);
        if (key) fputc(' ', out), quote(out, key);
        fputc(']', out);
    }
    if (link->repeats > 1) fprintf(out, " (%zu in a row)", link->repeats);
}

// The first frame that is the program's and not Foundation's, if there is one.
static size_t site_in(const struct trail *birth) {
    for (size_t i = 0; i < birth->count; i++)
        if (!is_system_image(place_of_call(birth->frames[i])->image)) return i;
    return 0;
}

static void print_object(FILE *out, const struct link *link) {
    const struct life *life = link->holder;
    fputs("  ", out);
    quote_plain(out, name_of(life));
    fprintf(out, " %s%p%s", report_style(STYLE_FAINT), life->address, report_style(STYLE_PLAIN));
    if (life->kind == ALLOCATION_BLOCK) {
        fputs(", with the code ", out);
        place_print(out, place_of((const void *)((struct block *)life->address)->invoke));
    }
    fputs(life->kind == ALLOCATION_INSTANCE ? ", allocated in\n" : ", copied to the heap in\n", out);
    size_t site = site_in(life->birth), count = life->birth->count - site;
    stack_print(out, "      ", life->birth->frames + site, count < SITE_FRAMES ? count : SITE_FRAMES);
    if (link->edge->kind != EDGE_INFERRED_IVAR) return;
    fputs("    That it owns ", out);
    quote_plain(out, link->edge->label);
    fputs(" is inferred from its retains: neither ARC nor a property says so.\n", out);
}

static void print_cycle(FILE *out, const struct graph *graph, const struct cycle *cycle) {
    struct chain chain = chain_of(graph, cycle);
    fprintf(out, "\n%s", report_style(STYLE_STRONG));
    for (const struct link *link = chain.links; link < chain.links + chain.count; link++) {
        quote_plain(out, name_of(link->holder));
        write_edge(out, quote_plain, link);
        fputs(" -> ", out);
    }
    if (chain.left_out) fprintf(out, "(%zu more) -> ", chain.left_out);
    quote_plain(out, name_of(chain.links[0].holder));
    fprintf(out, "%s\n", report_style(STYLE_PLAIN));
    if (cycle->likenesses > 1) fprintf(out, "  One of %zu such cycles.\n", cycle->likenesses);
    if (cycle->tangle_size > cycle->length)
        fprintf(out, "  Part of %zu objects that all keep each other alive.\n", cycle->tangle_size);
    for (size_t i = 0; i < chain.count; i++) print_object(out, &chain.links[i]);
}

size_t cycles_print(FILE *out, const struct graph *graph, const struct list *cycles, pid_t process) {
    size_t total = 0;
    for (uint32_t i = 0; i < cycles->count; i++) total += ((struct cycle *)cycles->items[i])->likenesses;
    if (total)
        fprintf(out, "%sselkie leaks: %zu retain cycle%s%s", report_style(STYLE_FAULT), total,
                total == 1 ? "" : "s", report_style(STYLE_PLAIN));
    else
        fputs("selkie leaks: no retain cycles", out);
    fprintf(out, " among %u live object%s", graph->lives.count, graph->lives.count == 1 ? "" : "s");
    if (process) fprintf(out, " in process %d", process);
    fputc('\n', out);
    for (uint32_t i = 0; i < cycles->count; i++) print_cycle(out, graph, cycles->items[i]);
    return total;
}

static void draw_object(FILE *out, const struct life *life) {
    fprintf(out, "  p%d_%u [label=\"", getpid(), life->node);
    quote_dot(out, name_of(life));
    const struct place *site =
        life->birth->count ? place_of_call(life->birth->frames[site_in(life->birth)]) : &(struct place){0};
    if (site->file || site->function) fputs("\\n", out);
    if (site->file) {
        quote_dot(out, basename(site->file));
        fprintf(out, ":%d", site->line);
    } else if (site->function) {
        quote_dot(out, site->function);
    }
    fputs("\"];\n", out);
}

// Cycles of one tangle share objects and edges, which are drawn once.
static bool is_new(struct map *drawn, const void *part) {
    if (map_get(drawn, part)) return false;
    map_insert(drawn, part, part);
    return true;
}

void cycles_draw(FILE *out, const struct graph *graph, const struct list *cycles) {
    struct map drawn = {0};
    for (uint32_t i = 0; i < cycles->count; i++) {
        struct chain chain = chain_of(graph, cycles->items[i]);
        for (size_t step = 0; step < chain.count; step++) {
            const struct link *link = &chain.links[step], *next = &chain.links[(step + 1) % chain.count];
            if (is_new(&drawn, link->holder)) draw_object(out, link->holder);
            if (!is_new(&drawn, link->edge)) continue;
            fprintf(out, "  p%d_%u -> p%d_%u [label=\"", getpid(), link->holder->node, getpid(),
                    next->holder->node);
            write_edge(out, quote_dot, link);
            if (chain.left_out && next == chain.links) fprintf(out, " and %zu more", chain.left_out);
            fputs(link->edge->kind == EDGE_INFERRED_IVAR ? "\", style=dashed];\n" : "\"];\n", out);
        }
    }
    map_clear(&drawn);
}
