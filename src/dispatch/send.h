// Sending the runtime's own messages from C. No lock may be held.
#pragma once

#include "model/selector.h"

FAST_PATH id send(id receiver, enum known_selector which) {
    SEL sel = known_selectors[which];
    return ((id(*)(id, SEL))abi_sender(receiver, sel))(receiver, sel);
}

FAST_PATH id send_with(id receiver, enum known_selector which, const void *argument) {
    SEL sel = known_selectors[which];
    return ((id(*)(id, SEL, const void *))abi_sender(receiver, sel))(receiver, sel, argument);
}
