// `selkie trace --startup`: images, categories, +load and +initialize, and what set each off. Naming a place
// can take longer than all of a program's start, so the clock is stopped while a line is made.
#include "base/diagnostics.h"
#include "base/quote.h"
#include "model/method.h"
#include "model/selector.h"
#include "observe/stack.h"
#include "observe/symbols.h"
#include "observe/trace/objects.h"
#include "observe/trace/trace.h"

#include <string.h>

enum { DEEPEST_DLOPEN = 32 };

static void (*also_before_initialize)(Class cls);

static void print_image_of(FILE *out, const void *address) {
    const char *image = place_of(address)->image;
    quote_plain(out, image ? basename(image) : "?");
}

// A sanitizer wraps it in a function of its own.
static bool is_dlopen(const struct place *place) {
    const char *function = place->function ? place->function : "";
    return strstr(function, "dlopen") &&
           (place_is_in_libc(place) || strstr(function, "interceptor") || strcmp(function, "dlopen") == 0);
}

// The dynamic loader's own frames lie between an image's initializer and dlopen.
static void print_cause_of_loading(FILE *out) {
    const void *frames[DEEPEST_DLOPEN];
    size_t count = stack_capture(frames, DEEPEST_DLOPEN);
    for (size_t i = 1; i < count; i++) {
        const struct place *caller = place_of_call(frames[i]);
        if (!is_dlopen(place_of_call(frames[i - 1])) || is_dlopen(caller) || place_is_in_libc(caller))
            continue;
        fputs("by dlopen in ", out);
        place_print(out, caller);
        return;
    }
    fputs("at launch", out);
}

// Images are loaded on one thread at a time, so `seen` needs no lock.
static bool is_first_from_image(struct map *seen, const void *address) {
    const char *file = file_holding(address);
    if (map_find(seen, file)) return false;
    map_insert(seen, file, seen);
    return true;
}

static void show_image(const void *address) {
    static struct map shown;
    struct tracer *tracer = tracer_self();
    TRACER_AT_WORK(tracer);
    PAUSE_CLOCK(tracer);
    if (!is_first_from_image(&shown, address)) return;
    FILE *out = line_start(tracer);
    fputs("image ", out);
    print_image_of(out, address);
    fputs(", ", out);
    print_cause_of_loading(out);
    line_stands_alone(tracer, "image");
}

// Foundation builds its classes from dozens of categories, which would bury the program's.
static void show_category(const void *category, const char *class_name, const char *name) {
    static struct map summed_up;
    struct tracer *tracer = tracer_self();
    TRACER_AT_WORK(tracer);
    PAUSE_CLOCK(tracer);
    bool is_systems = is_system_image(file_holding(category));
    if (is_systems && !is_first_from_image(&summed_up, category)) return;
    FILE *out = line_start(tracer);
    if (is_systems) {
        fputs("the library's own categories", out);
    } else {
        fputs("category ", out);
        quote_plain(out, class_name);
        fputc('(', out);
        quote_plain(out, name);
        fputc(')', out);
    }
    fputs(", with image ", out);
    print_image_of(out, category);
    line_stands_alone(tracer, "category");
}

static void begin_span(struct tracer *tracer, const char *category, const struct message_name *name) {
    list_append(&tracer->spans, (void *)(uintptr_t)tracer->depth);
    line_opens(tracer, category, name);
    list_append(&tracer->spans, (void *)tracer_time(tracer));
}

static void end_span(void) {
    struct tracer *tracer = tracer_self();
    TRACER_AT_WORK(tracer);
    PAUSE_CLOCK(tracer);
    struct list *spans = &tracer->spans;
    uint64_t time = tracer_time(tracer) - (uintptr_t)spans->items[--spans->count];
    fprintf(line_start(tracer), "took %.3f ms", (double)time / 1e6);
    line_closes(tracer, (unsigned)(uintptr_t)spans->items[--spans->count]);
}

// A +load's symbol tells a category's from its class's.
static void compose_load(FILE *out, const struct message_name *name, IMP load) {
    const struct place *place = place_of((void *)load);
    if (!place->function) {
        message_print(out, name);
        fputs(" at ", out);
    }
    place_print(out, place);
    fputs(", by loading ", out);
    print_image_of(out, (void *)load);
}

static void show_load(Class cls, IMP load) {
    struct tracer *tracer = tracer_self();
    TRACER_AT_WORK(tracer);
    PAUSE_CLOCK(tracer);
    struct message_name name = {true, class_getName(cls), NULL, known_key(SEL_LOAD)};
    compose_load(line_start(tracer), &name, load);
    begin_span(tracer, "load", &name);
}

static const char *owner_of_initialize(Class cls) {
    HOLD_LOCK(&runtime_lock);
    Method method = method_search(cls->isa, known_key(SEL_INITIALIZE));
    return method ? name_of_class(method_owner(cls->isa, method)) : NULL;
}

// A send need not be the cause: asking for an IMP initialises a class too.
static void compose_initialize(FILE *out, const struct message_name *name, Class cls, struct search search) {
    message_print(out, name);
    bool is_by_send = search.cls && search.key != name->key &&
                      class_inherits(class_realize(search.cls)->instance_class, cls);
    fputs(is_by_send ? ", by " : ", by a lookup", out);
    if (is_by_send)
        message_print(out, &(struct message_name){class_has(search.cls, CLASS_META),
                                                  name_of_class(search.cls), NULL, search.key});
    const void *caller = stack_caller();
    if (!caller) return;
    fputs(" in ", out);
    place_print(out, place_of_call(caller));
}

static void show_initialize(Class cls) {
    if (also_before_initialize) also_before_initialize(cls);
    struct tracer *tracer = tracer_self();
    TRACER_AT_WORK(tracer);
    PAUSE_CLOCK(tracer);
    struct message_name name = {true, name_of_class(cls), owner_of_initialize(cls),
                                known_key(SEL_INITIALIZE)};
    compose_initialize(line_start(tracer), &name, cls, tracer->search);
    begin_span(tracer, "initialize", &name);
}

static void end_initialize(Class cls) { end_span(); }

void startup_start(void) {
    observer.did_load_image = show_image;
    observer.did_load_category = show_category;
    observer.will_call_load = show_load;
    observer.did_call_load = end_span;
    also_before_initialize = observer.will_initialize;
    observer.will_initialize = show_initialize;
    observer.did_initialize = end_initialize;
}
