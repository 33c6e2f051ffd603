// Gathers a project's files, and stands in for Xcode's header maps.
//
// One temporary folder has a stub for each header, which includes the real one, so that messages and
// neighbouring includes refer to the user's file. Each name that a library could have is a link to that
// folder.
#include "cli/test_sources.h"

#include <err.h>
#include <errno.h>
#include <fts.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

char *real_path(const char *path) {
    char resolved[PATH_MAX];
    if (!realpath(path, resolved)) err(EXIT_USAGE, "cannot read '%s'", path);
    return formatted("%s", resolved);
}

static char *folder_of(const char *path) { return dirname(formatted("%s", path)); }

static const char *last_component(const char *path) { return strrchr(path, '/') + 1; }

bool is_within(const char *path, const char *place) {
    const char *rest = after_prefix(path, place);
    return rest && (!*rest || *rest == '/');
}

static bool is_excluded(const struct project *project, const char *path) {
    for (size_t i = 0; i < project->excluded.count; i++)
        if (is_within(path, project->excluded.items[i])) return true;
    return false;
}

bool is_source(const char *path) {
    return has_suffix(path, ".m") || has_suffix(path, ".mm") || has_suffix(path, ".c") ||
           has_suffix(path, ".cc") || has_suffix(path, ".cpp");
}

// Returns whether the path was new.
static bool add_once(struct words *paths, const char *path) {
    for (size_t i = 0; i < paths->count; i++)
        if (equals(paths->items[i], path)) return false;
    words_add(paths, path);
    return true;
}

static int by_name(const FTSENT **a, const FTSENT **b) { return strcmp((*a)->fts_name, (*b)->fts_name); }

static void search(struct project *project, char *folder, bool headers_here_only) {
    FTS *tree = fts_open((char *[]){folder, NULL}, FTS_LOGICAL, by_name);
    if (!tree) err(EXIT_USAGE, "cannot read '%s'", folder);
    for (FTSENT *entry; (entry = fts_read(tree));) {
        const char *path = entry->fts_path;
        bool is_inner_folder = entry->fts_info == FTS_D && entry->fts_level > 0;
        if ((entry->fts_level > 0 && entry->fts_name[0] == '.') || is_excluded(project, path) ||
            (is_inner_folder && headers_here_only))
            fts_set(tree, entry, FTS_SKIP);
        else if (entry->fts_info == FTS_DNR)
            errx(EXIT_USAGE, "cannot read '%s': %s", path, strerror(entry->fts_errno));
        else if (entry->fts_info == FTS_F && has_suffix(path, ".h"))
            words_add(&project->headers, formatted("%s", path));
        else if (entry->fts_info == FTS_F && is_source(path) && !headers_here_only)
            add_once(&project->sources, real_path(path));
    }
    fts_close(tree);
}

void project_add(struct project *project, const char *path) {
    char *real = real_path(path);
    struct stat status;
    bool is_folder = stat(real, &status) == 0 && S_ISDIR(status.st_mode);
    if (!is_folder && !is_excluded(project, real)) add_once(&project->sources, real);
    char *folder = is_folder ? real : folder_of(real);
    if (add_once(&project->folders, folder) || is_folder) search(project, folder, !is_folder);
}

// Where two headers have one name, the first is kept.
static void write_stub(const char *stubs, const char *header) {
    if (strpbrk(header, "\"\n")) return; // No #include can name it; its neighbours still find it.
    const char *path = formatted("%s/%s", stubs, last_component(header));
    FILE *stub = fopen(path, "wx");
    if (!stub && errno == EEXIST) return;
    if (!stub || fprintf(stub, "#include \"%s\"\n", header) < 0 || fclose(stub) != 0)
        err(EXIT_FAILURE, "cannot write '%s'", path);
}

static void name_library(const char *libraries, const char *name) {
    const char *path = formatted("%s/%s", libraries, name);
    if (symlink("../stubs", path) != 0 && errno != EEXIST) err(EXIT_FAILURE, "cannot make '%s'", path);
}

static const char *make_folder(const char *name) {
    const char *path = temporary_path(name);
    if (mkdir(path, S_IRWXU) != 0) err(EXIT_FAILURE, "cannot make '%s'", path);
    return path;
}

void add_header_search(struct words *flags, const struct project *project) {
    const char *stubs = make_folder("stubs"), *libraries = make_folder("libraries");
    for (size_t i = 0; i < project->headers.count; i++) {
        const char *header = project->headers.items[i], *name = last_component(header);
        write_stub(stubs, header);
        name_library(libraries, formatted("%.*s", (int)(strlen(name) - strlen(".h")), name));
        for (char *folder = folder_of(header); *last_component(folder); folder = dirname(folder))
            name_library(libraries, last_component(folder));
    }
    // Real paths come first, so that two libraries may each have a header of the same name.
    for (size_t i = 0; i < project->folders.count; i++) {
        const char *folder = project->folders.items[i];
        words_add(flags, "-iquote", folder, "-idirafter", folder, "-idirafter", folder_of(folder));
    }
    words_add(flags, "-iquote", stubs, "-idirafter", stubs, "-idirafter", libraries);
}
