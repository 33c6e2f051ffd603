// Interns keys and splits key paths.
#import "foundation/keyvalue/key.h"
#include "foundation/support/intern_table.h"
#include "foundation/support/memory.h"
#import "foundation/support/raise.h"
#include <objc/objc-internal.h>

// Paths can come from data, so only so many short ones are remembered.
enum { MAX_REMEMBERED_PATHS = 4096, MAX_REMEMBERED_PATH_LENGTH = 256 };

// In a pattern, * stands for the key and ^ for the key with a capital first letter.
static const char *const selector_patterns[KEY_METHOD_COUNT] = {
    [KEY_GET] = "get^",
    [KEY_PLAIN] = "*",
    [KEY_IS] = "is^",
    [KEY_PRIVATE_GET] = "_get^",
    [KEY_PRIVATE] = "_*",
    [KEY_SET] = "set^:",
    [KEY_PRIVATE_SET] = "_set^:",
    [KEY_SET_IS] = "setIs^:",
    [KEY_COUNT] = "countOf^",
    [KEY_OBJECT_AT_INDEX] = "objectIn^AtIndex:",
    [KEY_OBJECTS_AT_INDEXES] = "*AtIndexes:",
    [KEY_ENUMERATOR] = "enumeratorOf^",
    [KEY_MEMBER] = "memberOf^:",
    [KEY_INSERT_AT_INDEX] = "insertObject:in^AtIndex:",
    [KEY_INSERT_AT_INDEXES] = "insert^:atIndexes:",
    [KEY_REMOVE_AT_INDEX] = "removeObjectFrom^AtIndex:",
    [KEY_REMOVE_AT_INDEXES] = "remove^AtIndexes:",
    [KEY_REPLACE_AT_INDEX] = "replaceObjectIn^AtIndex:withObject:",
    [KEY_REPLACE_AT_INDEXES] = "replace^AtIndexes:with^:",
    [KEY_ADD_OBJECT] = "add^Object:",
    [KEY_ADD_OBJECTS] = "add^:",
    [KEY_REMOVE_OBJECT] = "remove^Object:",
    [KEY_REMOVE_OBJECTS] = "remove^:",
    [KEY_INTERSECT] = "intersect^:",
    [KEY_VALIDATE] = "validate^:error:",
    [KEY_DEPENDENCIES] = "keyPathsForValuesAffecting^",
    [KEY_NOTIFIES] = "automaticallyNotifiesObserversOf^",
};
static const char *const ivar_patterns[KEY_IVAR_COUNT] = {"_*", "_is^", "*", "is^"};

// A pattern names the key at most twice. The caller frees the result.
static char *expand(const char *pattern, const char *key) {
    char *name = checked_malloc(strlen(pattern) + 2 * strlen(key) + 1), *end = name;
    for (; *pattern; pattern++) {
        char *start = end;
        if (*pattern == '*' || *pattern == '^')
            end = stpcpy(end, key);
        else
            *end++ = *pattern;
        if (*pattern == '^' && *start >= 'a' && *start <= 'z') *start -= 'a' - 'A';
    }
    *end = '\0';
    return name;
}

static const char *spelling_of(NSString *key, id self, SEL _cmd) {
    if (!key) raise_for_method(NSInvalidArgumentException, self, _cmd, "the key is nil");
    const char *spelling = key.UTF8String;
    if (!spelling) raise_for_method(NSInvalidArgumentException, self, _cmd, "the key is not valid Unicode");
    return spelling;
}

Key *key_named(NSString *name, id self, SEL _cmd) {
    static InternTable keys;
    const char *spelling = spelling_of(name, self, _cmd);
    Key *key = intern_table_find(&keys, spelling);
    if (key) return key;

    Key *created = intern_allocate(sizeof *created);
    created->name = [[NSString alloc] initWithUTF8String:spelling];
    created->is_name = !strchr(spelling, ':');
    for (size_t i = 0; i < KEY_IVAR_COUNT; i++) created->ivar_names[i] = expand(ivar_patterns[i], spelling);
    key = intern_table_add(&keys, spelling, created);
    if (key == created) return key;
    for (size_t i = 0; i < KEY_IVAR_COUNT; i++) free(created->ivar_names[i]);
    [created->name release];
    free(created);
    return key;
}

SEL key_register_selector(Key *key, KeyMethod method) {
    char *name = expand(selector_patterns[method], key->name.UTF8String);
    SEL selector = sel_registerName(name);
    free(name);
    key->selectors[method] = selector;
    return selector;
}

Ivar key_ivar_in(id object, const Key *key) {
    if (_objc_isTaggedPointer(object) || ![[object class] accessInstanceVariablesDirectly]) return NULL;
    Class cls = object_getClass(object);
    for (size_t i = 0; i < KEY_IVAR_COUNT; i++) {
        Ivar ivar = class_getInstanceVariable(cls, key->ivar_names[i]);
        if (ivar && ivar_getOffset(ivar) != 0) return ivar; // The isa is not a plain pointer.
    }
    return NULL;
}

static KeyPath split_anew(NSString *path, const char *spelling, id self, SEL _cmd) {
    size_t keys = 1;
    for (const char *dot = strchr(spelling, '.'); dot; dot = strchr(dot + 1, '.')) keys++;
    if (keys > KEY_PATH_MAX_KEYS)
        raise_for_method(NSInvalidArgumentException, self, _cmd,
                         "the key path has %zu keys, and the limit is %d", keys, KEY_PATH_MAX_KEYS);
    NSUInteger dot = [path rangeOfString:@"." options:NSLiteralSearch].location;
    return (KeyPath){[path substringToIndex:dot], [path substringFromIndex:dot + 1]};
}

KeyPath key_path_split(NSString *path, id self, SEL _cmd) {
    static InternTable paths;
    const char *spelling = spelling_of(path, self, _cmd);
    if (!strchr(spelling, '.')) return (KeyPath){path, nil};
    const KeyPath *known = intern_table_find(&paths, spelling);
    if (known) return *known;

    KeyPath parts = split_anew(path, spelling, self, _cmd);
    size_t length = strlen(spelling);
    bool is_cut_short = length != [path lengthOfBytesUsingEncoding:NSUTF8StringEncoding];
    if (is_cut_short || length > MAX_REMEMBERED_PATH_LENGTH || paths.count >= MAX_REMEMBERED_PATHS)
        return parts;
    KeyPath *kept = intern_allocate(sizeof *kept);
    *kept = (KeyPath){[parts.first retain], [parts.rest retain]};
    if (intern_table_add(&paths, spelling, kept) == kept) return parts;
    [kept->first release];
    [kept->rest release];
    free(kept);
    return parts;
}
