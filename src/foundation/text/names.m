// Between strings and the runtime's names for classes, selectors and protocols. nil maps to nil.
#import "foundation/text/concrete.h"
#import "foundation/text/encoding.h"
#import <objc/runtime.h>

// The name in UTF-8, or NULL if no C string can spell it. Short ASCII is terminated in `storage`,
// so that a look-up leaves nothing in the autorelease pool.
static const char *c_name(NSString *name, TextBuffer *storage) {
    if (!name) return NULL;
    buffer_append(storage, TEXT_OF(name));
    for (NSUInteger i = 0; i < storage->length; i++)
        if (text_at(buffer_text(storage), i) == '\0') return NULL;
    if (storage->wide) return name.UTF8String;
    buffer_append_unit(storage, '\0');
    return storage->units;
}

NSString *NSStringFromSelector(SEL selector) {
    return selector ? string_with_utf8(sel_getName(selector)) : nil;
}

NSString *NSStringFromClass(Class cls) { return cls ? string_with_utf8(class_getName(cls)) : nil; }

NSString *NSStringFromProtocol(Protocol *protocol) {
    return protocol ? string_with_utf8(protocol_getName(protocol)) : nil;
}

SEL NSSelectorFromString(NSString *name) {
    SCOPED_BUFFER(storage);
    const char *bytes = c_name(name, &storage);
    return bytes ? sel_registerName(bytes) : NULL;
}

Class NSClassFromString(NSString *name) {
    SCOPED_BUFFER(storage);
    const char *bytes = c_name(name, &storage);
    return bytes ? objc_lookUpClass(bytes) : Nil;
}

Protocol *NSProtocolFromString(NSString *name) {
    SCOPED_BUFFER(storage);
    const char *bytes = c_name(name, &storage);
    return bytes ? objc_getProtocol(bytes) : nil;
}
