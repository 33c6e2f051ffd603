// Key-value observing.
// flags: -fobjc-arc-exceptions
#include "raises.h"
#import <objc/message.h>
#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    double x, y;
} Point2;
typedef struct {
    double x, y, width, height;
} Frame;

enum { BOTH = NSKeyValueObservingOptionOld | NSKeyValueObservingOptionNew };

@interface Model : NSObject {
    int _hidden, _bare;
}
@property (copy) NSString *first, *last;
@property (strong) Model *next;
@property (weak) Model *owner;
@property (nonatomic) int manual;
@property int number;
@property signed char byte;
@property float real;
@property NSRange range;
@property Point2 point;
@property Frame frame;
@property (nonatomic) long double precise;
@property (strong) NSMutableArray *items;
@property (strong) NSMutableSet *tags;
@end

@implementation Model
- (NSString *)full {
    return [NSString stringWithFormat:@"%@ %@", _first, _last];
}
+ (NSSet *)keyPathsForValuesAffectingFull {
    return [NSSet setWithObjects:@"first", @"last", nil];
}
- (NSString *)title {
    return self.full.uppercaseString;
}
+ (NSSet *)keyPathsForValuesAffectingTitle {
    return [NSSet setWithObjects:@"full", @"first", @"title", nil];
}
- (Model *)afterNext {
    return _next.next;
}
+ (NSSet *)keyPathsForValuesAffectingAfterNext {
    return [NSSet setWithObject:@"next.next"];
}
+ (BOOL)automaticallyNotifiesObserversOfManual {
    return NO;
}
- (void)setManual:(int)manual {
    if (manual == _manual) return;
    [self willChangeValueForKey:@"manual"];
    _manual = manual;
    [self didChangeValueForKey:@"manual"];
}
- (void)insertObject:(id)item inItemsAtIndex:(NSUInteger)index {
    [_items insertObject:item atIndex:index];
}
- (void)removeObjectFromItemsAtIndex:(NSUInteger)index {
    [_items removeObjectAtIndex:index];
}
- (void)setHidden:(int)hidden {
    [self _setHidden:hidden];
}
- (void)_setHidden:(int)hidden {
    _hidden = hidden;
}
- (void)addTagsObject:(id)tag {
    [_tags addObject:tag];
}
@end

@interface Spy : NSObject
@property (strong) NSMutableArray *changes;
@property (copy) void (^reaction)(void);
@property void *context;
@end

@implementation Spy
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
    @synchronized(self) {
        [_changes addObject:[change copy]];
        _context = context;
    }
    if (_reaction) _reaction();
}
@end

// Spies are kept for good, since observers are not retained.
static Spy *spy_on(id object, NSString *path, NSKeyValueObservingOptions options) {
    static NSMutableArray *spies;
    spies = spies ?: [NSMutableArray array];
    Spy *spy = [Spy new];
    spy.changes = [NSMutableArray array];
    [spies addObject:spy];
    [object addObserver:spy forKeyPath:path options:options context:NULL];
    return spy;
}

#define CHECK_CHANGES(spy, ...)                                                                              \
    do {                                                                                                     \
        CHECK_STR((spy).changes.description.UTF8String, (@[ __VA_ARGS__ ]).description.UTF8String);          \
        [(spy).changes removeAllObjects];                                                                    \
    } while (0)

static NSDictionary *setting(id old, id new) {
    return @{@"kind" : @1, @"old" : old ?: [NSNull null], @"new" : new ?: [ NSNull null ]};
}

static Model *named(NSString *first) {
    Model *model = [Model new];
    model.first = first;
    return model;
}

static void options_shape_the_change(void) {
    Model *model = [Model new];
    Spy *plain = spy_on(model, @"first", 0),
        *full =
            spy_on(model, @"first", BOTH | NSKeyValueObservingOptionInitial | NSKeyValueObservingOptionPrior);
    CHECK_CHANGES(
        full,
        @{@"kind" : @1,
          @"new" : [NSNull null]});
    model.first = @"a";
    model.last = @"unobserved";
    CHECK_CHANGES(
        plain,
        @{@"kind" : @1});
    CHECK_CHANGES(
        full,
        @{@"kind" : @1,
          @"old" : [NSNull null],
          @"notificationIsPrior" : @YES},
        setting(nil, @"a"));
}

static void the_subclass_is_hidden_and_temporary(void) {
    Model *model = [Model new];
    Spy *spy = spy_on(model, @"number", 0);
    CHECK_STR(object_getClassName(model), "NSKVONotifying_Model");
    CHECK([model class] == [Model class] && [model isMemberOfClass:[Model class]] && model.observationInfo);
    [model removeObserver:spy forKeyPath:@"number"];
    CHECK(object_getClass(model) == [Model class] && !model.observationInfo);
    CHECK_EXCEPTION(NSRangeException, "not registered as an observer",
                    [model removeObserver:spy forKeyPath:@"number"]);

    spy = spy_on(model, @"hash", 0); // A key with no setter.
    CHECK_STR(object_getClassName(model), "NSKVONotifying_Model");
    [model removeObserver:spy forKeyPath:@"hash"];
}

