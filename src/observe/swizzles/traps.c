// The known ways for a swizzle to go wrong. Each check sees a change before the histories record it.
#include "model/method.h"
#include "model/method_types.h"
#include "observe/swizzles/swizzles.h"

#include <string.h>

enum { MOST_CLASSES_NAMED = 3 };

static const char *name_of(Class cls) { return method_name_in(cls, NULL).cls; }

// An exchange with nothing is harmless once the hook's own method has been given a stub.
static void check_missing_original(FILE *out, const struct change *change) {
    const struct history *present = change->subject;
    if (present && present->latest_change && !present->holds_original) return;
    if (change->missing.key)
        remark(out, FAULT, "a missing original: there is no %m", &change->missing);
    else
        remark(out, FAULT, "a missing original: the runtime was given NULL");
    if (present && change->edit->kind != EDIT_EXCHANGE)
        remark(out, NOTE, "%m still runs the hook, so a hook that sends it calls itself for ever",
               &present->name);
    remark(out, CURE,
           "add the original selector with the hook's IMP, and then set the hook's own method to an "
           "empty function; or use selkie_swizzle, which reports this and changes nothing");
}

static bool check_inherited(FILE *out, const struct change *change) {
    const struct history *subject = change->subject, *hook = change->hook;
    Class heir = hook && hook->owner != subject->owner ? hook->owner : change->asked;
    if (!heir || !class_inherits(heir, subject->owner)) heir = change->asked;
    if (!heir || heir == subject->owner || !class_inherits(heir, subject->owner)) return false;
    remark(out, FAULT,
           "an inherited method was %s: %s inherits %s from %s, so %s and all its subclasses are changed",
           hook ? "exchanged" : "replaced", name_of(heir), subject->name.key, subject->name.cls,
           subject->name.cls);
    if (hook && !method_search(subject->owner, hook->name.key))
        remark(out, NOTE, "when the hook sends %s to a plain %s, that raises: only %s has the method",
               hook->name.key, subject->name.cls, hook->name.cls);
    remark(out, CURE, "first give %s a method of its own with class_addMethod, or use selkie_swizzle",
           name_of(heir));
    return true;
}

static void cure_repetition(FILE *out, const struct change *change) {
    if (change->initializing)
        remark(out, CURE,
               "+initialize is sent again for each subclass that lacks its own: test `self` first, or use "
               "selkie_swizzle, which is safe to repeat");
    else
        remark(out, CURE,
               "swizzle under dispatch_once, for even +load runs again if it is sent, as by [super load]; "
               "or use selkie_swizzle, which is safe to repeat");
}

bool change_undoes_an_exchange(const struct change *change) {
    return change->hook && change->old != change->imp && change->subject->previous == change->imp &&
           change->hook->previous == change->old;
}

static void report_undone(FILE *out, const struct change *change) {
    remark(out, FAULT, "an exchange undone: this reverses change %u, so %m is no longer hooked",
           change->subject->latest_change, &change->subject->name);
    cure_repetition(out, change);
}

// The same selector's method in a superclass, if that has a hook.
static const struct history *hooked_above(const struct history *subject) {
    const struct history *above =
        history_of(method_search(class_superclass(subject->owner), subject->name.key));
    return above && !above->holds_original && above->chain.count > 1 ? above : NULL;
}

static void check_superclass_hooks(FILE *out, const struct change *change) {
    const struct history *subject = change->subject, *above = hooked_above(subject);
    if (!above || change->edit->kind == EDIT_HOOK) return;
    IMP top = (IMP)above->chain.items[above->chain.count - 1];
    if (change->imp != top && list_contains(&above->chain, (void *)change->imp) &&
        (change->edit->kind == EDIT_ADD || change->old == top)) {
        remark(out, FAULT, "an exchange undone for a subclass: %s gets back what change %u replaced in %m",
               subject->name.cls, above->latest_change, &above->name);
        cure_repetition(out, change);
    } else if (change->initializing && change->edit->kind == EDIT_ADD) {
        remark(out, NOTE,
               "+initialize goes superclass first, so what %s captures as its original is the hook that "
               "change %u put in %m",
               subject->name.cls, above->latest_change, &above->name);
        remark(out, CURE, "if it is to be hooked only once, test `self` first, or use selkie_swizzle");
    }
}

