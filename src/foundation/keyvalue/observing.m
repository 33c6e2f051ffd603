// Key-value observing's messages: registration, and the two halves of a change.
//
// willChange... notes who is watching and the old values, and leaves that on the object's stack of
// pending changes. The same thread's next didChange... for the key takes it off and tells the observers.
#import "foundation/keyvalue/observers.h"
#import "foundation/support/raise.h"
#include <objc/message.h>

NSKeyValueChangeKey const NSKeyValueChangeKindKey = @"kind";
NSKeyValueChangeKey const NSKeyValueChangeNewKey = @"new";
NSKeyValueChangeKey const NSKeyValueChangeOldKey = @"old";
NSKeyValueChangeKey const NSKeyValueChangeIndexesKey = @"indexes";
NSKeyValueChangeKey const NSKeyValueChangeNotificationIsPriorKey = @"notificationIsPrior";

// What a change does to a key: replaces its value, or some of an array's or a set's elements.
typedef struct {
    NSKeyValueChange kind;
    NSIndexSet *indexes;
    NSKeyValueSetMutationKind mutation;
    NSSet *objects;
} Edit;

static const Edit SETTING = {.kind = NSKeyValueChangeSetting};

@interface _NSKeyValueChange : NSObject {
  @public
    _NSKeyValueChange *earlier; // Retained.
    Key *key;
    pthread_t thread;
    NSMutableArray<_NSKeyValueWatch *> *watches;
    NSMutableArray *reports; // For each watch, its change dictionary so far, or NSNull if it is silent.
}
@end

@implementation _NSKeyValueChange

- (void)dealloc {
    [earlier release];
    [watches release];
    [reports release];
    [super dealloc];
}

@end

static _NSKeyValueWatch *root_of(_NSKeyValueWatch *watch) {
    while (watch->parent) watch = watch->parent;
    return watch;
}

// Only the last key of the observed path is reported element by element.
static bool is_end_of_path(_NSKeyValueWatch *watch) {
    if (watch->rest) return false;
    while (watch && !watch->isDependency) watch = watch->parent;
    return !watch;
}

static id observed_value(_NSKeyValueWatch *root, NSIndexSet *indexes) {
    id value = [root->object valueForKeyPath:root->path];
    return (indexes ? [value objectsAtIndexes:indexes] : value) ?: [NSNull null];
}

static void deliver(_NSKeyValueWatch *root, NSDictionary *report) {
    [root->observer observeValueForKeyPath:root->path
                                  ofObject:root->object
                                    change:report
                                   context:root->context];
}

static NSSet *filtered(id candidates, id others, BOOL wanted_among_others) {
    NSMutableSet *result = [NSMutableSet set];
    for (id candidate in candidates)
        if ([others containsObject:candidate] == wanted_among_others) [result addObject:candidate];
    return result;
}

// What joins a set can only be worked out before it has joined.
static void report_set_mutation(NSMutableDictionary *report, _NSKeyValueWatch *root, Edit edit) {
    bool wants_old = root->options & NSKeyValueObservingOptionOld && edit.kind != NSKeyValueChangeInsertion;
    bool wants_new = root->options & NSKeyValueObservingOptionNew && edit.kind != NSKeyValueChangeRemoval;
    id before = wants_old || wants_new ? [root->object valueForKeyPath:root->path] : nil;
    if (wants_new) report[NSKeyValueChangeNewKey] = filtered(edit.objects, before, NO);
    if (!wants_old) return;
    bool is_minus = edit.mutation == NSKeyValueMinusSetMutation;
    report[NSKeyValueChangeOldKey] =
        is_minus ? filtered(edit.objects, before, YES) : filtered(before, edit.objects, NO);
}

static NSMutableDictionary *begin_report(_NSKeyValueWatch *root, Edit edit) {
    NSMutableDictionary *report = [NSMutableDictionary dictionary];
    report[NSKeyValueChangeKindKey] = @(edit.kind);
    if (edit.indexes) report[NSKeyValueChangeIndexesKey] = [[edit.indexes copy] autorelease];
    if (edit.mutation)
        report_set_mutation(report, root, edit);
    else if (root->options & NSKeyValueObservingOptionOld && edit.kind != NSKeyValueChangeInsertion)
        report[NSKeyValueChangeOldKey] = observed_value(root, edit.indexes);

    if (root->options & NSKeyValueObservingOptionPrior) {
        NSMutableDictionary *prior = [[report mutableCopy] autorelease];
        [prior removeObjectForKey:NSKeyValueChangeNewKey];
        prior[NSKeyValueChangeNotificationIsPriorKey] = @YES;
        deliver(root, prior);
    }
    return report;
}

