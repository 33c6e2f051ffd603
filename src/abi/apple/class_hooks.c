// The hooks by which a program supplies missing classes, names nameless ones, and hears of +initialize.
// None is called with a lock held.
#include "abi/apple/hook.h"
#include "dispatch/initialize.h"
#include "model/class_table.h"

#include <string.h>

static BOOL find_nothing(const char *name, Class *cls) {
    *cls = Nil;
    return NO;
}

static _Atomic(objc_hook_getClass) class_hook = find_nothing;

// The names that this thread is asking the hook about, innermost first.
static PER_THREAD const struct question {
    const char *name;
    const struct question *outer;
} * questions;

static void end_question(const struct question *question) { questions = question->outer; }

// A hook will usually check that its name is free, and must not be asked about it again.
static Class ask_class_hook(const char *name) {
    for (const struct question *open = questions; open; open = open->outer)
        if (strcmp(open->name, name) == 0) return Nil;
    struct question question AT_SCOPE_END(end_question) = {name, questions};
    questions = &question;
    Class cls = Nil;
    return ACQUIRE_LOAD(&class_hook)(name, &cls) ? cls : Nil;
}

void objc_setHook_getClass(objc_hook_getClass hook, objc_hook_getClass *previous) {
    INSTALL_HOOK(&class_hook, hook, previous);
    RELEASE_STORE(&missing_class_finder, ask_class_hook);
}

static const char *name_nothing(Class cls) { return NULL; }

void objc_setHook_lazyClassNamer(objc_hook_lazyClassNamer hook, objc_hook_lazyClassNamer *previous) {
    objc_hook_lazyClassNamer none = NULL;
    atomic_compare_exchange_strong(&class_namer, &none, name_nothing);
    INSTALL_HOOK(&class_namer, hook, previous);
}

static void tell_class(const struct listener *listener, void *cls) {
    ((_objc_func_willInitializeClass)listener->function)(listener->context, cls);
}

void _objc_addWillInitializeClassFunc(_objc_func_willInitializeClass function, void *context) {
    initialize_listen((struct listener){.tell = tell_class, .function = (IMP)function, .context = context});
}
