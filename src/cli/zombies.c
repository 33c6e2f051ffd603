// selkie zombies: runs a program until it uses a freed object.
#include "cli/command.h"
#include "cli/tool.h"

#include <stddef.h>

static int zombies(int argc, char **argv) {
    static const struct option options[] = {TOOL_OUTPUT_OPTION, {0}};
    struct tool tool = {.name = "zombies"};
    tool_next_option(&tool, argc, argv, "", options);
    tool_prepare(&tool);
    return tool_run(&tool);
}

const struct command zombies_command = {
    .name = "zombies",
    .arguments = "[-o FILE] -- PROGRAM [ARGS...]",
    .summary = "Stop a program when it uses a freed object",
    .details =
        "Stops at a message to a freed object, an over-release, or a call of a freed block. Prints the\n"
        "class, the selector, and the stacks of allocation, death and use, and exits with status 1.\n"
        "Otherwise the status is the program's own.\n"
        "\n"
        "Options:\n" TOOL_OUTPUT_HELP,
    .run = zombies,
};
