// Strings, argument lists and paths for the subcommands.
#include "cli/support.h"

#include <err.h>
#include <ftw.h>
#include <libgen.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/auxv.h>
#include <sys/stat.h>
#include <unistd.h>

// Holds a block until exit, where a leak checker can see that it is kept on purpose.
static void *keep(void *block) {
    static struct kept {
        struct kept *next;
        void *block;
    } *volatile newest;
    struct kept *entry = malloc(sizeof *entry);
    if (!block || !entry) errx(EXIT_FAILURE, "out of memory");
    *entry = (struct kept){newest, block};
    newest = entry;
    return block;
}

char *formatted(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text;
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return keep(length < 0 ? NULL : text);
}

void words_add_all(struct words *words, const char *const *null_terminated) {
    for (const char *const *word = null_terminated; word && *word; word++) {
        if (words->count + 1 >= words->capacity) {
            words->capacity = 2 * words->capacity + 16;
            char **items = keep(calloc(words->capacity, sizeof *items));
            if (words->items) memcpy(items, words->items, words->count * sizeof *items);
            words->items = items;
        }
        words->items[words->count++] = (char *)*word;
    }
}

char *installed_path(const char *relative) {
    const char *started_as = (const char *)getauxval(AT_EXECFN); // Unlike /proc, this is in every chroot.
    char *command = realpath(started_as, NULL);
    if (!command) err(EXIT_FAILURE, "cannot find the installation of '%s'", started_as);
    return formatted("%s/lib/selkie/%s", dirname(dirname(keep(command))), relative);
}

void require_readable(const char *path) {
    if (access(path, R_OK) != 0) err(EXIT_USAGE, "cannot read '%s'", path);
}

bool is_same_file(const char *one, const char *other) {
    struct stat first, second;
    return stat(one, &first) == 0 && S_ISREG(first.st_mode) && stat(other, &second) == 0 &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

void refuse_to_overwrite(const char *output, const struct words *inputs) {
    for (size_t i = 0; output && i < inputs->count; i++)
        if (is_same_file(output, inputs->items[i]))
            errx(EXIT_USAGE, "cannot write '%s': it is one of the input files", output);
}

bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static char *temporary_folder;

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *position) {
    return remove(path);
}

static void remove_temporary_folder(void) {
    enum { OPEN_FOLDERS = 8 };
    if (nftw(temporary_folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) != 0)
        warn("cannot remove '%s'", temporary_folder);
}

// A message to a closed pipe must not end the command before it has tidied up. Unlike ignoring the signal, a
// handler does not pass to the programs that it runs.
static void survive_signal(int signal) {}

char *temporary_path(const char *name) {
    if (!temporary_folder) {
        const char *parent = getenv("TMPDIR");
        if (!parent || !*parent) parent = P_tmpdir;
        temporary_folder = mkdtemp(formatted("%s/selkie-XXXXXX", parent));
        if (!temporary_folder) err(EXIT_FAILURE, "cannot make a temporary folder in '%s'", parent);
        atexit(remove_temporary_folder);
        if (signal(SIGPIPE, survive_signal) == SIG_IGN) signal(SIGPIPE, SIG_IGN);
    }
    return formatted("%s/%s", temporary_folder, name);
}
