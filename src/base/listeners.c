// Lists of listeners. listeners.h has the invariant.
#include "base/listeners.h"

#include "base/memory.h"

void listeners_add(const struct listener **head, struct listener listener) {
    struct listener *copy = memory_allocate(sizeof *copy);
    *copy = listener;
    copy->older = *head;
    *head = copy;
}

void listeners_tell(const struct listener *head, void *subject) {
    if (!head) return;
    listeners_tell(head->older, subject);
    head->tell(head, subject);
}