static bool has_method_running(Class cls, IMP imp) {
    const struct list *methods = &class_record(cls)->methods;
    for (uint32_t i = 0; i < methods->count; i++)
        if (method_imp(methods->items[i]) == imp) return true;
    return false;
}

static void check_stale_originals(FILE *out, const struct change *change) {
    const struct history *subject = change->subject;
    if (!change->old || change->old == change->imp) return;
    for (Class heir = class_next_under(subject->owner, subject->owner); heir;) {
        Method own = method_search_own(heir, subject->name.key);
        const struct history *below = history_of(own);
        if (below && below->overrides_inherited && !below->follows_superclass && below->chain.count > 0 &&
            below->chain.items[0] == (void *)change->old && has_method_running(heir, change->old)) {
            remark(out, FAULT,
                   "a stale original: %m kept the IMP that it inherited before change %u, so it bypasses "
                   "this one",
                   &below->name, below->latest_change);
            remark(out, CURE,
                   "swizzle the superclass first, or hook %s with selkie_swizzle, which looks an inherited "
                   "original up at each call",
                   below->name.cls);
        }
        heir = own ? class_next_outside(subject->owner, heir) : class_next_under(subject->owner, heir);
    }
}

static bool is_abstract(const char *class_name) {
    static const char clusters[][18] = {"Array", "AttributedString", "CharacterSet", "Data",
                                        "Date",  "Dictionary",       "Number",       "OrderedSet",
                                        "Set",   "String",           "Value"};
    if (strncmp(class_name, "NS", strlen("NS")) != 0) return false;
    class_name += strlen("NS");
    if (strncmp(class_name, "Mutable", strlen("Mutable")) == 0) class_name += strlen("Mutable");
    for (size_t i = 0; i < COUNT_OF(clusters); i++)
        if (strcmp(class_name, clusters[i]) == 0) return true;
    return false;
}

static void check_class_cluster(FILE *out, const struct change *change) {
    const struct history *subject = change->subject;
    if (!change->old || change->old == change->imp || !is_abstract(subject->name.cls)) return;
    unsigned count = 0;
    FOR_EACH_CLASS_UNDER(heir, subject->owner) {
        if (is_abstract(name_of(heir)) || !method_search_own(heir, subject->name.key)) continue;
        if (++count == 1)
            remark(out, FAULT,
                   "%s is the abstract class of a class cluster, and its concrete classes never run this "
                   "hook",
                   subject->name.cls);
        if (count <= MOST_CLASSES_NAMED)
            remark(out, NOTE, "%s has its own %s", name_of(heir), subject->name.key);
    }
    if (count > MOST_CLASSES_NAMED) remark(out, NOTE, "so have %u more", count - MOST_CLASSES_NAMED);
    if (count > 0) remark(out, CURE, "hook each concrete class, which object_getClass gives for an instance");
}

static void check_types(FILE *out, const struct change *change) {
    const char *types = change->hook ? change->hook->method->types : change->edit->types;
    if (method_types_agree(change->old_types, types)) return;
    remark(out, FAULT, "mismatched types: %m is called as \"%s\", but its new code was written for \"%s\"",
           &change->subject->name, change->old_types, types);
    remark(out, CURE, "give the hook the same result and arguments as the original");
}

void traps_report(FILE *out, const struct change *change) {
    if (!change->subject || !change->imp) {
        check_missing_original(out, change);
    } else if (change_undoes_an_exchange(change)) {
        report_undone(out, change);
    } else if (change->edit->kind != EDIT_UNHOOK && !change->subject->holds_original) {
        check_types(out, change);
        if (check_inherited(out, change)) return;
        check_superclass_hooks(out, change);
        check_stale_originals(out, change);
        check_class_cluster(out, change);
    }
}
