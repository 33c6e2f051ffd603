// Hearing of each change to a method, working out what the program meant by it, and listing it.
//
// A Method does not say which class the program had in mind, so the caches are hidden and each thread's
// latest calls of class_getInstanceMethod are remembered.
#include "base/memory.h"
#include "base/thread.h"
#include "model/method.h"
#include "observe/stack.h"
#include "observe/swizzles/swizzles.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { QUESTIONS_KEPT = 4, CALLERS_SHOWN = 2 };

struct question {
    Class cls;
    struct method_name name;
    Method answer;
};

struct editor {
    struct question questions[QUESTIONS_KEPT]; // the latest first
    unsigned disposals;                        // as counted when they were asked
    struct list initializing, loading;         // stacks of classes
    const struct history *last_subject;
    IMP last_imp;
    bool old_is_systems, imp_is_systems; // of the edit in hand; images cannot be named under the lock
};

static exit_hook own_editor; // its value is the thread's editor
static unsigned change_count;
static _Atomic unsigned system_change_count, disposal_count;
static _Atomic bool has_unrealized_classes;
static _Atomic pid_t last_to_change;

static void free_editor(void *state) {
    struct editor *editor = state;
    list_clear(&editor->initializing);
    list_clear(&editor->loading);
    free(editor);
}

// The classes in its questions are alive, for the questions are dropped when any class dies.
static struct editor *editor_self(void) {
    struct editor *editor = pthread_getspecific(own_editor);
    if (!editor) pthread_setspecific(own_editor, editor = memory_allocate(sizeof *editor));
    if (editor->disposals != disposal_count) memset(editor->questions, 0, sizeof editor->questions);
    editor->disposals = disposal_count;
    return editor;
}

static void note_question(Class cls, SEL sel, Method method) {
    struct question *questions = editor_self()->questions;
    memmove(questions + 1, questions, (QUESTIONS_KEPT - 1) * sizeof *questions);
    questions[0] = (struct question){cls, method_name_in(cls, abi_key_of(sel)), method};
}

static struct question question_answered_by(const struct editor *editor, Method method) {
    for (size_t i = 0; i < QUESTIONS_KEPT; i++)
        if (editor->questions[i].cls && editor->questions[i].answer == method) return editor->questions[i];
    return (struct question){0};
}

static void begin_initialize(Class cls) { list_append(&editor_self()->initializing, cls); }
static void end_initialize(Class cls) { editor_self()->initializing.count--; }
static void begin_load(Class cls, IMP load) { list_append(&editor_self()->loading, cls); }
static void end_load(void) { editor_self()->loading.count--; }
static void note_image(const void *address) { has_unrealized_classes = true; }

static Class innermost(const struct list *stack) {
    return stack->count ? stack->items[stack->count - 1] : Nil;
}

static void forget_class(Class cls) {
    disposal_count++;
    histories_forget(cls);
    categories_forget(cls);
}

// A category is attached, and a cluster's subclass can be seen, only once its class is realised.
static void realize_all_classes(void) {
    if (atomic_exchange(&has_unrealized_classes, false)) objc_getClassList(NULL, 0);
}

// An exchange is symmetric, so which is the hook is a guess: the first evidence that differs decides.
static bool is_hook_of(const struct editor *editor, const struct history *one, const struct history *other) {
    const bool evidence[][2] = {
        {one->holds_original, other->holds_original},
        {other->chain.count > 1, one->chain.count > 1},
        {editor->imp_is_systems, editor->old_is_systems},
        {strcasestr(one->name.key, other->name.key), strcasestr(other->name.key, one->name.key)},
        {method_is_from_category(one->method), method_is_from_category(other->method)},
        {class_inherits(one->owner, other->owner), class_inherits(other->owner, one->owner)},
    };
    for (size_t i = 0; i < COUNT_OF(evidence); i++)
        if (evidence[i][0] != evidence[i][1]) return evidence[i][0];
    return false;
}

static struct history *history_for(const struct editor *editor, const struct method_edit *edit,
                                   Method method) {
    if (!method && edit->cls) method = method_search_own(edit->cls, abi_key_of(edit->sel));
    return history_begin(method, edit->cls ? edit->cls : question_answered_by(editor, method).cls);
}

static void interpret_exchange(const struct editor *editor, struct change *change) {
    struct history *first = change->subject, *second = history_for(editor, change->edit, change->edit->other);
    if (!first || !second) {
        change->subject = first ? first : second;
        change->imp = NULL;
        return;
    }
    change->hook = second;
    if (is_hook_of(editor, first, second)) {
        change->subject = second;
        change->hook = first;
        change->old = change->edit->imp;
        change->imp = change->edit->old;
    }
    change->hook->holds_original |= first != second;
}

static void interpret_override(struct change *change) {
    struct history *subject = change->subject;
    Method inherited = method_search(class_superclass(subject->owner), subject->name.key);
    change->old = inherited ? method_imp(inherited) : NULL;
    change->old_types = inherited ? inherited->types : NULL;
    subject->overrides_inherited = inherited;
    subject->follows_superclass = change->edit->kind == EDIT_HOOK;
}

static struct change interpret(const struct editor *editor, const struct method_edit *edit) {
    if (edit->cls) class_realize_locked(edit->cls);
    struct change change = {edit,
                            ++change_count,
                            history_for(editor, edit, edit->method),
                            .old = edit->old,
                            .imp = edit->imp,
                            .missing = question_answered_by(editor, NULL).name,
                            .initializing = innermost(&editor->initializing)};
    if (edit->kind == EDIT_EXCHANGE) interpret_exchange(editor, &change);
    struct history *subject = change.subject;
    if (!subject) return change;
    change.old_types = subject->method->types;
    if (edit->kind == EDIT_ADD || (edit->kind == EDIT_HOOK && !edit->old)) interpret_override(&change);
    if (edit->kind == EDIT_EXCHANGE || edit->kind == EDIT_REPLACE)
        change.asked = edit->cls ? edit->cls : question_answered_by(editor, subject->method).cls;

