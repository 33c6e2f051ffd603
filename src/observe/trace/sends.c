// Leading sends into arch_trace_call, and showing their way to a method.
//
// A messenger jumps to the Method that it is given at once, so it gets the thread's own pending one. Where
// the sender calls the IMP itself, at any later time, it gets a thunk that is bound to that IMP for good.
#include "base/memory.h"
#include "base/quote.h"
#include "dispatch/lookup.h"
#include "dispatch/thunk.h"
#include "model/isa.h"
#include "model/selector.h"
#include "observe/trace/objects.h"
#include "observe/trace/trace.h"

#include <string.h>

struct bound_target {
    struct target target; // first, as the thunk's context
    struct thunk *thunk;
    struct bound_target *next;
};

static struct map bound_targets; // lists, by hash; under runtime_lock

// All but the IMP. A forwarded message has types only if its selector has.
static struct target describe(Class cls, SEL sel) {
    struct target target = {.key = abi_key_of(sel), .types = abi_types_of(sel)};
    HOLD_LOCK(&runtime_lock);
    class_realize_locked(cls);
    Method method = method_search(cls, target.key);
    if (!method) return target;
    target.owner = name_of_class(method_owner(cls, method));
    if (method->types && *method->types) target.types = method->types;
    return target;
}

static FILE *start_step(struct tracer *tracer, Class cls, selector_key key) {
    FILE *out = line_start(tracer);
    fputs("? ", out);
    message_print(out, &(struct message_name){class_has(cls, CLASS_META), name_of_class(cls), NULL, key});
    fputc(' ', out);
    return out;
}

static void show_classes_searched(struct tracer *tracer, Class cls, selector_key key, Method found) {
    lock_acquire(&runtime_lock);
    Class owner = found ? method_owner(cls, found) : Nil;
    lock_release(&runtime_lock);
    for (Class searched = cls; searched; searched = searched == owner ? Nil : class_superclass(searched)) {
        FILE *out = start_step(tracer, cls, key);
        fputs(class_has(searched, CLASS_META) ? "metaclass " : "class ", out);
        quote_plain(out, name_of_class(searched));
        fputs(searched == owner ? ": found" : ": no", out);
        line_stands_alone(tracer, "lookup");
    }
}

// A messenger forwards from inside the call, after the search has ended.
static bool is_step_of_shown_send(const struct tracer *tracer, enum lookup_event event, Class cls,
                                  selector_key key) {
    if (tracer->search.cls == cls && tracer->search.key == key) return tracer->search.is_shown;
    return event >= LOOKUP_FORWARDED_FAST && tracer->top && tracer->top->is_shown &&
           tracer->top->target.key == key;
}

static void show_step(enum lookup_event event, Class cls, SEL sel, const void *outcome) {
    struct tracer *tracer = tracer_self();
    if (tracer->is_busy || !is_step_of_shown_send(tracer, event, cls, abi_key_of(sel))) return;
    TRACER_AT_WORK(tracer);
    if (event == LOOKUP_SEARCHED) {
        show_classes_searched(tracer, cls, abi_key_of(sel), (Method)outcome);
        return;
    }
    FILE *out = start_step(tracer, cls, abi_key_of(sel));
    if (event == LOOKUP_ASKS_RESOLVER) {
        fprintf(out, "resolver: asking +%s", sel_getName((SEL)outcome));
    } else if (event == LOOKUP_FORWARDS_FULLY) {
        fprintf(out, "full forwarding: to %s", (const char *)outcome);
    } else {
        fputs(outcome ? "fast forwarding: to " : "fast forwarding: no target", out);
        if (outcome) object_print(out, (id)outcome);
    }
    line_stands_alone(tracer, "lookup");
}

static void show_cache(struct tracer *tracer, id receiver, SEL sel, Class cls) {
    TRACER_AT_WORK(tracer);
    const char *owner = describe(cls, sel).owner;
    Class receivers = checked_class_of(receiver);
    selector_key key = abi_key_of(sel);
    tracer->search.is_shown = message_is_wanted(&(struct message_name){
        class_has(cls, CLASS_META), name_of_class(receivers ? receivers : cls), owner, key});
    if (!tracer->search.is_shown) return;
    Method cached = cache_find_hidden(cls, key);
    fputs(!cached              ? "cache: miss"
          : method_imp(cached) ? "cache: hit"
                               : "cache: known to have no method",
          start_step(tracer, cls, key));
    line_stands_alone(tracer, "lookup");
}

