// What Foundation offers as C functions: CoreFoundation's bridged types, geometry, and the tables' functions.
// flags: -fobjc-arc-exceptions
#include "raises.h"

#define NUMBER(value) ((__bridge CFNumberRef) @(value))

static void any_object(void) {
    __weak id watcher;
    CFTypeRef held;
    @autoreleasepool {
        id object = [NSObject new];
        watcher = object;
        held = CFRetain((__bridge CFTypeRef)object);
    }
    CHECK_EQ(CFGetRetainCount(held), 1);
    CFRelease(held);
    CHECK(!watcher);

    CHECK(CFEqual(CFSTR("seal"), (__bridge CFTypeRef)[@"se" stringByAppendingString:@"al"]));
    CHECK(!CFEqual(CFSTR("seal"), kCFNull));
    CHECK_EQ(CFHash(CFSTR("seal")), @"seal".hash);
    CHECK([CFBridgingRelease(CFCopyDescription(kCFNull)) isEqual:@"<null>"]);
    CHECK((id)kCFNull == NSNull.null && (id)kCFBooleanTrue == @YES && !CFBooleanGetValue(kCFBooleanFalse));
    CHECK_DIES("CFRelease() called with NULL", CFRelease(NULL));
}

static void numbers(void) {
    short small = -300;
    CFNumberRef number = CFNumberCreate(kCFAllocatorDefault, kCFNumberShortType, &small);
    CHECK_EQ(CFNumberGetType(number), kCFNumberSInt16Type);
    CHECK_EQ(CFNumberCompare(number, NUMBER(-299.5), NULL), kCFCompareLessThan);
    CHECK(!CFNumberIsFloatType(number) && CFNumberIsFloatType(NUMBER(1.0f)));

    int8_t byte;
    int64_t wide;
    float single;
    double real;
    CHECK(CFNumberGetValue(number, kCFNumberDoubleType, &real) && real == -300);
    CHECK(!CFNumberGetValue(number, kCFNumberCharType, &byte));
    CHECK(CFNumberGetValue(NUMBER(200), kCFNumberCharType, &byte) && (uint8_t)byte == 200);
    CHECK(CFNumberGetValue(NUMBER(UINT64_MAX), kCFNumberLongLongType, &wide) && wide == -1);
    CHECK(CFNumberGetValue(NUMBER(-4.0), kCFNumberCFIndexType, &wide) && wide == -4);
    CHECK(!CFNumberGetValue(NUMBER(2.5), kCFNumberSInt64Type, &wide) && wide == 2);
    CHECK(!CFNumberGetValue(NUMBER(0.1), kCFNumberFloatType, &single) && single == 0.1f);
    CHECK(!CFNumberGetValue(NUMBER(INT64_MAX), kCFNumberDoubleType, &real));
    CHECK_EXCEPTION(NSInvalidArgumentException, "not a CFNumberType", CFNumberGetValue(NUMBER(1), 99, &real));
    CFRelease(number);
}

static void strings(void) {
    CFStringRef string = CFStringCreateWithCString(NULL, "caf\xe9", kCFStringEncodingISOLatin1);
    CHECK_EQ(CFStringGetLength(string), 4);
    CHECK_EQ(CFStringGetCharacterAtIndex(string, 3), 0xe9);
    char text[6];
    CHECK(!CFStringGetCString(string, text, 5, kCFStringEncodingUTF8));
    CHECK(CFStringGetCString(string, text, 6, kCFStringEncodingUTF8));
    CHECK_STR(text, "café");
    CHECK(!CFStringCreateWithCString(NULL, "caf\xe9", kCFStringEncodingUTF8));
    CFRelease(string);
}

static void geometry(void) {
    NSRect rect = NSMakeRect(1, 2.5, 4, 6), flipped = CGRectMake(5, 8.5, -4, -6);
    CHECK(CGRectEqualToRect(rect, flipped) && !NSEqualRects(rect, flipped));
    CHECK(CGRectGetMaxY(flipped) == 8.5 && CGRectGetWidth(flipped) == 4 && NSMidX(rect) == 3);
    CHECK(CGRectContainsPoint(flipped, rect.origin) && !CGRectContainsPoint(rect, flipped.origin));
    CHECK(NSEqualRects(@(rect).rectValue, rect) && [@(rect) isEqual:[NSValue valueWithRect:rect]]);
    CHECK_STR(@(rect).description.UTF8String, "NSRect: {{1, 2.5}, {4, 6}}");
    CHECK_STR([NSValue valueWithSize:rect.size].description.UTF8String, "NSSize: {4, 6}");
    CHECK_STR(@encode(NSRect), "{CGRect={CGPoint=dd}{CGSize=dd}}");
}

static void tables(void) {
    NSPointerFunctionsOptions text = NSPointerFunctionsOpaqueMemory | NSPointerFunctionsCStringPersonality;
    char first[] = "kelp", equal[] = "kelp";
    NSHashTable *set = [NSHashTable hashTableWithOptions:text];
    NSHashInsertKnownAbsent(set, first);
    CHECK_EQ(NSHashInsertIfAbsent(set, equal), first);
    CHECK_EXCEPTION(NSInvalidArgumentException, "already in the table", NSHashInsertKnownAbsent(set, equal));
    NSHashInsert(set, equal);
    CHECK_EQ(NSHashGet(set, first), equal);
    NSHashRemove(set, first);
    CHECK_EQ(NSCountHashTable(set), 0);

    NSHashTable *unowned = [NSHashTable hashTableWithOptions:NSPointerFunctionsZeroingWeakMemory];
    CFTypeRef object = CFBridgingRetain([NSObject new]);
    NSHashInsert(unowned, object);
    CHECK(NSCountHashTable(unowned) == 1 && CFGetRetainCount(object) == 1);
    NSResetHashTable(unowned);
    CFRelease(object);

    NSMapTable *map = [NSMapTable mapTableWithKeyOptions:text valueOptions:text];
    NSMapInsertKnownAbsent(map, first, "one");
    CHECK_STR(NSMapInsertIfAbsent(map, equal, "two"), "one");
    NSMapInsert(map, equal, "three");
    CHECK_STR(NSMapGet(map, first), "three");
    NSMapRemove(map, first);
    CHECK_EQ(NSCountMapTable(map), 0);
}

int main(void) {
    @autoreleasepool {
        any_object();
        numbers();
        strings();
        geometry();
        tables();
    }
}
