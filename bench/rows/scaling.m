// The runtime's tables at their usual size and at ten times that. Names are made before the clock starts.
#include "fixtures.h"

#include <stdlib.h>
#include <string.h>

static const char **fresh_names(long count, const char *prefix, const char *suffix) {
    const char **names = new_array(count, sizeof *names);
    for (long i = 0; i < count; i++) names[i] = fresh_name(prefix, suffix);
    return names;
}

SCALING_ROWS(scale_classes, "create, find and send to classes", 5000, 50000) {
    const char **names = fresh_names(run->size, "Crowded", "");
    Class superclass = [Counter class];
    long total = 0;
    TIMED(run) {
        for (long i = 0; i < run->size; i++)
            objc_registerClassPair(objc_allocateClassPair(superclass, names[i], 0));
        for (long i = 0; i < run->size; i++) total = [objc_lookUpClass(names[i]) next:total];
    }
    EXPECT(total == run->size);
    free(names);
}

SCALING_ROWS(scale_selectors, "register and find selectors", 100000, 1000000) {
    const char **names = fresh_names(run->size, "crowded", ":");
    TIMED(run) {
        for (long i = 0; i < run->size; i++) sel_registerName(names[i]);
        for (long i = 0; i < run->size; i++)
            EXPECT(strcmp(sel_getName(sel_registerName(names[i])), names[i]) == 0);
    }
    free(names);
}

SCALING_ROWS(scale_methods, "add methods to one class, sending each", 10000, 100000) {
    const char **names = fresh_names(run->size, "crowded", ":");
    Class cls = begin_class([Root class]);
    objc_registerClassPair(cls);
    id receiver = make(cls);
    long total = 0;
    TIMED(run) {
        for (long i = 0; i < run->size; i++) {
            SEL selector = sel_registerName(names[i]);
            add_adder(cls, selector, 1);
            total = send_long(receiver, selector, total);
        }
    }
    EXPECT(total == run->size);
    release(receiver);
    free(names);
}
