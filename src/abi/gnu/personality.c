// Walks a call site's actions, which base/lsda.h decodes.
#include "abi/gnu/personality.h"

#include "base/lsda.h"

#include <stddef.h>

struct landing landing_find(struct _Unwind_Context *frame, clause_test *catches, void *context) {
    struct call_site site = call_site_of(frame);
    bool cleans_up = site.next_action == NULL;
    for (intptr_t filter; call_site_next_action(&site, &filter);) {
        if (filter > 0 && catches && catches(call_site_catch_type(&site, filter), context))
            return (struct landing){site.landing_pad, filter};
        cleans_up |= filter == 0;
    }
    return (struct landing){cleans_up ? site.landing_pad : 0, 0};
}

_Unwind_Reason_Code landing_enter(struct _Unwind_Context *frame, struct landing landing, const void *value) {
    if (!landing.address) return _URC_CONTINUE_UNWIND;
    _Unwind_SetGR(frame, __builtin_eh_return_data_regno(0), (uintptr_t)value);
    _Unwind_SetGR(frame, __builtin_eh_return_data_regno(1), (uintptr_t)landing.clause);
    _Unwind_SetIP(frame, landing.address);
    return _URC_INSTALL_CONTEXT;
}
