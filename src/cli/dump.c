// selkie dump: prints the Objective-C declarations of an executable or library, without running it.
// The input is read and checked whole before the output is opened, so a bad file overwrites nothing.
#include "cli/command.h"
#include "cli/dump/formats.h"
#include "cli/support.h"

#include <err.h>
#include <fcntl.h>
#include <getopt.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

struct options {
    const char *input, *output;
    void (*format)(FILE *out, const struct metadata *metadata);
};

static struct options parse_options(int argc, char **argv) {
    static const struct option known[] = {{"json", no_argument, NULL, 'j'},
                                          {"dot", no_argument, NULL, 'd'},
                                          {"output", required_argument, NULL, 'o'},
                                          {0}};
    struct options options = {.format = write_header};
    bool json = false, dot = false;
    for (int option; (option = getopt_long(argc, argv, ":o:", known, NULL)) != -1;) {
        switch (option) {
        case 'j': json = true; break;
        case 'd': dot = true; break;
        case 'o': options.output = equals(optarg, "-") ? NULL : optarg; break;
        case ':': usage_error("'%s' needs a file name", argv[optind - 1]);
        default: unknown_option(argv);
        }
    }
    if (json && dot) usage_error("--json and --dot exclude each other");
    if (json || dot) options.format = json ? write_json : write_graph;
    if (optind == argc) usage_error("no file given");
    if (optind + 1 < argc) usage_error("one file at a time: '%s' is one too many", argv[optind + 1]);
    options.input = argv[optind];
    return options;
}

// Gives NULL for an empty file. The mapping lasts until the command exits.
static char *map_file(const char *path, struct stat *status) {
    // Opening a FIFO would otherwise wait for a writer.
    int file = open(path, O_RDONLY | O_NONBLOCK);
    if (file < 0 || fstat(file, status) != 0) err(EXIT_USAGE, "cannot read '%s'", path);
    if (!S_ISREG(status->st_mode))
        errx(EXIT_USAGE, "cannot dump '%s': %s", path,
             S_ISDIR(status->st_mode) ? "a folder, not a file" : "not a regular file");
    char *bytes = status->st_size ? mmap(NULL, (size_t)status->st_size, PROT_READ | PROT_WRITE,
                                         MAP_PRIVATE | MAP_NORESERVE, file, 0)
                                  : NULL;
    if (bytes == MAP_FAILED) err(EXIT_USAGE, "cannot read '%s'", path);
    close(file);
    return bytes;
}

static void write_output(const struct options *options, const struct metadata *metadata) {
    const char *path = options->output;
    if (path && is_same_file(path, options->input))
        errx(EXIT_USAGE, "cannot write '%s': it is the file being dumped", path);
    FILE *out = path ? fopen(path, "w") : stdout;
    if (out) options->format(out, metadata);
    if (!out || ferror(out) || fclose(out) != 0)
        err(EXIT_USAGE, "cannot write '%s'", path ? path : "standard output");
}

static int dump(int argc, char **argv) {
    struct options options = parse_options(argc, argv);
    struct stat input;
    char *bytes = map_file(options.input, &input);
    struct binary binary;
    struct metadata metadata = {.path = options.input};
    if (binary_open(&binary, bytes, (size_t)input.st_size) && metadata_read(&metadata, &binary))
        write_output(&options, &metadata);
    else
        warnx("cannot dump '%s': %s", options.input, binary.error);
    metadata_free(&metadata);
    binary_close(&binary);
    return binary_failed(&binary) ? EXIT_USAGE : EXIT_SUCCESS;
}

const struct command dump_command = {
    .name = "dump",
    .arguments = "[--json | --dot] [-o OUTPUT] FILE",
    .summary = "Print the classes, categories and protocols of a binary",
    .details =
        "Reads an executable or shared library for x86-64 or aarch64, stripped or not, without running\n"
        "it, and prints its declarations as an Objective-C header.\n"
        "\n"
        "Options:\n"
        "  --json               Print JSON, with the raw type encodings too\n"
        "  --dot                Print the graph of classes and metaclasses, for Graphviz\n"
        "  -o, --output OUTPUT  Write to OUTPUT instead of standard output\n",
    .run = dump,
};
