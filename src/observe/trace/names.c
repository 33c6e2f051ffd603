// Messages' names: writing them, and holding them to the globs of -m and -M.
#include "base/quote.h"
#include "observe/trace/trace.h"

#include <string.h>

// A name is matched where its parts lie. They end with NULL.
struct position {
    const char *const *part;
    const char *at;
};

static char next_character(struct position *position) {
    while (!*position->at && position->part[1]) position->at = *++position->part;
    char character = *position->at;
    if (character) position->at++;
    return character;
}

static bool continues_character(char byte) { return (byte & 0xc0) == 0x80; } // in UTF-8

// Brackets are part of every name, so only * and ? are special. A glob ends at a newline. Only the latest
// star ever needs to take more, so the time is at most the product of the two lengths.
static bool matches(const char *glob, const char *const *parts) {
    struct position position = {parts, *parts}, after_star = position;
    for (const char *star = NULL;;) {
        if (*glob == '*') {
            star = ++glob;
            after_star = position;
            continue;
        }
        bool is_at_end = *glob == '\n' || !*glob;
        char character = next_character(&position);
        if (!character) return is_at_end;
        if (!is_at_end && (*glob == '?' || *glob == character)) {
            while (*glob == '?' && continues_character(*position.at)) position.at++;
            glob++;
            continue;
        }
        if (!star) return false;
        next_character(&after_star);
        position = after_star;
        glob = star;
    }
}

static bool any_matches_as(const char *globs, const struct message_name *name, const char *class_name) {
    const char *const parts[] = {name->is_to_class ? "+[" : "-[", class_name, " ", name->key, "]", NULL};
    for (const char *glob = globs; *glob; glob += *glob == '\n') {
        if (matches(glob, parts)) return true;
        glob = strchrnul(glob, '\n');
    }
    return false;
}

static bool is_inherited(const struct message_name *name) {
    return name->owner && strcmp(name->owner, name->receiver_class) != 0;
}

static bool any_matches(const char *globs, const struct message_name *name) {
    return any_matches_as(globs, name, name->receiver_class) ||
           (is_inherited(name) && any_matches_as(globs, name, name->owner));
}

bool message_is_wanted(const struct message_name *name) {
    return (!trace_options.include || any_matches(trace_options.include, name)) &&
           !(trace_options.exclude && any_matches(trace_options.exclude, name));
}

void message_print_head(FILE *out, const struct message_name *name) {
    fputs(name->is_to_class ? "+[" : "-[", out);
    quote_plain(out, name->receiver_class);
    if (is_inherited(name)) {
        fputc('(', out);
        quote_plain(out, name->owner);
        fputc(')', out);
    }
    fputc(' ', out);
}

void message_print(FILE *out, const struct message_name *name) {
    message_print_head(out, name);
    quote_plain(out, name->key);
    fputc(']', out);
}
