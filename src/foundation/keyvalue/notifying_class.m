// Builds notifying subclasses: one for each observed class, gaining wrappers as keys are observed.
//
// Other libraries also swap isas, add methods to whatever class they find, and call them under other
// names. So a wrapper is a block that knows its own class, selector and key, and trusts neither _cmd
// nor the receiver's isa; it finds the original by a send to super, so later swizzling shows.
#import "foundation/keyvalue/notifying_class.h"
#import "foundation/invocation/signature.h"
#include <objc/message.h>
#include <pthread.h>

// How a mutator's arguments describe its change.
typedef enum { WHOLE_VALUE, AT_INDEX, AT_INDEXES, WITH_OBJECT, WITH_SET, DICTIONARY_ENTRY } Form;

typedef struct {
    KeyMethod method;
    Form form;
    NSUInteger kind;   // An NSKeyValueChange or an NSKeyValueSetMutationKind.
    unsigned argument; // Which of the first two is the index, object or key.
} Mutator;

static const Mutator to_many_mutators[] = {
    {KEY_INSERT_AT_INDEX, AT_INDEX, NSKeyValueChangeInsertion, 1},
    {KEY_INSERT_AT_INDEXES, AT_INDEXES, NSKeyValueChangeInsertion, 1},
    {KEY_REMOVE_AT_INDEX, AT_INDEX, NSKeyValueChangeRemoval, 0},
    {KEY_REMOVE_AT_INDEXES, AT_INDEXES, NSKeyValueChangeRemoval, 0},
    {KEY_REPLACE_AT_INDEX, AT_INDEX, NSKeyValueChangeReplacement, 0},
    {KEY_REPLACE_AT_INDEXES, AT_INDEXES, NSKeyValueChangeReplacement, 0},
    {KEY_ADD_OBJECT, WITH_OBJECT, NSKeyValueUnionSetMutation, 0},
    {KEY_ADD_OBJECTS, WITH_SET, NSKeyValueUnionSetMutation, 0},
    {KEY_REMOVE_OBJECT, WITH_OBJECT, NSKeyValueMinusSetMutation, 0},
    {KEY_REMOVE_OBJECTS, WITH_SET, NSKeyValueMinusSetMutation, 0},
    {KEY_INTERSECT, WITH_SET, NSKeyValueIntersectSetMutation, 0},
};

// The key under which a class holds its notifying subclass; the association goes when the class does.
static char subclass_key;

static Class subclass_of(Class cls) { return cls ? objc_getAssociatedObject(cls, &subclass_key) : Nil; }

static bool is_notifying(Class cls) { return subclass_of(class_getSuperclass(cls)) == cls; }

static void add_block(Class cls, SEL selector, const char *types, id block) {
    IMP imp = imp_implementationWithBlock(block);
    if (!class_addMethod(cls, selector, imp, types)) imp_removeBlock(imp);
}

static void add_disguise(Class subclass, Class original) {
    add_block(subclass, sel_registerName("_isKVOA"), "c16@0:8", ^BOOL(id self) { return YES; });
    // As on Apple's systems, a hook on the subclass's dealloc must find a method that is its own.
    add_block(subclass, @selector(dealloc), "v16@0:8", ^(id self) {
        ((void (*)(struct objc_super *, SEL))objc_msgSendSuper)(&(struct objc_super){self, original},
                                                                @selector(dealloc));
    });
    add_block(subclass, @selector(class), "#16@0:8", ^Class(id self) { return original; });
}

static Class create_subclass(Class original) {
    NSString *name = [NSString stringWithFormat:@"NSKVONotifying_%s", class_getName(original)];
    Class subclass = Nil;
    while (!(subclass = objc_allocateClassPair(original, name.UTF8String, 0)))
        name = [name stringByAppendingString:@"_"];
    add_disguise(subclass, original);
    objc_registerClassPair(subclass);
    objc_setAssociatedObject(original, &subclass_key, subclass, OBJC_ASSOCIATION_ASSIGN);
    return subclass;
}

