// The one way in which slow paths report to the tools in observe/. No fast path comes here.
//
// Every member is NULL until a tool fills it in, which happens before any other thread uses the runtime.
#pragma once

#include "model/class.h"

struct block;

enum allocation { ALLOCATION_INSTANCE, ALLOCATION_BLOCK, ALLOCATION_BYREF, ALLOCATION_OTHER };

// What a message has just met on its way, and the `outcome` that is reported with each.
enum lookup_event {
    LOOKUP_SEARCHED,       // the Method that the class and its superclasses have, or NULL
    LOOKUP_ASKS_RESOLVER,  // the resolver's SEL
    LOOKUP_FORWARDED_FAST, // the new receiver, or nil
    LOOKUP_FORWARDS_FULLY, // what takes the message, in words
};

// A call that changes methods, or that would have but for a null argument.
struct method_edit {
    enum { EDIT_NOTHING, EDIT_ADD, EDIT_REPLACE, EDIT_EXCHANGE, EDIT_HOOK, EDIT_UNHOOK } kind;
    Class cls; // these three, if the caller gave them
    SEL sel;
    const char *types;
    Method method, other; // the second of an exchange
    IMP imp, old;         // the first's. For a hook, `imp` is the hook's own code.
};

struct observer {
    // Gives every class a hidden cache (model/cache.h), so that all lookups take the slow path.
    bool hides_caches;

    // Called with runtime_lock held, for classes and metaclasses alike.

    void (*did_make_record)(Class cls);
    void (*will_destroy_record)(Class cls);
    // The category's methods are those of the class's list from `first_method` on.
    void (*did_attach_category)(Class cls, const void *category, uint32_t first_method);

    // Called with no lock held.

    void (*will_initialize)(Class cls);
    void (*did_initialize)(Class cls);

    // The loader has come to the image that holds `address`. It may say so again for the same image.
    void (*did_load_image)(const void *address);
    void (*did_load_category)(const void *category, const char *class_name, const char *name);
    void (*will_call_load)(Class cls, IMP load);
    void (*did_call_load)(void);

    // These take the place of a send's slow path, which they are given as `find`. The first is for sends that
    // jump to the Method at once, and the second for those that hand the IMP to the sender;
    // `is_sent` is false where the caller may only be asking for it.
    Method (*intercept_send)(id receiver, SEL sel, Class cls, Method (*find)(id, SEL, Class));
    IMP (*intercept_lookup)(id receiver, SEL sel, Class cls, IMP (*find)(id, SEL, Class), bool is_sent);
    void (*lookup_step)(enum lookup_event event, Class cls, SEL sel, const void *outcome);

    void (*did_get_method)(Class cls, SEL sel, Method method); // as class_getInstanceMethod does
    void (*did_edit)(const struct method_edit *edit);

    // The heap. Listening to did_allocate turns the block cache off. These may be called with stripes held.

    void (*did_allocate)(void *memory, size_t size, enum allocation kind);
    void (*deallocate)(void *memory); // in place of free
    void (*did_destruct)(id object);  // and its memory is now the program's to free
    void (*copy_captures)(struct block *copy, const struct block *original); // in place of the block's helper
    void (*did_miss_cache)(id receiver, SEL sel);

    // Called with all the runtime's locks held, so that the tool can take a lock that comes after them.

    void (*will_fork)(void);
    void (*did_fork)(void);
};

INTERNAL struct observer observer;

#define IS_OBSERVED(event) unlikely(observer.event != NULL)

// Evaluates the arguments only if a tool is listening.
#define OBSERVE(event, ...) (IS_OBSERVED(event) ? observer.event(__VA_ARGS__) : (void)0)

static inline void observe_edit(const struct method_edit *edit) {
    if (IS_OBSERVED(did_edit) && edit->kind != EDIT_NOTHING) observer.did_edit(edit);
}

// For a flavour whose class_replaceMethod refuses a null IMP.
static inline void observe_replacement_by_null(Class cls, SEL sel) {
    if (cls && sel) observe_edit(&(struct method_edit){.kind = EDIT_REPLACE, cls, sel});
}

// Declares an edit that is reported when its scope ends, and so after a HOLD_LOCK that follows it.
#define OBSERVED_EDIT(name, ...) struct method_edit name AT_SCOPE_END(observe_edit) = {.kind = __VA_ARGS__}

// Starts the tool that the environment names, if any. The core has started, and no class is loaded yet.
void observe_start(void);
