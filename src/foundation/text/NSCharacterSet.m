// NSCharacterSet and NSMutableCharacterSet, each a CharacterTable in an object.
#include "base/sanitizer.h"
#import <Foundation/NSCharacterSet.h>

#import "foundation/support/ancestry.h"
#import "foundation/text/character_table.h"
#import "foundation/text/concrete.h"
#import <Foundation/NSData.h>
#import <objc/runtime.h>
#include <stdatomic.h>

enum { PLANE_SIZE = BMP_LIMIT / 8, PLANES = UNICODE_LIMIT / BMP_LIMIT };

#define URL_UNRESERVED @"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~!$&'()*+,="
#define NEWLINES @"\n\v\f\r\xC2\x85"

@interface NSCharacterSet () {
  @package
    CharacterTable _table;
}
@end

static bool overrides(NSCharacterSet *set, SEL selector) {
    return overrides_method(object_getClass(set), [NSCharacterSet class], selector);
}

// A subclass with its own idea of membership is asked about every code point that it may hold.
static __attribute__((noinline)) const CharacterTable *table_of_subclass(NSCharacterSet *set) {
    bool knows_all_planes = overrides(set, @selector(longCharacterIsMember:));
    if (!knows_all_planes && !overrides(set, @selector(characterIsMember:))) return &set->_table;
    CharacterTable *table = &((NSCharacterSet *)[[NSCharacterSet new] autorelease])->_table;
    for (uint32_t code_point = 0; code_point < (knows_all_planes ? UNICODE_LIMIT : BMP_LIMIT); code_point++)
        if (knows_all_planes ? [set longCharacterIsMember:code_point]
                             : [set characterIsMember:(unichar)code_point])
            character_table_set_range(table, code_point, code_point + 1, true);
    return table;
}

const CharacterTable *required_character_table(id self, SEL _cmd, NSCharacterSet *set) {
    require_argument(self, _cmd, set);
    Class cls = object_getClass(set);
    if (cls == [NSCharacterSet class] || cls == [NSMutableCharacterSet class]) return &set->_table;
    if (![set isKindOfClass:[NSCharacterSet class]])
        raise_for_method(NSInvalidArgumentException, self, _cmd, "%s is not a character set",
                         class_getName(cls));
    return table_of_subclass(set);
}

#define OWN_TABLE required_character_table(self, _cmd, self)

static NSCharacterSet *set_create(Class cls, const CharacterTable *members) NS_RETURNS_RETAINED {
    NSCharacterSet *set = [cls new];
    character_table_unite(&set->_table, members);
    return set;
}

static NSCharacterSet *empty_set(Class cls) { return [[cls new] autorelease]; }

// The immutable set is made once and kept in *shared; other classes get a new copy of it.
static NSCharacterSet *standard_set(Class cls, void *_Atomic *shared, uint32_t categories, NSString *extras) {
    NSCharacterSet *set = atomic_load_explicit(shared, memory_order_acquire);
    if (!set) {
        set = set_create([NSCharacterSet class], &(CharacterTable) { .categories = categories });
        character_table_cover(&set->_table, ASCII_LIMIT);
        character_table_set_text(&set->_table, TEXT_OF(extras), true);
        void *winner = NULL;
        race_release(shared);
        if (!atomic_compare_exchange_strong(shared, &winner, set)) {
            [set release];
            set = winner;
        }
    }
    race_acquire(shared);
    return cls == [NSCharacterSet class] ? set : [set_create(cls, &set->_table) autorelease];
}

#define STANDARD_SET(name, categories, extras)                                                               \
    +(NSCharacterSet *)name {                                                                                \
        static void *_Atomic shared;                                                                         \
        return standard_set(self, &shared, categories, extras);                                              \
    }

static void set_range(id self, SEL _cmd, CharacterTable *table, NSRange range, bool member) {
    if (!range_fits(range, UNICODE_LIMIT))
        raise_for_method(NSRangeException, self, _cmd, "Range {%lu, %lu} is outside Unicode", range.location,
                         range.length);
    character_table_set_range(table, (uint32_t)range.location, (uint32_t)NSMaxRange(range), member);
}

