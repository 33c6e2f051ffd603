// Tallying retains and releases, and judging from the tally. A live record's notes are its ledger.
#include "observe/heap/claims.h"

#include "base/memory.h"
#include "model/block_layout.h"
#include "model/isa.h"
#include "model/method.h"
#include "model/selector.h"

#include <dlfcn.h>
#include <unwind.h>

struct claim {
    const void *key;   // a call site; in a block's ledger, an object
    ptrdiff_t balance; // a site only retains, or only releases
};

struct ledger {
    size_t count;
    struct claim claims[];
};

typedef id counting_method(id self, SEL _cmd);

static counting_method *plain_retain, *plain_autorelease;
static void (*plain_release)(id self, SEL _cmd);
static PER_THREAD const struct block *block_being_copied;

static size_t claim_count(const struct life *life) {
    return life->notes ? ((const struct ledger *)life->notes)->count : 0;
}

static struct claim *claim_at(const struct life *life, size_t index) {
    return &((struct ledger *)life->notes)->claims[index];
}

static struct claim *find_claim(const struct life *life, const void *key) {
    for (size_t i = 0; i < claim_count(life); i++)
        if (claim_at(life, i)->key == key) return claim_at(life, i);
    return NULL;
}

static void tally(const void *address, enum allocation kind, const void *key, ptrdiff_t change) {
    HOLD_LOCK(&census_lock);
    struct life *life = census_find(address);
    if (!life || life->kind != kind) return;
    struct claim *claim = find_claim(life, key);
    if (!claim) {
        size_t count = claim_count(life) + 1;
        struct ledger *ledger = life->notes =
            memory_resize(life->notes, sizeof *ledger + count * sizeof *claim);
        ledger->count = count;
        *(claim = &ledger->claims[count - 1]) = (struct claim){key, 0};
    }
    claim->balance += change;
}

// objc_retain and its relatives send their message by a jump, so the return address is in their caller.
static id tallying_retain(id self, SEL _cmd) {
    if (block_being_copied)
        tally(block_being_copied, ALLOCATION_BLOCK, self, 1);
    else
        tally(self, ALLOCATION_INSTANCE, __builtin_return_address(0), 1);
    return plain_retain(self, _cmd);
}

static void tallying_release(id self, SEL _cmd) {
    tally(self, ALLOCATION_INSTANCE, __builtin_return_address(0), -1);
    plain_release(self, _cmd);
}

static id tallying_autorelease(id self, SEL _cmd) {
    tally(self, ALLOCATION_INSTANCE, __builtin_return_address(0), -1);
    return plain_autorelease(self, _cmd);
}

static void end_copying(const struct block **outer) { block_being_copied = *outer; }

static void copy_captures(struct block *copy, const struct block *original) {
    const struct block *outer AT_SCOPE_END(end_copying) = block_being_copied;
    block_being_copied = copy;
    original->descriptor->copy(copy, original);
}

static IMP replace(Class cls, enum known_selector which, IMP imp) {
    return method_setImplementation(class_getInstanceMethod(cls, known_selectors[which]), imp);
}

// No instance can be sent a message before this has returned.
static void will_initialize(Class cls) {
    if (cls != objc_lookUpClass("NSObject")) return;
    plain_retain = (counting_method *)replace(cls, SEL_RETAIN, (IMP)tallying_retain);
    plain_release = (void (*)(id, SEL))replace(cls, SEL_RELEASE, (IMP)tallying_release);
    plain_autorelease = (counting_method *)replace(cls, SEL_AUTORELEASE, (IMP)tallying_autorelease);
}

void claims_start(void) {
    observer.will_initialize = will_initialize;
    observer.copy_captures = copy_captures;
}

bool claims_cover(Class cls) {
    HOLD_LOCK(&runtime_lock);
    Method retain = method_search(cls, known_key(SEL_RETAIN));
    return retain && method_imp(retain) == (IMP)tallying_retain;
}

bool block_has_retained(const struct life *block, const struct life *captured) {
    return find_claim(block, captured->address) != NULL;
}

void authors_clear(struct authors *authors) {
    map_clear(&authors->class_of_function);
    map_clear(&authors->function_of_site);
}

static const void *function_at(struct authors *authors, const void *site) {
    const void *function = map_get(&authors->function_of_site, site);
    if (function) return function;
    function = _Unwind_FindEnclosingFunction((void *)site);
    if (!function) function = site;
    map_insert(&authors->function_of_site, site, function);
    return function;
}

// The class or metaclass that has `function` as a method, or Nil.
static Class author_of(struct authors *authors, const void *function) {
    if (map_count(&authors->class_of_function) == 0) {
        HOLD_LOCK(&runtime_lock);
        FOR_EACH_CLASS(cls) {
            const struct list *methods = &class_record(cls)->methods;
            for (uint32_t i = 0; i < methods->count; i++)
                map_put(&authors->class_of_function, (const void *)method_imp(methods->items[i]), cls);
        }
    }
    return map_get(&authors->class_of_function, function);
}

static bool can_set_ivar(Class author, const struct life *holder, Class declarer) {
    return class_inherits(author, declarer) && class_inherits(class_in_memory(holder->address), author);
}

static bool share_an_image(const void *one, const void *other) {
    struct dl_find_object first, second;
    return _dl_find_object((void *)one, &first) == 0 && _dl_find_object((void *)other, &second) == 0 &&
           first.dlfo_link_map == second.dlfo_link_map;
}

static ptrdiff_t balance_of(struct authors *authors, const struct life *target, const void *function) {
    ptrdiff_t balance = 0;
    for (size_t i = 0; i < claim_count(target); i++)
        if (function_at(authors, claim_at(target, i)->key) == function)
            balance += claim_at(target, i)->balance;
    return balance;
}

// A function's releases may be of the reference that allocation gave it.
static bool has_kept_a_retain(struct authors *authors, const struct life *target, const void *function) {
    ptrdiff_t balance = balance_of(authors, target, function);
    for (size_t i = 0; balance == 0 && i < target->birth->count; i++)
        if (function_at(authors, target->birth->frames[i]) == function) return true;
    return balance > 0;
}

// By one of the holder's own methods, or by a plain function beside its class.
static bool was_retained_for(struct authors *authors, const struct life *holder, Class declarer,
                             const struct life *target) {
    for (size_t i = 0; i < claim_count(target); i++) {
        if (claim_at(target, i)->balance <= 0) continue;
        const void *function = function_at(authors, claim_at(target, i)->key);
        Class author = author_of(authors, function);
        bool is_near = author ? can_set_ivar(class_record(author)->instance_class, holder, declarer)
                              : share_an_image(function, class_record(declarer)->compiled);
        if (is_near && has_kept_a_retain(authors, target, function)) return true;
    }
    return false;
}

// During one of the holder's instance methods, which did not then give it up.
static bool was_made_by(struct authors *authors, const struct life *holder, Class declarer,
                        const struct life *target) {
    for (size_t i = 0; target->node > holder->node && i < target->birth->count; i++) {
        const void *function = function_at(authors, target->birth->frames[i]);
        Class author = author_of(authors, function);
        if (author && can_set_ivar(author, holder, declarer))
            return balance_of(authors, target, function) >= 0;
    }
    return false;
}

bool holder_has_claim(struct authors *authors, const struct life *holder, Class declarer,
                      const struct life *target) {
    return was_retained_for(authors, holder, declarer, target) ||
           was_made_by(authors, holder, declarer, target);
}
