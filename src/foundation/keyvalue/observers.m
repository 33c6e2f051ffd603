// Builds, re-points and dismantles trees of watches.
#import "foundation/support/references.h"
#import "foundation/keyvalue/observers.h"
#import "foundation/keyvalue/notifying_class.h"
#include <objc/objc-internal.h>

#define ADD_OBSERVER @selector(addObserver:forKeyPath:options:context:)

// Dependencies can lead from object to object without end.
enum { MAX_WATCH_DEPTH = 2 * KEY_PATH_MAX_KEYS };

static void cancel(_NSKeyValueWatch *watch);

@implementation _NSKeyValueObservers

// The lists and their watches own one another, but only until the observed object dies.
STRONG_REFERENCES(nil)

- (void)dealloc {
    objc_destroyWeak(&weakObject);
    pthread_mutex_destroy(&lock);
    [newest release];
    [super dealloc];
}

@end

@implementation _NSKeyValueWatch

STRONG_REFERENCES(nil)

- (void)dealloc {
    [path release];
    [rest release];
    [list release];
    [parent release];
    [super dealloc];
}

@end

// Associated with an observed object, and so dies with it. Its list lasts while any watch is on it.
@interface _NSKeyValueAnchor : NSObject {
  @public
    _NSKeyValueObservers *list;
}
@end

@implementation _NSKeyValueAnchor

- (void)dealloc {
    for (NSString *path in list->roots)
        for (NSNumber *observer in list->roots[path])
            for (_NSKeyValueWatch *root in list->roots[path][observer]) cancel(root);
    [list->roots release];
    [(id)list->pending release];
    [list release];
    [super dealloc];
}

@end

static char anchor_key;

_NSKeyValueObservers *observers_of(id object) {
    _NSKeyValueAnchor *anchor = objc_getAssociatedObject(object, &anchor_key);
    return anchor ? anchor->list : nil;
}

