// The method cache: per class, open-addressed, and read with no lock and no write, here and in assembly.
//
// A bucket holds a Method, or the vacant one, whose key is null. A key's home is the bucket at byte offset
// `key & bucket_mask`. Probes run upwards without wrapping, and the last bucket is always vacant.
// A negative entry is a Method whose IMP is missing. Changing an IMP touches no cache.
//
// Writers hold runtime_lock. A reader can never get a wrong hit, for a Method carries its own key, and a
// false miss only sends it to the slow path. So writers may move entries freely, within these rules:
//  - A bucket is stored with release order. Readers reach the Method through that pointer.
//  - Tables only grow. The new table is stored before the new mask, both with release order, and readers
//    load the mask before the table. An old mask with a new table is in bounds.
//  - A sender loads the IMP last, with acquire order. So the method sees all that preceded the cache fill,
//    which includes +initialize, and all that preceded the storing of that IMP.
//  - An outgrown table stays until the class dies; together they are smaller than the live one.
//
// A tool that must see every send hides the caches. The table then hangs from a stand-in for the class, its
// cache_holder, so the fast paths always miss and the slow path finds just what they would have found.
#pragma once

#include "model/class.h"

// The buckets of every class that has cached nothing; its mask is 0.
extern _Atomic(Method) empty_cache[1] __asm__("_objc_empty_cache");

FAST_PATH Method cache_find(Class cls, selector_key key) {
    uint32_t home = ACQUIRE_LOAD(&cls->bucket_mask) & (uint32_t)(uintptr_t)key;
    _Atomic(Method) *bucket = (_Atomic(Method) *)((char *)ACQUIRE_LOAD(&cls->buckets) + home);
    for (;; bucket++) {
        Method method = ACQUIRE_LOAD(bucket);
        if (likely(method->key == key)) return method;
        if (!method->key) return NULL;
    }
}

// For slow paths: finds what a hidden cache holds too.
static inline Method cache_find_hidden(Class cls, selector_key key) {
    return class_has(cls, CLASS_REALIZED) ? cache_find(class_realize(cls)->cache_holder, key) : NULL;
}

// The rest need runtime_lock.

// Makes the stand-in for a class that has cached nothing.
Class cache_make_holder(Class cls);

// The method's key must not be cached yet.
void cache_fill(Class cls, Method method);

// Caches that the class has no method for the interned `key`.
void cache_refuse(Class cls, selector_key key);

// A Method with no key and a missing IMP, for a negative answer that is not cached.
Method cache_vacant_method(void);

// The cached Methods, in a list for the caller to clear.
struct list cache_contents(Class cls);

void cache_forget(Class cls, selector_key key);
void cache_forget_refusals(Class cls);
void caches_forget_refusals(void); // of every class
void cache_forget_all(Class cls);
void cache_destroy(Class cls);
