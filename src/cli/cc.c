// selkie cc: clang, set up for Selkie.
#include "cli/command.h"
#include "cli/compiler.h"

static int cc(int argc, char **argv) {
    if (argc < 2) usage_error("no input files");
    struct request request = parse_request(argv + 1, argc - 1);
    return compile(&request);
}

const struct command cc_command = {
    .name = "cc",
    .arguments = "CLANG-ARGS...",
    .summary = "Compile and link with clang, for Selkie",
    .details = "Takes whatever clang takes, and adds Selkie's flags, headers, libraries and run path.\n"
               "Blocks and ARC are on. Foundation is linked if the program uses it.\n"
               "SELKIE_CLANG names the compiler; the default is clang.\n"
               "\n"
               "Options:\n"
               "  -fno-objc-arc    Count references by hand\n"
               "  -ObjC            Link every class and category in the static archives\n"
               "  -framework NAME  Link Selkie's library NAME, as -lNAME does\n"
               "  --gnustep        Use GNUstep Base as the Foundation, after 'make gnustep'\n"
               "  --target=TRIPLE  Build for another processor: aarch64-linux-gnu\n",
    .run = cc,
};
