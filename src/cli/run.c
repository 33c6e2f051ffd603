// selkie run: builds a program in a temporary folder and runs it.
#include "cli/command.h"
#include "cli/compiler.h"

#include <err.h>
#include <unistd.h>

// Logs and backtraces show the program's name, so it takes that of its first file.
static const char *program_name(const char *input) {
    const char *name = basename(input);
    int length = (int)strcspn(name, ".");
    return length && !equals(input, "-") ? formatted("%.*s", length, name) : "program";
}

// A word that follows an option may be its value, and is left to clang.
static void check_word(const char *word, const char *previous) {
    answer_if_help(word);
    if (strchr("-@", word[0]) || previous[0] == '-') return;
    if (is_folder(word)) errx(EXIT_USAGE, "cannot build '%s': a folder, not a file", word);
    if (access(word, F_OK) != 0 && access(previous, F_OK) == 0)
        usage_error("there is no file '%s'; the program's arguments go after --", word);
}

static int run(int argc, char **argv) {
    struct words arguments = {0};
    words_add(&arguments, "-g"); // For backtraces with files and lines.
    char **rest = argv + 1;
    for (; *rest && !equals(*rest, "--"); rest++) {
        check_word(*rest, rest[-1]);
        words_add(&arguments, *rest);
    }

    struct request request = parse_request(arguments.items, arguments.count);
    if (!request.first_input) usage_error("no input files");
    if (!request.links || request.output) usage_error("to keep what is built, use 'selkie cc'");
    if (!equals(request.first_input, "-") && request.first_input[0] != '@')
        require_readable(request.first_input);

    const char *program = temporary_path(program_name(request.first_input));
    words_add(&request.arguments, "-o", program);
    int status = compile(&request);
    if (status != 0) return status;

    struct words command = {0};
    add_emulator(&command, &request);
    words_add(&command, program);
    if (*rest) words_add_all(&command, (const char *const *)rest + 1);
    return spawn_and_wait(command.items);
}

const struct command run_command = {
    .name = "run",
    .arguments = "[CLANG-ARGS...] FILE... [-- ARGS...]",
    .summary = "Build a program in a temporary folder and run it",
    .details = "Builds as 'selkie cc' does, passes ARGS to the program, and exits with its status.\n"
               "\n"
               "Options:\n"
               "  -fno-objc-arc    Count references by hand\n"
               "  --gnustep        Use GNUstep Base as the Foundation, after 'make gnustep'\n"
               "  --target=TRIPLE  Build for another processor, and run under qemu\n",
    .run = run,
};
