// Key-value coding on NSObject: the search for a key's accessor or ivar, and key paths.
#import "foundation/invocation/signature.h"
#import "foundation/keyvalue/boxing.h"
#import "foundation/keyvalue/observers.h"
#import "foundation/keyvalue/relationship.h"
#include "foundation/support/memory.h"
#include <objc/message.h>

NSExceptionName const NSUndefinedKeyException = @"NSUnknownKeyException";

// An accessor is a method whose value is in the given slot of its frame.
enum { GETTER_SLOT = 0, SETTER_SLOT = 3 };

// The signature of an accessor whose value needs boxing, or NULL if it is an object. So it is taken to
// be when the types are missing, as they often are for methods added at run time.
static Signature *boxing_signature(Class cls, SEL accessor, size_t slot) {
    const char *types = method_getTypeEncoding(class_getInstanceMethod(cls, accessor));
    if (!types || (slot == GETTER_SLOT && is_object_kind(*types))) return NULL;
    Signature *signature = signature_for_types(types);
    if (!signature || !signature_is_of_method(signature) || slot >= signature->count) return NULL;
    return is_object_kind(signature->types[slot].kind) ? NULL : signature;
}

// Calls a getter, or a setter with `box`, converting the value.
static id call_boxed(id object, SEL accessor, Signature *signature, size_t slot, id box) {
    signature_require_callable(signature);
    _Alignas(CALL_SLOT_ALIGNMENT) char frame[signature->plan.frame_size];
    memset(frame, 0, sizeof frame);
    *(id *)(frame + signature->slots[1].offset) = object;
    *(SEL *)(frame + signature->slots[2].offset) = accessor;
    const SignatureType *type = &signature->types[slot];
    char *value = frame + signature->slots[slot].offset;
    if (slot == SETTER_SLOT) unbox_value(box, value, type->kind, type->encoding, type->size);
    call_plan_call(&signature->plan, signature->plan.messenger, frame);
    return slot == GETTER_SLOT ? box_value(value, type->kind, type->encoding) : nil;
}

static bool get_through_accessor(id object, Key *key, id *value) {
    Class cls = object_getClass(object);
    for (KeyMethod method = KEY_GET; method <= KEY_PRIVATE; method++) {
        SEL getter = key_method_in(cls, key, method);
        if (!getter) continue;
        Signature *signature = boxing_signature(cls, getter, GETTER_SLOT);
        if (signature && !is_boxable_kind(signature->types[GETTER_SLOT].kind)) continue;
        *value = signature ? call_boxed(object, getter, signature, GETTER_SLOT, nil)
                           : ((id(*)(id, SEL))objc_msgSend)(object, getter);
        return true;
    }
    return false;
}

static bool set_through_accessor(id object, Key *key, id value) {
    Class cls = object_getClass(object);
    for (KeyMethod method = KEY_SET; method <= KEY_SET_IS; method++) {
        SEL setter = key_method_in(cls, key, method);
        if (!setter) continue;
        Signature *signature = boxing_signature(cls, setter, SETTER_SLOT);
        if (signature && !is_boxable_kind(signature->types[SETTER_SLOT].kind)) continue;
        if (!signature)
            ((void (*)(id, SEL, id))objc_msgSend)(object, setter, value);
        else if (value)
            call_boxed(object, setter, signature, SETTER_SLOT, value);
        else
            [object setNilValueForKey:key->name];
        return true;
    }
    return false;
}

// Finds the key's ivar and its type, unless that is one that cannot be coded.
static Ivar codable_ivar(id object, Key *key, struct selkie_type *type) {
    Ivar ivar = key_ivar_in(object, key);
    const char *encoding = ivar_getTypeEncoding(ivar);
    if (!encoding) return NULL;
    type->kind = *encoding;
    if (is_object_kind(type->kind)) return ivar;
    bool codable = selkie_type_parse(encoding, type) && is_boxable_kind(type->kind) &&
                   type->layout == SELKIE_LAYOUT_EXACT;
    return codable ? ivar : NULL;
}

// An ivar's encoding names the fields of its structs, and an NSValue's must not.
static const char *without_field_names(const char *encoding) {
    if (!strchr(encoding, '"')) return encoding;
    char *plain = autoreleased_bytes(strlen(encoding) + 1), *end = plain;
    bool quoted = false;
    for (; *encoding; encoding++) {
        if (*encoding == '"')
            quoted = !quoted;
        else if (!quoted)
            *end++ = *encoding;
    }
    return plain;
}

static bool get_from_ivar(id object, Key *key, id *value) {
    struct selkie_type type;
    Ivar ivar = codable_ivar(object, key, &type);
    if (!ivar) return false;
    if (is_object_kind(type.kind))
        *value = object_getIvar(object, ivar);
    else
        *value = box_value((char *)object + ivar_getOffset(ivar), type.kind, without_field_names(type.start));
    return true;
}

