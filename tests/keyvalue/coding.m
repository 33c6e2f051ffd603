// Key-value coding.
// flags: -fobjc-arc-exceptions
#include "raises.h"
#import <objc/runtime.h>

typedef struct {
    double x, y, width, height;
} Frame;

#define CHECK_SAME(actual, ...) CHECK([actual isEqual:__VA_ARGS__])

@interface Person : NSObject {
  @public
    Frame _bounds;
    __weak id _friend;
    NSMutableArray *_toys;
    unsigned _flag : 1;
    BOOL _isHidden;
}
@property (copy) NSString *name;
@property (strong) Person *partner;
@property (copy) NSArray *pets;
@property (copy) NSSet *tags;
@property int age;
@property BOOL active;
@property bool truth;
@property float height;
@property unsigned long long serial;
@property short balance;
@property Frame frame;
@property NSRange range;
@property void *pointer;
@end
@implementation Person
- (BOOL)validateName:(id *)name error:(NSError **)error {
    *name = [*name uppercaseString];
    if (!*name) *error = [NSError errorWithDomain:@"person" code:1 userInfo:nil];
    return *name != nil;
}
@end

@interface Shelf : NSObject
@property (strong) NSMutableArray *storage, *log;
@end
@implementation Shelf
+ (BOOL)accessInstanceVariablesDirectly {
    return NO;
}
- (NSUInteger)countOfBooks {
    return _storage.count;
}
- (id)objectInBooksAtIndex:(NSUInteger)index {
    return _storage[index];
}
- (void)insertObject:(id)book inBooksAtIndex:(NSUInteger)index {
    [_log addObject:@"insert"];
    [_storage insertObject:book atIndex:index];
}
- (void)removeObjectFromBooksAtIndex:(NSUInteger)index {
    [_log addObject:@"remove"];
    [_storage removeObjectAtIndex:index];
}
- (NSUInteger)countOfTitles {
    return _storage.count;
}
- (NSEnumerator *)enumeratorOfTitles {
    return _storage.objectEnumerator;
}
- (id)memberOfTitles:(id)title {
    return [_storage containsObject:title] ? title : nil;
}
@end

static Person *person(NSString *name, int age) {
    Person *made = [Person new];
    made.name = name;
    made.age = age;
    return made;
}

static void scalars_travel_as_numbers(void) {
    Person *ada = [Person new];
    NSDictionary *values = @{
        @"age" : @-36,
        @"active" : @YES,
        @"truth" : @YES,
        @"height" : @1.5f,
        @"serial" : @ULLONG_MAX,
        @"balance" : @-2,
        @"hidden" : @YES,
        @"name" : [NSNull null]
    };
    [ada setValuesForKeysWithDictionary:values];
    CHECK(ada.age == -36 && ada.active && ada.truth && ada.height == 1.5f && ada.serial == ULLONG_MAX);
    CHECK(ada.balance == -2 && ada->_isHidden && !ada.name);
    CHECK_SAME([ada dictionaryWithValuesForKeys:values.allKeys], values);
    [ada setValuesForKeysWithDictionary:@{
        @"age" : @"12",
        @"height" : @"0.25",
        @"active" : @"NO",
        @"hidden" : @"YES"
    }];
    CHECK(ada.age == 12 && ada.height == 0.25f && !ada.active && ada->_isHidden);
}

static void structs_travel_as_values(void) {
    Person *ada = [Person new];
    NSValue *frame = [NSValue valueWithBytes:&(Frame){1, 2, 3, 4} objCType:@encode(Frame)];
    for (NSString *key in @[ @"frame", @"bounds" ]) {
        [ada setValue:frame forKey:key];
        CHECK_SAME([ada valueForKey:key], frame);
        CHECK_STR([[ada valueForKey:key] objCType], @encode(Frame));
        CHECK_EXCEPTION(NSInvalidArgumentException, "Cannot get a value", [ada setValue:@1 forKey:key]);
    }
    CHECK(ada.frame.height == 4 && ada->_bounds.height == 4);
    [ada setValue:[NSValue valueWithRange:NSMakeRange(5, 6)] forKey:@"range"];
    CHECK_EQ([[ada valueForKey:@"range"] rangeValue].length, 6);
}