// Searches nest, for +initialize and resolvers send messages, and may throw. Returns the one interrupted.
static struct search begin_search(struct tracer *tracer, id receiver, SEL sel, Class cls) {
    struct search outer = tracer->search;
    tracer->search = (struct search){.cls = cls, .key = abi_key_of(sel)};
    if (trace_options.shows_lookups) show_cache(tracer, receiver, sel, cls);
    return outer;
}

static void end_search(const struct search *outer) { tracer_self()->search = *outer; }

static Method intercept_send(id receiver, SEL sel, Class cls, Method (*find)(id, SEL, Class)) {
    struct tracer *tracer = tracer_self();
    if (tracer->is_busy || !sel) return find(receiver, sel, cls);
    struct search outer AT_SCOPE_END(end_search) = begin_search(tracer, receiver, sel, cls);
    Method method = find(receiver, sel, cls);
    if (!trace_options.shows_messages) return method;

    tracer->is_busy = true; // until trace_enter has taken the pending target
    TRACER_AT_WORK(tracer);
    tracer->pending_target = describe(cls, sel);
    tracer->pending_target.imp = method_stored_imp(method_imp(method));
    return &tracer->pending;
}

static const void *hash_of(const struct target *target) {
    return (const void *)((uintptr_t)target->imp + 31 * (uintptr_t)target->key +
                          961 * (uintptr_t)target->owner);
}

static struct thunk *known_thunk(const struct target *target) {
    HOLD_LOCK(&runtime_lock);
    struct bound_target *bound = map_get(&bound_targets, hash_of(target));
    while (bound && memcmp(&bound->target, target, sizeof *target) != 0) bound = bound->next;
    return bound ? bound->thunk : NULL;
}

// Two threads may each bind one, which does no harm.
static struct thunk *bind_thunk(const struct target *target) {
    struct bound_target *bound = memory_allocate(sizeof *bound);
    *bound = (struct bound_target){.target = *target, .thunk = thunk_create(bound)};
    RELEASE_STORE(&bound->thunk->target, arch_trace_call);
    HOLD_LOCK(&runtime_lock);
    bound->next = map_get(&bound_targets, hash_of(target));
    map_put(&bound_targets, hash_of(target), bound);
    return bound->thunk;
}

static bool is_inside(const struct tracer *tracer, const char *selector_start) {
    return tracer->top && strncmp(tracer->top->target.key, selector_start, strlen(selector_start)) == 0;
}

// Code that only asks for an IMP may compare it, and so must get the true one. A compiler's sends have typed
// selectors, which @selector and sel_registerName never give. The few sends without types are known by name.
static bool is_for_sending(const struct tracer *tracer, SEL sel) {
    if (is_inside(tracer, "methodForSelector:")) return false;
    return abi_types_of(sel) || is_inside(tracer, "performSelector:") ||
           strcmp(abi_key_of(sel), "countByEnumeratingWithState:objects:count:") == 0 ||
           sel == known_selectors[SEL_INITIALIZE];
}

static IMP intercept_lookup(id receiver, SEL sel, Class cls, IMP (*find)(id, SEL, Class), bool is_sent) {
    struct tracer *tracer = tracer_self();
    if (tracer->is_busy || !cls || !(is_sent || is_for_sending(tracer, sel))) return find(receiver, sel, cls);
    struct search outer AT_SCOPE_END(end_search) = begin_search(tracer, receiver, sel, cls);
    IMP imp = find(receiver, sel, cls);
    if (!imp || !trace_options.shows_messages) return imp;

    TRACER_AT_WORK(tracer);
    struct target target = describe(cls, sel);
    target.imp = imp;
    struct thunk *thunk = known_thunk(&target);
    return thunk_imp(thunk ? thunk : bind_thunk(&target));
}

// The runtime skips some messages to classes that do not override them. Only counting stays that quiet, for
// ARC's retains and releases would drown the rest.
static void stop_skipping_messages(Class cls) {
    HOLD_LOCK(&runtime_lock);
    class_add_overrides(cls, CLASS_ALL_PLAIN & ~CLASS_PLAIN_COUNTING);
    class_add_overrides(cls->isa, CLASS_ALL_PLAIN & ~CLASS_PLAIN_COUNTING);
}

void sends_start(void) {
    observer.intercept_send = intercept_send;
    observer.intercept_lookup = intercept_lookup;
    observer.hides_caches = trace_options.shows_messages;
    if (trace_options.shows_messages) observer.will_initialize = stop_skipping_messages;
    if (trace_options.shows_lookups) observer.lookup_step = show_step;
}
