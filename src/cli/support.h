// What the subcommands share: strings, argument lists, the installation, temporary files and processes.
//
// Nothing here returns an error: a failure ends the command with a message. Strings and lists made here
// last until the command exits.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

// Bad usage or unreadable input. Report the first with usage_error, the second with err(EXIT_USAGE, ...).
enum { EXIT_USAGE = 2 };

// A shell's exit statuses.
enum { EXIT_CANNOT_RUN = 126, EXIT_NOT_FOUND = 127, EXIT_SIGNAL_BASE = 128 };

static inline bool equals(const char *a, const char *b) { return strcmp(a, b) == 0; }

// Returns what follows `prefix` in `text`, or NULL if `text` begins otherwise.
static inline const char *after_prefix(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

static inline bool has_suffix(const char *text, const char *suffix) {
    return strlen(text) >= strlen(suffix) && equals(text + strlen(text) - strlen(suffix), suffix);
}

__attribute__((format(printf, 1, 2), returns_nonnull)) char *formatted(const char *format, ...);

// A growing list of strings, which starts as {0}. Once it has an item, a NULL follows the last.
struct words {
    char **items;
    size_t count, capacity;
};

void words_add_all(struct words *words, const char *const *null_terminated);
#define words_add(words, ...) words_add_all(words, (const char *const[]){__VA_ARGS__, NULL})

// Returns the absolute path of `relative` under this installation's lib/selkie, such as "apple/lib".
char *installed_path(const char *relative);

// Exits with EXIT_USAGE, naming the file and the cause, unless `path` can be read.
void require_readable(const char *path);

// Whether both paths lead to one regular file.
bool is_same_file(const char *one, const char *other);

// Exits with EXIT_USAGE if `output`, which may be NULL, is one of the files.
void refuse_to_overwrite(const char *output, const struct words *inputs);

bool is_folder(const char *path);

// Returns a path in a private folder, which is removed with its contents when the command exits.
char *temporary_path(const char *name);

// Runs a program, found through PATH, and returns its status as a shell does: 128 + N after signal N.
// Signals that ask this command to end go to the program instead.
int spawn_and_wait(char *const *argv);

// Runs the programs, as many at once as there are processors. Returns 0, or the status of one that failed,
// after which no more are started.
int spawn_all_and_wait(char **const *commands, size_t count);

// The same as spawn_and_wait, for a program that is the command's input: if it cannot be run, the status is
// EXIT_USAGE.
int spawn_input_and_wait(char *const *argv);

// Runs a program and returns the first line that it prints, cut short if it is long.
char *first_line_of_output(char *const *argv);

// Becomes the program. Temporary files are not removed.
_Noreturn void replace_process(char *const *argv);
