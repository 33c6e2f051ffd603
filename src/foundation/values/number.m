// NSNumber and its concrete classes. Every method reads the number as a Scalar, whether it is a
// tagged pointer, a heap object, a boolean or a user's subclass. As on a Mac, a type is widened to
// the smallest signed one that holds it, and numbers of different types compare by exact value.
#import <Foundation/NSValue.h>

#import "foundation/support/raise.h"
#import "foundation/support/memory.h"
#import "foundation/values/number_tag.h"
#import "foundation/support/singleton.h"

#include <CoreFoundation/CFNumber.h>
#import <Foundation/NSException.h>
#import <Foundation/NSString.h>
#include <math.h>
#include <string.h>

typedef struct {
    NumberType type;
    union {
        int64_t integer;
        uint64_t bits;
        double real;
    };
} Scalar;

@interface NSNumber ()
- (Scalar)_selkie_scalar;
@end

@interface __NSCFNumber : NSNumber {
  @public
    Scalar _scalar; // absent when tagged
}
@end

@interface __NSCFBoolean : NSNumber
@end

@interface NSPlaceholderNumber : NSNumber
@end

DECLARE_CLASS_SYMBOL(__NSCFBoolean);
DECLARE_CLASS_SYMBOL(NSPlaceholderNumber);
static Singleton booleans[2] = {{&CLASS_SYMBOL(__NSCFBoolean)}, {&CLASS_SYMBOL(__NSCFBoolean)}};
static Singleton placeholder = {&CLASS_SYMBOL(NSPlaceholderNumber)};
const CFBooleanRef kCFBooleanFalse = (CFBooleanRef)&booleans[false],
                   kCFBooleanTrue = (CFBooleanRef)&booleans[true];

static inline Scalar signed_scalar(NumberType type, int64_t value) {
    return (Scalar){type, .integer = value};
}
static inline Scalar real_scalar(NumberType type, double value) { return (Scalar){type, .real = value}; }

static inline Scalar unsigned_scalar(uint64_t value) {
    return (Scalar){value > INT64_MAX ? NUMBER_ABOVE_LONG : NUMBER_LONG, .bits = value};
}

static inline bool is_real(Scalar scalar) {
    return scalar.type == NUMBER_FLOAT || scalar.type == NUMBER_DOUBLE;
}
static inline bool is_signed(Scalar scalar) { return scalar.type <= NUMBER_LONG; }

// Nil if the scalar does not fit in a pointer.
static inline NSNumber *tagged_number(Scalar scalar) {
    uint64_t bits = scalar.bits;
    if (is_real(scalar)) {
        if (bits & NUMBER_HEADER_MASK || isnan(scalar.real) || scalar.integer == INT64_MIN) return nil;
    } else {
        bits <<= NUMBER_VALUE_SHIFT;
        if (!is_signed(scalar) || (int64_t)bits >> NUMBER_VALUE_SHIFT != scalar.integer) return nil;
    }
    if (!_objc_taggedPointersEnabled()) return nil;
    return _objc_makeTaggedPointer(OBJC_TAG_NSNumber, bits >> NUMBER_TYPE_SHIFT | scalar.type);
}

static NS_RETURNS_RETAINED NSNumber *new_heap_number(Scalar scalar) {
    __NSCFNumber *number = checked_instance([__NSCFNumber class], 0);
    number->_scalar = scalar;
    return number;
}

static inline Scalar scalar_of(NSNumber *number) {
    if (__builtin_expect(!is_tagged_number(number), 0)) return [number _selkie_scalar];
    uint64_t bits = _objc_decodeTaggedPointer(number);
    Scalar scalar = {(bits & NUMBER_HEADER_MASK) >> NUMBER_TYPE_SHIFT,
                     .bits = bits & ~(uint64_t)NUMBER_HEADER_MASK};
    if (is_signed(scalar)) scalar.integer >>= NUMBER_VALUE_SHIFT;
    return scalar;
}

