// Parses type strings into Signatures, and shows those as NSMethodSignature objects. A signature that
// has a type which cannot be passed can still be inspected; only making a call with it raises.
#import "foundation/invocation/signature.h"
#include "foundation/support/intern_table.h"
#include "foundation/support/memory.h"
#include <objc/runtime.h>

static _Noreturn void raise_malformed(const char *caller, const char *text, const struct selkie_type *type) {
    // Formats take C strings as they are, so bytes that are not UTF-8 cannot spoil the reason.
    NSString *reason =
        [NSString stringWithFormat:@"%s: unsupported type encoding spec '%.1s' in '%.500s' (%s)", caller,
                                   type->end, text, type->error];
    @throw [NSException exceptionWithName:NSInvalidArgumentException reason:reason userInfo:nil];
}

const char *NSGetSizeAndAlignment(const char *text, NSUInteger *size, NSUInteger *alignment) {
    struct selkie_type type = {.end = text};
    if (!text)
        [NSException raise:NSInvalidArgumentException format:@"NSGetSizeAndAlignment(): NULL type"];
    else if (*text && !selkie_type_parse(text, &type))
        raise_malformed("NSGetSizeAndAlignment()", text, &type);
    if (size) *size = type.size;
    if (alignment) *alignment = type.alignment;
    return type.end;
}

static size_t count_types(const char *text) {
    struct selkie_signature walk = selkie_signature_begin(text);
    size_t count = 0;
    while (selkie_signature_next(&walk)) count++;
    if (walk.type.error) raise_malformed("+[NSMethodSignature signatureWithObjCTypes:]", text, &walk.type);
    return count;
}

// The size that a compiler's numbers give the argument at which `walk` stands, or -1 without numbers.
static long stated_size(struct selkie_signature walk, long frame_size) {
    long start = walk.offset;
    long end = selkie_signature_next(&walk) ? walk.offset : frame_size;
    return start >= (long)sizeof(id) && end >= start ? end - start : -1;
}

// An encoding hides packing, vectors and the types of bit-fields, but its numbers betray them.
static bool agrees_with_size(Shape *shape, const struct selkie_type *type, long stated) {
    if (shape->scalar || stated < 0 || (size_t)stated == shape->size) return true;
    if (shape->size == 0) return stated == 1; // An empty C++ class.
    bool only_integers =
        shape->size <= 16 && (shape->contents.holds[0] | shape->contents.holds[1]) == HOLDS_INTEGER;
    if (type->layout != SELKIE_LAYOUT_GUESSED || !only_integers || stated == 0) return false;
    shape->size = (size_t)stated;
    shape->contents.holds[0] = shape->contents.holds[1] = HOLDS_INTEGER;
    return true;
}

static bool shape_of_argument(struct selkie_signature walk, long frame_size, Shape *shape) {
    if (walk.type.kind == '[') selkie_type_parse("^v", &walk.type); // An array parameter is a pointer.
    return shape_of_type(&walk.type, shape) &&
           agrees_with_size(shape, &walk.type, stated_size(walk, frame_size));
}

static NSString *new_refusal(const Signature *signature, size_t index, const char *text) {
    const char *encoding = signature->types[index].encoding;
    NSString *role = index ? [NSString stringWithFormat:@"argument %zu", index - 1] : @"the result";
    return [[NSString alloc] initWithFormat:@"NSInvocation cannot pass type '%.500s' as %@ of '%.500s'",
                                            *encoding ? encoding : "vector", role, text];
}

// Returns the index of the first type that cannot be passed, or the count.
static size_t read_types(Signature *signature, const char *text) {
    struct selkie_signature walk = selkie_signature_begin(text);
    size_t refused = signature->count;
    long frame_size = 0;
    for (size_t i = 0; i < signature->count && selkie_signature_next(&walk); i++) {
        const struct selkie_type *type = &walk.type;
        Shape *shape = &signature->slots[i].shape;
        if (i == 0) frame_size = walk.offset;
        bool passable = i == 0 ? shape_of_type(type, shape) : shape_of_argument(walk, frame_size, shape);
        if (!passable) refused = MIN(refused, i);
        size_t length = (size_t)(type->end - type->start);
        char *encoding = memcpy(checked_malloc(length + 1), type->start, length);
        encoding[length] = '\0';
        signature->types[i] =
            (SignatureType){encoding, type->kind, type->is_block, type->qualifiers, shape->size};
    }
    return refused;
}

static void destroy_signature(Signature *signature) {
    for (size_t i = 0; i < signature->count; i++) free(signature->types[i].encoding);
    free(signature->types);
    free(signature->slots);
    call_plan_destroy(&signature->plan);
    [signature->refusal release];
    [signature->object release];
    free(signature);
}

