// Changes to classes. A changed method is then sent, so that a runtime which defers the work still pays.
#include "family.h"

const Family *family(void) {
    static Family built;
    if (built.parent) return &built;
    built.parent = begin_class([Root class]);
    built.add_one = fresh_selector();
    built.add_two = fresh_selector();
    add_adder(built.parent, built.add_one, 1);
    add_adder(built.parent, built.add_two, 2);
    objc_registerClassPair(built.parent);
    for (long i = 0; i < FAMILY_SIZE; i++) {
        Class cls = begin_class(built.parent);
        objc_registerClassPair(cls);
        built.members[i] = make(cls);
    }
    EXPECT(ask_family(built.add_one) + ask_family(built.add_two) == 3L * FAMILY_SIZE);
    return &built;
}

long ask_family(SEL selector) {
    const id *members = family()->members;
    long total = 0;
    for (long i = 0; i < FAMILY_SIZE; i++) total = send_long(members[i], selector, total);
    return total;
}

ROW(add_method, "add a method above 1000 warm subclasses, and send to each", .modes = SERIAL, .count = 32,
    .once = true) {
    Class parent = family()->parent;
    TIMED(run) {
        SEL selector = fresh_selector();
        add_adder(parent, selector, 3);
        EXPECT(ask_family(selector) == 3L * FAMILY_SIZE);
    }
}

enum { NEW_CLASSES = 2000 };

ROW(create_class, "allocate and register a class", .modes = SERIAL, .count = NEW_CLASSES, .once = true) {
    Class superclass = [Counter class], classes[NEW_CLASSES] = {Nil};
    const char *names[NEW_CLASSES];
    for (long i = 0; i < NEW_CLASSES; i++) names[i] = fresh_name("Created", "");
    TIMED(run) {
        classes[turn] = objc_allocateClassPair(superclass, names[turn], 0);
        objc_registerClassPair(classes[turn]);
    }
    for (long i = 0; i < NEW_CLASSES; i++)
        EXPECT(objc_lookUpClass(names[i]) == classes[i] && class_getSuperclass(classes[i]) == superclass);
}
