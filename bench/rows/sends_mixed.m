// Sends that a processor cannot predict: many classes and selectors in random order, and first sends.
#include "fixtures.h"
#include "random.h"

#include <pthread.h>
#include <stdlib.h>

// The order is far longer than a branch predictor can learn.
enum { ORDER_LENGTH = 1 << 17, MAX_CLASSES = 1000, MAX_SELECTORS = 64 };

// A process runs one row, and so has one crowd.
static struct {
    Class classes[MAX_CLASSES];
    SEL selectors[MAX_SELECTORS];
    struct {
        uint16_t receiver, selector;
    } order[ORDER_LENGTH];
    long sum;
} crowd;

static long addend(long receiver, long selector) { return (receiver + selector) % ADDER_COUNT; }

// Between one selector and the next, up to `gap` others are registered.
static void build_crowd(long classes, long selectors, long gap) {
    uint64_t seed = 1;
    for (long s = 0; s < selectors; s++)
        for (long skipped = (long)random_below(&seed, gap + 1); skipped >= 0; skipped--)
            crowd.selectors[s] = fresh_selector();
    for (long c = 0; c < classes; c++) {
        crowd.classes[c] = begin_class([Root class]);
        for (long s = 0; s < selectors; s++) add_adder(crowd.classes[c], crowd.selectors[s], addend(c, s));
        objc_registerClassPair(crowd.classes[c]);
    }
    for (long i = 0; i < ORDER_LENGTH; i++) {
        crowd.order[i].receiver = (uint16_t)random_below(&seed, classes);
        crowd.order[i].selector = (uint16_t)random_below(&seed, selectors);
        crowd.sum += addend(crowd.order[i].receiver, crowd.order[i].selector);
    }
}

static void time_random_sends(Run *run, long classes, long selectors, long gap) {
    static pthread_mutex_t building = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&building);
    if (!crowd.classes[0]) build_crowd(classes, selectors, gap);
    pthread_mutex_unlock(&building);

    id *receivers = new_array(classes, sizeof(id));
    for (long c = 0; c < classes; c++) receivers[c] = make(crowd.classes[c]);
    long total = 0;
    TIMED(run) {
        total = send_long(receivers[crowd.order[turn].receiver], crowd.selectors[crowd.order[turn].selector],
                          total);
    }
    EXPECT(total == crowd.sum);
    for (long c = 0; c < classes; c++) release(receivers[c]);
    free(receivers);
}

ROW(send_random_64, "send in random order, 64 classes x 64 selectors", .modes = PARALLEL,
    .count = ORDER_LENGTH) {
    time_random_sends(run, 64, 64, 0);
}

ROW(send_random_1000, "send in random order, 1000 classes x 32 selectors", .modes = PARALLEL,
    .count = ORDER_LENGTH) {
    time_random_sends(run, 1000, 32, 0);
}

// As in a real program, a class's selectors are not neighbours.
ROW(send_scattered, "send in random order, 250 classes x 48 scattered selectors", .modes = PARALLEL,
    .count = ORDER_LENGTH) {
    time_random_sends(run, 250, 48, 40);
}

// The same calls in the same order, with no runtime.
static void time_random_calls(Run *run, long classes, long selectors) {
    if (!crowd.classes[0]) build_crowd(classes, selectors, 0);
    Virtual *tables = new_array(classes * selectors, sizeof *tables);
    Tabled **receivers = new_array(classes, sizeof(Tabled *));
    for (long c = 0; c < classes; c++) {
        for (long s = 0; s < selectors; s++) tables[c * selectors + s] = (Virtual)ADDERS[addend(c, s)];
        receivers[c] = new_array(1, sizeof(Tabled));
        receivers[c]->table = &tables[c * selectors];
    }
    long total = 0;
    TIMED(run)
    total = send_by_table(receivers[crowd.order[turn].receiver], crowd.order[turn].selector, total);
    EXPECT(total == crowd.sum);
    for (long c = 0; c < classes; c++) free(receivers[c]);
    free(receivers);
    free(tables);
}

ROW(floor_random_64, "call through plain tables in random order, 64 x 64", .modes = HEADLINE, .group = FLOOR,
    .count = ORDER_LENGTH) {
    time_random_calls(run, 64, 64);
}

ROW(floor_random_1000, "call through plain tables in random order, 1000 x 32", .modes = HEADLINE,
    .group = FLOOR, .count = ORDER_LENGTH) {
    time_random_calls(run, 1000, 32);
}

enum { LINEAGES = 64, DEPTH = 8, METHODS_PER_LEVEL = 8, INHERITED = DEPTH * METHODS_PER_LEVEL };

static Class build_lineage(const SEL selectors[INHERITED]) {
    Class cls = [Root class];
    for (long level = 0; level < DEPTH; level++) {
        cls = begin_class(cls);
        for (long m = 0; m < METHODS_PER_LEVEL; m++)
            add_adder(cls, selectors[level * METHODS_PER_LEVEL + m], 1);
        objc_registerClassPair(cls);
    }
    return cls;
}

// Every method of a new lineage is sent once. Making the receiver is timed too, since that is when some
// runtimes build their tables.
ROW(send_first, "first send, 8 classes deep", .modes = SERIAL, .count = LINEAGES) {
    static SEL selectors[INHERITED];
    for (long s = 0; s < INHERITED; s++)
        if (!selectors[s]) selectors[s] = fresh_selector();
    Class leaves[LINEAGES];
    for (long i = 0; i < LINEAGES; i++) leaves[i] = build_lineage(selectors);
    long total = 0;
    TIMED(run) {
        id receiver = make(leaves[turn]);
        for (long s = 0; s < INHERITED; s++) total = send_long(receiver, selectors[s], total);
        release(receiver);
    }
    run->operations = run->count * INHERITED;
    EXPECT(total == run->operations);
}
