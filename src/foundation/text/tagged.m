// NSTaggedPointerString: a short ASCII string held in the pointer, so that it costs no allocation
// and no counting.
//
// The payload's low four bits are the length, and the characters follow from the first upwards: up
// to 7 as bytes, up to 9 as six-bit indexes into ALPHABET, or up to 11 as five-bit ones. These are
// the strings that a Mac tags. A text has one encoding, so equal tagged strings are equal pointers.
#import "foundation/text/concrete.h"

#import "foundation/support/memory.h"
#import <objc/objc-internal.h>
#include <endian.h>
#include <stdatomic.h>

enum { LENGTH_BITS = 4, MAX_AS_BYTES = 7, MAX_IN_SIX_BITS = 9, MAX_TAGGED = 11, NOT_IN_ALPHABET = 0xFF };

static const char ALPHABET[] = "eilotrm.apdnsIc ufkMShjTRxgC4013bDNvwyUL2O856P-B79AFKEWV_zGJ/HYX";

// Both are written by +initialize, the flag last.
static uint8_t alphabet_index[ASCII_LIMIT];
static atomic_bool registered;

@interface NSTaggedPointerString : NSString
@end

static inline unsigned bits_per_index(NSUInteger length) { return length <= MAX_IN_SIX_BITS ? 6 : 5; }

NSString *tagged_string_create(Text ascii) {
    if (ascii.length > MAX_TAGGED || !_objc_taggedPointersEnabled()) return nil;
    if (!atomic_load_explicit(&registered, memory_order_acquire)) [NSTaggedPointerString class];
    uintptr_t packed = 0;
    if (ascii.length <= MAX_AS_BYTES) {
        for (NSUInteger i = ascii.length; i-- > 0;) packed = packed << CHAR_BIT | text_at(ascii, i);
    } else {
        unsigned bits = bits_per_index(ascii.length);
        for (NSUInteger i = ascii.length; i-- > 0;) {
            unsigned index = alphabet_index[text_at(ascii, i)];
            if (index >> bits) return nil;
            packed = packed << bits | index;
        }
    }
    return _objc_makeTaggedPointer(OBJC_TAG_NSString, packed << LENGTH_BITS | ascii.length);
}

static inline NSUInteger tagged_length(NSString *string) {
    return _objc_getTaggedPointerValue(string) & ((1U << LENGTH_BITS) - 1);
}

Text tagged_string_text(NSString *string, TextScratch *scratch) {
    NSUInteger length = tagged_length(string);
    uint64_t packed = _objc_getTaggedPointerValue(string) >> LENGTH_BITS;
    if (length <= MAX_AS_BYTES) {
        packed = htole64(packed);
        memcpy(scratch->units, &packed, sizeof packed);
    } else {
        unsigned bits = bits_per_index(length);
        for (NSUInteger i = 0; i < length; i++, packed >>= bits)
            scratch->units[i] = ALPHABET[packed & ((1U << bits) - 1)];
    }
    return text_narrow(scratch->units, length);
}

@implementation NSTaggedPointerString

+ (void)initialize {
    if (self != [NSTaggedPointerString class] || !_objc_taggedPointersEnabled()) return;
    memset(alphabet_index, NOT_IN_ALPHABET, sizeof alphabet_index);
    for (uint8_t i = 0; ALPHABET[i]; i++) alphabet_index[(uint8_t)ALPHABET[i]] = i;
    _objc_registerTaggedPointerClass(OBJC_TAG_NSString, self);
    atomic_store_explicit(&registered, true, memory_order_release);
}

+ (instancetype)allocWithZone:(NSZone *)zone {
    return (id)[NSString allocWithZone:zone];
}

- (NSUInteger)length {
    return tagged_length(self);
}

- (unichar)characterAtIndex:(NSUInteger)index {
    TextScratch scratch;
    Text text = tagged_string_text(self, &scratch);
    if (index >= text.length) raise_for_string_index(self, _cmd, index, text.length);
    return text_at(text, index);
}

- (void)getCharacters:(unichar *)buffer range:(NSRange)range {
    text_store(TEXT_IN_RANGE(range), buffer, true);
}

- (const char *)UTF8String {
    TextScratch *scratch = autoreleased_bytes(sizeof *scratch);
    return tagged_string_text(self, scratch).units;
}

- (NSUInteger)hash {
    TextScratch scratch;
    return text_hash(tagged_string_text(self, &scratch));
}

- (BOOL)isEqual:(id)other {
    return _objc_isTaggedPointer(other) ? other == self : [super isEqual:other];
}

- (BOOL)isEqualToString:(NSString *)other {
    return _objc_isTaggedPointer(other) ? other == self : [super isEqual:other];
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

@end
