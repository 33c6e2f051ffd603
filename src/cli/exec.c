// selkie exec: runs an installed GNUstep program on the gcc flavour. The dynamic loader is pointed at our
// libobjc.so.4, so programs that do not ask for that library, among the children too, are not affected.
#include "cli/exec.h"

#include "cli/command.h"
#include "cli/support.h"

#include <err.h>
#include <stdlib.h>
#include <unistd.h>

// The loader splits its path at the first two and expands what follows the third, with no way to quote.
static bool can_be_searched(const char *folder) { return !strpbrk(folder, ":;$"); }

static void search_first(const char *folder) {
    if (!can_be_searched(folder))
        errx(EXIT_USAGE,
             "the dynamic loader cannot search '%s', which has a ':', ';' or '$' in it: move Selkie", folder);
    // An empty entry would stand for the current folder.
    const char *others = getenv("LD_LIBRARY_PATH");
    if (setenv("LD_LIBRARY_PATH", others && *others ? formatted("%s:%s", folder, others) : folder, true) != 0)
        err(EXIT_FAILURE, "cannot set LD_LIBRARY_PATH");
}

void offer_gcc_flavour(void) {
    const char *folder = installed_path("gcc/lib");
    if (can_be_searched(folder)) search_first(folder);
}

static int exec(int argc, char **argv) {
    char **command = argv + 1;
    if (*command && equals(*command, "--"))
        command++;
    else if (*command && **command == '-')
        usage_error("unknown option '%s'", *command);
    if (!*command) usage_error("no program to run");

    const char *folder = installed_path("gcc/lib");
    require_readable(formatted("%s/libobjc.so.4", folder));
    search_first(folder);
    replace_process(command);
}

const struct command exec_command = {
    .name = "exec",
    .arguments = "[--] PROGRAM [ARGS...]",
    .summary = "Run an installed GNUstep program on Selkie",
    .details = "PROGRAM, and the programs that it starts, get Selkie's gcc flavour in place of GCC's\n"
               "libobjc.so.4. Nothing on the system is changed. The exit status is the program's.\n",
    .run = exec,
};