static void finish_report(_NSKeyValueWatch *root, NSMutableDictionary *report) {
    bool adds = [report[NSKeyValueChangeKindKey] unsignedIntegerValue] != NSKeyValueChangeRemoval;
    if (root->options & NSKeyValueObservingOptionNew && adds && !report[NSKeyValueChangeNewKey])
        report[NSKeyValueChangeNewKey] = observed_value(root, report[NSKeyValueChangeIndexesKey]);
    deliver(root, report);
}

static _NSKeyValueChange *make_change(_NSKeyValueObservers *list, Key *key) {
    _NSKeyValueChange *change = [[_NSKeyValueChange new] autorelease];
    change->key = key;
    change->thread = pthread_self();
    change->watches = [NSMutableArray new];
    change->reports = [NSMutableArray new];
    pthread_mutex_lock(&list->lock);
    for (_NSKeyValueWatch *watch = NSMapGet(list->newest, key); watch; watch = watch->older)
        [change->watches insertObject:watch atIndex:0];
    pthread_mutex_unlock(&list->lock);
    return change;
}

static void push_pending(_NSKeyValueObservers *list, Key *key, Edit edit) {
    _NSKeyValueChange *change = make_change(list, key);
    if (change->watches.count == 0) return;

    // A path can depend on one key in several ways, and still hears of its change once.
    NSMutableSet *told = change->watches.count > 1 ? [NSMutableSet set] : nil;
    for (_NSKeyValueWatch *watch in change->watches) {
        _NSKeyValueWatch *root = root_of(watch);
        bool is_silent = root->isCancelled || [told containsObject:root];
        [told addObject:root];
        [change->reports addObject:is_silent ? (id)[NSNull null]
                                             : begin_report(root, is_end_of_path(watch) ? edit : SETTING)];
    }
    pthread_mutex_lock(&list->lock);
    change->earlier = list->pending;
    list->pending = [change retain];
    pthread_mutex_unlock(&list->lock);
}

static _NSKeyValueChange *take_pending(_NSKeyValueObservers *list, Key *key) {
    pthread_mutex_lock(&list->lock);
    _NSKeyValueChange **link = &list->pending;
    while (*link && ((*link)->key != key || !pthread_equal((*link)->thread, pthread_self())))
        link = &(*link)->earlier;
    _NSKeyValueChange *change = *link;
    if (change) {
        *link = change->earlier;
        change->earlier = nil;
    }
    pthread_mutex_unlock(&list->lock);
    return [change autorelease];
}

static void report_change(_NSKeyValueChange *change) {
    if (!change) return;
    for (_NSKeyValueWatch *watch in change->watches) watch_follow_change(watch);
    // The newest observer hears first, and may remove the others.
    for (NSUInteger i = change->watches.count; i-- > 0;) {
        _NSKeyValueWatch *root = root_of(change->watches[i]);
        if (change->reports[i] != [NSNull null] && !root->isCancelled)
            finish_report(root, change->reports[i]);
    }
}

// Each half has its own pool, so that a loop of changes piles up neither reports nor old values.
static void begin_change(id self, SEL _cmd, NSString *name, Edit edit) {
    _NSKeyValueObservers *list = observers_of(self);
    if (!list) return;
    @autoreleasepool {
        push_pending(list, key_named(name, self, _cmd), edit);
    }
}

static void end_change(id self, SEL _cmd, NSString *name) {
    _NSKeyValueObservers *list = observers_of(self);
    if (!list) return;
    @autoreleasepool {
        report_change(take_pending(list, key_named(name, self, _cmd)));
    }
}

static void remove_observer(id self, id observer, NSString *path, void *const *context) {
    if (observers_remove(self, observer, path, context)) return;
    [NSException raise:NSRangeException
                format:@"Cannot remove an observer <%@ %p> for the key path \"%@\" from <%@ %p> because it "
                       @"is not registered as an observer.",
                       [observer class], (void *)observer, path, [self class], (void *)self];
}

@implementation NSObject (NSKeyValueObserving)

