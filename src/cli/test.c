// selkie test: builds sources into a program with XCTest, and runs it until every test has a result.
#include "cli/command.h"
#include "cli/compiler.h"
#include "cli/test_sources.h"

#include <err.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

struct job {
    struct project project;
    struct words own_flags;   // Pairs: the real path of a file or folder, and a flag for it alone.
    struct words for_clang;   // All that is not an option of this command.
    struct words flags;       // The options among those.
    struct words link_inputs; // Objects and libraries.
    struct words for_program; // The test program's options, which come before...
    char **for_tests;         // ...the user's arguments.
    const char *junit;        // NULL if not given.
    struct request request;
};

// If the word is `--name VALUE` or `--name=VALUE`, returns the value and moves to the last word used.
static const char *take_value(char ***word, const char *name) {
    const char *rest = after_prefix(**word, name);
    if (!rest || (*rest && *rest != '=')) return NULL;
    if (*rest) return rest + 1;
    if (!*++*word) usage_error("%s needs a value", name);
    return **word;
}

static bool take_program_option(struct job *job, char ***word) {
    static const char *const names[] = {"--filter", "--skip", "--junit", "--timeout", NULL};
    for (const char *const *name = names; *name; name++) {
        const char *value = take_value(word, *name);
        if (!value) continue;
        words_add(&job->for_program, *name, value);
        if (equals(*name, "--junit")) job->junit = value;
        return true;
    }
    if (equals(**word, "--list")) words_add(&job->for_program, **word);
    return equals(**word, "--list");
}

static void add_own_flag(struct job *job, const char *path, const char *flag) {
    words_add(&job->own_flags, real_path(path), flag);
    words_add(&job->for_clang, path);
}

static void take_options(struct job *job, char **word) {
    for (const char *path; *word && !equals(*word, "--"); word++) {
        answer_if_help(*word);
        if ((path = take_value(&word, "--exclude"))) {
            words_add(&job->project.excluded, real_path(path));
        } else if ((path = take_value(&word, "--no-arc"))) {
            add_own_flag(job, path, "-fno-objc-arc");
        } else if ((path = take_value(&word, "--flag"))) {
            const char *equals_sign = strstr(path, "=-");
            if (!equals_sign) usage_error("--flag takes PATH=FLAG, such as Old.mm=-std=c++98");
            add_own_flag(job, formatted("%.*s", (int)(equals_sign - path), path), equals_sign + 1);
        } else if (!take_program_option(job, &word)) {
            words_add(&job->for_clang, *word);
        }
    }
    job->for_tests = word;
}

static void sort_input(struct job *job, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) err(EXIT_USAGE, "cannot read '%s'", path);
    if (S_ISDIR(status.st_mode) || is_source(path))
        project_add(&job->project, path);
    else if (!has_suffix(path, ".h"))
        words_add(&job->link_inputs, path);
}

static void sort_arguments(struct job *job) {
    struct request *request = &job->request;
    *request = parse_request(job->for_clang.items, job->for_clang.count);
    if (!request->first_input) usage_error("no input files");
    if (request->for_gnustep)
        usage_error("XCTest is built on Selkie's own Foundation, so --gnustep cannot be used");
    words_add(&job->flags, "-g", "-Qunused-arguments");
    char **input = request->inputs.items;
    for (char **word = request->arguments.items; *word; word++) {
        bool is_input = *word == *input;
        if (is_input) input++;
        if (is_input && **word != '@')
            sort_input(job, *word);
        else
            words_add(&job->flags, *word);
    }
    if (!job->project.sources.count && !job->link_inputs.count) errx(EXIT_USAGE, "found no source files");
    if (!request->links) usage_error("to build without running, use 'selkie cc'");
}

// A project may mix C and C++, and clang refuses a standard of the other language.
static bool suits(const char *flag, const char *source) {
    bool is_cxx = !has_suffix(source, ".m") && !has_suffix(source, ".c");
    return !after_prefix(flag, "-std=") || is_cxx == (strstr(flag, "++") != NULL);
}

static char **command_to_compile(const struct job *job, const char *source, const char *object) {
    struct words arguments = {0};
    for (char **flag = job->flags.items; *flag; flag++)
        if (suits(*flag, source)) words_add(&arguments, *flag);
    for (char **pair = job->own_flags.items; pair && *pair; pair += 2)
        if (is_within(source, pair[0]) && suits(pair[1], source)) words_add(&arguments, pair[1]);
    words_add(&arguments, "-c", source, "-o", object); // The last -o is the one that counts.
    struct request request = parse_request(arguments.items, arguments.count);
    return compiler_command(&request).items;
}

