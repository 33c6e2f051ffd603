// What the subcommands that watch a running program share: `[-o FILE] [OPTIONS] [--] PROGRAM [ARGS...]`,
// switching the tool on inside the program (observe/session.h), and the exit status.
#pragma once

#include <getopt.h>
#include <stdbool.h>

struct tool {
    const char *name;   // as the runtime knows it
    const char *output; // NULL for standard error
    char **program;
    int report; // the descriptor, from tool_prepare on
};

// The row for a subcommand's table of long options, and the line for its help.
#define TOOL_OUTPUT_OPTION                                                                                   \
    { "output", required_argument, NULL, 'o' }
#define TOOL_OUTPUT_HELP "  -o, --output FILE  Write the report to FILE instead of standard error\n"

// As getopt_long, but deals with -o and with mistakes itself. Returns -1 once it has found the program.
int tool_next_option(struct tool *tool, int argc, char **argv, const char *letters,
                     const struct option *long_options);

// Passes an option to the tool through the environment. NULL means that it was not given.
void tool_set(const char *variable, const char *value);

// Checks that the program exists, and only then opens the report.
void tool_prepare(struct tool *tool);

// Empties and opens a file for the tool to write, unless it is the program or one of its arguments.
// "-" is standard output.
int tool_open_output(const struct tool *tool, const char *output);

// Whether a process has left this file in the session's folder.
bool tool_is_marked(const char *name);

// Runs the program. Returns 1 if the tool found a fault, 2 if no process ran it or the report could not be
// written, and otherwise the program's own status.
int tool_run(struct tool *tool);