static void weak_ivars_stay_weak(void) {
    Person *ada = [Person new];
    @autoreleasepool {
        __attribute__((objc_precise_lifetime)) id friend = [NSObject new];
        [ada setValue:friend forKey:@"friend"];
        CHECK([ada valueForKey:@"friend"] == friend);
    }
    CHECK([ada valueForKey:@"friend"] == nil);
}

static void bad_keys_raise(void) {
    Person *ada = person(@"Ada", 36);
    NSString *none = nil, *endless = [@"" stringByPaddingToLength:8000
                                                       withString:@"partner."
                                                  startingAtIndex:0];
    for (NSString *key in
         @[ @"", @"pointer", @"flag", @"isa", @"dealloc", @"setName:", @"partner.name", @"nämé" ]) {
        CHECK_EXCEPTION(NSUndefinedKeyException, "valueForUndefinedKey:", [ada valueForKey:key]);
        CHECK_EXCEPTION(NSUndefinedKeyException, "setValue:forUndefinedKey:", [ada setValue:@1 forKey:key]);
    }
    CHECK_EXCEPTION(NSUndefinedKeyException, "the key _log", [[Shelf new] setValue:@1 forKey:@"_log"]);
    CHECK_EXCEPTION(NSInvalidArgumentException, "the key is nil", [ada valueForKey:none]);
    CHECK_EXCEPTION(NSInvalidArgumentException, "could not set nil", [ada setValue:nil forKey:@"hidden"]);
    CHECK_EXCEPTION(NSInvalidArgumentException, "the limit is 256", [ada valueForKeyPath:endless]);
}

static void changes_to_methods_show_at_once(void) {
    Class cls = objc_allocateClassPair([Person class], "Changeling", 0);
    objc_registerClassPair(cls);
    Person *changeling = [cls new];
    CHECK_SAME([changeling valueForKey:@"age"], @0);
    class_addMethod(cls, @selector(age), imp_implementationWithBlock(^(id self) { return 0.5; }), "d@:");
    CHECK_SAME([changeling valueForKey:@"age"], @0.5);
    class_addMethod(cls, sel_registerName("getAge"),
                    imp_implementationWithBlock(^(id self) { return @"old"; }), "");
    CHECK_SAME([changeling valueForKey:@"age"], @"old");
}

static void paths_lead_through_objects_and_dictionaries(void) {
    Person *ada = person(@"Ada", 36);
    CHECK([ada valueForKeyPath:@"partner.name"] == nil);
    ada.partner = person(@"Bill", 40);
    NSMutableDictionary *world = [@{@"ada" : ada} mutableCopy];
    [world setValue:@"Will" forKeyPath:@"ada.partner.name"];
    CHECK_SAME([world valueForKeyPath:@"ada.partner.name.length"], @4);
    CHECK_SAME([world valueForKey:@"@count"], @1);
    [world setValue:nil forKey:@"ada"];
    CHECK_EQ(world.count, 0);

    id name = @"bill";
    NSError *error = nil;
    CHECK([ada validateValue:&name forKeyPath:@"partner.name" error:&error] && [name isEqual:@"BILL"]);
    name = nil;
    CHECK(![ada validateValue:&name forKey:@"name" error:&error] && error.code == 1);
    CHECK([ada validateValue:&name forKey:@"age" error:&error]);
}

