// Strings as slash-separated paths. Only the text is examined, never the file system.
#import "foundation/text/concrete.h"
#import <Foundation/NSArray.h>

// Keeps the slash of the root.
static Text without_trailing_slashes(Text path) {
    while (path.length > 1 && text_at(path, path.length - 1) == '/') path.length--;
    return path;
}

static NSUInteger last_component_start(Text path) {
    NSUInteger start = path.length;
    while (start > 0 && text_at(path, start - 1) != '/') start--;
    return start;
}

// The index of the extension's dot, or the length. A component's leading dot starts no extension.
static NSUInteger extension_dot(Text path) {
    NSUInteger start = last_component_start(path);
    for (NSUInteger index = path.length; index > start + 1; index--)
        if (text_at(path, index - 1) == '.') return index - 1;
    return path.length;
}

static inline bool ends_in_slash(const TextBuffer *path) {
    return path->length > 0 && text_at(buffer_text(path), path->length - 1) == '/';
}

// Joins with one slash, and collapses the component's own runs of slashes.
static void append_component(TextBuffer *path, Text component) {
    if (path->length > 0 && !ends_in_slash(path)) buffer_append_unit(path, '/');
    for (NSUInteger i = 0; i < component.length; i++)
        if (text_at(component, i) != '/' || !ends_in_slash(path))
            buffer_append_unit(path, text_at(component, i));
}

static NSString *joined_path(Text first, Text second) {
    SCOPED_BUFFER(path);
    append_component(&path, first);
    append_component(&path, second);
    return string_with_text(without_trailing_slashes(buffer_text(&path)));
}

@implementation NSString (NSStringPaths)

+ (NSString *)pathWithComponents:(NSArray<NSString *> *)components {
    SCOPED_BUFFER(path);
    for (NSString *component in components) append_component(&path, TEXT_OF(component));
    return string_with_text(without_trailing_slashes(buffer_text(&path)));
}

- (NSArray<NSString *> *)pathComponents {
    Text path = TEXT_OF(self);
    NSMutableArray *components = [NSMutableArray array];
    if (text_peek(path, 0) == '/') [components addObject:@"/"];
    for (NSUInteger start = 0, end = 0; start < path.length; start = ++end) {
        while (end < path.length && text_at(path, end) != '/') end++;
        if (end > start) [components addObject:string_with_text(text_between(path, start, end))];
    }
    if (path.length > 1 && text_at(path, path.length - 1) == '/') [components addObject:@"/"];
    return components;
}

- (BOOL)isAbsolutePath {
    unichar first = text_peek(TEXT_OF(self), 0);
    return first == '/' || first == '~';
}

- (NSString *)lastPathComponent {
    Text path = without_trailing_slashes(TEXT_OF(self));
    return string_with_text(path.length == 1 ? path : text_from(path, last_component_start(path)));
}

- (NSString *)pathExtension {
    Text path = without_trailing_slashes(TEXT_OF(self));
    return string_with_text(text_from(path, MIN(extension_dot(path) + 1, (NSUInteger)path.length)));
}

- (NSString *)stringByDeletingLastPathComponent {
    Text path = without_trailing_slashes(TEXT_OF(self));
    return joined_path(text_between(path, 0, last_component_start(path)), text_ascii(""));
}

- (NSString *)stringByDeletingPathExtension {
    Text path = without_trailing_slashes(TEXT_OF(self));
    return string_with_text(text_between(path, 0, extension_dot(path)));
}

- (const char *)fileSystemRepresentation {
    const char *bytes = self.UTF8String;
    if (!bytes || !*bytes || strlen(bytes) != [self lengthOfBytesUsingEncoding:NSUTF8StringEncoding])
        raise_for_method(NSCharacterConversionException, self, _cmd, "the string cannot be a file name");
    return bytes;
}

- (NSString *)stringByAppendingPathComponent:(NSString *)component {
    return joined_path(TEXT_OF(self), TEXT_OF(component));
}

- (NSString *)stringByAppendingPathExtension:(NSString *)extension {
    require_argument(self, _cmd, extension);
    Text path = without_trailing_slashes(TEXT_OF(self)), suffix = TEXT_OF(extension);
    if (last_component_start(path) == path.length || last_component_start(suffix) > 0) return nil;
    SCOPED_BUFFER(extended);
    buffer_append(&extended, path);
    if (suffix.length > 0) buffer_append_unit(&extended, '.');
    buffer_append(&extended, suffix);
    return string_with_buffer(&extended);
}

- (NSArray<NSString *> *)stringsByAppendingPaths:(NSArray<NSString *> *)paths {
    NSMutableArray *joined = [NSMutableArray array];
    for (NSString *path in paths) [joined addObject:[self stringByAppendingPathComponent:path]];
    return joined;
}

@end
