// CoreFoundation's functions for any object, for numbers and for strings, as messages to Foundation's
// objects.
#import <Foundation/Foundation.h>

static id required(CFTypeRef object, const char *function) {
    if (object) return (id)object;
    fprintf(stderr, "*** %s() called with NULL ***\n", function);
    abort();
}

CFTypeRef CFRetain(CFTypeRef object) { return [required(object, __func__) retain]; }
void CFRelease(CFTypeRef object) { [required(object, __func__) release]; }
CFTypeRef CFAutorelease(CFTypeRef object) { return [required(object, __func__) autorelease]; }
CFIndex CFGetRetainCount(CFTypeRef object) { return (CFIndex)[required(object, __func__) retainCount]; }
CFHashCode CFHash(CFTypeRef object) { return [required(object, __func__) hash]; }
Boolean CFEqual(CFTypeRef a, CFTypeRef b) { return [required(a, __func__) isEqual:required(b, __func__)]; }

CFStringRef CFCopyDescription(CFTypeRef object) {
    @autoreleasepool {
        return (CFStringRef)[[(id)object description] copy];
    }
}

#pragma mark Numbers

// The type encoding of each CFNumberType.
static char encoding_of(CFNumberType type) {
    if (type < 1 || type > kCFNumberMaxType)
        [NSException raise:NSInvalidArgumentException format:@"%ld is not a CFNumberType", type];
    return " csiqfdcsiqqfdqqd"[type];
}

Boolean CFBooleanGetValue(CFBooleanRef boolean) { return ((NSNumber *)boolean).boolValue; }

CFNumberRef CFNumberCreate(CFAllocatorRef allocator, CFNumberType type, const void *value) {
    return (CFNumberRef)[[NSNumber alloc] initWithBytes:value objCType:(char[]){encoding_of(type), '\0'}];
}

CFNumberType CFNumberGetType(CFNumberRef number) {
    switch (*((NSNumber *)number).objCType) {
    case 'c': return kCFNumberSInt8Type;
    case 's': return kCFNumberSInt16Type;
    case 'i': return kCFNumberSInt32Type;
    case 'f': return kCFNumberFloat32Type;
    case 'd': return kCFNumberFloat64Type;
    default: return kCFNumberSInt64Type;
    }
}

Boolean CFNumberIsFloatType(CFNumberRef number) { return CFNumberGetType(number) >= kCFNumberFloat32Type; }

CFComparisonResult CFNumberCompare(CFNumberRef a, CFNumberRef b, void *unused) {
    return (CFComparisonResult)[(NSNumber *)a compare:(NSNumber *)b];
}

// Holds any integer of 64 bits, and any double, exactly.
static long double exact_value(NSNumber *number) {
    if (CFNumberIsFloatType((CFNumberRef)number)) return number.doubleValue;
    if (*number.objCType == 'Q') return number.unsignedLongLongValue;
    return number.longLongValue;
}

Boolean CFNumberGetValue(CFNumberRef number, CFNumberType type, void *value) {
    NSNumber *source = (NSNumber *)number;
    long double exact = exact_value(source);
#define STORE_INTEGER(c_type)                                                                                \
    c_type integer = (c_type)(exact < 0 ? source.longLongValue : (long long)source.unsignedLongLongValue);   \
    memcpy(value, &integer, sizeof integer);                                                                 \
    return exact == integer || exact == (u##c_type)integer
#define STORE_REAL(c_type)                                                                                   \
    c_type real = (c_type)exact;                                                                             \
    memcpy(value, &real, sizeof real);                                                                       \
    return exact == real || isnan(real)
    // clang-format off
    switch (encoding_of(type)) {
    case 'c': { STORE_INTEGER(int8_t); }
    case 's': { STORE_INTEGER(int16_t); }
    case 'i': { STORE_INTEGER(int32_t); }
    case 'q': { STORE_INTEGER(int64_t); }
    case 'f': { STORE_REAL(float); }
    default: { STORE_REAL(double); }
    }
    // clang-format on
}

#pragma mark Strings

static NSStringEncoding foundation_encoding(CFStringEncoding encoding) {
    switch (encoding) {
    case kCFStringEncodingMacRoman: return NSMacOSRomanStringEncoding;
    case kCFStringEncodingISOLatin1: return NSISOLatin1StringEncoding;
    case kCFStringEncodingWindowsLatin1: return NSWindowsCP1252StringEncoding;
    case kCFStringEncodingASCII: return NSASCIIStringEncoding;
    case kCFStringEncodingUTF8: return NSUTF8StringEncoding;
    default: return 0; // No text converts to or from this.
    }
}

CFStringRef CFStringCreateWithCString(CFAllocatorRef allocator, const char *text, CFStringEncoding encoding) {
    return (CFStringRef)[[NSString alloc] initWithCString:text encoding:foundation_encoding(encoding)];
}

CFIndex CFStringGetLength(CFStringRef string) { return (CFIndex)((NSString *)string).length; }

UniChar CFStringGetCharacterAtIndex(CFStringRef string, CFIndex index) {
    return [(NSString *)string characterAtIndex:(NSUInteger)index];
}

Boolean CFStringGetCString(CFStringRef string, char *buffer, CFIndex size, CFStringEncoding encoding) {
    return size > 0 && [(NSString *)string getCString:buffer
                                            maxLength:(NSUInteger)size
                                             encoding:foundation_encoding(encoding)];
}