static void collections_map_keys_and_apply_operators(void) {
    NSArray<Person *> *people = @[ person(@"Ada", 36), person(nil, 5), person(@"Ada", 10) ];
    people[0].pets = @[ @"cat", @"dog" ];
    people[2].pets = @[ @"cat" ];
    CHECK_SAME([people valueForKey:@"name"], @[ @"Ada", [NSNull null], @"Ada" ]);
    CHECK_SAME([people valueForKeyPath:@"name.length"], @[ @3, [NSNull null], @3 ]);
    CHECK_SAME([[NSSet setWithArray:people] valueForKey:@"name"], [NSSet setWithObject:@"Ada"]);
    NSDictionary *expected = @{
        @"@count" : @3,
        @"@sum.age" : @51,
        @"@avg.age" : @17,
        @"@max.age" : @36,
        @"age.@min.self" : @5,
        @"@unionOfObjects.name" : @[ @"Ada", @"Ada" ],
        @"@distinctUnionOfObjects.name" : @[ @"Ada" ],
        @"@unionOfArrays.pets" : @[ @"cat", @"dog", @"cat" ],
        @"@distinctUnionOfArrays.pets" : @[ @"cat", @"dog" ],
    };
    for (NSString *path in expected) CHECK_SAME([people valueForKeyPath:path], expected[path]);
    CHECK_SAME([(@[ @1, @"2.5" ]) valueForKeyPath:@"@sum.self"], @3.5);
    CHECK([@[] valueForKeyPath:@"@max.self"] == nil);
    CHECK_EXCEPTION(NSInvalidArgumentException, "does not implement the mode operation",
                    [people valueForKeyPath:@"@mode.age"]);
    [people setValue:@1 forKey:@"age"];
    CHECK_SAME([people valueForKey:@"age"], @[ @1, @1, @1 ]);
}

static void to_many_accessors_act_as_collections(void) {
    Shelf *shelf = [Shelf new];
    shelf.storage = [NSMutableArray array];
    shelf.log = [NSMutableArray array];
    NSArray *view = [shelf valueForKey:@"books"];
    NSMutableArray *books = [shelf mutableArrayValueForKey:@"books"];
    [books addObjectsFromArray:@[ @"a", @"b" ]];
    books[0] = @"c";
    CHECK_SAME(view, @[ @"c", @"b" ]);
    CHECK_SAME(shelf.log, @[ @"insert", @"insert", @"remove", @"insert" ]);
    CHECK_SAME([shelf valueForKey:@"titles"], [NSSet setWithArray:view]);
    CHECK_EXCEPTION(NSRangeException, "index 2", [books removeObjectAtIndex:2]);
}

static void mutable_proxies_use_setters_and_ivars(void) {
    Person *ada = [Person new];
    ada.partner = [Person new];
    [[ada mutableArrayValueForKeyPath:@"partner.pets"] addObject:@"cat"];
    CHECK_SAME(ada.partner.pets, @[ @"cat" ]);
    [[ada mutableSetValueForKey:@"tags"] addObject:@"poet"];
    CHECK_SAME(ada.tags, [NSSet setWithObject:@"poet"]);

    NSMutableArray *toys = [ada mutableArrayValueForKey:@"toys"];
    [toys addObject:@"top"];
    NSArray *storage = ada->_toys;
    [toys insertObject:@"kite" atIndex:0];
    CHECK_SAME(storage, @[ @"kite", @"top" ]);
    CHECK_EXCEPTION(NSUndefinedKeyException, "the key cars",
                    [[ada mutableArrayValueForKey:@"cars"] addObject:@1]);

    NSMutableDictionary *record = [NSMutableDictionary dictionary];
    [[record mutableArrayValueForKey:@"list"] addObject:@1];
    CHECK_SAME(
        record,
        @{@"list" : @[ @1 ]});
}

int main(void) {
    @autoreleasepool {
        scalars_travel_as_numbers();
        structs_travel_as_values();
        weak_ivars_stay_weak();
        bad_keys_raise();
        changes_to_methods_show_at_once();
        paths_lead_through_objects_and_dictionaries();
        collections_map_keys_and_apply_operators();
        to_many_accessors_act_as_collections();
        mutable_proxies_use_setters_and_ivars();
    }
}