static void load_plane(CharacterTable *table, uint32_t plane, const uint8_t *bitmap, NSUInteger size) {
    character_table_cover(table, (plane + 1) * BMP_LIMIT);
    if (size > 0) memcpy(table->bitmap + plane * PLANE_SIZE, bitmap, MIN(size, (NSUInteger)PLANE_SIZE));
}

static bool has_member_in_plane(const CharacterTable *table, uint32_t plane) {
    for (uint32_t i = 0; i < PLANE_SIZE; i++)
        if (character_table_byte(table, plane * PLANE_SIZE + i)) return true;
    return false;
}

@implementation NSCharacterSet

// clang-format off
STANDARD_SET(controlCharacterSet, CATEGORY(CC) | CATEGORY(CF), @"")
STANDARD_SET(whitespaceCharacterSet, CATEGORY(ZS), @"\t")
STANDARD_SET(whitespaceAndNewlineCharacterSet, CATEGORY(ZS) | CATEGORY(ZL) | CATEGORY(ZP), @"\t" NEWLINES)
STANDARD_SET(newlineCharacterSet, CATEGORY(ZL) | CATEGORY(ZP), NEWLINES)
STANDARD_SET(decimalDigitCharacterSet, CATEGORY(ND), @"")
STANDARD_SET(letterCharacterSet, LETTER_CATEGORIES, @"")
STANDARD_SET(lowercaseLetterCharacterSet, CATEGORY(LL), @"")
STANDARD_SET(uppercaseLetterCharacterSet, CATEGORY(LU) | CATEGORY(LT), @"")
STANDARD_SET(capitalizedLetterCharacterSet, CATEGORY(LT), @"")
STANDARD_SET(nonBaseCharacterSet, MARK_CATEGORIES, @"")
STANDARD_SET(alphanumericCharacterSet, LETTER_CATEGORIES | NUMBER_CATEGORIES, @"")
STANDARD_SET(illegalCharacterSet, CATEGORY(CN) | CATEGORY(CS), @"")
STANDARD_SET(punctuationCharacterSet, CATEGORY(PC) | CATEGORY(PD) | CATEGORY(PS) | CATEGORY(PE) |
                                      CATEGORY(PI) | CATEGORY(PF) | CATEGORY(PO), @"")
STANDARD_SET(symbolCharacterSet, CATEGORY(SM) | CATEGORY(SC) | CATEGORY(SK) | CATEGORY(SO), @"")
STANDARD_SET(URLUserAllowedCharacterSet, 0, URL_UNRESERVED ";")
STANDARD_SET(URLPasswordAllowedCharacterSet, 0, URL_UNRESERVED ";")
STANDARD_SET(URLHostAllowedCharacterSet, 0, URL_UNRESERVED ";:[]")
STANDARD_SET(URLPathAllowedCharacterSet, 0, URL_UNRESERVED ":@/")
STANDARD_SET(URLQueryAllowedCharacterSet, 0, URL_UNRESERVED ";:@/?")
STANDARD_SET(URLFragmentAllowedCharacterSet, 0, URL_UNRESERVED ";:@/?")

+ (NSCharacterSet *)characterSetWithRange:(NSRange)range {
    // clang-format on
    NSCharacterSet *set = empty_set(self);
    set_range(self, _cmd, &set->_table, range, true);
    return set;
}

+ (NSCharacterSet *)characterSetWithCharactersInString:(NSString *)string {
    require_argument(self, _cmd, string);
    NSCharacterSet *set = empty_set(self);
    character_table_set_text(&set->_table, TEXT_OF(string), true);
    return set;
}

