// Reading the program's memory without faulting, and telling objects from other words.
#include "observe/trace/objects.h"

#include "base/quote.h"
#include "model/class_table.h"
#include "model/isa.h"
#include "model/observer.h"

#include <errno.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { SMALLEST_PAGE = 4096, KERNEL_SIGSET_SIZE = 8, NO_SUCH_ACTION = -1 };

static struct map realized; // a set of classes and metaclasses, under runtime_lock

static void note_class(Class cls) { map_put(&realized, cls, cls); }

static void forget_class(Class cls) { map_take(&realized, cls); }

void objects_start(void) {
    observer.did_make_record = note_class;
    observer.will_destroy_record = forget_class;
}

// The kernel reads the signal set before it refuses the action, and so changes nothing either way.
static bool is_readable(const char *address) {
    uintptr_t word = (uintptr_t)address & -(uintptr_t)KERNEL_SIGSET_SIZE;
    return word && syscall(SYS_rt_sigprocmask, NO_SUCH_ACTION, word, NULL, KERNEL_SIGSET_SIZE) != 0 &&
           errno == EINVAL;
}

// Byte by byte, so that a sanitizer has no call to intercept: freed memory is as good as any here.
__attribute__((no_sanitize("address", "thread"))) size_t peek(void *to, const void *from, size_t size) {
    const char *bytes = from;
    for (size_t i = 0; i < size; i++) {
        if ((i == 0 || (uintptr_t)(bytes + i) % SMALLEST_PAGE == 0) && !is_readable(bytes + i)) return i;
        ((char *)to)[i] = *(const volatile char *)(bytes + i);
    }
    return size;
}

// A literal can be older than the first use of its class.
static bool is_class_of_literals(Class cls) {
    static const char names[][24] = {"__NSCFConstantString", "NSConstantString", "NXConstantString"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (cls == class_table_find(names[i])) return true;
    return false;
}

static Class checked(Class cls) {
    HOLD_LOCK(&runtime_lock);
    if (!cls || map_find(&realized, cls)) return cls;
    return is_class_of_literals(cls) && class_realize_locked(cls) ? cls : Nil;
}

Class checked_class_of(id object) { return checked(class_of(object)); }

const char *name_of_class(Class realized_class) {
    const char *name = class_record(realized_class)->name;
    return name ? name : "(unnamed)";
}

static Class class_if_object(id object) {
    if (is_tagged(object)) return checked_class_of(object);
    uintptr_t isa = 0;
    bool has_isa = (uintptr_t)object % sizeof isa == 0 && peek(&isa, object, sizeof isa) == sizeof isa;
    return has_isa ? checked(class_in(isa)) : Nil;
}

void object_print(FILE *out, id object) {
    Class cls = object ? class_if_object(object) : Nil;
    if (!object) {
        fputs("nil", out);
    } else if (!cls) {
        fprintf(out, "%p", (void *)object);
    } else if (class_has(cls, CLASS_META)) {
        quote_plain(out, name_of_class(checked((Class)object) ? (Class)object : cls));
    } else if (!literal_print(out, object, cls)) {
        fputc('<', out);
        quote_plain(out, name_of_class(cls));
        fprintf(out, " %p>", (void *)object);
    }
}
