// What the machine charges for the parts that a runtime is made of. No row that needs one can be cheaper.
#include "callee.h"
#include "fixtures.h"
#include "random.h"

#include <stdlib.h>

ROW(floor_call, "a call into a shared library", .modes = PARALLEL, .group = FLOOR) {
    long total = 0;
    TIMED(run) total = callee_next(total);
    EXPECT(total == run->count);
}

ROW(floor_table, "a call through a plain table, by a shared library", .modes = PARALLEL, .group = FLOOR) {
    Tabled receiver = {(const Virtual *)ADDERS};
    long total = 0;
    TIMED(run) total = send_by_table(&receiver, 1, total);
    EXPECT(total == run->count);
}

ROW(floor_atomic, "an atomic add and subtract", .modes = CONTENDED, .group = FLOOR) {
    long own = 1;
    long *count = run_share(run, &own);
    OPAQUE(count);
    TIMED(run) {
        __atomic_fetch_add(count, 1, __ATOMIC_RELAXED);
        EXPECT(__atomic_fetch_sub(count, 1, __ATOMIC_ACQ_REL) > 1);
    }
    EXPECT(own == 1);
}

ROW(floor_malloc, "malloc and free", .modes = PARALLEL, .group = FLOOR) {
    TIMED(run) {
        void *block = malloc(16);
        OPAQUE(block);
        EXPECT(block != NULL);
        free(block);
    }
}

ROW(floor_million, "malloc and free with a million alive", .modes = PARALLEL, .group = FLOOR, .count = 1) {
    enum { POPULATION = 1000000 };
    long freed = 0;
    TIMED(run) {
        void **head = NULL;
        for (long i = 0; i < POPULATION; i++) {
            void **link = malloc(16);
            EXPECT(link != NULL);
            *link = head;
            head = link;
        }
        OPAQUE(head);
        for (void **next; head; head = next, freed++) {
            next = *head;
            free(head);
        }
    }
    EXPECT(freed == POPULATION);
    run->operations = POPULATION;
}

ROW(floor_indirect, "an unpredictable indirect call", .modes = PARALLEL, .group = FLOOR, .count = 1 << 17) {
    uint8_t *choices = new_array(run->count, sizeof *choices);
    uint64_t seed = 1;
    long expected = 0, total = 0;
    for (long i = 0; i < run->count; i++) {
        choices[i] = (uint8_t)random_below(&seed, ADDER_COUNT);
        expected += choices[i];
    }
    TIMED(run) total = ADDERS[choices[turn]](nil, NULL, total);
    EXPECT(total == expected);
    free(choices);
}
