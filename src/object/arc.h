// Retain and release as compiled code means them: nil and tagged pointers are left alone, and the message is
// really sent unless the class is known not to have overridden it.
#pragma once

#include "dispatch/send.h"
#include "model/seam.h"
#include "object/count.h"

FAST_PATH id arc_retain(id object) {
    if (!is_in_memory(object)) return object;
    struct object_view view = view_of(object);
    if (ABI_COUNTS_REFERENCES && likely(view.flags & CLASS_PLAIN_COUNTING)) return count_retain(object, view);
    return ABI_COUNTS_BY_MESSAGE ? send(object, SEL_RETAIN) : abi_retain(object);
}

FAST_PATH void arc_release(id object) {
    if (!is_in_memory(object)) return;
    struct object_view view = view_of(object);
    if (ABI_COUNTS_REFERENCES && likely(view.flags & CLASS_PLAIN_COUNTING))
        count_release(object, view);
    else if (ABI_COUNTS_BY_MESSAGE)
        send(object, SEL_RELEASE);
    else
        abi_release(object);
}