static Scalar scalar_from_bytes(const void *bytes, const char *type, id self, SEL _cmd) {
    switch (type ? *type : '\0') {
    case _C_CHR: return signed_scalar(NUMBER_CHAR, *(const signed char *)bytes);
    case _C_BOOL: return signed_scalar(NUMBER_CHAR, *(const bool *)bytes);
    case _C_UCHR: return signed_scalar(NUMBER_SHORT, *(const unsigned char *)bytes);
    case _C_SHT: return signed_scalar(NUMBER_SHORT, *(const short *)bytes);
    case _C_USHT: return signed_scalar(NUMBER_INT, *(const unsigned short *)bytes);
    case _C_INT:
    case _C_LNG: return signed_scalar(NUMBER_INT, *(const int *)bytes);
    case _C_UINT:
    case _C_ULNG: return unsigned_scalar(*(const unsigned *)bytes);
    case _C_LNG_LNG: return signed_scalar(NUMBER_LONG, *(const int64_t *)bytes);
    case _C_ULNG_LNG: return unsigned_scalar(*(const uint64_t *)bytes);
    case _C_FLT: return real_scalar(NUMBER_FLOAT, *(const float *)bytes);
    case _C_DBL: return real_scalar(NUMBER_DOUBLE, *(const double *)bytes);
    default:
        raise_for_method(NSInvalidArgumentException, self, _cmd, "'%s' is not a number's type",
                         type ? type : "");
    }
}

// The low 64 bits of the value, rounded towards zero. Reals outside [-2^63, 2^64) saturate.
static inline uint64_t integer_of(Scalar scalar) {
    if (!is_real(scalar)) return scalar.bits;
    if (isnan(scalar.real)) return 0;
    if (scalar.real < 0) return (uint64_t)(int64_t)fmax(scalar.real, -0x1p63);
    return scalar.real < 0x1p64 ? (uint64_t)scalar.real : UINT64_MAX;
}

// As integer_of, but large positive reals do not wrap round to negative values.
static inline int64_t signed_integer_of(Scalar scalar) {
    return is_real(scalar) && scalar.real >= 0x1p63 ? INT64_MAX : (int64_t)integer_of(scalar);
}

static inline double real_of(Scalar scalar) {
    if (is_real(scalar)) return scalar.real;
    return is_signed(scalar) ? (double)scalar.integer : (double)scalar.bits;
}

_Static_assert(__LDBL_MANT_DIG__ >= 64, "long double must hold every 64-bit integer");
static long double exact_value_of(Scalar scalar) {
    if (is_real(scalar)) return scalar.real;
    return is_signed(scalar) ? (long double)scalar.integer : (long double)scalar.bits;
}

#define ORDER(first, second) (((first) > (second)) - ((first) < (second)))

// NaN equals itself and precedes everything else, so that the order is total.
static inline NSComparisonResult compare_scalars(Scalar first, Scalar second) {
    if (is_signed(first) && is_signed(second)) return ORDER(first.integer, second.integer);
    bool first_is_nan = is_real(first) && isnan(first.real);
    bool second_is_nan = is_real(second) && isnan(second.real);
    if (first_is_nan || second_is_nan) return second_is_nan - first_is_nan;
    if (is_real(first) && is_real(second)) return ORDER(first.real, second.real);
    return ORDER(exact_value_of(first), exact_value_of(second));
}

// Apple's values: the magnitude's nearest integer times this factor, plus the scaled remainder.
static const NSUInteger hash_factor = 2654435761U;

static NSUInteger hash_real(double real) {
    if (isnan(real)) return 0;
    Scalar magnitude = real_scalar(NUMBER_DOUBLE, fabs(real));
    // The formula would give all numbers this large or this small the same few hashes.
    if (magnitude.real >= 0x1p64 || magnitude.real < 0x1p-32) return magnitude.bits;
    double whole = round(magnitude.real);
    return (NSUInteger)whole * hash_factor + (NSUInteger)(int64_t)((magnitude.real - whole) * 0x1p64);
}

// clang-format off
#define NUMBER_MAKERS(Name, Type, scalar)                                          \
    + (NSNumber *)numberWith##Name:(Type)value {                                   \
        return tagged_number(scalar) ?: [new_heap_number(scalar) autorelease];     \
    }                                                                              \
    - (NSNumber *)initWith##Name:(Type)value {                                     \
        [self release];                                                            \
        return tagged_number(scalar) ?: new_heap_number(scalar);                   \
    }
