// A stable topological sort, without recursion, since a hierarchy can be as deep as the file is long.
#include "cli/dump/order.h"

#include <stdlib.h>

enum progress { UNSEEN, ON_CHAIN, PLACED };

static size_t superclass_of(const struct declaration *cls, const struct name_set *names) {
    return cls->base.name && !cls->base.imported ? name_set_number(names, span_of(cls->base.name))
                                                 : NAME_ABSENT;
}

void put_superclasses_first(struct binary *binary, struct declaration *classes, size_t count) {
    struct name_set names = {0};
    for (size_t i = 0; i < count; i++) name_set_add(&names, span_of(classes[i].name), i);

    enum progress *progress = allocated(calloc(count, sizeof *progress));
    size_t *chain = allocated(calloc(count, sizeof *chain));
    struct declaration *sorted = allocated(calloc(count, sizeof *sorted));
    size_t placed = 0;
    for (size_t first = 0; first < count; first++) {
        size_t length = 0, next = first;
        for (; next != NAME_ABSENT && progress[next] == UNSEEN;
             next = superclass_of(&classes[next], &names)) {
            progress[next] = ON_CHAIN;
            chain[length++] = next;
        }
        if (next != NAME_ABSENT && progress[next] == ON_CHAIN)
            binary_fail(binary, "corrupt: a class inherits from itself");
        while (length--) {
            progress[chain[length]] = PLACED;
            sorted[placed++] = classes[chain[length]];
        }
    }
    memcpy(classes, sorted, count * sizeof *classes);
    free(sorted);
    free(chain);
    free(progress);
    name_set_free(&names);
}
