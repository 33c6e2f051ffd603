// Completes a clang command line so that it compiles and links for Selkie.
//
// Our flags go first, so that the user's override them, and are exempt from clang's warnings about unused
// arguments, so that they can be given whatever clang is asked to do.
#include "cli/compiler.h"
#include "cli/archives.h"
#include "cli/config.h"

#include <err.h>
#include <stdlib.h>
#include <unistd.h>

#define words_add_quietly(words, ...)                                                                        \
    words_add(words, "--start-no-unused-arguments", __VA_ARGS__, "--end-no-unused-arguments")

enum { OLDEST_CLANG = 14, OLDEST_CLANG_FOR_ARC_WITH_LTO = 20 };

// Returns the processor that the request builds for, or NULL if it is this machine's.
static const char *foreign_processor(const struct request *request) {
    const char *triple = request->target;
    if (!triple) return NULL;
    const char *processor = formatted("%.*s", (int)strcspn(triple, "-"), triple);
    if (equals(processor, "arm64")) processor = "aarch64";
    if (!strstr(triple, "-linux") || !(equals(processor, "aarch64") || equals(processor, SELKIE_PROCESSOR)))
        errx(EXIT_USAGE, "there is no runtime for '%s': the cross target is aarch64-linux-gnu", triple);
    return equals(processor, SELKIE_PROCESSOR) ? NULL : processor;
}

// Where Debian's cross packages put a processor's C library.
static char *cross_root(const char *processor) { return formatted("/usr/%s-linux-gnu", processor); }

void add_emulator(struct words *command, const struct request *request) {
    const char *processor = foreign_processor(request);
    if (processor) words_add(command, formatted("qemu-%s", processor), "-L", cross_root(processor));
}

static const char *find_prefix(const char *processor) {
    const char *prefix = installed_path(processor ? formatted("%s-linux-gnu/apple", processor) : "apple");
    if (access(prefix, F_OK) != 0)
        errx(EXIT_USAGE, "the runtime is missing from '%s': build it with 'make %s'", prefix,
             processor ? processor : "all");
    return prefix;
}

static const char *find_gnustep_base(const struct request *request) {
    if (foreign_processor(request) || request->links_statically)
        errx(EXIT_USAGE,
             "--gnustep builds for this machine only, and GNUstep Base is a shared library: leave out %s",
             request->links_statically ? "-static" : "--target");
    const char *base = installed_path("gnustep-base");
    if (access(formatted("%s/lib/GNUstep.conf", base), F_OK) != 0)
        errx(EXIT_USAGE, "GNUstep Base is missing from '%s': build it with 'make gnustep'", base);
    return base;
}

static const char *clang(void) {
    const char *chosen = getenv("SELKIE_CLANG");
    return chosen && *chosen ? chosen : "clang";
}

// This costs a process, so it is asked only where the answer can matter.
static long clang_version(void) {
    struct words command = {0};
    words_add(&command, clang(), "-dumpversion");
    return strtol(first_line_of_output(command.items), NULL, 10);
}

// Older LLVMs leave ARC's intrinsics in the bitcode, and the linker then crashes on them.
static void refuse_broken_lto(const struct request *request) {
    if (request->lto && request->arc && request->optimizes && request->compiles_objc &&
        clang_version() < OLDEST_CLANG_FOR_ARC_WITH_LTO)
        errx(EXIT_USAGE,
             "%s cannot link optimised ARC code with -flto. Compile the ARC files with -fno-lto, or set "
             "SELKIE_CLANG to clang %d or later",
             clang(), OLDEST_CLANG_FOR_ARC_WITH_LTO);
}

