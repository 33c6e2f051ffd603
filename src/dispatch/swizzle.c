// <selkie/swizzle.h>. A hook has two thunks: the `entry`, which stands for it in a Method, and the `exit`,
// through which it calls on to what lies `below`. That is whatever the Method held before: a plain IMP, an
// earlier hook's entry, or NULL for "as the superclass does".
//
// Removing a hook points its entry at its exit, so it is out of the way even if a stranger has copied the
// entry. It is then unlinked if it can be reached from the Method through hooks alone. Threads may still be
// running it, so its record lasts as long as the class, and is used again if the hook returns.
//
// Everything changes under runtime_lock. Calls read only the thunks' targets and `below`, and each store to
// those leaves a whole chain.
#include <selkie/swizzle.h>

#include "base/memory.h"
#include "dispatch/edit.h"
#include "dispatch/thunk.h"
#include "model/method_types.h"
#include "model/observer.h"

struct request {
    Class cls;
    SEL sel;
    SEL alias; // the hook's selector, which comes to lead to its exit; NULL if the hook is a function
    IMP imp;   // for an alias, not known until its method is found
    const char *types;
    IMP *original;
};

enum hook_state {
    HOOK_UNLINKED,
    HOOK_ACTIVE,
    HOOK_BYPASSED,
    HOOK_LEFT_EXIT, // a Method cannot be taken from its class, so one that was added keeps the last hook's
                    // exit
};

struct hook {
    struct hook *older; // of the same class
    Class cls;
    SEL sel;
    selector_key alias;
    IMP imp, *original;
    struct thunk *entry, *exit;
    _Atomic(IMP) below;
    enum hook_state state;
};

#define FOR_EACH_HOOK(hook, cls)                                                                             \
    for (struct hook * (hook) = class_record(cls)->extras->hooks; (hook); (hook) = (hook)->older)

static IMP call_below(const struct thunk *exit, struct saved_call call) {
    const struct hook *hook = exit->context;
    unsigned position = hook->alias ? saved_selector_position(call, hook->alias) : 0;
    if (position) *arch_integer_argument(call, position) = (void *)hook->sel;
    IMP below = ACQUIRE_LOAD(&hook->below);
    return below ? below : class_getMethodImplementation(class_superclass(hook->cls), hook->sel);
}

static void set_below(struct hook *hook, IMP below) {
    RELEASE_STORE(&hook->below, below);
    RELEASE_STORE(&hook->exit->target, below && !hook->alias ? below : arch_redirect);
}

static bool is_for(const struct hook *hook, const struct request *request) {
    if (abi_key_of(hook->sel) != abi_key_of(request->sel)) return false;
    return request->alias ? hook->alias == abi_key_of(request->alias)
                          : !hook->alias && hook->imp == request->imp;
}

static struct hook *find_hook(const struct request *request, enum hook_state state) {
    FOR_EACH_HOOK(hook, request->cls) {
        if (hook->state == state && is_for(hook, request)) return hook;
    }
    return NULL;
}

// The hook of `cls` that has `imp` for its entry, or else for its exit.
static struct hook *hook_with(Class cls, IMP imp, bool as_entry) {
    FOR_EACH_HOOK(hook, cls) {
        if (thunk_imp(as_entry ? hook->entry : hook->exit) == imp) return hook;
    }
    return NULL;
}

static bool is_exit(Class cls, IMP imp) {
    while (cls && !hook_with(cls, imp, false)) cls = class_superclass(cls);
    return cls != Nil;
}

// Once a hook's method has been swizzled it holds an exit, and only the record knows the hook's code.
static IMP code_of_alias(Class cls, Method method) {
    Class owner = method_owner(cls, method);
    FOR_EACH_HOOK(hook, owner) {
        if (hook->alias == method->key && is_exit(owner, method_imp(method))) return hook->imp;
    }
    return method_imp(method);
}

static struct hook *rival_in(Class cls, const struct request *request) {
    FOR_EACH_HOOK(hook, cls) {
        if (hook->state != HOOK_ACTIVE) continue;
        if (request->alias
                ? hook->alias == abi_key_of(request->alias)
                : hook->imp == request->imp && hook->original && hook->original == request->original)
            return hook;
    }
    return NULL;
}

// A hook finds its exit through its alias or its variable, which in one line of descent can lead to only one.
static struct hook *find_rival(const struct request *request) {
    struct hook *rival = NULL;
    for (Class cls = request->cls; cls && !rival; cls = class_superclass(cls)) rival = rival_in(cls, request);
    for (Class cls = request->cls; cls && !rival; cls = class_next_under(request->cls, cls))
        rival = rival_in(cls, request);
    return rival;
}