// A hook may have put its own subclass below ours; a second one of ours would notify twice.
static Class notifying_class_for(Class cls) {
    static pthread_mutex_t creation_lock = PTHREAD_MUTEX_INITIALIZER;
    for (Class ancestor = cls; ancestor; ancestor = class_getSuperclass(ancestor))
        if (is_notifying(ancestor)) return ancestor;
    Class subclass = subclass_of(cls);
    if (subclass) return subclass;
    pthread_mutex_lock(&creation_lock);
    subclass = subclass_of(cls) ?: create_subclass(cls);
    pthread_mutex_unlock(&creation_lock);
    return subclass;
}

static void around_indexed(id self, NSString *key, NSKeyValueChange kind, NSIndexSet *indexes,
                           NS_NOESCAPE dispatch_block_t change) {
    [self willChange:kind valuesAtIndexes:indexes forKey:key];
    change();
    [self didChange:kind valuesAtIndexes:indexes forKey:key];
}

static void around_unordered(id self, NSString *key, NSKeyValueSetMutationKind kind, id objects,
                             NS_NOESCAPE dispatch_block_t change) {
    // add<Key>: is also a common name for a method that takes one object.
    bool notifies = [objects isKindOfClass:[NSSet class]];
    if (notifies) [self willChangeValueForKey:key withSetMutation:kind usingObjects:objects];
    change();
    if (notifies) [self didChangeValueForKey:key withSetMutation:kind usingObjects:objects];
}

static void around_whole(id self, NSString *key, NS_NOESCAPE dispatch_block_t change) {
    if (key) [self willChangeValueForKey:key];
    change();
    if (key) [self didChangeValueForKey:key];
}

static void around(id self, NSString *key, Mutator mutator, void *argument,
                   NS_NOESCAPE dispatch_block_t change) {
    id object = argument;
    switch (mutator.form) {
    case WHOLE_VALUE: around_whole(self, key, change); break;
    case DICTIONARY_ENTRY:
        around_whole(self, [object isKindOfClass:[NSString class]] ? object : nil, change);
        break;
    case AT_INDEX:
        around_indexed(self, key, mutator.kind, [NSIndexSet indexSetWithIndex:(NSUInteger)argument], change);
        break;
    case AT_INDEXES: around_indexed(self, key, mutator.kind, object, change); break;
    case WITH_OBJECT:
        around_unordered(self, key, mutator.kind, object ? [NSSet setWithObject:object] : nil, change);
        break;
    case WITH_SET: around_unordered(self, key, mutator.kind, object, change); break;
    }
}

// Passes on every register that an argument can be in, so one wrapper serves nearly all types.
static void wrap_in_registers(Class subclass, SEL selector, const char *types, NSString *key,
                              Mutator mutator) {
    typedef void *(*Send)(struct objc_super *, SEL, void *, void *, void *, void *, double, double);
    Class original = class_getSuperclass(subclass);
    add_block(subclass, selector, types,
              ^void *(id self, void *x0, void *x1, void *x2, void *x3, double d0, double d1) {
                  __block void *result = NULL;
                  around(self, key, mutator, mutator.argument ? x1 : x0, ^{
                      result = ((Send)objc_msgSendSuper)(&(struct objc_super){self, original}, selector, x0,
                                                         x1, x2, x3, d0, d1);
                  });
                  return result;
              });
}

// A setter of any other type is forwarded. The subclass holds its key under its selector.
static void wrap_by_forwarding(Class subclass, SEL selector, const char *types, NSString *key) {
    typedef id (*Send)(struct objc_super *, SEL, void *);
    Class original = class_getSuperclass(subclass);
    objc_setAssociatedObject(subclass, selector, key, OBJC_ASSOCIATION_ASSIGN);
    add_block(subclass, @selector(forwardingTargetForSelector:), "@24@0:8:16", ^id(id self, SEL asked) {
        if (objc_getAssociatedObject(subclass, asked)) return nil;
        return ((Send)objc_msgSendSuper)(&(struct objc_super){self, original},
                                         @selector(forwardingTargetForSelector:), asked);
    });
    add_block(subclass, @selector(methodSignatureForSelector:), "@24@0:8:16", ^id(id self, SEL asked) {
        if (objc_getAssociatedObject(subclass, asked))
            return [original instanceMethodSignatureForSelector:asked];
        return ((Send)objc_msgSendSuper)(&(struct objc_super){self, original},
                                         @selector(methodSignatureForSelector:), asked);
    });
    add_block(subclass, @selector(forwardInvocation:), "v24@0:8@16", ^(id self, NSInvocation *invocation) {
        NSString *changed = objc_getAssociatedObject(subclass, invocation.selector);
        IMP setter =
            changed ? class_getMethodImplementation(original, invocation.selector) : (IMP)_objc_msgForward;
        around_whole(self, changed, ^{
            if (setter != (IMP)_objc_msgForward)
                [invocation invokeUsingIMP:setter];
            else
                ((Send)objc_msgSendSuper)(&(struct objc_super){self, original}, @selector(forwardInvocation:),
                                          invocation);
        });
    });
    class_addMethod(subclass, selector, (IMP)_objc_msgForward, types);
}

