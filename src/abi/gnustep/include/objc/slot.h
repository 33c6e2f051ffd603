/* Slots: the answers of lookups, which a program may keep. Part of <objc/runtime.h>. */
#ifndef SELKIE_OBJC_SLOT_H
#define SELKIE_OBJC_SLOT_H

#include <objc/runtime.h>

/** A slot that came with a version other than 0 is right until objc_method_cache_version changes. */
struct objc_slot2 {
    IMP method;
};

/** The older form. It belongs to the thread, and the next lookup that gives one overwrites it. */
struct objc_slot {
    Class owner, cachedFor; /* always Nil */
    const char *types;
    int version; /* always 0 */
    IMP method;
    SEL selector;
};

#ifdef __cplusplus
extern "C" {
#endif
#if defined(__cplusplus) && !defined(__clang__)
extern __attribute__((visibility("default"))) volatile uint64_t objc_method_cache_version;
#else
__extension__ extern __attribute__((visibility("default"))) _Atomic(uint64_t) objc_method_cache_version;
#endif
#ifdef __cplusplus
}
#endif

#endif
