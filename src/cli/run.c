// selkie run: builds a program in a temporary folder and runs it.
#include "cli/command.h"
#include "cli/compiler.h"

static int run(int argc, char **argv) {
    struct words build = {0}, program = {0};
    int next = 1;
    while (next < argc && !equals(argv[next], "--")) words_add(&build, argv[next++]);
    if (build.count == 0) usage_error("no input files");
    words_add(&program, temporary_path("program"));
    if (next < argc) words_add_all(&program, (const char *const *)argv + next + 1);
    words_add(&build, "-o", program.items[0]);
    int status = compile(&build);
    return status ? status : spawn_and_wait(program.items);
}

const struct command run_command = {
    .name = "run",
    .arguments = "[CLANG-ARGS...] FILE... [-- ARGS...]",
    .summary = "Build a program in a temporary folder and run it",
    .details = "Builds as 'selkie cc' does, passes ARGS to the program, and exits with its status.\n",
    .run = run,
};