static bool fits_register_wrapper(const Signature *signature) {
    const CallPlan *plan = &signature->plan;
    return plan->needs_only_registers && plan->float_registers <= 2 &&
           !strchr("fd", signature->types[0].kind);
}

static void move_if_direct_subclass(id object, Class subclass) {
    if (object_getClass(object) == class_getSuperclass(subclass)) object_setClass(object, subclass);
}

static void wrap(id object, SEL selector, NSString *key, Mutator mutator) {
    Class subclass = notifying_class_for(object_getClass(object)), original = class_getSuperclass(subclass);
    Method method = class_getInstanceMethod(original, selector);
    if (!method) return;
    if (method == class_getInstanceMethod(subclass, selector)) {
        const char *types = method_getTypeEncoding(method);
        Signature *signature = types ? signature_for_types(types) : NULL;
        bool is_described = signature && signature->count > 3;
        if (is_described && (signature->refusal || signature->plan.has_special_return)) {
            NSLog(@"KVO cannot wrap -[%@ %s], of type %s; it will not notify observers.", original,
                  sel_getName(selector), types);
            return;
        }
        if (is_described && mutator.form >= WITH_OBJECT && signature->types[3].kind != '@') return;
        if (!is_described || fits_register_wrapper(signature))
            wrap_in_registers(subclass, selector, types, key, mutator);
        else if (mutator.form == WHOLE_VALUE)
            wrap_by_forwarding(subclass, selector, types, key);
    }
    move_if_direct_subclass(object, subclass);
}

static void wrap_dictionary(NSMutableDictionary *dictionary) {
    wrap(dictionary, @selector(setObject:forKey:), nil, (Mutator){.form = DICTIONARY_ENTRY, .argument = 1});
    wrap(dictionary, @selector(removeObjectForKey:), nil, (Mutator){.form = DICTIONARY_ENTRY});
    add_block(notifying_class_for(object_getClass(dictionary)), @selector(setObject:forKeyedSubscript:),
              "v32@0:8@16@24", ^(NSMutableDictionary *self, id value, id key) {
                  if (value)
                      [self setObject:value forKey:key];
                  else
                      [self removeObjectForKey:key];
              });
}

// Foundation's own objects may be tagged or shared by the whole program, so they move only to gain a wrapper.
static bool is_foundations(Class cls) {
    const char *name = class_getName(cls);
    return strncmp(name + strspn(name, "_"), "NS", 2) == 0;
}

void begin_notifying(id object, Key *key) {
    if (object_isClass(object)) return;
    Class cls = object_getClass(object);
    if (!is_foundations(cls)) move_if_direct_subclass(object, notifying_class_for(cls));
    if ([object isKindOfClass:[NSMutableDictionary class]]) wrap_dictionary(object);
    // Only the first setter, since it may well call one of the others.
    SEL setter = NULL;
    for (KeyMethod method = KEY_SET; method <= KEY_SET_IS && !setter; method++)
        setter = key_method_in(object_getClass(object), key, method);
    if (setter) wrap(object, setter, key->name, (Mutator){.form = WHOLE_VALUE});
    for (size_t i = 0; i < sizeof to_many_mutators / sizeof *to_many_mutators; i++) {
        SEL selector = key_method_in(object_getClass(object), key, to_many_mutators[i].method);
        if (selector) wrap(object, selector, key->name, to_many_mutators[i]);
    }
}

Class class_without_notifications(id object) {
    Class cls = object_getClass(object);
    return is_notifying(cls) ? class_getSuperclass(cls) : cls;
}

void end_notifying(id object) {
    Class original = class_without_notifications(object);
    if (original != object_getClass(object)) object_setClass(object, original);
}
