// Finding weak variables that were written, or freed, behind the runtime's back. Under its object's stripe a
// registered variable always holds that object, so any other value is such a fault.
#include "object/weak.h"

#include "base/switches.h"

#include <time.h>

enum { NANOSECONDS_PER_SECOND = 1000000000, USUAL_INTERVAL = 1000000 };

static size_t report_if_changed(const void *referrer, const void *key) {
    id *variable = undisguised(referrer);
    void *object = undisguised(key);
    id value = RELAXED_LOAD((_Atomic(id) *)variable);
    if (value == object) return 0;
    warn("Weak reference at %p contains %p, should contain %p", (void *)variable, (void *)value, object);
    return 1;
}

static size_t report_changed_in(struct stripe *stripe) {
    size_t changed = 0;
    HOLD_STRIPE(stripe);
    MAP_FOR_EACH(entry, &stripe->map) {
        struct map *set = weak_set_in(entry->value);
        if (!set) {
            changed += report_if_changed(entry->value, entry->key);
            continue;
        }
        MAP_FOR_EACH(member, set) changed += report_if_changed(member->value, entry->key);
    }
    return changed;
}

static size_t report_changed_variables(void) {
    struct stripes *stripes = &side_tables[SIDE_WEAK];
    size_t changed = 0;
    for (struct stripe *stripe = stripes->all; stripe < stripes->all + COUNT_OF(stripes->all); stripe++)
        if (RELAXED_LOAD(&stripe->owner) != STRIPE_UNUSED) changed += report_changed_in(stripe);
    return changed;
}

void weak_fail_unregistered(struct stripe *held, id *variable, id object) {
    stripe_release(held);
    report_changed_variables();
    fatal("Weak reference loaded from %p contains %p which is not in the weak references table",
          (void *)variable, (void *)object);
}

static void *scan_for_ever(void *unused) {
    (void)unused;
    long interval = switch_number(OBJC_DEBUG_SCAN_WEAK_TABLES_INTERVAL_NANOSECONDS, USUAL_INTERVAL);
    struct timespec pause = {interval / NANOSECONDS_PER_SECOND, interval % NANOSECONDS_PER_SECOND};
    while (report_changed_variables() == 0) nanosleep(&pause, NULL);
    fatal("Weak table scan detected a problem");
}

void weak_checks_start(void) {
    if (!switch_is_on(OBJC_DEBUG_SCAN_WEAK_TABLES)) return;
    warn("Starting background scan of weak references.");
    pthread_t scanner;
    if (pthread_create(&scanner, NULL, scan_for_ever, NULL) != 0)
        fatal("OBJC_DEBUG_SCAN_WEAK_TABLES is set, but its thread could not be started");
    pthread_detach(scanner);
}
