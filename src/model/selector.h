// Selectors. A key is an interned name, so keys are equal when their names are, and they never die.
#pragma once

#include "abi.h"

// The selectors that the runtime sends or watches: a constant, the name, and the CLASS_PLAIN_ flag that a
// class loses by defining it.
#define KNOWN_SELECTORS(X)                                                                                   \
    X(RETAIN, "retain", CLASS_PLAIN_COUNTING)                                                                \
    X(RELEASE, "release", CLASS_PLAIN_COUNTING)                                                              \
    X(AUTORELEASE, "autorelease", CLASS_PLAIN_COUNTING)                                                      \
    X(RETAIN_COUNT, "retainCount", CLASS_PLAIN_COUNTING)                                                     \
    X(TRY_RETAIN, "_tryRetain", CLASS_PLAIN_COUNTING)                                                        \
    X(IS_DEALLOCATING, "_isDeallocating", CLASS_PLAIN_COUNTING)                                              \
    X(ALLOWS_WEAK, "allowsWeakReference", CLASS_PLAIN_COUNTING)                                              \
    X(RETAIN_WEAK, "retainWeakReference", CLASS_PLAIN_COUNTING)                                              \
    X(SET_WEAKLY_REFERENCED, "_setWeaklyReferenced", CLASS_PLAIN_COUNTING)                                   \
    X(ALLOC, "alloc", CLASS_PLAIN_ALLOC)                                                                     \
    X(ALLOC_WITH_ZONE, "allocWithZone:", CLASS_PLAIN_ALLOC)                                                  \
    X(INIT, "init", CLASS_PLAIN_INIT)                                                                        \
    X(DEALLOC, "dealloc", CLASS_PLAIN_DEALLOC)                                                               \
    X(NEW, "new", CLASS_PLAIN_CORE)                                                                          \
    X(SELF, "self", CLASS_PLAIN_CORE)                                                                        \
    X(CLASS, "class", CLASS_PLAIN_CORE)                                                                      \
    X(IS_KIND_OF_CLASS, "isKindOfClass:", CLASS_PLAIN_CORE)                                                  \
    X(RESPONDS_TO_SELECTOR, "respondsToSelector:", CLASS_PLAIN_CORE)                                         \
    X(CONSTRUCT, ".cxx_construct", 0)                                                                        \
    X(DESTRUCT, ".cxx_destruct", 0)                                                                          \
    X(NOTE_ASSOCIATED_OBJECTS, "_noteAssociatedObjects", 0)                                                  \
    X(INITIATE_DEALLOC, "_objc_initiateDealloc", 0)                                                          \
    X(LOAD, "load", 0)                                                                                       \
    X(INITIALIZE, "initialize", 0)                                                                           \
    X(RESOLVE_INSTANCE_METHOD, "resolveInstanceMethod:", 0)                                                  \
    X(RESOLVE_CLASS_METHOD, "resolveClassMethod:", 0)                                                        \
    X(FORWARDING_TARGET, "forwardingTargetForSelector:", 0)                                                  \
    X(DOES_NOT_RECOGNIZE, "doesNotRecognizeSelector:", 0)                                                    \
    X(COPY, "copy", 0)                                                                                       \
    X(COPY_WITH_ZONE, "copyWithZone:", 0)                                                                    \
    X(MUTABLE_COPY_WITH_ZONE, "mutableCopyWithZone:", 0)

#define KNOWN_SELECTOR_CONSTANT(constant, name, flag) SEL_##constant,
enum known_selector { KNOWN_SELECTORS(KNOWN_SELECTOR_CONSTANT) KNOWN_SELECTOR_COUNT };

INTERNAL SEL known_selectors[KNOWN_SELECTOR_COUNT];

static inline selector_key known_key(enum known_selector which) { return abi_key_of(known_selectors[which]); }

// They are interned first, and so lie together.
static inline bool selector_is_known(selector_key key) {
    return (uintptr_t)key >= (uintptr_t)known_key(0) &&
           (uintptr_t)key <= (uintptr_t)known_key(KNOWN_SELECTOR_COUNT - 1);
}

// The CLASS_PLAIN_ flag that goes with a known selector, or 0.
uint32_t selector_plain_flag(selector_key key);

// Neither takes a lock. A key that is not interned comes from an image that was never registered.
selector_key selector_find(const char *name);
bool selector_is_interned(selector_key key);

// Takes runtime_lock only for a new name.
selector_key selector_register(const char *name);

// These need runtime_lock.
selector_key selector_intern(const char *name);
void selectors_intern_all(const char **first, size_t count, size_t stride); // as name_table_intern_all
void selectors_start(void);