    // A swizzle in two steps first puts the hook's IMP in the original, and then replaces it where it came
    // from.
    IMP had = change.imp ? change.old : method_imp(subject->method);
    bool is_second_step = editor->last_subject && had == editor->last_imp && edit->kind != EDIT_EXCHANGE &&
                          editor->last_subject->name.key != subject->name.key;
    if (is_second_step && (!change.imp || change.imp == editor->last_subject->previous))
        subject->holds_original = true;
    return change;
}

static void describe(FILE *out, const struct change *change) {
    static const char verbs[][12] = {[EDIT_ADD] = "added",
                                     [EDIT_REPLACE] = "replaced",
                                     [EDIT_EXCHANGE] = "exchanged",
                                     [EDIT_HOOK] = "hooked",
                                     [EDIT_UNHOOK] = "unhooked"};
    unsigned kind = change->edit->kind;
    say_process(out);
    fprintf(out, "%s%u. %s%s ", report_style(STYLE_STRONG), change->number, verbs[kind],
            report_style(STYLE_PLAIN));
    if (change->subject)
        say(out, "%m", &change->subject->name);
    else
        fputs("NULL", out);
    fputs(kind == EDIT_ADD ? " as " : kind == EDIT_UNHOOK ? " from " : " with ", out);
    if (change->hook)
        say(out, "%m", &change->hook->name);
    else if (change->imp)
        imp_print(out, change->imp);
    else
        fputs("NULL", out);
}

// A +load or +initialize that ends with the change has left the stack by then, so it is named besides.
static void describe_origin(FILE *out, const struct editor *editor, const void *const *callers,
                            size_t count) {
    fputs("\n   ", out);
    for (size_t i = 0; i < count; i++) {
        const struct place *place = place_of_call(callers[i]);
        if (i > 0 && place_is_in_libc(place)) break;
        fputs(i == 0 ? "in " : ", from ", out);
        place_print(out, place);
    }
    Class initializing = innermost(&editor->initializing), cls = initializing ?: innermost(&editor->loading);
    if (cls) say(out, ", during +[%s %s]", class_getName(cls), initializing ? "initialize" : "load");
    fputc('\n', out);
}

static bool is_systems_code(IMP imp) { return imp && is_system_image(place_of((void *)imp)->image); }

static bool is_systems_own(const struct method_edit *edit, const void *caller) {
    if (!caller || !is_system_image(place_of_call(caller)->image)) return false;
    const char *image = edit->imp ? place_of((void *)edit->imp)->image : NULL;
    return !image || is_system_image(image);
}

static struct change record(struct editor *editor, const struct method_edit *edit, FILE *remarks) {
    editor->old_is_systems = is_systems_code(edit->old);
    editor->imp_is_systems = is_systems_code(edit->imp);
    HOLD_LOCK(&runtime_lock);
    struct change change = interpret(editor, edit);
    traps_report(remarks, &change);
    if (change.subject && change.imp) history_record(&change, change_undoes_an_exchange(&change));
    editor->last_subject = change.subject;
    editor->last_imp = change.imp;
    if (edit->kind != EDIT_ADD) memset(editor->questions, 0, sizeof editor->questions);
    return change;
}

static void report_edit(const struct method_edit *edit) {
    int saved_errno = errno;
    const void *callers[CALLERS_SHOWN] = {0};
    size_t caller_count = stack_capture(callers, CALLERS_SHOWN);
    if (is_systems_own(edit, callers[0])) {
        system_change_count++;
        return;
    }
    last_to_change = getpid();
    realize_all_classes();
    struct report report, remarks;
    report_open(&report);
    report_open(&remarks);
    struct change change = record(editor_self(), edit, remarks.out);
    describe(report.out, &change);
    describe_origin(report.out, editor_self(), callers, caller_count);
    fflush(remarks.out);
    fwrite(remarks.text, 1, remarks.size, report.out);
    rewind(remarks.out);
    report_close(&remarks);
    report_close(&report);
    errno = saved_errno;
}

static const char *plural(unsigned count) { return count == 1 ? "" : "s"; }

static void summarize(void) {
    realize_all_classes();
    if (!report_is_from_first_process() && last_to_change != getpid()) return;
    struct report report AT_SCOPE_END(report_close);
    report_open(&report);
    chains_print(report.out);
    lock_acquire(&runtime_lock);
    unsigned changes = change_count, faults = faults_said();
    lock_release(&runtime_lock);
    say_process(report.out);
    say(report.out, "%u change%s to methods, %u fault%s", changes, plural(changes), faults, plural(faults));
    if (system_change_count) say(report.out, "; %u more by Foundation itself", system_change_count);
    fputc('\n', report.out);
}

void swizzles_start(void) {
    own_editor = exit_hook_create(free_editor);
    observer.hides_caches = true;
    observer.will_destroy_record = forget_class;
    observer.will_initialize = begin_initialize;
    observer.did_initialize = end_initialize;
    observer.did_load_image = note_image;
    observer.will_call_load = begin_load;
    observer.did_call_load = end_load;
    observer.did_get_method = note_question;
    observer.did_edit = report_edit;
    categories_start();
    atexit(summarize);
}
