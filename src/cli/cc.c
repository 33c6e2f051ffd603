// selkie cc: clang, set up for Selkie.
#include "cli/command.h"
#include "cli/compiler.h"

static int cc(int argc, char **argv) {
    if (argc < 2) usage_error("no input files");
    struct words arguments = {0};
    words_add_all(&arguments, (const char *const *)argv + 1);
    return compile(&arguments);
}

const struct command cc_command = {
    .name = "cc",
    .arguments = "CLANG-ARGS...",
    .summary = "Compile and link with clang, for Selkie",
    .details = "Takes whatever clang takes, and adds Selkie's flags, headers, libraries and run path.\n"
               "Blocks and ARC are on. SELKIE_CLANG names the compiler; the default is clang.\n"
               "\n"
               "Options:\n"
               "  -fno-objc-arc    Count references by hand\n"
               "  --target=TRIPLE  Build for another processor, such as aarch64-linux-gnu\n",
    .run = cc,
};