// clang-format on

@implementation NSNumber

// Only NSNumber's own methods make tagged numbers, so this always comes first.
+ (void)initialize {
    static bool registered;
    if (self != [NSNumber class] || registered || !_objc_taggedPointersEnabled()) return;
    registered = true;
    _objc_registerTaggedPointerClass(OBJC_TAG_NSNumber, [__NSCFNumber class]);
}

+ (instancetype)allocWithZone:(NSZone *)zone {
    return self == [NSNumber class] ? (id)&placeholder : [super allocWithZone:zone];
}

// clang-format off
NUMBER_MAKERS(Char, char, signed_scalar(NUMBER_CHAR, (signed char)value))
NUMBER_MAKERS(UnsignedChar, unsigned char, signed_scalar(NUMBER_SHORT, value))
NUMBER_MAKERS(Short, short, signed_scalar(NUMBER_SHORT, value))
NUMBER_MAKERS(UnsignedShort, unsigned short, signed_scalar(NUMBER_INT, value))
NUMBER_MAKERS(Int, int, signed_scalar(NUMBER_INT, value))
NUMBER_MAKERS(UnsignedInt, unsigned int, signed_scalar(NUMBER_LONG, value))
NUMBER_MAKERS(Long, long, signed_scalar(NUMBER_LONG, value))
NUMBER_MAKERS(UnsignedLong, unsigned long, unsigned_scalar(value))
NUMBER_MAKERS(LongLong, long long, signed_scalar(NUMBER_LONG, value))
NUMBER_MAKERS(UnsignedLongLong, unsigned long long, unsigned_scalar(value))
NUMBER_MAKERS(Integer, NSInteger, signed_scalar(NUMBER_LONG, value))
NUMBER_MAKERS(UnsignedInteger, NSUInteger, unsigned_scalar(value))
NUMBER_MAKERS(Float, float, real_scalar(NUMBER_FLOAT, value))
NUMBER_MAKERS(Double, double, real_scalar(NUMBER_DOUBLE, value))
// clang-format on

+ (NSNumber *)numberWithBool:(BOOL)value {
    return (id)&booleans[value != NO];
}

- (NSNumber *)initWithBool:(BOOL)value {
    [self release];
    return (id)&booleans[value != NO];
}

- (instancetype)initWithBytes:(const void *)value objCType:(const char *)type {
    Scalar scalar = scalar_from_bytes(value, type, [self autorelease], _cmd);
    return tagged_number(scalar) ?: new_heap_number(scalar);
}

- (Scalar)_selkie_scalar {
    max_align_t bytes = {0};
    [self getValue:&bytes];
    return scalar_from_bytes(&bytes, self.objCType, self, _cmd);
}

- (char)charValue {
    return (char)signed_integer_of(scalar_of(self));
}
- (unsigned char)unsignedCharValue {
    return (unsigned char)integer_of(scalar_of(self));
}
- (short)shortValue {
    return (short)signed_integer_of(scalar_of(self));
}
- (unsigned short)unsignedShortValue {
    return (unsigned short)integer_of(scalar_of(self));
}
- (int)intValue {
    return (int)signed_integer_of(scalar_of(self));
}
- (unsigned int)unsignedIntValue {
    return (unsigned int)integer_of(scalar_of(self));
}
- (long)longValue {
    return (long)signed_integer_of(scalar_of(self));
}
- (unsigned long)unsignedLongValue {
    return (unsigned long)integer_of(scalar_of(self));
}
- (long long)longLongValue {
    return (long long)signed_integer_of(scalar_of(self));
}
- (unsigned long long)unsignedLongLongValue {
    return (unsigned long long)integer_of(scalar_of(self));
}
- (NSInteger)integerValue {
    return (NSInteger)signed_integer_of(scalar_of(self));
}
- (NSUInteger)unsignedIntegerValue {
    return (NSUInteger)integer_of(scalar_of(self));
}
- (float)floatValue {
    return (float)real_of(scalar_of(self));
}
- (double)doubleValue {
    return real_of(scalar_of(self));
}
- (BOOL)boolValue {
    return real_of(scalar_of(self)) != 0;
}