static void point_method_at(Class cls, selector_key key, IMP imp, const char *types) {
    Method own = method_search_own(cls, key);
    if (own)
        method_set_imp(own, imp);
    else
        method_add(cls, key, imp, types);
}

// The thunks are made beforehand, with no lock held. A new record takes them from `spare`.
static struct hook *record_for(const struct request *request, Method original, struct hook *spare) {
    struct hook *hook = find_hook(request, HOOK_UNLINKED);
    if (hook) return hook;
    hook = class_own(request->cls, memory_allocate(sizeof *hook));
    *hook = (struct hook){.older = class_record(request->cls)->extras->hooks,
                          .cls = request->cls,
                          .sel = method_getName(original),
                          .alias = request->alias ? abi_key_of(request->alias) : NULL,
                          .entry = spare->entry,
                          .exit = spare->exit};
    spare->entry = spare->exit = NULL;
    hook->entry->context = hook->exit->context = hook;
    hook->exit->redirect = call_below;
    return class_edit_extras(request->cls)->hooks = hook;
}

// A variable that has its value already is left alone, for the hook may be reading it.
static void give_original(const struct request *request, struct hook *hook) {
    IMP exit = thunk_imp(hook->exit), *variable = request->original;
    if (variable && (variable != hook->original || *variable != exit)) *variable = exit;
    if (variable) hook->original = variable;
}

// A subclass that once had this hook would otherwise lead back into it, through the exit that it kept.
static void point_alias_at_exit(const struct hook *hook, const char *types) {
    FOR_EACH_CLASS_UNDER(heir, hook->cls) {
        Method own = method_search_own(heir, hook->alias);
        if (heir == hook->cls || (own && is_exit(heir, method_imp(own))))
            point_method_at(heir, hook->alias, thunk_imp(hook->exit), types);
    }
}

// What a new hook will have below it.
static IMP take_top(Class cls, selector_key key) {
    Method own = method_search_own(cls, key);
    IMP top = own ? method_imp(own) : NULL;
    struct hook *last = hook_with(cls, top, false);
    if (!last || last->state != HOOK_LEFT_EXIT) return top;
    last->state = HOOK_UNLINKED;
    return NULL;
}

// The way out is made ready before the way in opens.
static void link_hook(const struct request *request, Method original, struct hook *spare) {
    IMP below = take_top(request->cls, original->key);
    struct hook *hook = record_for(request, original, spare);
    set_below(hook, below);
    give_original(request, hook);
    if (hook->alias) point_alias_at_exit(hook, request->types);
    hook->imp = request->imp;
    hook->state = HOOK_ACTIVE;
    RELEASE_STORE(&hook->entry->target, hook->imp);
    point_method_at(request->cls, original->key, thunk_imp(hook->entry), original->types);
}

// The class's own copy of the hook, or the superclass's if the class inherits the hooked method from there.
static struct hook *hook_in_place(const struct request *request, Method original) {
    struct hook *hook = find_hook(request, HOOK_ACTIVE);
    if (hook) return hook;
    hook = find_rival(request);
    bool is_inherited = hook && hook->cls == method_owner(request->cls, original);
    return is_inherited && is_for(hook, request) && hook->imp == request->imp ? hook : NULL;
}

static selkie_swizzle_status install_locked(struct request *request, struct hook *spare,
                                            struct method_edit *edit) {
    Method original = method_search(request->cls, abi_key_of(request->sel));
    if (!original || !method_imp(original)) return SELKIE_SWIZZLE_NO_ORIGINAL;
    if (request->alias) {
        Method method = method_search(request->cls, abi_key_of(request->alias));
        if (!method || !method_imp(method)) return SELKIE_SWIZZLE_NO_HOOK;
        request->imp = code_of_alias(request->cls, method);
        request->types = method->types;
    }
    struct hook *installed = hook_in_place(request, original);
    if (installed) {
        give_original(request, installed);
        return SELKIE_SWIZZLE_OK;
    }
    if (find_rival(request)) return SELKIE_SWIZZLE_HOOK_IN_USE;
    if (!method_types_agree(original->types, request->types)) return SELKIE_SWIZZLE_TYPES_DIFFER;

    IMP old = method_search_own(request->cls, original->key) ? method_imp(original) : NULL;
    link_hook(request, original, spare);
    *edit = (struct method_edit){EDIT_HOOK,    request->cls,
                                 request->sel, .imp = request->imp,
                                 .old = old,   .method = method_search_own(request->cls, original->key)};
    return SELKIE_SWIZZLE_OK;
}

