// __NSCFString and __NSCFConstantString. As on a Mac, both descend from NSMutableString, and a flag
// says whether an instance may change.
//
// The ivars are exactly the 32 bytes that clang emits for a literal; the cached hash sits in their
// padding, and racing threads store the same value there. Narrow units are followed by a NUL,
// unless they are mutable or shared.
#import "foundation/text/concrete.h"

#import "foundation/support/references.h"
#import "foundation/support/memory.h"
#import "foundation/support/singleton.h"
#import "foundation/text/encoding.h"
#import "foundation/text/format.h"
#import "foundation/text/search.h"
#import <objc/objc-internal.h>
#import <objc/runtime.h>
#include <stdatomic.h>

enum {
    MUTABLE = 0x01, // clear in the compiler's flags, 0x7c8 and 0x7d0
    SHARED = 0x02,  // the units lie in another string, to which the object's tail holds a reference
    WIDE = 0x10,    // the compiler's mark of UTF-16
};

// A long substring shares its source's units if it keeps no more than four times its own size alive.
// Cutting a string down step by step then takes linear time.
enum { MIN_SHARED_LENGTH = 256, MAX_SHARING_WASTE = 4 };

typedef struct {
    TextBuffer buffer;
    unichar first_storage[24];
} MutableStorage;

@interface __NSCFString : NSMutableString {
  @package
    uint32_t _flags;
    _Atomic uint32_t _hash;
    void *_contents;    // the units, or the TextBuffer of a mutable string
    NSUInteger _length; // or how often a mutable string has been edited
}
@end

@interface __NSCFConstantString : __NSCFString
@end

// clang points the isa of every literal at this symbol.
__asm__(".globl __CFConstantStringClassReference\n"
        ".set __CFConstantStringClassReference, \"OBJC_CLASS_$___NSCFConstantString\"");

DECLARE_CLASS_SYMBOL(__NSCFString);
DECLARE_CLASS_SYMBOL(__NSCFConstantString);

static inline bool has_stored_text(id string) {
    void *cls = object_getClass(string);
    return cls == &CLASS_SYMBOL(__NSCFString) || cls == &CLASS_SYMBOL(__NSCFConstantString);
}

static inline bool is_tagged_string(id string) {
    return _objc_isTaggedPointer(string) && _objc_getTaggedPointerTag(string) == OBJC_TAG_NSString;
}

bool string_is_concrete(id string) { return is_tagged_string(string) || has_stored_text(string); }

bool string_is_immutable(id string) {
    return is_tagged_string(string) ||
           (has_stored_text(string) && !(((__NSCFString *)string)->_flags & MUTABLE));
}

static inline Text stored_text(__NSCFString *string) {
    if (string->_flags & MUTABLE) return buffer_text(string->_contents);
    return (Text){string->_contents, string->_length, (string->_flags & WIDE) != 0};
}

static __attribute__((noinline)) Text copy_foreign_text(NSString *string, NSRange range) {
    if (range.length == 0) return text_ascii("");
    unichar *units = autoreleased_bytes(range.length * sizeof(unichar));
    [string getCharacters:units range:range];
    return text_wide(units, range.length);
}

Text string_text(NSString *string, TextScratch *scratch) {
    if (is_tagged_string(string)) return tagged_string_text(string, scratch);
    if (has_stored_text(string)) return stored_text((__NSCFString *)string);
    return copy_foreign_text(string, NSMakeRange(0, string.length));
}

Text string_text_in_range(NSString *self, SEL _cmd, NSRange range, TextScratch *scratch) {
    if (!string_is_concrete(self)) {
        require_string_range(self, _cmd, range, self.length);
        return copy_foreign_text(self, range);
    }
    Text text = string_text(self, scratch);
    require_string_range(self, _cmd, range, text.length);
    return text_slice(text, range);
}