- (NSComparisonResult)compare:(NSNumber *)other {
    if (!other) raise_for_method(NSInvalidArgumentException, self, _cmd, "nil argument");
    return compare_scalars(scalar_of(self), scalar_of(other));
}

- (BOOL)isEqualToNumber:(NSNumber *)other {
    return [self compare:other] == NSOrderedSame;
}
- (BOOL)isEqualToValue:(NSValue *)other {
    return [self isEqual:other];
}

- (BOOL)isEqual:(id)other {
    if (!is_tagged_number(other) && ![other isKindOfClass:[NSNumber class]]) return NO;
    return compare_scalars(scalar_of(self), scalar_of(other)) == NSOrderedSame;
}

- (NSUInteger)hash {
    Scalar scalar = scalar_of(self);
    if (is_real(scalar)) return hash_real(scalar.real);
    return (is_signed(scalar) && scalar.integer < 0 ? -scalar.bits : scalar.bits) * hash_factor;
}

- (NSString *)descriptionWithLocale:(id)locale {
    Scalar scalar = scalar_of(self);
    switch (scalar.type) {
    case NUMBER_FLOAT: return [NSString stringWithFormat:@"%.7g", scalar.real];
    case NUMBER_DOUBLE: return [NSString stringWithFormat:@"%.16g", scalar.real];
    case NUMBER_ABOVE_LONG: return [NSString stringWithFormat:@"%lu", scalar.bits];
    default: return [NSString stringWithFormat:@"%ld", scalar.integer];
    }
}

- (NSString *)description {
    return [self descriptionWithLocale:nil];
}
- (NSString *)stringValue {
    return [self descriptionWithLocale:nil];
}

@end

@implementation __NSCFNumber

- (Scalar)_selkie_scalar {
    return _scalar;
}

// `selkie trace` calls this directly. It sends nothing, and returns the type of the eight bytes it stores.
- (const char *)_selkie_peekValue:(void *)value {
    Scalar scalar = is_tagged_number(self) ? scalar_of(self) : _scalar;
    memcpy(value, &scalar.bits, sizeof scalar.bits);
    return is_signed(scalar) ? "q" : scalar.type == NUMBER_ABOVE_LONG ? "Q" : "d";
}

- (const char *)objCType {
    static const char *const encodings[] = {
        [NUMBER_CHAR] = "c",  [NUMBER_SHORT] = "s",  [NUMBER_INT] = "i",        [NUMBER_LONG] = "q",
        [NUMBER_FLOAT] = "f", [NUMBER_DOUBLE] = "d", [NUMBER_ABOVE_LONG] = "Q",
    };
    return encodings[scalar_of(self).type];
}

- (void)getValue:(void *)value {
    Scalar scalar = scalar_of(self);
    switch (scalar.type) {
    case NUMBER_CHAR: memcpy(value, &(int8_t){(int8_t)scalar.integer}, sizeof(int8_t)); break;
    case NUMBER_SHORT: memcpy(value, &(short){(short)scalar.integer}, sizeof(short)); break;
    case NUMBER_INT: memcpy(value, &(int){(int)scalar.integer}, sizeof(int)); break;
    case NUMBER_FLOAT: memcpy(value, &(float){(float)scalar.real}, sizeof(float)); break;
    default: memcpy(value, &scalar.bits, sizeof scalar.bits);
    }
}

@end

@implementation __NSCFBoolean
SINGLETON_METHODS

- (Scalar)_selkie_scalar {
    return signed_scalar(NUMBER_CHAR, self == (id)&booleans[true]);
}
- (const char *)_selkie_peekValue:(void *)value {
    *(bool *)value = self == (id)&booleans[true];
    return "B";
}
- (const char *)objCType {
    return "c";
}
- (void)getValue:(void *)value {
    *(BOOL *)value = self.boolValue;
}
@end

@implementation NSPlaceholderNumber
SINGLETON_METHODS

- (instancetype)init {
    return nil;
}
@end
