// selkie zombies: a freed object's memory is held back, and made to stop the program at its next use.
//
// An instance becomes one of a root class that knows no message. Such a class never gets the flags that let
// retain and release skip their sends, so those stop too. A block also gets a function, and a helper for its
// next release, that stop. The oldest zombies are really freed once there are too many.
#include "base/memory.h"
#include "base/quote.h"
#include "model/block_layout.h"
#include "model/isa.h"
#include "object/block_count.h"
#include "observe/heap/census.h"
#include "observe/heap/tools.h"
#include "observe/report.h"
#include "observe/stack.h"
#include "observe/symbols.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { GRAVEYARD_BYTES = 256 << 20 };

// A dead record's notes.
struct epitaph {
    struct trail *death;
    const void *code;  // a block's function
    char class_name[]; // a copy, for a class can be disposed of
};

static struct roll graveyard;
static Class zombie_class;

static void print_stack(FILE *out, const char *title, const void *const *frames, size_t count) {
    fprintf(out, "  %s%s%s\n", report_style(STYLE_STRONG), title, report_style(STYLE_PLAIN));
    stack_print(out, "    ", frames, count);
}

// Takes the record out of the way of eviction. Gives NULL unless it is a zombie's.
static const struct life *exhume(const void *address) {
    static struct roll exhumed;
    HOLD_LOCK(&census_lock);
    struct life *life = census_find(address);
    if (!life || life->roll == &census_living) return NULL;
    census_move(life, &exhumed);
    return life;
}

static void print_headline(FILE *out, const struct life *life, const char *use, SEL sel) {
    const struct epitaph *epitaph = life->notes;
    fprintf(out, "%sselkie zombies: %s%s: ", report_style(STYLE_FAULT), use, report_style(STYLE_PLAIN));
    if (sel) fputs("-[", out);
    quote_plain(out, epitaph->class_name);
    if (sel) {
        fputc(' ', out);
        quote_plain(out, sel_getName(sel));
        fputc(']', out);
    }
    fprintf(out, " at %p", life->address);
    if (!report_is_from_first_process()) fprintf(out, " in process %d", getpid());
    fputc('\n', out);
    if (epitaph->code) print_stack(out, "The block's code:", &(const void *){(char *)epitaph->code + 1}, 1);
}

// Returns if there is no zombie at `address`. `sel` may be NULL.
static void stop_at(const void *address, const char *use, SEL sel) {
    const struct life *life = exhume(address);
    if (!life) return;
    const struct trail *death = ((const struct epitaph *)life->notes)->death;
    struct walked_stack now;
    now.count = stack_capture(now.frames, DEEPEST_TRAIL);

    fflush(stdout);
    struct report report;
    report_open(&report);
    print_headline(report.out, life, use, sel);
    print_stack(report.out, "Allocated:", life->birth->frames, life->birth->count);
    print_stack(report.out, "Freed:", death->frames, death->count);
    print_stack(report.out, "Used:", now.frames, now.count);
    report_close(&report);
    report_fault();
    _exit(EXIT_FAILURE);
}

static void did_miss_cache(id receiver, SEL sel) {
    if (class_of(receiver) != zombie_class) return;
    bool is_release = sel == known_selectors[SEL_RELEASE] || sel == known_selectors[SEL_AUTORELEASE];
    stop_at(receiver, is_release ? "over-release of a freed object" : "message to a freed object", sel);
}

// For a selector whose refusal is in the cache, and for a caller of class_getMethodImplementation.
static id forwarding_target(id self, SEL _cmd, SEL sel) {
    did_miss_cache(self, sel);
    return nil;
}

static BOOL allows_weak_reference(id self, SEL _cmd) {
    stop_at(self, "weak reference to a freed object", NULL);
    return NO;
}

// The block comes second if its result is returned through memory.
static void call_freed_block(const void *first, const void *second) {
    stop_at(first, "call of a freed block", NULL);
    stop_at(second, "call of a freed block", NULL);
}

static void release_freed_block(struct block *block) {
    stop_at(block, "over-release of a freed block", NULL);
}

static void haunt_block(struct block *block) {
    static const struct block_descriptor descriptor = {.size = sizeof *block, .dispose = release_freed_block};
    RELAXED_STORE(&block->state, BLOCK_ON_HEAP | BLOCK_HAS_HELPERS | STATE_ONE);
    block->invoke = (void (*)(void))call_freed_block;
    block->descriptor = &descriptor;
}

static void bury(struct life *life, const struct walked_stack *stack) {
    Class cls = class_in_memory(life->address);
    const char *name = life->kind == ALLOCATION_BLOCK ? "__NSMallocBlock__" : class_record(cls)->name;
    if (!name) name = "(unnamed class)";
    struct epitaph *epitaph = life->notes = memory_allocate(sizeof *epitaph + strlen(name) + 1);
    memcpy(epitaph->class_name, name, strlen(name) + 1);
    epitaph->death = trail_keep(stack);
    if (life->kind == ALLOCATION_BLOCK) {
        epitaph->code = (const void *)((struct block *)life->address)->invoke;
        haunt_block(life->address);
    }
    RELAXED_STORE(isa_word(life->address), (uintptr_t)zombie_class);
    census_move(life, &graveyard);

    while (graveyard.bytes > GRAVEYARD_BYTES && graveyard.oldest != life) {
        void *memory = graveyard.oldest->address;
        census_forget(graveyard.oldest);
        free(memory);
    }
}

static void will_forget(struct life *life) {
    if (life->notes) trail_drop(((struct epitaph *)life->notes)->death);
}

static void deallocate(void *memory) {
    stop_at(memory, "second deallocation of a freed object", NULL);
    struct walked_stack stack;
    stack.count = stack_capture(stack.frames, DEEPEST_TRAIL);
    HOLD_LOCK(&census_lock);
    struct life *life = census_find(memory);
    if (life && life->kind != ALLOCATION_BYREF) {
        bury(life, &stack);
    } else {
        census_forget(life);
        free(memory);
    }
}

// The class is never registered, so the program's lists of classes do not change.
void zombies_start(void) {
    zombie_class = objc_allocateClassPair(Nil, "_NSZombie_", 0);
    class_addMethod(zombie_class, known_selectors[SEL_FORWARDING_TARGET], (IMP)forwarding_target, "@@::");
    class_addMethod(zombie_class, sel_registerName("allowsWeakReference"), (IMP)allows_weak_reference, "c@:");
    census_start(DEEPEST_TRAIL);
    census_will_forget = will_forget;
    observer.deallocate = deallocate;
    observer.did_miss_cache = did_miss_cache;
}