static void contexts_tell_registrations_apart(void) {
    static char context;
    Model *model = [Model new];
    Spy *spy = spy_on(model, @"number", 0);
    [model addObserver:spy forKeyPath:@"number" options:0 context:&context];
    [model removeObserver:spy forKeyPath:@"number" context:NULL];
    model.number = 1;
    CHECK(spy.changes.count == 1 && spy.context == &context);
}

static void setters_of_every_type_notify(void) {
    Model *model = [Model new];
    Spy *spy = spy_on(model, @"byte", BOTH);
    for (NSString *key in
         @[ @"real", @"range", @"point", @"frame", @"precise", @"hidden", @"bare", @"manual" ])
        [model addObserver:spy forKeyPath:key options:BOTH context:NULL];
    model.byte = -3;
    model.real = 1.5f;
    [model setValue:@2 forKey:@"hidden"];
    [model setValue:@3 forKey:@"bare"];
    model.manual = 4;
    [model setValue:@4 forKey:@"manual"];
    CHECK_CHANGES(spy, setting(@0, @-3), setting(@0, @1.5), setting(@0, @2), setting(@0, @3),
                  setting(@0, @4));
    model.range = NSMakeRange(1, 2);
    model.point = (Point2){3, 4};
    model.precise = 0.25L;
    model.frame = (Frame){5, 6, 7, 8};
    CHECK(model.range.length == 2 && model.point.y == 4 && model.precise == 0.25L && model.frame.height == 8);
    CHECK_EQ(spy.changes.count, 4);
    CHECK([spy.changes.lastObject[@"new"] isEqual:[model valueForKey:@"frame"]]);
    CHECK_EXCEPTION(NSInvalidArgumentException, "unrecognized selector", [(id)model firstObject]);
}

static void dependent_keys_notify_once(void) {
    Model *model = named(@"a");
    model.last = @"b";
    Spy *spy = spy_on(model, @"title", BOTH);
    model.first = @"c";
    model.last = @"d";
    CHECK_CHANGES(spy, setting(@"A B", @"C B"), setting(@"C B", @"C D"));
}

static void paths_follow_replaced_objects(void) {
    Model *model = [Model new], *old = named(@"a"), *new = named(@"c");
    Spy *spy = spy_on(model, @"next.first", BOTH);
    model.next = old;
    old.first = @"b";
    model.next = new;
    old.first = @"unobserved";
    new.first = @"d";
    CHECK_CHANGES(spy, setting(nil, @"a"), setting(@"a", @"b"), setting(@"b", @"c"), setting(@"c", @"d"));
    CHECK(object_getClass(old) == [Model class]);

    spy = spy_on(model, @"afterNext.first", BOTH);
    new.next = old;
    old.first = @"e";
    CHECK_CHANGES(spy, setting(nil, @"unobserved"), setting(@"unobserved", @"e"));
}

static void either_end_of_a_path_may_die(void) {
    Model *survivor = named(@"a");
    Spy *spy;
    @autoreleasepool {
        Model *model = [Model new];
        model.next = survivor;
        survivor.owner = model;
        spy_on(model, @"next.first", BOTH);
        spy = spy_on(survivor, @"owner.number", BOTH);
    }
    CHECK(!survivor.owner);
    survivor.first = @"b";
    [survivor removeObserver:spy forKeyPath:@"owner.number"];
    CHECK(!survivor.observationInfo);
}

static void to_many_changes_name_their_elements(void) {
    Model *model = [Model new];
    model.items = [NSMutableArray array];
    model.tags = [NSMutableSet set];
    Spy *spy = spy_on(model, @"items", BOTH), *counter = spy_on(model, @"items.@count", BOTH);
    NSIndexSet *zero = [NSIndexSet indexSetWithIndex:0];
    [model insertObject:@"a" inItemsAtIndex:0];
    [model mutableArrayValueForKey:@"items"][0] = @"b";
    [[model mutableArrayValueForKey:@"items"] removeLastObject];
    NSArray *expected = @[
        @{@"kind" : @2,
          @"indexes" : zero,
          @"new" : @[ @"a" ]},
        @{@"kind" : @4,
          @"indexes" : zero,
          @"old" : @[ @"a" ],
          @"new" : @[ @"b" ]},
        @{@"kind" : @3,
          @"indexes" : zero,
          @"old" : @[ @"b" ]},
    ];
    CHECK([spy.changes isEqual:expected]);
    CHECK_CHANGES(counter, setting(@0, @1), setting(@1, @1), setting(@1, @0));

    spy = spy_on(model, @"tags", BOTH);
    [model addTagsObject:@"x"];
    [[model mutableSetValueForKey:@"tags"] minusSet:[NSSet setWithObjects:@"x", @"absent", nil]];
    NSSet *x = [NSSet setWithObject:@"x"];
    CHECK_CHANGES(
        spy,
        @{@"kind" : @2,
          @"new" : x},
        @{@"kind" : @3,
          @"old" : x});
}