static _NSKeyValueObservers *observers_made_for(id object) {
    static pthread_mutex_t creation_lock = PTHREAD_MUTEX_INITIALIZER;
    _NSKeyValueObservers *list = observers_of(object);
    if (list) return list;
    _NSKeyValueAnchor *anchor = [_NSKeyValueAnchor new];
    anchor->list = list = [_NSKeyValueObservers new];
    pthread_mutex_init(&list->lock, NULL);
    objc_initWeakOrNil(&list->weakObject, object);
    list->roots = [NSMutableDictionary new];
    NSPointerFunctionsOptions addresses =
        NSPointerFunctionsOpaqueMemory | NSPointerFunctionsOpaquePersonality;
    list->newest = [[NSMapTable alloc] initWithKeyOptions:addresses valueOptions:addresses capacity:0];
    pthread_mutex_lock(&creation_lock);
    if (!observers_of(object))
        objc_setAssociatedObject(object, &anchor_key, anchor, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    pthread_mutex_unlock(&creation_lock);
    [anchor release];
    return observers_of(object);
}

bool notifies_automatically(id object, Key *key) {
    return observers_of(object) && [[object class] automaticallyNotifiesObserversForKey:key->name];
}

static void link_watch(_NSKeyValueWatch *watch) {
    _NSKeyValueObservers *list = watch->list;
    pthread_mutex_lock(&list->lock);
    watch->older = NSMapGet(list->newest, watch->key);
    if (watch->older) watch->older->newer = watch;
    NSMapInsert(list->newest, watch->key, watch);
    pthread_mutex_unlock(&list->lock);
}

// Takes the watch and its children off their lists. Only its owner may do so, and only once.
static void cancel(_NSKeyValueWatch *watch) {
    if (!watch) return;
    _NSKeyValueObservers *list = watch->list;
    id object = objc_loadWeakRetained(&list->weakObject);
    pthread_mutex_lock(&list->lock);
    watch->isCancelled = true;
    if (watch->older) watch->older->newer = watch->newer;
    if (watch->newer)
        watch->newer->older = watch->older;
    else if (watch->older)
        NSMapInsert(list->newest, watch->key, watch->older);
    else
        NSMapRemove(list->newest, watch->key);
    if (object && list->newest.count == 0) end_notifying(object);
    _NSKeyValueWatch *tail = watch->tail;
    watch->tail = nil;
    pthread_mutex_unlock(&list->lock);
    objc_release(object);

    cancel(tail);
    [tail release];
    for (_NSKeyValueWatch *dependency in watch->dependencies) cancel(dependency);
    [watch->dependencies release];
    watch->dependencies = nil;
}

static void require_observable(id object, NSString *path) {
    if ([object isKindOfClass:[NSArray class]] || [object isKindOfClass:[NSSet class]] ||
        [object isKindOfClass:[NSOrderedSet class]])
        [NSException
             raise:NSInvalidArgumentException
            format:@"[<%@ %p> addObserver:forKeyPath:options:context:] is not supported. Key path: %@",
                   [object class], (void *)object, path];
}

// The watch is not yet on its list.
static _NSKeyValueWatch *make_watch(id object, NSString *path, _NSKeyValueWatch *parent) {
    require_observable(object, path);
    _NSKeyValueWatch *watch = [[_NSKeyValueWatch new] autorelease];
    KeyPath parts = key_path_split(path, object, ADD_OBSERVER);
    watch->key = key_named(parts.first, object, ADD_OBSERVER);
    watch->path = [path copy];
    watch->rest = [parts.rest retain];
    watch->list = [observers_made_for(object) retain];
    watch->parent = [parent retain];
    return watch;
}

// Whether an ancestor already watches the same thing, as happens when keys depend on each other.
static bool is_redundant(_NSKeyValueWatch *watch) {
    size_t depth = 0;
    for (_NSKeyValueWatch *ancestor = watch->parent; ancestor; ancestor = ancestor->parent, depth++)
        if (ancestor->list == watch->list && [ancestor->path isEqualToString:watch->path]) return true;
    if (depth > MAX_WATCH_DEPTH)
        [NSException raise:NSInvalidArgumentException
                    format:@"Cannot observe the key path \"%@\": it is over %d dependencies deep.",
                           watch->path, MAX_WATCH_DEPTH];
    return false;
}

static void start(_NSKeyValueWatch *watch, id object);

// nil where nothing can change: past nil, in a tagged value, or behind a collection operator.
static _NSKeyValueWatch *start_child(_NSKeyValueWatch *parent, id object, NSString *path,
                                     bool is_dependency) {
    if (_objc_isTaggedPointerOrNil(object) || [path hasPrefix:@"@"]) return nil;
    _NSKeyValueWatch *child = make_watch(object, path, parent);
    child->isDependency = is_dependency;
    if (is_redundant(child)) return nil;
    start(child, object);
    return child;
}

// Of changes that overlap, the one that began to read last has the newest value, whichever ends last.
static void point_tail(_NSKeyValueWatch *watch, id object) {
    pthread_mutex_lock(&watch->list->lock);
    NSUInteger reading = ++watch->tailReadings;
    pthread_mutex_unlock(&watch->list->lock);
    _NSKeyValueWatch *tail =
        [start_child(watch, [object valueForKey:watch->key->name], watch -> rest, false) retain];
    _NSKeyValueWatch *unwanted = tail;
    pthread_mutex_lock(&watch->list->lock);
    if (!watch->isCancelled && reading == watch->tailReadings) {
        unwanted = watch->tail;
        watch->tail = tail;
    }
    pthread_mutex_unlock(&watch->list->lock);
    cancel(unwanted);
    [unwanted release];
}

static void watch_key(_NSKeyValueWatch *watch, id object) {
    // A proxy has no keys of its own.
    if (!class_respondsToSelector(object_getClass(object), @selector(willChangeValueForKey:))) return;
    Class cls = [object class];
    if ([cls automaticallyNotifiesObserversForKey:watch->key->name]) begin_notifying(object, watch->key);
    for (NSString *path in [cls keyPathsForValuesAffectingValueForKey:watch->key->name]) {
        _NSKeyValueWatch *dependency = start_child(watch, object, path, true);
        if (!watch->dependencies) watch->dependencies = [NSMutableArray new];
        if (dependency) [watch->dependencies addObject:dependency];
    }
}

// Linking comes first: once the list is not empty, no other thread will restore the isa.
static void start(_NSKeyValueWatch *watch, id object) {
    link_watch(watch);
    @try {
        watch_key(watch, object);
        if (watch->rest) point_tail(watch, object);
    } @catch (id exception) {
        cancel(watch);
        @throw;
    }
}

void watch_follow_change(_NSKeyValueWatch *watch) {
    // A change in a tail leaves its parent's own value as it was; one in a dependency does not.
    for (bool value_changed = true; watch; value_changed = watch->isDependency, watch = watch->parent) {
        if (!value_changed || !watch->rest || watch->isCancelled) continue;
        point_tail(watch, objc_loadWeak(&watch->list->weakObject));
    }
}

_NSKeyValueWatch *observers_add(id object, id observer, NSString *path, NSKeyValueObservingOptions options,
                                void *context) {
    _NSKeyValueWatch *root = make_watch(object, path, nil);
    root->object = object;
    root->observer = observer;
    root->options = options;
    root->context = context;
    start(root, object);

    _NSKeyValueObservers *list = root->list;
    NSNumber *address = @((uintptr_t)observer);
    pthread_mutex_lock(&list->lock);
    NSMutableDictionary *by_observer = list->roots[root->path];
    if (!by_observer) list->roots[root->path] = by_observer = [NSMutableDictionary dictionary];
    if (!by_observer[address]) by_observer[address] = [NSMutableArray array];
    [by_observer[address] addObject:root];
    pthread_mutex_unlock(&list->lock);
    return root;
}

bool observers_remove(id object, id observer, NSString *path, void *const *context) {
    _NSKeyValueObservers *list = observers_of(object);
    if (!list || !path) return false;
    NSNumber *address = @((uintptr_t)observer);
    _NSKeyValueWatch *removed = nil;
    pthread_mutex_lock(&list->lock);
    NSMutableDictionary *by_observer = list->roots[path];
    NSMutableArray<_NSKeyValueWatch *> *roots = by_observer[address];
    for (NSUInteger i = roots.count; i-- > 0 && !removed;) {
        if (context && roots[i]->context != *context) continue;
        removed = [roots[i] retain];
        [roots removeObjectAtIndex:i];
    }
    if (roots.count == 0) [by_observer removeObjectForKey:address];
    if (by_observer.count == 0) [list->roots removeObjectForKey:path];
    pthread_mutex_unlock(&list->lock);
    cancel(removed);
    [removed release];
    return removed != nil;
}