@implementation NSMethodSignature {
    Signature *_signature;
}

static Signature *create_signature(const char *text, size_t count) {
    Class cls = [NSMethodSignature class];
    Signature *signature = intern_allocate(sizeof *signature);
    *signature = (Signature){
        .object = objc_constructInstance(cls, intern_allocate(class_getInstanceSize(cls))),
        .count = count,
        .types = intern_allocate(count * sizeof(SignatureType)),
        .slots = intern_allocate(count * sizeof(Slot)),
    };
    signature->object->_signature = signature;
    size_t refused = read_types(signature, text);
    if (refused == count) refused = call_plan_prepare(&signature->plan, signature->slots, count);
    if (refused == count)
        ffi_prep_go_closure(&signature->closure, &signature->plan.cif, forward_received_call);
    else
        signature->refusal = new_refusal(signature, refused, text);
    return signature;
}

Signature *signature_for_types(const char *types) {
    static InternTable signatures;
    Signature *signature = intern_table_find(&signatures, types);
    if (signature) return signature;
    size_t count = count_types(types);
    if (count == 0) return NULL;
    Signature *created = create_signature(types, count);
    signature = intern_table_add(&signatures, types, created);
    if (signature != created) destroy_signature(created);
    return signature;
}

Signature *signature_of(NSMethodSignature *object) { return object->_signature; }

+ (NSMethodSignature *)signatureWithObjCTypes:(const char *)types {
    if (!types) {
        [NSException raise:NSInvalidArgumentException
                    format:@"+[NSMethodSignature signatureWithObjCTypes:]: type signature is empty."];
        return nil;
    }
    Signature *signature = signature_for_types(types);
    return signature ? signature->object : nil;
}

// Only the class method makes signatures.
- (instancetype)init {
    [self release];
    return nil;
}

- (NSUInteger)numberOfArguments {
    return _signature->count - 1;
}

- (const char *)getArgumentTypeAtIndex:(NSUInteger)index {
    if (index >= _signature->count - 1)
        [NSException
             raise:NSInvalidArgumentException
            format:@"-[NSMethodSignature getArgumentTypeAtIndex:]: index (%lu) out of bounds [0, %ld]", index,
                   (long)_signature->count - 2];
    return _signature->types[index + 1].encoding;
}

- (NSUInteger)frameLength {
    return _signature->plan.frame_size;
}

- (BOOL)isOneway {
    return (_signature->types[0].qualifiers & SELKIE_QUALIFIER_ONEWAY) != 0;
}

- (const char *)methodReturnType {
    return _signature->types[0].encoding;
}

- (NSUInteger)methodReturnLength {
    return _signature->types[0].size;
}

- (BOOL)isEqual:(id)other {
    if (![other isKindOfClass:[NSMethodSignature class]]) return NO;
    const Signature *that = signature_of(other);
    if (that->count != _signature->count) return NO;
    for (size_t i = 0; i < that->count; i++)
        if (strcmp(that->types[i].encoding, _signature->types[i].encoding) != 0) return NO;
    return YES;
}

- (NSUInteger)hash {
    NSUInteger hash = 0;
    for (size_t i = 0; i < _signature->count; i++)
        hash = hash * 31 + (unsigned char)_signature->types[i].kind;
    return hash;
}

static const char *flags_of(const SignatureType *type) {
    if (type->is_block) return "isObject, isBlock";
    if (type->kind == '@' || type->kind == '#') return "isObject";
    if (type->kind == '{' || type->kind == '(') return "isStruct";
    if (strchr("^*", type->kind)) return "isPointer";
    if (strchr("fdD", type->kind)) return "isFloat";
    return strchr("csilq", type->kind) ? "isSigned" : "";
}

// Libraries search this text to choose between _objc_msgForward and its _stret twin.
- (NSString *)debugDescription {
    NSMutableString *text =
        [NSMutableString stringWithFormat:@"%@\n    number of arguments = %lu\n    frame size = %lu\n"
                                           "    is special struct return? %s\n",
                                          self, self.numberOfArguments, self.frameLength,
                                          _signature->plan.has_special_return ? "YES" : "NO"];
    for (size_t i = 0; i < _signature->count; i++) {
        const SignatureType *type = &_signature->types[i];
        if (i == 0)
            [text appendString:@"    return value"];
        else
            [text appendFormat:@"    argument %zu", i - 1];
        [text appendFormat:@": -------- -------- -------- --------\n        type encoding (%c) '%s'\n"
                            "        flags {%s}\n        memory {offset = 0, size = %zu}\n",
                           type->kind, type->encoding, flags_of(type), type->size];
    }
    return text;
}

@end
