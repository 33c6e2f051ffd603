// A class with a thousand subclasses whose caches are warm: the costly place to change a method.
#ifndef BENCH_FAMILY_H
#define BENCH_FAMILY_H

#include "fixtures.h"

enum { FAMILY_SIZE = 1000 };

typedef struct {
    Class parent;
    SEL add_one, add_two; // the parent's methods
    id members[FAMILY_SIZE];
} Family;

// Built on first use, and for one thread only.
const Family *family(void);

// Sends the selector to an instance of each subclass, and sums what they add.
long ask_family(SEL selector);

#endif
