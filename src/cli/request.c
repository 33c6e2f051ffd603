// Reads a clang command line. Whatever is not recognised passes through unchanged.
#include "cli/request.h"
#include "cli/command.h"

#include <err.h>

#define IS_ANY(word, ...) is_listed(word, (const char *const[]){__VA_ARGS__, NULL})

struct parser {
    struct request request;
    const char *language; // From the latest -x, or NULL to go by the file's suffix.
    bool stops_before_linking;
    bool in_whole_archive;
};

static bool is_listed(const char *word, const char *const *list) {
    while (*list && !equals(word, *list)) list++;
    return *list;
}

static bool takes_separate_value(const char *option) {
    return IS_ANY(option, "-o", "-x", "-I", "-L", "-l", "-D", "-U", "-B", "-F", "-T", "-e", "-u", "-z", "-MF",
                  "-MJ", "-MQ", "-MT", "-include", "-include-pch", "-imacros", "-isystem", "-iquote",
                  "-idirafter", "-isysroot", "-ivfsoverlay", "-target", "-framework", "-rpath", "-mllvm",
                  "-Xclang", "-Xlinker", "-Xassembler", "-Xpreprocessor", "-Xanalyzer", "--param",
                  "--sysroot", "--output", "--include", "--serialize-diagnostics");
}

static void note_library(struct parser *parser, const char *library) {
    if (!parser->in_whole_archive) words_add(&parser->request.libraries, library);
}

static void note_input(struct parser *parser, const char *path) {
    struct request *request = &parser->request;
    const char *dot = strrchr(path, '.'), *suffix = dot ? dot : "", *language = parser->language;
    // A word without a known suffix may be the value of an option that only clang knows.
    if (path[0] != '@' && IS_ANY(suffix, ".m", ".mm", ".c", ".cc", ".cpp", ".S", ".s", ".o", ".a", ".so"))
        require_readable(path);
    if (!request->first_input) request->first_input = path;
    words_add(&request->inputs, path);
    if (equals(suffix, ".a") && path[0] != '@') note_library(parser, path);

    bool is_header = language ? has_suffix(language, "-header") : IS_ANY(suffix, ".h", ".hh", ".hpp");
    request->links |= !is_header;
    request->compiles_objc |=
        language ? after_prefix(language, "objective-c") != NULL : IS_ANY(suffix, ".m", ".mm");
}

// Returns the value of a joined ("-Lpath") or separate ("-L path") option, or NULL for another option.
static const char *value_of(const char *name, const char *option, const char *separate_value) {
    if (separate_value) return equals(option, name) ? separate_value : NULL;
    return after_prefix(option, name);
}

static void note_option(struct parser *parser, const char *option, const char *separate) {
    struct request *request = &parser->request;
    const char *value;
    if (IS_ANY(option, "-c", "-S", "-E", "-M", "-MM", "-r", "-fsyntax-only", "-emit-ast", "--analyze"))
        parser->stops_before_linking = true;
    if (IS_ANY(option, "-static", "--static", "-static-pie")) request->links_statically = true;
    if (IS_ANY(option, "-fobjc-arc", "-fno-objc-arc")) request->arc = equals(option, "-fobjc-arc");
    if (IS_ANY(option, "-flto", "-fno-lto") || after_prefix(option, "-flto="))
        request->lto = !equals(option, "-fno-lto");
    if ((value = after_prefix(option, "-O"))) request->optimizes = !equals(value, "0");
    if ((value = value_of("-o", option, separate))) request->output = value;
    if ((value = value_of("-x", option, separate))) parser->language = equals(value, "none") ? NULL : value;
    if ((value = value_of("-L", option, separate))) words_add(&request->library_folders, value);
    if ((value = value_of("-l", option, separate))) note_library(parser, formatted("-l%s", value));
    if ((value = value_of(separate ? "-target" : "--target=", option, separate))) request->target = value;
    if ((value = value_of(separate ? "-Xlinker" : "-Wl,", option, separate)) &&
        strstr(value, "whole-archive"))
        parser->in_whole_archive = !strstr(value, "no-whole-archive");
}

static bool is_apples(const char *runtime) {
    return equals(runtime, "macosx") || after_prefix(runtime, "ios") ||
           (after_prefix(runtime, "macosx-") && !strstr(runtime, "fragile"));
}

static void refuse_other_abis(const struct request *request, const char *option) {
    const char *runtime = equals(option, "-fgnu-runtime") ? "gcc" : after_prefix(option, "-fobjc-runtime=");
    bool is_gnusteps = runtime && after_prefix(runtime, "gnustep-2.");
    if (runtime && request->for_gnustep && !is_gnusteps)
        errx(EXIT_USAGE, "%s selects another runtime's ABI; --gnustep builds for gnustep-2.0 to 2.2", option);
    if (runtime && !request->for_gnustep && !is_apples(runtime))
        errx(EXIT_USAGE, "%s selects another runtime's ABI; leave it out to build for Apple's%s", option,
             is_gnusteps ? ", or add --gnustep" : "");
    if (IS_ANY(option, "-m32", "-mx32")) errx(EXIT_USAGE, "%s: Selkie runs 64-bit programs only", option);
}

static void add_option(struct parser *parser, const char *option, const char *separate) {
    if (IS_ANY(option, "-ObjC", "-Wl,-ObjC") ||
        (separate && equals(separate, "-ObjC") && equals(option, "-Xlinker"))) {
        parser->request.loads_objc_members = true;
        return;
    }
    if (equals(option, "--gnustep")) return;
    if (equals(option, "-framework")) {
        if (parser->request.for_gnustep && separate && equals(separate, "Foundation")) return;
        option = "-l";
    }
    refuse_other_abis(&parser->request, option);
    note_option(parser, option, separate);
    words_add(&parser->request.arguments, option, separate);
}

struct request parse_request(char *const *arguments, size_t count) {
    struct parser parser = {.request.arc = true};
    for (size_t i = 0; i < count; i++) parser.request.for_gnustep |= equals(arguments[i], "--gnustep");
    for (size_t i = 0; i < count; i++) {
        const char *word = arguments[i];
        if (word[0] != '-' || equals(word, "-")) {
            note_input(&parser, word);
            words_add(&parser.request.arguments, word);
        } else if (!takes_separate_value(word)) {
            add_option(&parser, word, NULL);
        } else {
            if (++i == count) usage_error("%s needs a value", word);
            add_option(&parser, word, arguments[i]);
        }
    }
    parser.request.links &= !parser.stops_before_linking;
    refuse_to_overwrite(parser.request.output, &parser.request.inputs); // clang would not
    return parser.request;
}
