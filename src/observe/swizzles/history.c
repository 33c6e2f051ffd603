// The histories of the methods that a program has changed, and the chains of hooks that follow from them.
//
// Nothing shows whether a replacement calls what it replaced, so each is taken to. Putting back an IMP that
// is in the chain removes all that were above it.
#include "base/memory.h"
#include "model/block_layout.h"
#include "model/method.h"
#include "observe/swizzles/swizzles.h"

#include <string.h>

static struct map by_method, by_first_imp;
static struct list histories; // in the order begun

struct method_name method_name_in(Class cls, selector_key key) {
    const char *name = class_record(cls)->name;
    return (struct method_name){class_sign(cls), name ? name : "(unnamed)", key};
}

struct history *history_of(Method method) {
    return method ? map_get(&by_method, method) : NULL;
}

// A Method that a category hides can still be had from class_copyMethodList.
static Class find_owner(Method method, Class hint) {
    Class owner = method_owner(hint, method);
    if (owner) return owner;
    FOR_EACH_CLASS(cls) {
        if (method_search_own(cls, method->key) && list_contains(&class_record(cls)->methods, method))
            return cls;
    }
    return Nil;
}

struct history *history_begin(Method method, Class hint) {
    struct history *history = history_of(method);
    Class owner = history || !method ? Nil : find_owner(method, hint);
    if (!owner) return history;
    history = memory_allocate(sizeof *history);
    *history = (struct history){.name = method_name_in(owner, method->key), owner, method};
    map_insert(&by_method, method, history);
    list_append(&histories, history);
    return history;
}

void histories_forget(Class cls) {
    const struct list *methods = &class_record(cls)->methods;
    for (uint32_t i = 0; i < methods->count; i++) map_take(&by_method, methods->items[i]);
}

static uint32_t position_in(const struct list *chain, IMP imp) {
    uint32_t position = 0;
    while (position < chain->count && chain->items[position] != (void *)imp) position++;
    return position;
}

static void record_imp(struct history *history, const struct change *change, IMP old, IMP imp) {
    struct list *chain = &history->chain;
    if (chain->count == 0 && old) {
        list_append(chain, (void *)old);
        bool is_first_holder = !history->overrides_inherited && !map_find(&by_first_imp, (void *)old);
        if (is_first_holder) map_insert(&by_first_imp, (void *)old, history);
    }
    if (change->edit->kind != EDIT_HOOK) chain->count = position_in(chain, imp);
    list_append(chain, (void *)imp);
    history->previous = old;
    history->latest_change = change->number;
}

static void record_removal(struct list *chain, IMP hook) {
    uint32_t position = position_in(chain, hook);
    if (position == chain->count) return;
    memmove(chain->items + position, chain->items + position + 1,
            (--chain->count - position) * sizeof(void *));
}

void history_record(const struct change *change, bool is_undoing) {
    struct history *subject = change->subject, *hook = change->hook;
    if (change->edit->kind == EDIT_UNHOOK) {
        record_removal(&subject->chain, change->imp);
        return;
    }
    record_imp(subject, change, change->old, change->imp);
    if (hook) record_imp(hook, change, change->imp, change->old);
    if (hook && is_undoing) subject->previous = hook->previous = NULL;
}

// Without symbols, code is named after the method that first had it.
void imp_print(FILE *out, IMP imp) {
    const struct block *block = ABI_COUNTS_REFERENCES ? (const void *)imp_getBlock(imp) : NULL;
    const struct place *place = place_of(block ? (const void *)block->invoke : (const void *)imp);
    lock_acquire(&runtime_lock);
    const struct history *first_holder = place->function ? NULL : map_get(&by_first_imp, (void *)imp);
    lock_release(&runtime_lock);
    if (first_holder) say(out, "%m at ", &first_holder->name);
    place_print(out, place);
}

// Copies the next chain that has a hook, from `*index` on.
static bool next_chain(uint32_t *index, struct history *copy) {
    HOLD_LOCK(&runtime_lock);
    while (*index < histories.count) {
        const struct history *history = histories.items[(*index)++];
        if (history->holds_original || history->chain.count < 2) continue;
        *copy = *history;
        copy->chain =
            (struct list){list_copy_out(&history->chain, NEWEST_FIRST, NULL), history->chain.count, 0};
        return true;
    }
    return false;
}

void chains_print(FILE *out) {
    struct history history;
    for (uint32_t index = 0; next_chain(&index, &history); list_clear(&history.chain)) {
        say_process(out);
        say(out, "%m runs, in this order:\n", &history.name);
        for (uint32_t i = 0; i < history.chain.count; i++) {
            bool is_last = i + 1 == history.chain.count;
            fputs("   ", out);
            if (is_last && history.follows_superclass) {
                fputs("whatever the superclass has", out);
            } else {
                imp_print(out, (IMP)history.chain.items[i]);
                if (is_last && history.overrides_inherited) fputs(", as inherited when it was hooked", out);
            }
            fputc('\n', out);
        }
    }
}