- (void)observeValueForKeyPath:(NSString *)keyPath
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
    [NSException
         raise:NSInternalInconsistencyException
        format:
            @"%@: An -observeValueForKeyPath:ofObject:change:context: message was received but not handled.\n"
             "Key path: %@\nObserved object: %@\nChange: %@\nContext: %p",
            self, keyPath, object, change, context];
}

- (void)addObserver:(NSObject *)observer
         forKeyPath:(NSString *)keyPath
            options:(NSKeyValueObservingOptions)options
            context:(void *)context {
    if (!observer) raise_for_method(NSInvalidArgumentException, self, _cmd, "the observer is nil");
    _NSKeyValueWatch *root = observers_add(self, observer, keyPath, options, context);
    if (options & NSKeyValueObservingOptionInitial)
        finish_report(root, [NSMutableDictionary dictionaryWithObject:@(NSKeyValueChangeSetting)
                                                               forKey:NSKeyValueChangeKindKey]);
}

- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)keyPath context:(void *)context {
    remove_observer(self, observer, keyPath, &context);
}

- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)keyPath {
    remove_observer(self, observer, keyPath, NULL);
}

- (void *)observationInfo {
    _NSKeyValueObservers *list = observers_of(self);
    if (!list) return NULL;
    pthread_mutex_lock(&list->lock);
    bool is_observed = list->newest.count > 0;
    pthread_mutex_unlock(&list->lock);
    return is_observed ? list : NULL;
}

- (void)willChangeValueForKey:(NSString *)key {
    begin_change(self, _cmd, key, SETTING);
}

- (void)didChangeValueForKey:(NSString *)key {
    end_change(self, _cmd, key);
}

- (void)willChange:(NSKeyValueChange)kind valuesAtIndexes:(NSIndexSet *)indexes forKey:(NSString *)key {
    begin_change(self, _cmd, key, (Edit){.kind = kind, .indexes = indexes});
}

- (void)didChange:(NSKeyValueChange)kind valuesAtIndexes:(NSIndexSet *)indexes forKey:(NSString *)key {
    end_change(self, _cmd, key);
}

- (void)willChangeValueForKey:(NSString *)key
              withSetMutation:(NSKeyValueSetMutationKind)mutation
                 usingObjects:(NSSet *)objects {
    NSKeyValueChange kind = NSKeyValueChangeRemoval;
    if (mutation == NSKeyValueUnionSetMutation) kind = NSKeyValueChangeInsertion;
    if (mutation == NSKeyValueSetSetMutation) kind = NSKeyValueChangeReplacement;
    begin_change(self, _cmd, key, (Edit){.kind = kind, .mutation = mutation, .objects = objects});
}

- (void)didChangeValueForKey:(NSString *)key
             withSetMutation:(NSKeyValueSetMutationKind)mutation
                usingObjects:(NSSet *)objects {
    end_change(self, _cmd, key);
}

+ (NSSet<NSString *> *)keyPathsForValuesAffectingValueForKey:(NSString *)key {
    SEL specific = key_method_in(object_getClass(self), key_named(key, self, _cmd), KEY_DEPENDENCIES);
    return specific ? ((id(*)(id, SEL))objc_msgSend)(self, specific) : [NSSet set];
}

+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)key {
    SEL specific = key_method_in(object_getClass(self), key_named(key, self, _cmd), KEY_NOTIFIES);
    return !specific || ((BOOL(*)(id, SEL))objc_msgSend)(self, specific);
}

@end

@implementation NSArray (NSKeyValueObserving)

- (void)addObserver:(NSObject *)observer
    toObjectsAtIndexes:(NSIndexSet *)indexes
            forKeyPath:(NSString *)keyPath
               options:(NSKeyValueObservingOptions)options
               context:(void *)context {
    for (id object in [self objectsAtIndexes:indexes])
        [object addObserver:observer forKeyPath:keyPath options:options context:context];
}

- (void)removeObserver:(NSObject *)observer
    fromObjectsAtIndexes:(NSIndexSet *)indexes
              forKeyPath:(NSString *)keyPath
                 context:(void *)context {
    for (id object in [self objectsAtIndexes:indexes])
        [object removeObserver:observer forKeyPath:keyPath context:context];
}

- (void)removeObserver:(NSObject *)observer
    fromObjectsAtIndexes:(NSIndexSet *)indexes
              forKeyPath:(NSString *)keyPath {
    for (id object in [self objectsAtIndexes:indexes]) [object removeObserver:observer forKeyPath:keyPath];
}

@end
