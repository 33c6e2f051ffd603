// Swizzling, in the costly place.
// needs: exchange
#include "family.h"

ROW(exchange_methods, "exchange methods above 1000 warm subclasses, and send to each", .modes = SERIAL) {
    SEL selector = family()->add_one;
    Method first = class_getInstanceMethod(family()->parent, selector);
    Method second = class_getInstanceMethod(family()->parent, family()->add_two);
    long previous = ask_family(selector);
    TIMED(run) {
        method_exchangeImplementations(first, second);
        long current = ask_family(selector);
        EXPECT(previous + current == 3L * FAMILY_SIZE);
        previous = current;
    }
}
