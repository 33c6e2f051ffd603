// This file catches no object, so its functions have the C++ personality, which never runs alt handlers.
#include <objc/objc-exception.h>
#include <stdio.h>

void add_alt_handler_and_call(void (*thrower)()) {
    try {
        objc_addExceptionHandler([](id, void *) { puts("alt handler ran"); }, nullptr);
        thrower();
    } catch (int) {
        puts("caught as int");
    }
}
