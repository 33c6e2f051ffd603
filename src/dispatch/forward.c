// Setting the forward handlers.
#include "dispatch/forward.h"

void *_Atomic arch_forward_handler, *_Atomic arch_forward_handler_stret;

void objc_setForwardHandler(void *handler, void *handler_stret) {
    RELEASE_STORE(&arch_forward_handler, handler);
    RELEASE_STORE(&arch_forward_handler_stret, handler_stret);
}