static bool set_in_ivar(id object, Key *key, id value) {
    struct selkie_type type;
    Ivar ivar = codable_ivar(object, key, &type);
    if (!ivar) return false;
    if (!value && !is_object_kind(type.kind)) {
        [object setNilValueForKey:key->name];
        return true;
    }
    bool notifies = notifies_automatically(object, key);
    if (notifies) [object willChangeValueForKey:key->name];
    if (is_object_kind(type.kind))
        object_setIvarWithStrongDefault(object, ivar, value);
    else
        unbox_value(value, (char *)object + ivar_getOffset(ivar), type.kind, type.start, type.size);
    if (notifies) [object didChangeValueForKey:key->name];
    return true;
}

static _Noreturn void raise_undefined_key(id object, SEL method, NSString *key) {
    NSString *reason = [NSString
        stringWithFormat:@"[<%@ %p> %s]: this class is not key value coding-compliant for the key %@.",
                         [object class], (void *)object, sel_getName(method), key];
    NSDictionary *info =
        @{@"NSTargetObjectUserInfoKey" : object, @"NSUnknownUserInfoKey" : key ?: (id)[NSNull null]};
    @throw [NSException exceptionWithName:NSUndefinedKeyException reason:reason userInfo:info];
}

@implementation NSObject (NSKeyValueCoding)

+ (BOOL)accessInstanceVariablesDirectly {
    return YES;
}

- (id)valueForKey:(NSString *)name {
    Key *key = key_named(name, self, _cmd);
    id value = nil;
    if (get_through_accessor(self, key, &value)) return value;
    if ((value = relationship_view(self, key)) || get_from_ivar(self, key, &value)) return value;
    return [self valueForUndefinedKey:name];
}

- (void)setValue:(id)value forKey:(NSString *)name {
    Key *key = key_named(name, self, _cmd);
    if (!set_through_accessor(self, key, value) && !set_in_ivar(self, key, value))
        [self setValue:value forUndefinedKey:name];
}

- (BOOL)validateValue:(inout id *)value forKey:(NSString *)name error:(out NSError **)error {
    SEL validator = key_method_in(object_getClass(self), key_named(name, self, _cmd), KEY_VALIDATE);
    return !validator || ((BOOL(*)(id, SEL, id *, NSError **))objc_msgSend)(self, validator, value, error);
}

- (NSMutableArray *)mutableArrayValueForKey:(NSString *)name {
    return relationship_mutable_array(self, key_named(name, self, _cmd));
}

- (NSMutableSet *)mutableSetValueForKey:(NSString *)name {
    return relationship_mutable_set(self, key_named(name, self, _cmd));
}

- (id)valueForUndefinedKey:(NSString *)key {
    raise_undefined_key(self, @selector(valueForUndefinedKey:), key);
}

- (void)setValue:(id)value forUndefinedKey:(NSString *)key {
    raise_undefined_key(self, @selector(setValue:forUndefinedKey:), key);
}

- (void)setNilValueForKey:(NSString *)key {
    [NSException raise:NSInvalidArgumentException
                format:@"[<%@ %p> setNilValueForKey]: could not set nil as the value for the key %@.",
                       [self class], (void *)self, key];
}

- (NSDictionary<NSString *, id> *)dictionaryWithValuesForKeys:(NSArray<NSString *> *)keys {
    NSMutableDictionary *values = [NSMutableDictionary dictionaryWithCapacity:keys.count];
    for (NSString *key in keys) values[key] = [self valueForKey:key] ?: [NSNull null];
    return [[values copy] autorelease];
}

- (void)setValuesForKeysWithDictionary:(NSDictionary<NSString *, id> *)values {
    for (NSString *key in values) {
        id value = values[key];
        [self setValue:value == [NSNull null] ? nil : value forKey:key];
    }
}

- (id)valueForKeyPath:(NSString *)keyPath {
    KeyPath path = key_path_split(keyPath, self, _cmd);
    id value = [self valueForKey:path.first];
    return path.rest ? [value valueForKeyPath:path.rest] : value;
}

- (void)setValue:(id)value forKeyPath:(NSString *)keyPath {
    KeyPath path = key_path_split(keyPath, self, _cmd);
    if (path.rest)
        [[self valueForKey:path.first] setValue:value forKeyPath:path.rest];
    else
        [self setValue:value forKey:path.first];
}

- (BOOL)validateValue:(inout id *)value forKeyPath:(NSString *)keyPath error:(out NSError **)error {
    KeyPath path = key_path_split(keyPath, self, _cmd);
    if (!path.rest) return [self validateValue:value forKey:path.first error:error];
    return [[self valueForKey:path.first] validateValue:value forKeyPath:path.rest error:error];
}

- (NSMutableArray *)mutableArrayValueForKeyPath:(NSString *)keyPath {
    KeyPath path = key_path_split(keyPath, self, _cmd);
    if (!path.rest) return [self mutableArrayValueForKey:path.first];
    return [[self valueForKey:path.first] mutableArrayValueForKeyPath:path.rest];
}

- (NSMutableSet *)mutableSetValueForKeyPath:(NSString *)keyPath {
    KeyPath path = key_path_split(keyPath, self, _cmd);
    if (!path.rest) return [self mutableSetValueForKey:path.first];
    return [[self valueForKey:path.first] mutableSetValueForKeyPath:path.rest];
}

@end
