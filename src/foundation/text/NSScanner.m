// NSScanner. Every scan is a reader that says how many units it takes from the unscanned text;
// `scan` does the skipping and the moving for all of them.
#import "foundation/support/references.h"

#import <Foundation/NSScanner.h>

#import "foundation/text/character_table.h"
#import "foundation/text/concrete.h"
#import "foundation/text/numbers.h"
#import "foundation/text/search.h"
#import <Foundation/NSCharacterSet.h>

// The text is always a concrete, immutable string, and the location never passes its end.
@implementation NSScanner {
    NSString *_string;
}

static Text unskipped_text(NSScanner *self, SEL _cmd, Text whole) {
    Text rest = text_from(whole, self->_scanLocation);
    if (!self->_charactersToBeSkipped) return rest;
    return text_from(
        rest, text_span(rest, required_character_table(self, _cmd, self->_charactersToBeSkipped), true));
}

static inline BOOL scan(NSScanner *self, SEL _cmd, NSString **scanned,
                        NSUInteger(NS_NOESCAPE ^ read)(Text rest)) {
    Text whole = TEXT_OF(self->_string), rest = unskipped_text(self, _cmd, whole);
    NSUInteger count = read(rest);
    if (count == 0) return NO;
    if (scanned) *scanned = string_with_text(text_between(rest, 0, count));
    self->_scanLocation = whole.length - rest.length + count;
    return YES;
}

static NSStringCompareOptions search_options(NSScanner *self) {
    return self->_caseSensitive ? 0 : NSCaseInsensitiveSearch;
}

// Digits in `base`, after `prefix_length` units that count only if digits follow.
static NSUInteger read_unsigned(Text text, NSUInteger prefix_length, unsigned base,
                                unsigned long long *result) {
    unsigned long long value;
    NSUInteger count = text_read_digits(text_from(text, prefix_length), base, &value);
    if (count > 0 && result) *result = value;
    return count > 0 ? prefix_length + count : 0;
}

+ (instancetype)scannerWithString:(NSString *)string {
    return [[[self alloc] initWithString:string] autorelease];
}

- (instancetype)init {
    return [self initWithString:@""];
}

- (instancetype)initWithString:(NSString *)string {
    self = [super init];
    if (!self) return nil;
    _string = [[NSString alloc] initWithString:string ?: @""];
    _charactersToBeSkipped = [NSCharacterSet.whitespaceAndNewlineCharacterSet retain];
    return self;
}

STRONG_REFERENCES(_string, _charactersToBeSkipped)

- (void)dealloc {
    [_string release];
    [_charactersToBeSkipped release];
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
    NSScanner *copy = [[self.class allocWithZone:zone] initWithString:_string];
    copy.scanLocation = _scanLocation;
    copy.charactersToBeSkipped = _charactersToBeSkipped;
    copy.caseSensitive = _caseSensitive;
    return copy;
}

- (NSString *)string {
    return _string;
}

- (void)setScanLocation:(NSUInteger)location {
    if (location > _string.length) raise_for_string_index(self, _cmd, location, _string.length);
    _scanLocation = location;
}

- (BOOL)isAtEnd {
    return unskipped_text(self, _cmd, TEXT_OF(_string)).length == 0;
}

- (BOOL)scanLongLong:(long long *)result {
    return scan(self, _cmd, NULL, ^(Text rest) {
        long long value;
        NSUInteger count = text_read_integer(rest, &value);
        if (count > 0 && result) *result = value;
        return count;
    });
}

- (BOOL)scanInteger:(NSInteger *)result {
    long long value;
    if (![self scanLongLong:&value]) return NO;
    if (result) *result = value;
    return YES;
}

- (BOOL)scanInt:(int *)result {
    long long value;
    if (![self scanLongLong:&value]) return NO;
    if (result) *result = saturate_to_int(value);
    return YES;
}

- (BOOL)scanUnsignedLongLong:(unsigned long long *)result {
    return scan(self, _cmd, NULL,
                ^(Text rest) { return read_unsigned(rest, text_peek(rest, 0) == '+', 10, result); });
}

- (BOOL)scanHexLongLong:(unsigned long long *)result {
    return scan(self, _cmd, NULL, ^(Text rest) {
        return (text_has_hex_prefix(rest, 0) ? read_unsigned(rest, 2, 16, result) : 0)
                   ?: read_unsigned(rest, 0, 16, result);
    });
}

- (BOOL)scanHexInt:(unsigned *)result {
    unsigned long long value;
    if (![self scanHexLongLong:&value]) return NO;
    if (result) *result = (unsigned)MIN(value, UINT_MAX);
    return YES;
}

- (BOOL)scanDouble:(double *)result {
    return scan(self, _cmd, NULL, ^(Text rest) { return text_read_double(rest, result ?: &(double){0}); });
}

- (BOOL)scanHexDouble:(double *)result {
    return scan(self, _cmd, NULL,
                ^(Text rest) { return text_read_hex_double(rest, result ?: &(double){0}); });
}

- (BOOL)scanFloat:(float *)result {
    double value;
    if (![self scanDouble:&value]) return NO;
    if (result) *result = (float)value;
    return YES;
}

- (BOOL)scanHexFloat:(float *)result {
    double value;
    if (![self scanHexDouble:&value]) return NO;
    if (result) *result = (float)value;
    return YES;
}

- (BOOL)scanString:(NSString *)string intoString:(NSString **)result {
    require_argument(self, _cmd, string);
    return scan(self, _cmd, result, ^(Text rest) {
        return text_find(rest, TEXT_OF(string), search_options(self) | NSAnchoredSearch).length;
    });
}

- (BOOL)scanUpToString:(NSString *)string intoString:(NSString **)result {
    require_argument(self, _cmd, string);
    return scan(self, _cmd, result, ^NSUInteger(Text rest) {
        NSRange found = text_find(rest, TEXT_OF(string), search_options(self));
        return found.length > 0 ? found.location : rest.length;
    });
}

- (BOOL)scanCharactersFromSet:(NSCharacterSet *)set intoString:(NSString **)result {
    const CharacterTable *table = required_character_table(self, _cmd, set);
    return scan(self, _cmd, result, ^(Text rest) { return text_span(rest, table, true); });
}

- (BOOL)scanUpToCharactersFromSet:(NSCharacterSet *)set intoString:(NSString **)result {
    const CharacterTable *table = required_character_table(self, _cmd, set);
    return scan(self, _cmd, result, ^(Text rest) { return text_span(rest, table, false); });
}

@end