NSRange string_find_near(NSString *self, SEL _cmd, NSRange bounds, NSRange focus,
                         NS_NOESCAPE TextFinder find) {
    enum { FIRST_REACH = 32, MARGIN = 2 }; // The margin holds a whole character.
    if (string_is_concrete(self))
        return offset_by(find(TEXT_IN_RANGE(bounds), bounds.location), bounds.location);
    require_string_range(self, _cmd, bounds, self.length);
    for (NSUInteger reach = FIRST_REACH;; reach *= 2) {
        NSUInteger start = focus.location - MIN(reach, focus.location - bounds.location);
        NSUInteger end = MIN(NSMaxRange(focus) + reach, NSMaxRange(bounds));
        NSRange found =
            offset_by(find(copy_foreign_text(self, NSMakeRange(start, end - start)), start), start);
        bool is_found = found.location != NSNotFound;
        if ((start == bounds.location || (is_found && found.location >= start + MARGIN)) &&
            (end == NSMaxRange(bounds) || (is_found && NSMaxRange(found) + MARGIN <= end)))
            return found;
    }
}

NSUInteger string_version(NSString *string) {
    return is_tagged_string(string) ? 0 : ((__NSCFString *)string)->_length;
}

static inline void *tail_of(__NSCFString *string) { return &string->_length + 1; }

static __NSCFString *allocate_string(uint32_t flags, size_t extra) NS_RETURNS_RETAINED {
    __NSCFString *string = checked_instance((Class)&CLASS_SYMBOL(__NSCFString), extra);
    string->_flags = flags;
    string->_contents = tail_of(string);
    return string;
}

static __NSCFString *allocate_immutable(NSUInteger length, bool wide) NS_RETURNS_RETAINED {
    __NSCFString *string = allocate_string(wide ? WIDE : 0, wide ? length * sizeof(unichar) : length + 1);
    string->_length = length;
    return string;
}

NSString *string_create(Text text) {
    if (text.length == 0) return @"";
    bool wide = !text_is_ascii(text);
    NSString *tagged = wide ? nil : tagged_string_create(text);
    if (tagged) return tagged;
    __NSCFString *string = allocate_immutable(text.length, wide);
    text_store(text, string->_contents, wide);
    return string;
}

NSString *string_create_joined(Text first, Text second) {
    if (first.length == 0 || second.length == 0) return string_create(first.length ? first : second);
    bool wide = !text_is_ascii(first) || !text_is_ascii(second);
    __NSCFString *string = allocate_immutable(first.length + second.length, wide);
    text_store(first, string->_contents, wide);
    text_store(second, (char *)string->_contents + ((size_t)first.length << wide), wide);
    return string;
}

NSString *string_with_part(NSString *string, Text part) {
    if (part.length < MIN_SHARED_LENGTH || !string_is_immutable(string)) return string_with_text(part);
    __NSCFString *owner = (__NSCFString *)string;
    if (owner->_flags & SHARED) owner = *(__NSCFString **)tail_of(owner);
    if (part.length < owner->_length / MAX_SHARING_WASTE) return string_with_text(part);
    __NSCFString *substring = allocate_string(SHARED | (part.wide ? WIDE : 0), sizeof owner);
    *(__NSCFString **)tail_of(substring) = [owner retain];
    substring->_contents = (void *)part.units;
    substring->_length = part.length;
    return [substring autorelease];
}

NSString *string_create_wide(NSUInteger length, unichar **units) {
    __NSCFString *string = allocate_immutable(length, true);
    *units = string->_contents;
    return string;
}

NSMutableString *mutable_string_create(Text text) {
    __NSCFString *string = allocate_string(MUTABLE, sizeof(MutableStorage));
    MutableStorage *storage = string->_contents;
    storage->buffer = buffer_on(storage->first_storage, sizeof storage->first_storage);
    buffer_append(&storage->buffer, text);
    return string;
}

static inline TextBuffer *buffer_to_edit(__NSCFString *self, SEL _cmd, id argument) {
    if (!(self->_flags & MUTABLE))
        [NSException raise:NSInvalidArgumentException
                    format:@"Attempt to mutate immutable object with %s", sel_getName(_cmd)];
    if (!argument) raise_for_method_unstarred(NSInvalidArgumentException, self, _cmd, "nil argument");
    self->_length++;
    return self->_contents;
}