static void add_leading_link_inputs(struct words *command, const struct request *request,
                                    const struct words *folders) {
    // Any object may hold C++, so a sanitizer is linked as clang++ would link it.
    words_add_quietly(command, "-fsanitize-link-c++-runtime");
    for (size_t i = 0; i < folders->count; i++) words_add_quietly(command, "-L", folders->items[i]);
    // The first shared library to define _Block_copy serves the process, and that must be the runtime.
    if (!request->links_statically) words_add_quietly(command, "-lobjc");
    if (request->loads_objc_members) {
        struct words members = extract_objc_members(request);
        for (size_t i = 0; i < members.count; i++) words_add_quietly(command, "-Xlinker", members.items[i]);
    }
}

// Each of these is linked only if it is used. Including a Foundation header counts as using Foundation.
// GNUstep Base is always linked, for a short string literal needs its class but names no symbol.
static void add_libraries(struct words *command, const struct request *request) {
    if (request->for_gnustep)
        words_add_quietly(command, "-Wl,--push-state,--no-as-needed", "-lgnustep-base", "-Wl,--as-needed");
    else
        words_add_quietly(command, "-Wl,--push-state,--as-needed", "-lFoundation");
    if (request->links_statically) words_add_quietly(command, "-lobjc");
    words_add_quietly(command, "-lstdc++", "-lm", "-Wl,--pop-state");
}

static void add_run_path(struct words *command, const char *folder) {
    words_add_quietly(command, "-Xlinker", "-rpath", "-Xlinker", folder);
}

// These two add a flavour's flags and headers, and return the folders of its libraries.

static struct words add_apple_flags(struct words *command, const struct request *request) {
    const char *prefix = find_prefix(foreign_processor(request));
    words_add_quietly(command, SELKIE_APPLE_PROGRAM_FLAGS, "-isystem", formatted("%s/include", prefix),
                      "-isystem", formatted("%s/include/selkie/platform", prefix));
    struct words folders = {0};
    words_add(&folders, formatted("%s/lib", prefix));
    return folders;
}

// The macros are those that GNUstep Make defines.
static struct words add_gnustep_flags(struct words *command, const struct request *request) {
    const char *base = find_gnustep_base(request), *runtime = installed_path("gnustep");
    words_add_quietly(command, SELKIE_GNUSTEP_PROGRAM_FLAGS, "-DGNUSTEP", "-DGNUSTEP_BASE_LIBRARY=1",
                      "-DGNUSTEP_RUNTIME=1", "-D_NONFRAGILE_ABI=1", "-D_NATIVE_OBJC_EXCEPTIONS", "-isystem",
                      formatted("%s/include", runtime), "-isystem", formatted("%s/include", base));
    struct words folders = {0};
    words_add(&folders, formatted("%s/lib", runtime), formatted("%s/lib", base));
    return folders;
}

struct words compiler_command(const struct request *request) {
    refuse_broken_lto(request);
    struct words command = {0};
    words_add(&command, clang());
    struct words folders = (request->for_gnustep ? add_gnustep_flags : add_apple_flags)(&command, request);
    // valgrind 3.19 cannot read clang's DWARF 5.
    words_add_quietly(&command, "-fobjc-arc", "-fobjc-weak", "-fdebug-default-version=4");
    if (request->links) add_leading_link_inputs(&command, request, &folders);
    words_add_all(&command, (const char *const *)request->arguments.items);
    if (request->links) add_libraries(&command, request);
    if (request->links && !request->links_statically) {
        for (size_t i = 0; i < folders.count; i++) add_run_path(&command, folders.items[i]);
        // Under qemu the loader comes from the cross root, and hangs with any other build of the C library.
        const char *processor = foreign_processor(request);
        if (processor) add_run_path(&command, formatted("%s/lib", cross_root(processor)));
    }
    return command;
}

int compile(const struct request *request) {
    int status = spawn_and_wait(compiler_command(request).items);
    if (status == EXIT_FAILURE && clang_version() < OLDEST_CLANG)
        warnx("'%s' is not clang %d or later: set SELKIE_CLANG to one that is", clang(), OLDEST_CLANG);
    return status;
}
