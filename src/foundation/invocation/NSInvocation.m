// NSInvocation, and full forwarding, which turns an unhandled message into one.
//
// An invocation is one allocation: the object, its frame, and then one owned reference for each slot,
// which keeps the slot's object, block or C string alive once arguments are retained.
#import "foundation/invocation/signature.h"
#import "foundation/support/references.h"
#include "foundation/support/ancestry.h"
#include "foundation/support/memory.h"
#include <objc/message.h>
#include <selkie/forward.h>

enum { RESULT_SLOT, TARGET_SLOT, SELECTOR_SLOT };

// How every block begins, by clang's Block ABI.
typedef struct {
    Class isa;
    int flags, reserved;
    IMP invoke;
} BlockHeader;

@implementation NSInvocation {
    Signature *_signature;
    char *_frame;
    BOOL _argumentsRetained;
}

static NSInvocation *make_invocation(Class cls, Signature *signature) {
    size_t extra = CALL_SLOT_ALIGNMENT + signature->plan.frame_size + signature->count * sizeof(id);
    NSInvocation *invocation = checked_instance(cls, extra);
    char *end = (char *)invocation + class_getInstanceSize(cls);
    invocation->_frame = end + (-(uintptr_t)end & (CALL_SLOT_ALIGNMENT - 1));
    invocation->_signature = signature;
    return [invocation autorelease];
}

static void *slot_address(NSInvocation *self, size_t slot) {
    return self->_frame + self->_signature->slots[slot].offset;
}

static id *owned_references(NSInvocation *self) {
    return (id *)(self->_frame + self->_signature->plan.frame_size);
}

static void take_ownership(NSInvocation *self, size_t slot) {
    const SignatureType *type = &self->_signature->types[slot];
    void **value = slot_address(self, slot);
    id owned = nil;
    if (type->is_block) {
        *value = owned = [(id)*value copy];
    } else if (type->kind == '@') {
        owned = [(id)*value retain];
    } else if (type->kind == '*' && *value) {
        owned = [[NSMutableData alloc] initWithBytes:*value length:strlen(*value) + 1];
        *value = [owned mutableBytes];
    }
    // The caller may still be using a value that it read before replacing it.
    [owned_references(self)[slot] autorelease];
    owned_references(self)[slot] = owned;
}

static size_t slot_at_index(NSInvocation *self, SEL _cmd, NSInteger index, const void *location) {
    NSInteger last = (NSInteger)self->_signature->count - 2;
    if (index < -1 || index > last)
        [NSException raise:NSInvalidArgumentException
                    format:@"-[NSInvocation %s]: index (%ld) out of bounds [-1, %ld]", sel_getName(_cmd),
                           index, last];
    if (!location && self->_signature->types[index + 1].size)
        [NSException raise:NSInvalidArgumentException
                    format:@"-[NSInvocation %s]: NULL address argument", sel_getName(_cmd)];
    return (size_t)(index + 1);
}

static void get_value(NSInvocation *self, SEL _cmd, NSInteger index, void *location) {
    size_t slot = slot_at_index(self, _cmd, index, location);
    if (location) memcpy(location, slot_address(self, slot), self->_signature->types[slot].size);
}

static void set_value(NSInvocation *self, SEL _cmd, NSInteger index, const void *location) {
    size_t slot = slot_at_index(self, _cmd, index, location);
    if (location && slot == RESULT_SLOT)
        call_plan_set_result(&self->_signature->plan, self->_frame, location);
    else if (location)
        memcpy(slot_address(self, slot), location, self->_signature->types[slot].size);
    if (self->_argumentsRetained) take_ownership(self, slot);
}

// The target's or the selector's slot, which in a block's signature may have any type or be missing.
static void *pointer_slot(NSInvocation *self, size_t slot) {
    return signature_has_pointer(self->_signature, slot) ? slot_address(self, slot) : NULL;
}

static void set_pointer(NSInvocation *self, SEL _cmd, size_t slot, const void *pointer) {
    if (!pointer_slot(self, slot))
        [NSException raise:NSInvalidArgumentException
                    format:@"-[NSInvocation %s]: the signature has no pointer at index %zu",
                           sel_getName(_cmd), slot - 1];
    set_value(self, _cmd, (NSInteger)slot - 1, (const void *)&pointer);
}

+ (NSInvocation *)invocationWithMethodSignature:(NSMethodSignature *)methodSignature {
    if (!methodSignature) {
        [NSException raise:NSInvalidArgumentException
                    format:@"+[NSInvocation _invocationWithMethodSignature:frame:]: method signature "
                           @"argument cannot be nil"];
        return nil;
    }
    Signature *signature = signature_of(methodSignature);
    signature_require_callable(signature);
    return make_invocation(self, signature);
}

// Only the class method makes invocations.
- (instancetype)init {
    [self release];
    return nil;
}

