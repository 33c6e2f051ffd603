// The runtime's tables at their usual size and at ten times that. Names are made before the clock starts.
#include "fixtures.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

// The runtime watches these selectors, so changing their code is more than a store.
SCALING_ROWS(scale_swizzles, "replace each class's init and resolver", 5000, 50000) {
    Class *classes = new_array(run->size, sizeof *classes);
    SEL init = @selector(init), resolver = sel_registerName("resolveInstanceMethod:");
    for (long i = 0; i < run->size; i++) {
        objc_registerClassPair(classes[i] = begin_class([Root class]));
        add_adder(classes[i], init, 0);
        add_adder(object_getClass(classes[i]), resolver, 0);
    }
    TIMED(run) {
        for (long i = 0; i < run->size; i++) {
            EXPECT(class_replaceMethod(classes[i], init, (IMP)ADDERS[1], "") == (IMP)ADDERS[0]);
            EXPECT(class_replaceMethod(object_getClass(classes[i]), resolver, (IMP)ADDERS[1], "") ==
                   (IMP)ADDERS[0]);
        }
    }
    free(classes);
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

enum { TURNS_PER_WAITER = 10 };

// Its nap, which is timed too, makes the others sleep.
static void *take_turns(void *shared) {
    Counter *counter = shared;
    for (long i = 0; i < TURNS_PER_WAITER; i++) {
        @synchronized(counter) {
            counter->payload++;
            usleep(1);
        }
    }
    return NULL;
}

SCALING_ROWS(scale_waiters, "@synchronized on one object, by threads", 50, 500) {
    Counter *counter = make([Counter class]);
    pthread_t *threads = new_array(run->size, sizeof *threads);
    TIMED(run) {
        @synchronized(counter) { // so that none is done before the last has begun
            for (long i = 0; i < run->size; i++)
                EXPECT(pthread_create(&threads[i], NULL, take_turns, counter) == 0);
        }
        for (long i = 0; i < run->size; i++) pthread_join(threads[i], NULL);
    }
    run->operations = run->size * TURNS_PER_WAITER;
    EXPECT(counter->payload == run->operations);
    release(counter);
    free(threads);
}
