// selkie leaks: runs a program, and has it report the retain cycles that are alive when it exits.
#include "cli/command.h"
#include "cli/support.h"
#include "cli/tool.h"
#include "observe/session.h"

#include <err.h>
#include <stdio.h>
#include <unistd.h>

// Each process has added its statements to the session's file.
static void write_graph(int descriptor, const char *path) {
    FILE *out = fdopen(descriptor, "w"), *statements = fopen(temporary_path(SESSION_CYCLES), "r");
    if (!out) err(EXIT_USAGE, "cannot write '%s'", path);
    fputs("digraph cycles {\n  node [shape=box];\n", out);
    for (int byte; statements && (byte = getc(statements)) != EOF;) putc(byte, out);
    if (statements) fclose(statements);
    fputs("}\n", out);
    if (ferror(out) || fclose(out) != 0) err(EXIT_USAGE, "cannot write '%s'", path);
}

static int leaks(int argc, char **argv) {
    static const struct option options[] = {{"dot", required_argument, NULL, 'd'}, TOOL_OUTPUT_OPTION, {0}};
    struct tool tool = {.name = "leaks"};
    const char *graph_path = NULL;
    while (tool_next_option(&tool, argc, argv, "", options) != -1) graph_path = optarg;
    tool_prepare(&tool);
    if (graph_path && tool.output && is_same_file(graph_path, tool.output))
        usage_error("--dot and -o name the same file");
    int graph = graph_path ? tool_open_output(&tool, graph_path) : -1;

    int status = tool_run(&tool);
    if (graph_path) write_graph(graph, graph_path);
    if (tool_is_marked(SESSION_SEARCHED) || !tool_is_marked(SESSION_STARTED)) return status;
    warnx("leaks has no report: '%s' ended without calling exit or returning from main", tool.program[0]);
    return status ? status : EXIT_USAGE;
}

const struct command leaks_command = {
    .name = "leaks",
    .arguments = "[--dot FILE] [-o FILE] -- PROGRAM [ARGS...]",
    .summary = "Report the retain cycles that are alive when a program exits",
    .details = "Follows ivars, block captures, __block variables, associated objects and collections, and\n"
               "prints each cycle with the places where its objects were allocated. Exits with status 1 if\n"
               "there is a cycle, and otherwise with the program's own.\n"
               "\n"
               "Options:\n"
               "  --dot FILE         Also draw the cycles in FILE, for Graphviz\n" TOOL_OUTPUT_HELP,
    .run = leaks,
};