- (void)_selkie_visitStrongReferences:(ReferenceVisitor)visit context:(void *)context {
    for (size_t slot = 0; _argumentsRetained && slot < _signature->count; slot++)
        visit(owned_references(self)[slot], context);
}

- (void)dealloc {
    for (size_t slot = 0; _argumentsRetained && slot < _signature->count; slot++)
        [owned_references(self)[slot] release];
    [super dealloc];
}

- (NSMethodSignature *)methodSignature {
    return _signature->object;
}

- (void)retainArguments {
    if (_argumentsRetained) return;
    _argumentsRetained = YES;
    for (size_t slot = 0; slot < _signature->count; slot++) take_ownership(self, slot);
}

- (id)target {
    id *target = pointer_slot(self, TARGET_SLOT);
    return target ? *target : nil;
}

- (void)setTarget:(id)target {
    set_pointer(self, _cmd, TARGET_SLOT, target);
}

- (SEL)selector {
    SEL *selector = pointer_slot(self, SELECTOR_SLOT);
    return selector ? *selector : NULL;
}

- (void)setSelector:(SEL)selector {
    set_pointer(self, _cmd, SELECTOR_SLOT, selector);
}

- (void)getReturnValue:(void *)location {
    get_value(self, _cmd, -1, location);
}

- (void)setReturnValue:(void *)location {
    set_value(self, _cmd, -1, location);
}

- (void)getArgument:(void *)location atIndex:(NSInteger)index {
    get_value(self, _cmd, index, location);
}

- (void)setArgument:(void *)location atIndex:(NSInteger)index {
    set_value(self, _cmd, index, location);
}

- (void)invokeUsingIMP:(IMP)imp {
    call_plan_call(&_signature->plan, imp, _frame);
    if (_argumentsRetained) take_ownership(self, RESULT_SLOT);
}

static bool is_block(id object) { return descends_from(object_getClass(object), objc_getClass("NSBlock")); }

static IMP function_to_invoke(NSInvocation *self, id target) {
    const Signature *signature = self->_signature;
    bool has_selector = signature_is_of_method(signature) && signature->types[SELECTOR_SLOT].kind == ':';
    bool may_call_block = signature->types[TARGET_SLOT].is_block || !has_selector;
    if (may_call_block && is_block(target)) return ((BlockHeader *)target)->invoke;
    if (!signature_is_of_method(signature) || !*(SEL *)slot_address(self, SELECTOR_SLOT))
        [NSException raise:NSInvalidArgumentException format:@"-[NSInvocation invoke]: no selector to send"];
    return signature->plan.messenger;
}

- (void)invoke {
    id *target = pointer_slot(self, TARGET_SLOT);
    if (target && *target)
        [self invokeUsingIMP:function_to_invoke(self, *target)];
    else
        call_plan_set_result(&_signature->plan, _frame, NULL);
}

- (void)invokeWithTarget:(id)target {
    set_pointer(self, _cmd, TARGET_SLOT, target);
    [self invoke];
}

void forward_received_call(ffi_cif *cif, void *result, void **arguments, void *closure) {
    Signature *signature = closure;
    NSInvocation *invocation = make_invocation([NSInvocation class], signature);
    call_plan_receive(&signature->plan, arguments, invocation->_frame);
    [*(id *)slot_address(invocation, TARGET_SLOT) forwardInvocation:invocation];
    call_plan_reply(&signature->plan, invocation->_frame, result);
}

@end

static bool implements(id receiver, SEL selector) {
    return class_respondsToSelector(object_getClass(receiver), selector);
}

static _Noreturn void reject_message(id receiver, SEL selector) {
    bool can_complain = implements(receiver, @selector(doesNotRecognizeSelector:));
    if (can_complain) [receiver doesNotRecognizeSelector:selector];
    NSLog(@"*** NSForwarding: object %p of class '%s' does not recognize '%s', and %s -- abort",
          (void *)receiver, object_getClassName(receiver), sel_getName(selector),
          can_complain ? "its doesNotRecognizeSelector: returned"
                       : "does not implement doesNotRecognizeSelector:");
    abort();
}

static selkie_forward_step forward_fully(id receiver, SEL selector) {
    NSMethodSignature *methodSignature = nil;
    if (implements(receiver, @selector(methodSignatureForSelector:)))
        methodSignature = [receiver methodSignatureForSelector:selector];
    if (!methodSignature || !implements(receiver, @selector(forwardInvocation:)))
        reject_message(receiver, selector);

    Signature *signature = signature_of(methodSignature);
    signature_require_callable(signature);
    if (!signature_is_of_method(signature))
        [NSException
             raise:NSInvalidArgumentException
            format:@"NSForwarding: the signature for '%s' lacks self and _cmd", sel_getName(selector)];
    return (selkie_forward_step){(IMP)signature->closure.tramp, &signature->closure};
}

__attribute__((constructor)) static void install_forwarder(void) { selkie_setFullForwarder(forward_fully); }
