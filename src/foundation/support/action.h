// Sends a message that a caller named earlier, as threads, timers and notification centres do.
#pragma once

#include <objc/message.h>

// Not -performSelector:withObject:, which a proxy or a mock would see in place of the message.
static inline void send_action(id target, SEL selector, id argument) {
    ((void (*)(id, SEL, id))objc_msgSend)(target, selector, argument);
}
