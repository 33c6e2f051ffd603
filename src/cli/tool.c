// Runs a program with one of the runtime's tools switched on. The session's folder is the temporary one.
#include "cli/tool.h"

#include "cli/command.h"
#include "cli/support.h"
#include "observe/session.h"

#include <err.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

enum { EXIT_FAULT = 1 };

int tool_next_option(struct tool *tool, int argc, char **argv, const char *letters,
                     const struct option *long_options) {
    int option;
    while ((option = getopt_long(argc, argv, formatted("+:o:%s", letters), long_options, NULL)) == 'o')
        tool->output = optarg;
    if (option == ':') usage_error("'%s' needs a value", argv[optind - 1]);
    if (option == '?') unknown_option(argv);
    if (option == -1 && optind == argc) usage_error("no program to run");
    if (option == -1) tool->program = argv + optind;
    return option;
}

void tool_set(const char *variable, const char *value) {
    if (value ? setenv(variable, value, true) : unsetenv(variable))
        err(EXIT_USAGE, "cannot set %s", variable);
}

static bool is_program(const char *path) { return access(path, X_OK) == 0 && !is_folder(path); }

// Where the program will be found.
static const char *locate(const char *program) {
    if (strchr(program, '/')) {
        if (access(program, X_OK) != 0) err(EXIT_USAGE, "cannot run '%s'", program);
        if (is_folder(program)) errx(EXIT_USAGE, "cannot run '%s': a folder, not a file", program);
        return program;
    }
    char *folders = formatted("%s", getenv("PATH") ? getenv("PATH") : "/bin:/usr/bin");
    for (const char *folder; (folder = strsep(&folders, ":"));) {
        const char *path = formatted("%s/%s", *folder ? folder : ".", program);
        if (is_program(path)) return path;
    }
    errx(EXIT_USAGE, "cannot run '%s': it is not on the PATH%s", program,
         is_program(program) ? formatted("; try './%s'", program) : "");
}

int tool_open_output(const struct tool *tool, const char *output) {
    const char *program = locate(tool->program[0]);
    if (equals(output, "-")) return fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
    for (char **word = tool->program; *word; word++)
        if (is_same_file(output, word == tool->program ? program : *word))
            errx(EXIT_USAGE, "cannot write '%s': it is the program, or one of its arguments", output);
    int opened = open(output, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC, 0666);
    if (opened < 0) err(EXIT_USAGE, "cannot write '%s'", output);
    return opened;
}

void tool_prepare(struct tool *tool) {
    const char *output = tool->output;
    if (!output) locate(tool->program[0]);
    int opened = output ? tool_open_output(tool, output) : STDERR_FILENO;
    tool->report = fcntl(opened, F_DUPFD, SESSION_HIGH_DESCRIPTOR);
    if (tool->report < 0) err(EXIT_USAGE, "cannot write '%s'", output ? output : "standard error");
}

bool tool_is_marked(const char *name) { return access(temporary_path(name), F_OK) == 0; }

int tool_run(struct tool *tool) {
    tool_set(SESSION_TOOL, tool->name);
    tool_set(SESSION_REPORT, formatted("/proc/%d/fd/%d", getpid(), tool->report));
    tool_set(SESSION_REPORT_FD, formatted("%d", tool->report));
    char *folder = realpath(temporary_path("."), NULL);
    tool_set(SESSION_FOLDER, folder);
    free(folder);

    int status = spawn_input_and_wait(tool->program);
    if (!tool_is_marked(SESSION_STARTED)) {
        warnx("%s saw nothing: neither '%s' nor any program that it started ran on a Selkie runtime that has "
              "this tool. Link it with 'selkie cc'; set-uid programs cannot be watched.",
              tool->name, tool->program[0]);
        return EXIT_USAGE;
    }
    if (tool_is_marked(SESSION_UNWRITTEN)) {
        warnx("cannot write all of the report to '%s'", tool->output ? tool->output : "standard error");
        return EXIT_USAGE;
    }
    return tool_is_marked(SESSION_FAULT) ? EXIT_FAULT : status;
}