static void destroy_thunks(const struct hook *hook) {
    if (!hook->entry) return;
    thunk_destroy(hook->entry);
    thunk_destroy(hook->exit);
}

void hooks_dispose(Class cls) { FOR_EACH_HOOK(hook, cls) destroy_thunks(hook); }

static bool is_complete(const struct request *request) {
    if (!request->cls || !request->sel) return false;
    return request->alias ? !sel_isEqual(request->alias, request->sel) : request->imp != NULL;
}

static selkie_swizzle_status install(struct request request) {
    if (!is_complete(&request) || !(request.alias || (request.types && *request.types)))
        return SELKIE_SWIZZLE_BAD_ARGUMENT;
    class_getInstanceMethod(request.cls, request.sel); // gives the resolver its chance
    class_getInstanceMethod(request.cls, request.alias);
    struct hook spare = {.entry = thunk_create(NULL), .exit = thunk_create(NULL)};

    OBSERVED_EDIT(edit, EDIT_NOTHING);
    HOLD_LOCK(&runtime_lock);
    selkie_swizzle_status status = install_locked(&request, &spare, &edit);
    destroy_thunks(&spare);
    return status;
}

static void unlink_bypassed(Class cls, Method method) {
    struct hook *above = NULL;
    for (struct hook *hook = hook_with(cls, method_imp(method), true); hook;) {
        IMP below = RELAXED_LOAD(&hook->below);
        if (hook->state != HOOK_BYPASSED) {
            above = hook;
        } else {
            if (above)
                set_below(above, below);
            else
                method_set_imp(method, below ? below : thunk_imp(hook->exit));
            hook->state = above || below ? HOOK_UNLINKED : HOOK_LEFT_EXIT;
        }
        hook = hook_with(cls, below, true);
    }
}

static selkie_swizzle_status uninstall(struct request request) {
    if (!is_complete(&request)) return SELKIE_SWIZZLE_BAD_ARGUMENT;
    OBSERVED_EDIT(edit, EDIT_NOTHING);
    HOLD_LOCK(&runtime_lock);
    class_realize_locked(request.cls);
    struct hook *hook = find_hook(&request, HOOK_ACTIVE);
    if (!hook) return SELKIE_SWIZZLE_NOT_INSTALLED;
    RELEASE_STORE(&hook->entry->target, thunk_imp(hook->exit));
    hook->state = HOOK_BYPASSED;
    Method method = method_search_own(request.cls, abi_key_of(request.sel));
    unlink_bypassed(request.cls, method);
    edit = (struct method_edit){EDIT_UNHOOK, request.cls, request.sel, .imp = hook->imp, .method = method};
    return SELKIE_SWIZZLE_OK;
}

selkie_swizzle_status selkie_swizzle(Class cls, SEL original, SEL hook) {
    return install((struct request){cls, original, .alias = hook});
}

selkie_swizzle_status selkie_unswizzle(Class cls, SEL original, SEL hook) {
    return uninstall((struct request){cls, original, .alias = hook});
}

selkie_swizzle_status selkie_hook(Class cls, SEL sel, IMP hook, const char *types, IMP *original) {
    return install((struct request){cls, sel, .imp = hook, .types = types, .original = original});
}

selkie_swizzle_status selkie_unhook(Class cls, SEL sel, IMP hook) {
    return uninstall((struct request){cls, sel, .imp = hook});
}

const char *selkie_swizzle_describe(selkie_swizzle_status status) {
    switch (status) {
    case SELKIE_SWIZZLE_OK: return "success";
    case SELKIE_SWIZZLE_BAD_ARGUMENT: return "an argument is NULL, or the method is to be its own hook";
    case SELKIE_SWIZZLE_NO_ORIGINAL: return "the class neither has nor inherits the method to be hooked";
    case SELKIE_SWIZZLE_NO_HOOK: return "the class neither has nor inherits the hook's method";
    case SELKIE_SWIZZLE_TYPES_DIFFER: return "the hook's result or arguments are not the original's";
    case SELKIE_SWIZZLE_HOOK_IN_USE:
        return "the hook's selector or variable leads to another original, in this class or a relative";
    case SELKIE_SWIZZLE_NOT_INSTALLED: return "the class has no such hook";
    }
    return "not a status of swizzling";
}
