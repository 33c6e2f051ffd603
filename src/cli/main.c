// The selkie command's entry point: finds the subcommand, and answers --help and --version.
#include "cli/command.h"
#include "cli/config.h"
#include "cli/support.h"

#include <err.h>
#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define COMMAND_ADDRESS(name) &name##_command,
static const struct command *const commands[] = {COMMANDS(COMMAND_ADDRESS) NULL};

static const struct command *running;

static void print_usage(FILE *stream) {
    if (running)
        fprintf(stream, "Usage: selkie %s %s\n", running->name, running->arguments);
    else
        fputs("Usage: selkie COMMAND [ARGS...]\n", stream);
}

void usage_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vwarnx(format, arguments);
    va_end(arguments);
    print_usage(stderr);
    fprintf(stderr, "Try 'selkie %s%s--help'.\n", running ? running->name : "", running ? " " : "");
    exit(EXIT_USAGE);
}

static void print_help(void) {
    print_usage(stdout);
    if (running) {
        printf("\n%s.\n\n%s", running->summary, running->details);
        return;
    }
    puts("\nBuild, run and inspect Objective-C programs.\n\nCommands:");
    for (const struct command *const *command = commands; *command; command++)
        printf("  %-10s %s\n", (*command)->name, (*command)->summary);
    puts("\nOptions:\n"
         "  -h, --help  Show this help; after a command, show that command's\n"
         "  --version   Show the version");
}

void answer_if_help(const char *word) {
    if (!equals(word, "--help") && !equals(word, "-h")) return;
    print_help();
    exit(EXIT_SUCCESS);
}

void unknown_option(char **argv) {
    answer_if_help(argv[optind - 1]);
    if (optopt && !after_prefix(argv[optind - 1], "--")) usage_error("unknown option '-%c'", optopt);
    usage_error("unknown option '%s'", argv[optind - 1]);
}

static const struct command *find_command(const char *name) {
    for (const struct command *const *command = commands; *command; command++)
        if (equals((*command)->name, name)) return *command;
    usage_error("unknown %s '%s'", name[0] == '-' ? "option" : "command", name);
}

int main(int argc, char **argv) {
    if (argc < 2) usage_error("no command given");
    answer_if_help(argv[1]);
    if (equals(argv[1], "--version")) {
        puts("selkie " SELKIE_VERSION);
        return EXIT_SUCCESS;
    }
    running = find_command(argv[1]);
    if (argc > 2) answer_if_help(argv[2]);
    return running->run(argc - 1, argv + 1);
}
