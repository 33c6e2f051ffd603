// Turns a user's clang arguments into a command that compiles and links for Selkie.
//
// Our flags go first, so that the user's override them, and are exempt from clang's warnings about unused
// arguments, so that they can be given whatever clang is asked to do.
#include "cli/compiler.h"
#include "cli/config.h"

#include <err.h>
#include <stdlib.h>
#include <unistd.h>

#define words_add_quietly(words, ...)                                                                        \
    words_add(words, "--start-no-unused-arguments", __VA_ARGS__, "--end-no-unused-arguments")

int compile(const struct words *arguments) {
    const char *prefix = installed_path("apple");
    for (size_t i = 0; i < arguments->count; i++)
        if (after_prefix(arguments->items[i], "--target=aarch64") && !equals(SELKIE_PROCESSOR, "aarch64"))
            prefix = installed_path("aarch64-linux-gnu/apple");
    const char *clang = getenv("SELKIE_CLANG"), *lib = formatted("%s/lib", prefix);
    struct words command = {0};
    words_add(&command, clang && *clang ? clang : "clang");
    words_add_quietly(&command, SELKIE_PROGRAM_FLAGS, "-fobjc-arc", "-fobjc-weak",
                      "-fdebug-default-version=4", "-isystem", formatted("%s/include", prefix), "-L", lib,
                      "-lobjc");
    words_add_all(&command, (const char *const *)arguments->items);
    const char *foundation = access(formatted("%s/libFoundation.so", lib), F_OK) ? "-lm" : "-lFoundation";
    words_add_quietly(&command, "-Xlinker", "-rpath", "-Xlinker", lib, "-Wl,--push-state,--as-needed",
                      foundation, "-lstdc++", "-lm", "-Wl,--pop-state");
    if (strstr(prefix, "/aarch64-linux-gnu/"))
        words_add_quietly(&command, "-Wl,-rpath,/usr/aarch64-linux-gnu/lib");
    return spawn_and_wait(command.items);
}
