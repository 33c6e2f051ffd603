// What the language's own constructs compile to, on every runtime: atomic setters, locks and exceptions.
#include "fixtures.h"

ROW(property_set, "atomic property set", .modes = CONTENDED) {
    Holder *own = make([Holder class]);
    Holder *holder = run_share(run, own);
    id values[2] = {make([Counter class]), make([Counter class])};
    TIMED(run) holder.held = values[turn & 1];
    // A shared holder may have ended with the other thread's value.
    unsigned long held = [values[0] retainCount] + [values[1] retainCount] - 2;
    EXPECT(run_is_shared() ? held <= 1 : held == 1);
    release(own);
    release(values[0]);
    release(values[1]);
}

ROW(synchronized, "@synchronized", .modes = CONTENDED) {
    Counter *own = make([Counter class]);
    Counter *counter = run_share(run, own);
    TIMED(run) {
        @synchronized(counter) {
            counter->payload++;
        }
    }
    long threads = run_is_shared() ? 2 : 1;
    EXPECT(own->payload == (counter == own ? threads * run->count : 0));
    release(own);
}

__attribute__((noinline)) static void throw_object(id object) { @throw object; }

ROW(throw_catch, "throw and catch", .modes = PARALLEL) {
    id thrown = make([SubCounter class]);
    long caught = 0;
    TIMED(run) {
        @try {
            throw_object(thrown);
        } @catch (Counter *exception) {
            caught += exception == thrown;
        }
    }
    EXPECT(caught == run->count);
    release(thrown);
}