// The representation is the first plane's bitmap, then each other plane's number and bitmap.
+ (NSCharacterSet *)characterSetWithBitmapRepresentation:(NSData *)data {
    require_argument(self, _cmd, data);
    NSCharacterSet *set = empty_set(self);
    const uint8_t *bytes = data.bytes;
    NSUInteger length = data.length;
    load_plane(&set->_table, 0, bytes, length);
    for (NSUInteger offset = PLANE_SIZE; offset < length; offset += 1 + PLANE_SIZE) {
        if (bytes[offset] >= PLANES)
            raise_for_method(NSInvalidArgumentException, self, _cmd, "Unicode has no plane %d",
                             bytes[offset]);
        load_plane(&set->_table, bytes[offset], bytes + offset + 1, length - offset - 1);
    }
    return set;
}

- (NSData *)bitmapRepresentation {
    const CharacterTable *table = OWN_TABLE;
    NSMutableData *data = [NSMutableData data];
    for (uint32_t plane = 0; plane < PLANES; plane++) {
        if (plane > 0 && !has_member_in_plane(table, plane)) continue;
        if (plane > 0) [data appendBytes:&(uint8_t){(uint8_t)plane} length:1];
        [data increaseLengthBy:PLANE_SIZE];
        uint8_t *bitmap = (uint8_t *)data.mutableBytes + data.length - PLANE_SIZE;
        for (uint32_t i = 0; i < PLANE_SIZE; i++)
            bitmap[i] = character_table_byte(table, plane * PLANE_SIZE + i);
    }
    return data;
}

- (void)dealloc {
    free(_table.bitmap);
    [super dealloc];
}

- (BOOL)characterIsMember:(unichar)character {
    return character_table_contains(&_table, character);
}

- (BOOL)longCharacterIsMember:(UTF32Char)character {
    if (character < BMP_LIMIT) return [self characterIsMember:(unichar)character];
    return character < UNICODE_LIMIT && character_table_contains(&_table, character);
}

- (BOOL)hasMemberInPlane:(uint8_t)plane {
    return plane < PLANES && has_member_in_plane(OWN_TABLE, plane);
}

- (BOOL)isSupersetOfSet:(NSCharacterSet *)other {
    return character_table_includes(OWN_TABLE, required_character_table(self, _cmd, other));
}

- (NSCharacterSet *)invertedSet {
    NSCharacterSet *set = set_create([NSCharacterSet class], OWN_TABLE);
    character_table_invert(&set->_table);
    return [set autorelease];
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSCharacterSet class]] && [self isSupersetOfSet:other] &&
           [other isSupersetOfSet:self];
}

// Of the Latin-1 members alone, which tell most sets apart.
- (NSUInteger)hash {
    const CharacterTable *table = OWN_TABLE;
    char latin1[32];
    for (uint32_t i = 0; i < sizeof latin1; i++) latin1[i] = (char)character_table_byte(table, i);
    return text_hash(text_narrow(latin1, sizeof latin1));
}

- (id)copyWithZone:(NSZone *)zone {
    return object_getClass(self) == [NSCharacterSet class] ? [self retain]
                                                           : set_create([NSCharacterSet class], OWN_TABLE);
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    return set_create([NSMutableCharacterSet class], OWN_TABLE);
}

@end

@implementation NSMutableCharacterSet

- (void)addCharactersInRange:(NSRange)range {
    set_range(self, _cmd, &_table, range, true);
}

- (void)removeCharactersInRange:(NSRange)range {
    set_range(self, _cmd, &_table, range, false);
}

- (void)addCharactersInString:(NSString *)string {
    character_table_set_text(&_table, TEXT_OF(string), true);
}

- (void)removeCharactersInString:(NSString *)string {
    character_table_set_text(&_table, TEXT_OF(string), false);
}

- (void)formUnionWithCharacterSet:(NSCharacterSet *)other {
    character_table_unite(&_table, required_character_table(self, _cmd, other));
}

- (void)formIntersectionWithCharacterSet:(NSCharacterSet *)other {
    character_table_intersect(&_table, required_character_table(self, _cmd, other));
}

- (void)invert {
    character_table_invert(&_table);
}

@end