static inline void require_in_bounds(__NSCFString *self, SEL _cmd, NSRange range, NSUInteger length) {
    if (!range_fits(range, length))
        raise_for_method_unstarred(NSRangeException, self, _cmd, "Range or index out of bounds");
}

static void replace(__NSCFString *self, SEL _cmd, NSRange range, NSString *string) {
    TextBuffer *buffer = buffer_to_edit(self, _cmd, string);
    require_in_bounds(self, _cmd, range, buffer->length);
    buffer_replace(buffer, range, TEXT_OF(string));
}

static inline BOOL equals_string(__NSCFString *self, NSString *other) {
    return other == self || (other && text_equal(stored_text(self), TEXT_OF(other)));
}

@implementation __NSCFString

// `[[string class] alloc]` must give something that can be initialised.
+ (instancetype)allocWithZone:(NSZone *)zone {
    return (id)[NSMutableString allocWithZone:zone];
}

STRONG_REFERENCES(_flags &SHARED ? *(id *)tail_of(self) : nil)

- (void)dealloc {
    if (_flags & MUTABLE) buffer_destroy(_contents);
    if (_flags & SHARED) [*(__NSCFString **)tail_of(self) release];
    [super dealloc];
}

- (NSUInteger)length {
    return stored_text(self).length;
}

- (unichar)characterAtIndex:(NSUInteger)index {
    Text text = stored_text(self);
    require_in_bounds(self, _cmd, NSMakeRange(index, 1), text.length);
    return text_at(text, index);
}

- (void)getCharacters:(unichar *)buffer range:(NSRange)range {
    Text text = stored_text(self);
    require_string_range(self, _cmd, range, text.length);
    if (range.length > 0) text_store(text_slice(text, range), buffer, true);
}

- (const char *)UTF8String {
    return _flags & (MUTABLE | SHARED | WIDE) ? text_c_string(stored_text(self), NSUTF8StringEncoding, 0)
                                              : _contents;
}

- (NSUInteger)hash {
    uint32_t hash = atomic_load_explicit(&_hash, memory_order_relaxed);
    if (hash) return hash;
    hash = text_hash(stored_text(self));
    if (!(_flags & MUTABLE)) atomic_store_explicit(&_hash, hash, memory_order_relaxed);
    return hash;
}

- (BOOL)isEqual:(id)other {
    return string_is_concrete(other) ? equals_string(self, other) : [super isEqual:other];
}

- (BOOL)isEqualToString:(NSString *)other {
    return string_is_concrete(other) ? equals_string(self, other) : [super isEqual:other];
}

- (id)copyWithZone:(NSZone *)zone {
    return _flags & MUTABLE ? string_create(stored_text(self)) : [self retain];
}

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
    replace(self, _cmd, range, string);
}

- (void)insertString:(NSString *)string atIndex:(NSUInteger)index {
    replace(self, _cmd, NSMakeRange(index, 0), string);
}

- (void)deleteCharactersInRange:(NSRange)range {
    replace(self, _cmd, range, @"");
}

- (void)setString:(NSString *)string {
    replace(self, _cmd, text_range(stored_text(self)), string);
}

- (void)appendString:(NSString *)string {
    buffer_append(buffer_to_edit(self, _cmd, string), TEXT_OF(string));
}

- (void)appendFormat:(NSString *)format, ... {
    TextBuffer *buffer = buffer_to_edit(self, _cmd, format);
    // An argument may be the receiver, or may raise, so the receiver changes only at the end.
    SCOPED_BUFFER(formatted);
    BUFFER_APPEND_VARIADIC_FORMAT(&formatted, format);
    buffer_append(buffer, buffer_text(&formatted));
}

@end

@implementation __NSCFConstantString
SINGLETON_METHODS
@end