static int build(struct job *job, const char *program) {
    add_header_search(&job->flags, &job->project);
    struct words arguments = {0};
    const struct words *sources = &job->project.sources;
    char ***commands = calloc(sources->count + 1, sizeof *commands);
    if (!commands) errx(EXIT_FAILURE, "out of memory");
    for (size_t i = 0; i < sources->count; i++) {
        const char *object = temporary_path(formatted("%zu-%.200s.o", i, basename(sources->items[i])));
        commands[i] = command_to_compile(job, sources->items[i], object);
        words_add(&arguments, object);
    }
    int status = spawn_all_and_wait(commands, sources->count);
    free((void *)commands);
    if (status != 0) return status;

    words_add_all(&arguments, (const char *const *)job->link_inputs.items);
    words_add_all(&arguments, (const char *const *)job->flags.items);
    words_add(&arguments, "-ObjC", "-Wl,--wrap=main", "-lXCTest", "-o", program);
    struct request request = parse_request(arguments.items, arguments.count);
    return compile(&request);
}

static off_t size_of(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : -1;
}

static bool was_interrupted(int status) {
    int signal = status - EXIT_SIGNAL_BASE;
    return signal == SIGINT || signal == SIGTERM || signal == SIGHUP || signal == SIGQUIT;
}

// The program keeps its results in a journal, which it removes when it is done. See src/xctest/main.m.
static int run_to_last_test(const struct job *job, const char *program) {
    const char *journal = temporary_path("journal");
    FILE *empty = fopen(journal, "w");
    if (!empty || fclose(empty) != 0) err(EXIT_FAILURE, "cannot write '%s'", journal);
    for (int status = -1;;) {
        struct words command = {0};
        add_emulator(&command, &job->request);
        words_add(&command, strchr(program, '/') ? program : formatted("./%s", program), "--journal",
                  journal);
        if (status >= 0) words_add(&command, "--died", formatted("%d", status));
        words_add_all(&command, (const char *const *)job->for_program.items);
        words_add_all(&command, (const char *const *)job->for_tests);

        off_t before = size_of(journal);
        status = spawn_and_wait(command.items);
        off_t after = size_of(journal);
        if (was_interrupted(status)) return status;
        if (after < 0) return status == EXIT_SUCCESS || status == EXIT_USAGE ? status : EXIT_FAILURE;
        if (after != before) continue;
        if (status == EXIT_USAGE) return status; // It has said what is wrong with its options.
        errx(EXIT_FAILURE, "the program ended before it reached a test");
    }
}

static int test(int argc, char **argv) {
    struct job job = {0};
    take_options(&job, argv + 1);
    sort_arguments(&job);
    refuse_to_overwrite(job.request.output, &job.project.sources);
    refuse_to_overwrite(job.junit, &job.project.sources);
    const char *program = job.request.output ? job.request.output : temporary_path("Tests");
    int status = build(&job, program);
    return status != 0 ? status : run_to_last_test(&job, program);
}

const struct command test_command = {
    .name = "test",
    .arguments = "[OPTIONS] [CLANG-ARGS...] FILE|FOLDER... [-- ARGS...]",
    .summary = "Build a library with its XCTest cases and run them",
    .details =
        "Compiles the sources, and those at any depth in the folders, as 'selkie cc' does. Their headers\n"
        "are found as \"Name.h\" and as <Library/Name.h>. Exits with 1 if a test fails. After a crash it\n"
        "names the test and runs the rest. A PATTERN is a regular expression, sought in Class/method.\n"
        "\n"
        "Options:\n"
        "  --filter PATTERN   Run only the tests that match; may be repeated\n"
        "  --skip PATTERN     Leave out the tests that match; may be repeated\n"
        "  --list             Print the tests' names instead of running them\n"
        "  --junit FILE       Also write the results as JUnit XML\n"
        "  --timeout SECONDS  Fail any test that takes longer\n"
        "  --no-arc PATH      Add a file or folder that counts references by hand\n"
        "  --flag PATH=FLAG   Add a file or folder, with a compiler flag for it alone\n"
        "  --exclude PATH     Leave out a file or folder\n"
        "  -o FILE            Keep the test program, for a debugger\n",
    .run = test,
};
