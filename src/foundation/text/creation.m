// Creating strings. Every initialiser reduces its input to a Text and ends in init_with_text, which
// alone knows whether the receiver is a placeholder or an instance of a user's subclass.
#import "foundation/support/ancestry.h"
#import "foundation/support/memory.h"
#import "foundation/support/singleton.h"
#import "foundation/text/concrete.h"
#import "foundation/text/encoding.h"
#import "foundation/text/format.h"
#import "foundation/text/placeholder.h"
#import <Foundation/NSData.h>
#import <objc/runtime.h>

@interface NSPlaceholderString : NSString
@end

@interface NSPlaceholderMutableString : NSMutableString
@end

DECLARE_CLASS_SYMBOL(NSPlaceholderString);
DECLARE_CLASS_SYMBOL(NSPlaceholderMutableString);
static Singleton immutable_placeholder = {&CLASS_SYMBOL(NSPlaceholderString)};
static Singleton mutable_placeholder = {&CLASS_SYMBOL(NSPlaceholderMutableString)};

id string_placeholder_for(Class cls) {
    if (cls == [NSString class]) return (id)&immutable_placeholder;
    return cls == [NSMutableString class] ? (id)&mutable_placeholder : nil;
}

// Hands the text to whichever way in the subclass has.
static id init_subclass(NS_RELEASES_ARGUMENT id self, SEL _cmd, Text text) NS_RETURNS_RETAINED {
    SEL funnel = @selector(initWithCharactersNoCopy:length:freeWhenDone:);
    if (_cmd != funnel && overrides_method(object_getClass(self), [NSString class], funnel)) {
        unichar *units = checked_malloc(text.length * sizeof(unichar));
        text_store(text, units, true);
        return [self initWithCharactersNoCopy:units length:text.length freeWhenDone:YES];
    }
    if (![self isKindOfClass:[NSMutableString class]])
        raise_for_missing_primitive([self autorelease], funnel);
    self = [self init];
    [self setString:string_with_text(text)];
    return self;
}

static inline id init_with_text(NS_RELEASES_ARGUMENT id self, SEL _cmd, Text text) NS_RETURNS_RETAINED {
    if (self == (id)&immutable_placeholder) return string_create(text);
    if (self == (id)&mutable_placeholder) return mutable_string_create(text);
    return init_subclass(self, _cmd, text);
}

static id init_with_bytes(NS_RELEASES_ARGUMENT id self, SEL _cmd, const void *bytes, NSUInteger length,
                          NSStringEncoding encoding) NS_RETURNS_RETAINED {
    NSString *decoded = string_create_decoded(bytes, length, encoding);
    if (self == (id)&immutable_placeholder) return decoded;
    if (decoded) return init_with_text(self, _cmd, TEXT_OF([decoded autorelease]));
    [self release];
    return nil;
}

static inline void require_c_string(id self, SEL _cmd, const char *bytes) {
    if (!bytes) raise_for_method(NSInvalidArgumentException, self, _cmd, "NULL cString");
}

// +alloc without its detour through the runtime, for the two classes that everyone uses.
static inline id allocate(Class cls) NS_RETURNS_RETAINED {
    return string_placeholder_for(cls) ?: [cls alloc];
}

@implementation NSString (NSStringCreation)

+ (instancetype)string {
    return [[allocate(self) init] autorelease];
}

+ (instancetype)stringWithString:(NSString *)string {
    return [[allocate(self) initWithString:string] autorelease];
}

+ (instancetype)stringWithCharacters:(const unichar *)characters length:(NSUInteger)length {
    return [[allocate(self) initWithCharacters:characters length:length] autorelease];
}

+ (instancetype)stringWithUTF8String:(const char *)bytes {
    require_c_string(self, _cmd, bytes);
    return [[allocate(self) initWithUTF8String:bytes] autorelease];
}

+ (instancetype)stringWithCString:(const char *)bytes encoding:(NSStringEncoding)encoding {
    require_c_string(self, _cmd, bytes);
    return [[allocate(self) initWithCString:bytes encoding:encoding] autorelease];
}

+ (instancetype)stringWithFormat:(NSString *)format, ... {
    va_list arguments;
    va_start(arguments, format);
    NSString *string = [allocate(self) initWithFormat:format arguments:arguments];
    va_end(arguments);
    return [string autorelease];
}

- (instancetype)initWithString:(NSString *)string {
    require_argument(self, _cmd, string);
    if (self == (id)&immutable_placeholder && string_is_immutable(string)) return [string retain];
    return init_with_text(self, _cmd, TEXT_OF(string));
}

- (instancetype)initWithCharacters:(const unichar *)characters length:(NSUInteger)length {
    return init_with_text(self, _cmd, length ? text_wide(characters, length) : text_ascii(""));
}

- (instancetype)initWithCharactersNoCopy:(unichar *)characters
                                  length:(NSUInteger)length
                            freeWhenDone:(BOOL)freeBuffer {
    self = init_with_text(self, _cmd, length ? text_wide(characters, length) : text_ascii(""));
    if (freeBuffer) free(characters);
    return self;
}

- (instancetype)initWithUTF8String:(const char *)bytes {
    require_c_string(self, _cmd, bytes);
    return init_with_bytes(self, _cmd, bytes, strlen(bytes), NSUTF8StringEncoding);
}

- (instancetype)initWithCString:(const char *)bytes encoding:(NSStringEncoding)encoding {
    require_c_string(self, _cmd, bytes);
    return init_with_bytes(self, _cmd, bytes, strlen(bytes), encoding);
}

- (instancetype)initWithBytes:(const void *)bytes
                       length:(NSUInteger)length
                     encoding:(NSStringEncoding)encoding {
    return init_with_bytes(self, _cmd, bytes, length, encoding);
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                           encoding:(NSStringEncoding)encoding
                       freeWhenDone:(BOOL)freeBuffer {
    self = init_with_bytes(self, _cmd, bytes, length, encoding);
    if (self && freeBuffer) free(bytes); // after a failure the bytes are still the caller's
    return self;
}

- (instancetype)initWithData:(NSData *)data encoding:(NSStringEncoding)encoding {
    return init_with_bytes(self, _cmd, data.bytes, data.length, encoding);
}

- (instancetype)initWithFormat:(NSString *)format, ... {
    va_list arguments;
    va_start(arguments, format);
    self = [self initWithFormat:format arguments:arguments];
    va_end(arguments);
    return self;
}

- (instancetype)initWithFormat:(NSString *)format arguments:(va_list)arguments {
    require_argument(self, _cmd, format);
    SCOPED_BUFFER(formatted);
    buffer_append_format(&formatted, format, arguments);
    return init_with_text(self, _cmd, buffer_text(&formatted));
}

@end

@implementation NSPlaceholderString

- (instancetype)init {
    return init_with_text([super init], _cmd, text_ascii(""));
}

SINGLETON_METHODS

@end

@implementation NSPlaceholderMutableString

- (instancetype)init {
    return init_with_text([super init], _cmd, text_ascii(""));
}

SINGLETON_METHODS

@end
