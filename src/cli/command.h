// The table of subcommands. Help, the man page and shell completion all come from it.
#pragma once

struct command {
    const char *name;
    const char *arguments; // What follows the name in the usage line.
    const char *summary;   // One line, for the list of commands.
    const char *details;   // Paragraphs, and a line "  -x, --option VALUE  Meaning" for each option.

    // Returns the exit status. argv[0] is the command's name, as getopt_long expects.
    int (*run)(int argc, char **argv);
};

// Each NAME stands for the `const struct command NAME_command` that NAME.c defines.
// clang-format off
#define COMMANDS(X) \
    X(cc) \
    X(dump) \
    X(exec) \
    X(leaks) \
    X(run) \
    X(swizzles) \
    X(test) \
    X(trace) \
    X(zombies)
// clang-format on

#define DECLARE_COMMAND(name) extern const struct command name##_command;
COMMANDS(DECLARE_COMMAND)

// Reports a mistake on the command line, with the running command's usage, and exits with status 2.
__attribute__((format(printf, 1, 2))) _Noreturn void usage_error(const char *format, ...);

// If the word is -h or --help, prints the help and exits.
void answer_if_help(const char *word);

// The usage error for the option that getopt_long has just refused, unless that asks for help.
_Noreturn void unknown_option(char **argv);
