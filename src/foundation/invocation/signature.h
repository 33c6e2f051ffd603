// The inside of an NSMethodSignature. There is one Signature for each distinct type string; it is
// immutable and lives for ever. Index 0 of its arrays is the result, and index n + 1 is argument n.
#pragma once

#include "foundation/invocation/call_plan.h"
#import <Foundation/Foundation.h>

typedef struct {
    char *encoding; // With its qualifiers, without its number.
    char kind;      // The encoding's letter.
    bool is_block;
    unsigned qualifiers;
    size_t size;
} SignatureType;

typedef struct {
    ffi_go_closure closure; // First, so that a closure's address is its signature's.
    NSMethodSignature *object;
    size_t count;
    SignatureType *types;
    NSString *refusal; // Why no call can be made, or nil. The plan and the slots' offsets need it to be nil.
    Slot *slots;
    CallPlan plan;
} Signature;

// Raises if the string is malformed; returns NULL if it is empty.
Signature *signature_for_types(const char *types);

Signature *signature_of(NSMethodSignature *object);

// Raises unless calls can be made.
static inline void signature_require_callable(const Signature *signature) {
    if (signature->refusal) [NSException raise:NSInvalidArgumentException format:@"%@", signature->refusal];
}

// Whether the slot exists and travels as a pointer does.
static inline bool signature_has_pointer(const Signature *signature, size_t slot) {
    return slot < signature->count && signature->slots[slot].shape.scalar == &ffi_type_uint64;
}

// Whether the first two arguments are a receiver and a selector.
static inline bool signature_is_of_method(const Signature *signature) {
    return signature_has_pointer(signature, 1) && signature_has_pointer(signature, 2);
}

// The body of every signature's closure: it sends forwardInvocation: and returns the result.
void forward_received_call(ffi_cif *cif, void *result, void **arguments, void *closure);
