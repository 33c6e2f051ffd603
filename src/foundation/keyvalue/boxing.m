// Boxes and unboxes. Values are copied bytewise, because an ivar in a packed class may be misaligned.
#import "foundation/keyvalue/boxing.h"

// The encodings l and L are 32 bits wide.
#define INTEGER_KINDS(X)                                                                                     \
    X('c', signed char, Char);                                                                               \
    X('C', unsigned char, UnsignedChar);                                                                     \
    X('s', short, Short);                                                                                    \
    X('S', unsigned short, UnsignedShort);                                                                   \
    X('i', int, Int);                                                                                        \
    X('I', unsigned, UnsignedInt);                                                                           \
    X('l', int, Int);                                                                                        \
    X('L', unsigned, UnsignedInt);                                                                           \
    X('q', long long, LongLong);                                                                             \
    X('Q', unsigned long long, UnsignedLongLong)

bool is_boxable_kind(char kind) { return kind && strchr("qdicBQfCsSIlL{([DjtT", kind); }

id box_value(const void *value, char kind, const char *encoding) {
#define BOX(letter, Type, Name)                                                                              \
    case letter: {                                                                                           \
        Type number;                                                                                         \
        memcpy(&number, value, sizeof number);                                                               \
        return [NSNumber numberWith##Name:number];                                                           \
    }
    switch (kind) {
        INTEGER_KINDS(BOX);
        BOX('B', bool, Bool);
        BOX('f', float, Float);
        BOX('d', double, Double);
    default: return [NSValue valueWithBytes:value objCType:encoding];
    }
}

// Strings convert as numbers do, but have fewer methods. BOOL is encoded as a char, so "YES" counts.
static long long integer_in(id box, char kind) {
    if ([box isKindOfClass:[NSNumber class]])
        return kind == 'Q' ? (long long)[box unsignedLongLongValue] : [box longLongValue];
    long long number = [box longLongValue];
    return number == 0 && kind == 'c' ? [box boolValue] : number;
}

static void unbox_bytes(id box, void *value, const char *encoding, size_t size) {
    NSUInteger box_size = 0;
    if ([box isKindOfClass:[NSValue class]]) NSGetSizeAndAlignment([box objCType], &box_size, NULL);
    if (box_size != size || size == 0)
        [NSException raise:NSInvalidArgumentException
                    format:@"Cannot get a value of type %s and size %zu from %@", encoding, size, box];
    [box getValue:value];
}

void unbox_value(id box, void *value, char kind, const char *encoding, size_t size) {
#define STORE(Type, number) memcpy(value, &(Type){(Type)(number)}, sizeof(Type))
#define UNBOX(letter, Type, Name)                                                                            \
    case letter: STORE(Type, integer_in(box, kind)); return
    switch (kind) {
        INTEGER_KINDS(UNBOX);
    case 'B': STORE(bool, [box boolValue]); return;
    case 'f': STORE(float, [box floatValue]); return;
    case 'd': STORE(double, [box doubleValue]); return;
    default:
        if (kind == 'D' && [box isKindOfClass:[NSNumber class]])
            STORE(long double, [box doubleValue]);
        else
            unbox_bytes(box, value, encoding, size);
    }
}
