// AddressSanitizer does not see the runtime read a freed object, but it has overwritten the first word, so
// the runtime goes on to fault on a wild class. The handler here looks through the registers for a freed
// block that names that class. Nothing is installed in a program without AddressSanitizer.
#include "object/freed_objects.h"

#include "model/isa.h"

#include <signal.h>

size_t __asan_get_free_stack(void *address, void **frames, size_t capacity, int *thread)
    __attribute__((weak, visibility("default")));
void __asan_report_load8(void *address) __attribute__((weak, visibility("default")));

enum { MOST_REGISTERS = 32 }; // on both processors, the general ones lie first in a context

static struct sigaction sanitizers_action;

static bool is_freed(id object) {
    void *frame;
    int thread;
    return (uintptr_t)object % sizeof(id) == 0 && __asan_get_free_stack(object, &frame, 1, &thread) > 0;
}

static __attribute__((no_sanitize("address"))) void use_of_freed_object(int number, siginfo_t *fault,
                                                                        void *context) {
    id *registers = (id *)&((ucontext_t *)context)->uc_mcontext;
    for (size_t i = 0; i < MOST_REGISTERS; i++) {
        if (!is_freed(registers[i])) continue;
        uintptr_t cls = *(uintptr_t *)registers[i] & ABI_CLASS_MASK;
        if ((uintptr_t)fault->si_addr - cls < sizeof(struct objc_class)) __asan_report_load8(registers[i]);
    }
    sanitizers_action.sa_sigaction(number, fault, context);
}

void freed_objects_start(void) {
    if (!__asan_get_free_stack || !__asan_report_load8) return;
    sigaction(SIGSEGV, NULL, &sanitizers_action);
    if (!(sanitizers_action.sa_flags & SA_SIGINFO)) return; // it was told to leave faults alone
    struct sigaction action = sanitizers_action;
    action.sa_sigaction = use_of_freed_object;
    sigaction(SIGSEGV, &action, NULL);
}
