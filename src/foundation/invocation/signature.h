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
    NSString *refusal; // Why no call can be made, or nil. Slots and plan are valid only if it is nil.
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

// Whether the first two arguments are a receiver and a selector.
static inline bool signature_is_of_method(const Signature *signature) {
    return signature->count > 2 && signature->types[1].size == sizeof(id) &&
           signature->types[2].size == sizeof(SEL);
}

// The body of every signature's closure: it sends forwardInvocation: and returns the result.
void forward_received_call(ffi_cif *cif, void *result, void **arguments, void *closure);
