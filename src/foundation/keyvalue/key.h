// Keys, with the method and ivar names that they stand for, and key paths.
//
// All that is remembered about a key depends on its spelling alone. Whether a class has a method is
// asked of the runtime each time, so a change to a class shows at once.
#pragma once

#import <Foundation/Foundation.h>
#include <objc/runtime.h>

typedef enum {
    // Getters, then setters, in the order in which they are tried.
    KEY_GET,
    KEY_PLAIN,
    KEY_IS,
    KEY_PRIVATE_GET,
    KEY_PRIVATE,
    KEY_SET,
    KEY_PRIVATE_SET,
    KEY_SET_IS,
    // To-many relationships.
    KEY_COUNT,
    KEY_OBJECT_AT_INDEX,
    KEY_OBJECTS_AT_INDEXES,
    KEY_ENUMERATOR,
    KEY_MEMBER,
    KEY_INSERT_AT_INDEX,
    KEY_INSERT_AT_INDEXES,
    KEY_REMOVE_AT_INDEX,
    KEY_REMOVE_AT_INDEXES,
    KEY_REPLACE_AT_INDEX,
    KEY_REPLACE_AT_INDEXES,
    KEY_ADD_OBJECT,
    KEY_ADD_OBJECTS,
    KEY_REMOVE_OBJECT,
    KEY_REMOVE_OBJECTS,
    KEY_INTERSECT,
    // Customisation.
    KEY_VALIDATE,
    KEY_DEPENDENCIES,
    KEY_NOTIFIES,
    KEY_METHOD_COUNT
} KeyMethod;

enum { KEY_IVAR_COUNT = 4, KEY_PATH_MAX_KEYS = 256 };

// There is one Key for each spelling, and it lives for ever.
typedef struct {
    NSString *name;
    bool is_name; // False if a colon would turn its selectors into other methods'.
    char *ivar_names[KEY_IVAR_COUNT];
    _Atomic(SEL) selectors[KEY_METHOD_COUNT]; // Each is registered when first needed.
} Key;

// Raises on behalf of -[self _cmd] if `name` is nil.
Key *key_named(NSString *name, id self, SEL _cmd);

SEL key_register_selector(Key *key, KeyMethod method);

static inline SEL key_selector(Key *key, KeyMethod method) {
    return key->selectors[method] ?: key_register_selector(key, method);
}

// The method's selector if instances of `cls` respond to it, or else NULL.
static inline SEL key_method_in(Class cls, Key *key, KeyMethod method) {
    if (!key->is_name) return NULL;
    SEL selector = key_selector(key, method);
    return class_respondsToSelector(cls, selector) ? selector : NULL;
}

// The ivar for the key, if the object has one and lets it be used.
Ivar key_ivar_in(id object, const Key *key);

typedef struct {
    NSString *first;
    NSString *rest; // nil if the path is one key.
} KeyPath;

// Raises on behalf of -[self _cmd] if the path is nil or too long. The parts last as long as both the
// path and the current autorelease pool.
KeyPath key_path_split(NSString *path, id self, SEL _cmd);
