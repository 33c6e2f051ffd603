// Walks the stack with the unwinder, so programs need no frame pointers.
#include "observe/stack.h"

#include "base/compiler.h"
#include "observe/symbols.h"

#include <link.h>
#include <string.h>
#include <sys/auxv.h>
#include <unwind.h>

// The linker's marks at the two ends of this image's code.
INTERNAL const ElfW(Ehdr) __ehdr_start;
INTERNAL const char _etext[];

struct walk {
    const void **frames;
    size_t count, capacity;
    uintptr_t own_size; // 0 where the runtime is linked into the program, and cannot be told from it
};

static _Unwind_Reason_Code visit(struct _Unwind_Context *frame, void *context) {
    struct walk *walk = context;
    uintptr_t address = _Unwind_GetIP(frame);
    if (!address || walk->count == walk->capacity) return _URC_END_OF_STACK;
    if (address - (uintptr_t)&__ehdr_start >= walk->own_size) walk->frames[walk->count++] = (void *)address;
    return _URC_NO_REASON;
}

size_t stack_capture(const void **frames, size_t capacity) {
    uintptr_t start = (uintptr_t)&__ehdr_start;
    bool is_in_program = start + __ehdr_start.e_phoff == getauxval(AT_PHDR);
    struct walk walk = {frames, 0, capacity, is_in_program ? 0 : (uintptr_t)_etext - start};
    _Unwind_Backtrace(visit, &walk);
    return walk.count;
}

const void *stack_caller(void) {
    const void *caller = NULL;
    stack_capture(&caller, 1);
    return caller;
}

void stack_print(FILE *out, const char *indent, const void *const *frames, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const struct place *place = place_of_call(frames[i]);
        if (i > 0 && place->function && strstr(place->function, "__libc_start_"))
            return; // main has no symbol
        fputs(indent, out);
        place_print(out, place);
        fputc('\n', out);
        if (place->function && strcmp(place->function, "main") == 0) return;
    }
}