static void dictionaries_can_be_observed_and_arrays_cannot(void) {
    NSMutableDictionary *dictionary = [NSMutableDictionary dictionary];
    Spy *spy = spy_on(dictionary, @"key", BOTH);
    dictionary[@"key"] = @1;
    dictionary[@5] = @5;
    [dictionary setValue:@2 forKey:@"key"];
    [dictionary removeObjectForKey:@"key"];
    CHECK_CHANGES(spy, setting(nil, @1), setting(@1, @2), setting(@2, nil));

    Model *model = [Model new];
    model.items = [NSMutableArray array];
    CHECK_EXCEPTION(NSInvalidArgumentException, "is not supported", spy_on(model, @"items.first", 0));
    CHECK_EXCEPTION(NSUndefinedKeyException, "the key absent", spy_on(model, @"absent.first", 0));
    CHECK(!model.observationInfo && object_getClass(model) == [Model class]);
}

static void an_observer_may_remove_another(void) {
    Model *model = [Model new];
    Spy *older = spy_on(model, @"number", 0), *newer = spy_on(model, @"number", 0);
    newer.reaction = ^{ [model removeObserver:older forKeyPath:@"number"]; };
    model.number = 1;
    CHECK(newer.changes.count == 1 && older.changes.count == 0);
}

static void observers_must_handle_their_changes(void) {
    Model *model = [Model new];
    [model addObserver:model forKeyPath:@"number" options:0 context:NULL];
    CHECK_EXCEPTION(NSInternalInconsistencyException, "received but not handled", model.number = 1);
}

static Class hook(id object, const char *name) {
    Class subclass = objc_allocateClassPair(object_getClass(object), name, 0);
    objc_registerClassPair(subclass);
    object_setClass(object, subclass);
    return subclass;
}

static void hooks_may_change_the_isa_before_or_after(void) {
    Model *early = [Model new], *late = [Model new];
    Class early_hook = hook(early, "EarlyHook");
    class_replaceMethod(early_hook, @selector(class),
                        imp_implementationWithBlock(^(id self) { return [Model class]; }), "#@:");
    Spy *early_spy = spy_on(early, @"number", BOTH), *late_spy = spy_on(late, @"number", BOTH);
    CHECK_EQ([early class], early_hook); // As on a Mac, where a hook's own disguise is lost too.
    Class late_hook = hook(late, "NSKVONotifying_Model_LateHook");
    [late addObserver:late_spy forKeyPath:@"last" options:BOTH context:NULL];

    // A hook keeps the wrapper under another selector.
    SEL alias = sel_registerName("original_setNumber:");
    class_addMethod(late_hook, alias, class_getMethodImplementation(late_hook, @selector(setNumber:)),
                    "v@:i");
    ((void (*)(id, SEL, int))objc_msgSend)(late, alias, 2);
    late.last = @"z";
    early.number = 1;
    CHECK_CHANGES(early_spy, setting(@0, @1));
    CHECK_CHANGES(late_spy, setting(@0, @2), setting(nil, @"z"));

    [early removeObserver:early_spy forKeyPath:@"number"];
    [late removeObserver:late_spy forKeyPath:@"number"];
    [late removeObserver:late_spy forKeyPath:@"last"];
    CHECK(object_getClass(early) == early_hook && object_getClass(late) == late_hook);
}

static Model *shared;

static void *observe_and_change(void *spy_pointer) {
    Spy *spy = (__bridge Spy *)spy_pointer;
    for (int i = 0; i < 300; i++) {
        @autoreleasepool {
            [shared addObserver:spy forKeyPath:@"next.first" options:BOTH context:NULL];
            shared.next = named(@"a");
            [shared removeObserver:spy forKeyPath:@"next.first"];
        }
    }
    return NULL;
}

static void threads_share_an_object(void) {
    shared = [Model new];
    pthread_t threads[4];
    Spy *spies[4];
    for (int i = 0; i < 4; i++) spies[i] = spy_on(nil, @"", 0);
    for (int i = 0; i < 4; i++)
        pthread_create(&threads[i], NULL, observe_and_change, (__bridge void *)spies[i]);
    for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);
    for (int i = 0; i < 4; i++) CHECK(spies[i].changes.count >= 300);
    CHECK(!shared.observationInfo && !shared.next.observationInfo &&
          object_getClass(shared) == [Model class]);
}

int main(void) {
    @autoreleasepool {
        options_shape_the_change();
        the_subclass_is_hidden_and_temporary();
        contexts_tell_registrations_apart();
        setters_of_every_type_notify();
        dependent_keys_notify_once();
        paths_follow_replaced_objects();
        either_end_of_a_path_may_die();
        to_many_changes_name_their_elements();
        dictionaries_can_be_observed_and_arrays_cannot();
        an_observer_may_remove_another();
        observers_must_handle_their_changes();
        hooks_may_change_the_isa_before_or_after();
        threads_share_an_object();
    }
}
