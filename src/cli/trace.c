// selkie trace: runs a program with the runtime's tracer on (observe/trace/), and frames a Chrome trace.
#include "cli/command.h"
#include "cli/exec.h"
#include "cli/support.h"
#include "cli/tool.h"
#include "observe/trace/options.h"

#include <err.h>
#include <stdio.h>

// A glob that can match no name is a mistake, and would otherwise show as an empty trace.
static const char *add_glob(const char *globs, const char *glob) {
    if (!*glob || strchr(glob, '\n') || !strchr("-+*?", glob[0]) || !strchr("]*?", glob[strlen(glob) - 1]))
        usage_error("'%s' can match no message: a glob covers a whole name, as in '-[Dock *]' or '*moor*'",
                    glob);
    return formatted("%s%s\n", globs ? globs : "", glob);
}

static bool is_chrome(const char *format) {
    if (!equals(format, "text") && !equals(format, "chrome"))
        usage_error("unknown format '%s': it is text or chrome", format);
    return equals(format, "chrome");
}

static void write_to_report(const struct tool *tool, const char *text) {
    if (dprintf(tool->report, "%s", text) < 0)
        err(EXIT_USAGE, "cannot write '%s'", tool->output ? tool->output : "standard error");
}

static int trace(int argc, char **argv) {
    enum { LOOKUP = 256, STARTUP, FORMAT };
    static const struct option options[] = {TOOL_OUTPUT_OPTION,
                                            {"match", required_argument, NULL, 'm'},
                                            {"exclude", required_argument, NULL, 'M'},
                                            {"lookup", no_argument, NULL, LOOKUP},
                                            {"startup", no_argument, NULL, STARTUP},
                                            {"format", required_argument, NULL, FORMAT},
                                            {0}};
    struct tool tool = {.name = "trace"};
    const char *include = NULL, *exclude = NULL, *lookup = NULL, *startup = NULL, *chrome = NULL;
    for (int option; (option = tool_next_option(&tool, argc, argv, "m:M:", options)) != -1;) {
        if (option == 'm') include = add_glob(include, optarg);
        if (option == 'M') exclude = add_glob(exclude, optarg);
        if (option == LOOKUP) lookup = "1";
        if (option == STARTUP) startup = "1";
        if (option == FORMAT) chrome = is_chrome(optarg) ? "1" : NULL;
    }
    tool_set(TRACE_INCLUDE, include);
    tool_set(TRACE_EXCLUDE, exclude);
    tool_set(TRACE_LOOKUP, lookup);
    tool_set(TRACE_STARTUP, startup);
    tool_set(TRACE_CHROME, chrome);
    offer_gcc_flavour();

    tool_prepare(&tool);
    // Every event begins with a comma, so the array needs one in front of them.
    if (chrome)
        write_to_report(&tool, "{\"traceEvents\":[\n{\"ph\":\"M\",\"pid\":0,\"tid\":0,\"ts\":0,\"name\":"
                               "\"process_name\",\"args\":{\"name\":\"selkie trace\"}}");
    int status = tool_run(&tool);
    if (chrome) write_to_report(&tool, "\n]}\n");
    return status;
}

const struct command trace_command = {
    .name = "trace",
    .arguments = "[OPTIONS] [--] PROGRAM [ARGS...]",
    .summary = "Show a program's messages as a call tree",
    .details =
        "Prints each thread's messages with their arguments and results, and exits with the program's\n"
        "status. A GLOB covers a name such as -[Dock moor:], with the receiver's class or the class that\n"
        "has the method; * and ? are its only special characters. An installed GNUstep program runs on\n"
        "Selkie, as under 'selkie exec'.\n"
        "\n"
        "Options:\n"
        "  -m, --match GLOB    Show only the messages that match; may be repeated\n"
        "  -M, --exclude GLOB  Leave out the messages that match; may be repeated\n"
        "  --lookup            Show each message's way: cache, classes, resolver and forwarding\n"
        "  --startup           Show images, categories, +load and +initialize; messages only if asked for\n"
        "  --format FORMAT     text, or chrome for a file that Perfetto opens\n" TOOL_OUTPUT_HELP,
    .run = trace,
};
