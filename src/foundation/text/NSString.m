// The abstract NSString and NSMutableString: what follows directly from their primitives.
#import "foundation/text/concrete.h"
#import "foundation/text/format.h"
#import "foundation/text/placeholder.h"
#import "foundation/text/search.h"

static inline void require_index(NSString *self, SEL _cmd, NSUInteger index, NSUInteger length) {
    if (index > length) raise_for_string_index(self, _cmd, index, length);
}

@implementation NSString

// `selkie trace` calls this directly. It sends nothing, and returns the whole length, or -1 for a string
// that could be changing on another thread.
- (long)_selkie_peekUnits:(unichar *)units capacity:(NSUInteger)capacity {
    if (!string_is_immutable(self)) return -1;
    Text text = TEXT_OF(self);
    text_store(text_between(text, 0, MIN((NSUInteger)text.length, capacity)), units, true);
    return (long)text.length;
}

+ (instancetype)allocWithZone:(NSZone *)zone {
    return string_placeholder_for(self) ?: [super allocWithZone:zone];
}

- (NSUInteger)length {
    raise_for_missing_primitive(self, _cmd);
}

- (unichar)characterAtIndex:(NSUInteger)index {
    raise_for_missing_primitive(self, _cmd);
}

- (void)getCharacters:(unichar *)buffer range:(NSRange)range {
    require_string_range(self, _cmd, range, self.length);
    for (NSUInteger i = 0; i < range.length; i++) buffer[i] = [self characterAtIndex:range.location + i];
}

- (void)getCharacters:(unichar *)buffer {
    [self getCharacters:buffer range:NSMakeRange(0, self.length)];
}

- (id)copyWithZone:(NSZone *)zone {
    return string_create(TEXT_OF(self));
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    return mutable_string_create(TEXT_OF(self));
}

- (NSString *)description {
    return self;
}

- (NSUInteger)hash {
    return text_hash(TEXT_OF(self));
}

- (BOOL)isEqual:(id)other {
    if (other == self) return YES;
    if (!string_is_concrete(other) && ![other isKindOfClass:[NSString class]]) return NO;
    return text_equal(TEXT_OF(self), TEXT_OF(other));
}

- (BOOL)isEqualToString:(NSString *)string {
    return [string isKindOfClass:[NSString class]] && text_equal(TEXT_OF(self), TEXT_OF(string));
}

- (NSString *)substringFromIndex:(NSUInteger)index {
    NSUInteger length = self.length;
    require_index(self, _cmd, index, length);
    return string_with_part(self, TEXT_IN_RANGE(NSMakeRange(index, length - index)));
}

- (NSString *)substringToIndex:(NSUInteger)index {
    require_index(self, _cmd, index, self.length);
    return string_with_part(self, TEXT_IN_RANGE(NSMakeRange(0, index)));
}

- (NSString *)substringWithRange:(NSRange)range {
    return string_with_part(self, TEXT_IN_RANGE(range));
}

- (NSString *)stringByAppendingString:(NSString *)string {
    require_argument(self, _cmd, string);
    return [string_create_joined(TEXT_OF(self), TEXT_OF(string)) autorelease];
}

- (NSString *)stringByAppendingFormat:(NSString *)format, ... {
    require_argument(self, _cmd, format);
    SCOPED_BUFFER(formatted);
    BUFFER_APPEND_VARIADIC_FORMAT(&formatted, format);
    return [string_create_joined(TEXT_OF(self), buffer_text(&formatted)) autorelease];
}

- (NSString *)stringByReplacingCharactersInRange:(NSRange)range withString:(NSString *)replacement {
    require_argument(self, _cmd, replacement);
    Text text = TEXT_OF(self);
    require_string_range(self, _cmd, range, text.length);
    SCOPED_BUFFER(result);
    buffer_append(&result, TEXT_OF(replacement));
    return string_with_range_replaced(text, range, &result);
}

- (NSString *)stringByPaddingToLength:(NSUInteger)length
                           withString:(NSString *)padding
                      startingAtIndex:(NSUInteger)index {
    Text text = TEXT_OF(self), pad = TEXT_OF(padding);
    if (length <= text.length) return string_with_text(text_between(text, 0, length));
    require_argument(self, _cmd, padding);
    if (index >= pad.length)
        raise_for_method(NSInvalidArgumentException, self, _cmd, "out of range padIndex");
    SCOPED_BUFFER(result);
    buffer_reserve(&result, length, text.wide || pad.wide);
    buffer_append(&result, text);
    for (; result.length < length; index = 0)
        buffer_append(&result,
                      text_between(pad, index, MIN((NSUInteger)pad.length, index + length - result.length)));
    return string_with_buffer(&result);
}

@end

@implementation NSMutableString

+ (NSMutableString *)stringWithCapacity:(NSUInteger)capacity {
    return [[[self alloc] initWithCapacity:capacity] autorelease];
}

// The capacity is only a hint, and growth is cheap without it.
- (NSMutableString *)initWithCapacity:(NSUInteger)capacity {
    return [self init];
}

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
    raise_for_missing_primitive(self, _cmd);
}

- (void)insertString:(NSString *)string atIndex:(NSUInteger)index {
    [self replaceCharactersInRange:NSMakeRange(index, 0) withString:string];
}

- (void)deleteCharactersInRange:(NSRange)range {
    [self replaceCharactersInRange:range withString:@""];
}

- (void)appendString:(NSString *)string {
    [self replaceCharactersInRange:NSMakeRange(self.length, 0) withString:string];
}

- (void)appendFormat:(NSString *)format, ... {
    require_argument(self, _cmd, format);
    SCOPED_BUFFER(formatted);
    BUFFER_APPEND_VARIADIC_FORMAT(&formatted, format);
    [self appendString:string_with_buffer(&formatted)];
}

- (void)setString:(NSString *)string {
    [self replaceCharactersInRange:NSMakeRange(0, self.length) withString:string];
}

- (NSUInteger)replaceOccurrencesOfString:(NSString *)target
                              withString:(NSString *)replacement
                                 options:(NSStringCompareOptions)options
                                   range:(NSRange)range {
    SCOPED_BUFFER(replaced);
    NSUInteger count = append_with_replacements(&replaced, self, _cmd, range, target, replacement, options);
    if (count > 0) [self replaceCharactersInRange:range withString:string_with_buffer(&replaced)];
    return count;
}

@end
