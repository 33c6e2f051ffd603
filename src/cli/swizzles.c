// selkie swizzles: runs a program with the runtime's watch on methods switched on (observe/swizzles/).
#include "cli/command.h"
#include "cli/exec.h"
#include "cli/tool.h"

#include <stddef.h>

static int swizzles(int argc, char **argv) {
    static const struct option options[] = {TOOL_OUTPUT_OPTION, {0}};
    struct tool tool = {.name = "swizzles"};
    tool_next_option(&tool, argc, argv, "", options);
    offer_gcc_flavour();
    tool_prepare(&tool);
    return tool_run(&tool);
}

const struct command swizzles_command = {
    .name = "swizzles",
    .arguments = "[-o FILE] [--] PROGRAM [ARGS...]",
    .summary = "List a program's changes to methods, and their traps",
    .details =
        "Lists who added, replaced or exchanged which method, and the chains of hooks that result.\n"
        "Exits with 1 if a change is faulty or two categories define one method, and otherwise with the\n"
        "program's status. An installed GNUstep program runs on Selkie, as under 'selkie exec'.\n"
        "\n"
        "Options:\n" TOOL_OUTPUT_HELP,
    .run = swizzles,
};
