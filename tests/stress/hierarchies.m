// Random edits to random hierarchies, compared with a naive lookup that has no cache.
// flags: -fno-objc-arc
#include "../runtime/runtime_check.h"

#include <stdbool.h>

// So many selectors that caches grow and collide, and that a class's own methods come to be indexed.
enum {
    CLASSES = 24,
    SELECTORS = 80,
    ANSWERS = 60,
    EDITS = 20000,
    PROBES_PER_EDIT = 12,
    EDITS_PER_SWEEP = 1000
};

// A class or a metaclass. A root's metaclass inherits from the root.
struct model {
    Class cls;
    id receiver;
    struct model *superclass;
    int answers[SELECTORS]; // 0 where it has no method of its own
};

static struct pair { struct model plain, meta; } pairs[CLASSES];

static SEL selectors[SELECTORS];
static IMP imps[ANSWERS + 1];

static int pick(int bound) { return (int)(check_random() % (unsigned)bound); }

static struct model *owner_of(struct model *model, int index) {
    while (model && !model->answers[index]) model = model->superclass;
    return model;
}

static int answer_of(struct model *model, int index) {
    model = owner_of(model, index);
    return model ? model->answers[index] : 0;
}

static bool inherits(const struct model *model, const struct model *ancestor) {
    while (model && model != ancestor) model = model->superclass;
    return model != NULL;
}

static struct pair *pick_pair(void) {
    for (;;) {
        struct pair *pair = &pairs[pick(CLASSES)];
        if (pair->plain.cls) return pair;
    }
}

static struct model *pick_model(void) { return pick(3) ? &pick_pair()->plain : &pick_pair()->meta; }

static void check_lookup(struct model *model, int index) {
    SEL sel = selectors[index];
    int answer = answer_of(model, index), inherited = answer_of(model->superclass, index);
    struct objc_super above = {model->receiver, class_getSuperclass(model->cls)};
    switch (pick(5)) {
    case 0: CHECK_EQ(method_getImplementation(class_getInstanceMethod(model->cls, sel)), imps[answer]); break;
    case 1:
        CHECK_EQ(class_getMethodImplementation(model->cls, sel),
                 answer ? imps[answer] : (IMP)_objc_msgForward);
        break;
    case 2:
        if (inherited)
            CHECK_EQ(((int (*)(struct objc_super *, SEL))objc_msgSendSuper)(&above, sel), inherited);
        break;
    default:
        if (answer) CHECK_EQ(SEND(int, model->receiver, sel), answer);
        CHECK_EQ(class_respondsToSelector(model->cls, sel), answer != 0);
    }
}

static void check_whole(struct model *model) {
    unsigned listed, own = 0;
    free(class_copyMethodList(model->cls, &listed));
    for (int i = 0; i < SELECTORS; i++) {
        own += model->answers[i] != 0;
        check_lookup(model, i);
    }
    CHECK_EQ(listed, own);
}

static void set_parent(struct pair *pair, struct pair *parent) {
    pair->plain.superclass = parent ? &parent->plain : NULL;
    pair->meta.superclass = parent ? &parent->meta : &pair->plain;
}

static void make(struct pair *pair, struct pair *parent) {
    Class cls = new_subclass(parent ? parent->plain.cls : Nil);
    *pair = (struct pair){{cls, class_createInstance(cls, 0)}, {object_getClass(cls), cls}};
    set_parent(pair, parent);
}

// The first class stays, so that there is always one to pick.
static void make_or_dispose(void) {
    struct pair *pair = &pairs[1 + pick(CLASSES - 1)];
    if (!pair->plain.cls) return make(pair, pick(12) ? pick_pair() : NULL);
    for (int i = 0; i < CLASSES; i++)
        if (pairs[i].plain.superclass == &pair->plain) return;
    object_dispose(pair->plain.receiver);
    objc_disposeClassPair(pair->plain.cls);
    *pair = (struct pair){0};
}

static void move(void) {
    struct pair *pair = pick_pair(), *parent = pick_pair();
    if (!pair->plain.superclass || inherits(&parent->plain, &pair->plain)) return;
    // A metaclass's isa stays with its first root, which may then be disposed of.
    if (object_getClass(pair->meta.cls) != object_getClass(parent->meta.cls)) return;
    CHECK_EQ(class_setSuperclass(pair->plain.cls, parent->plain.cls), pair->plain.superclass->cls);
    set_parent(pair, parent);
}

static void exchange(struct model *model, int index) {
    struct model *other = pick_model();
    int other_index = pick(SELECTORS), answer = answer_of(model, index);
    if (!answer || !answer_of(other, other_index)) return;
    method_exchangeImplementations(class_getInstanceMethod(model->cls, selectors[index]),
                                   class_getInstanceMethod(other->cls, selectors[other_index]));
    owner_of(model, index)->answers[index] = answer_of(other, other_index);
    owner_of(other, other_index)->answers[other_index] = answer;
}

static void edit(struct model *model, int index) {
    SEL sel = selectors[index];
    int answer = 1 + pick(ANSWERS), *own = &model->answers[index];
    switch (pick(10)) {
    case 0:
        CHECK_EQ(class_addMethod(model->cls, sel, imps[answer], "i@:"), !*own);
        if (!*own) *own = answer;
        break;
    case 1:
        CHECK_EQ(class_replaceMethod(model->cls, sel, imps[answer], "i@:"), imps[*own]);
        *own = answer;
        break;
    case 2:
    case 3:
        CHECK_EQ(method_setImplementation(class_getInstanceMethod(model->cls, sel), imps[answer]),
                 imps[answer_of(model, index)]);
        if (owner_of(model, index)) owner_of(model, index)->answers[index] = answer;
        break;
    case 4:
    case 5: exchange(model, index); break;
    case 6:
        if (pick(8) == 0) move();
        break;
    case 7:
        if (pick(40) == 0) _objc_flush_caches(pick(4) ? model->cls : Nil);
        break;
    default:
        if (pick(4) == 0) make_or_dispose();
    }
}

int main(void) {
    // Selectors registered in a row fill a cache without colliding, so half have unused ones between them.
    for (int i = 0, number = 0; i < SELECTORS; i++) {
        for (int unused = i < SELECTORS / 2 ? 0 : pick(100); unused > 0; unused--)
            numbered_selector(number++);
        selectors[i] = numbered_selector(number++);
    }
    for (int i = 1; i <= ANSWERS; i++) imps[i] = imp_implementationWithBlock(^{ return i; });
    make(&pairs[0], NULL);
    for (int count = 1; count <= EDITS; count++) {
        int index = pick(SELECTORS);
        edit(pick_model(), index);
        for (int i = 0; i < PROBES_PER_EDIT; i++) check_lookup(pick_model(), i % 2 ? index : pick(SELECTORS));
        for (int i = 0; count % EDITS_PER_SWEEP == 0 && i < CLASSES; i++) {
            if (!pairs[i].plain.cls) continue;
            check_whole(&pairs[i].plain);
            check_whole(&pairs[i].meta);
        }
    }
}
