// Functions that want to hear of some event. A list only grows, at its head and under runtime_lock, so the
// head that was read under that lock names a fixed set, which can be told with no lock held.
#pragma once

struct listener {
    const struct listener *older;
    void (*tell)(const struct listener *listener, void *subject); // calls `function` as its real type
    void (*function)(void);
    void *context;
};

// Adds a copy, which is never freed.
void listeners_add(const struct listener **head, struct listener listener);

// Oldest first.
void listeners_tell(const struct listener *head, void *subject);
