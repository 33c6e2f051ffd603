/* The interface of a garbage collector. There is none, so each function does the plain thing, or nothing. */
#ifndef SELKIE_OBJC_OBJC_AUTO_H
#define SELKIE_OBJC_OBJC_AUTO_H

#include <objc/runtime.h>

enum {
    OBJC_RATIO_COLLECTION,
    OBJC_GENERATIONAL_COLLECTION,
    OBJC_FULL_COLLECTION,
    OBJC_EXHAUSTIVE_COLLECTION,
    OBJC_COLLECT_IF_NEEDED = 8,
    OBJC_WAIT_UNTIL_DONE = 16
};
enum { OBJC_CLEAR_RESIDENT_STACK = 1 };

/* These answer NO. */
_OBJC_EXTERN BOOL objc_collectingEnabled(void);
_OBJC_EXTERN BOOL objc_collecting_enabled(void);
_OBJC_EXTERN BOOL objc_is_finalized(void *object);

/* These do nothing. */
_OBJC_EXTERN void objc_collect(unsigned long options);
_OBJC_EXTERN void objc_clear_stack(unsigned long options);
_OBJC_EXTERN void objc_startCollectorThread(void);
_OBJC_EXTERN void objc_finalizeOnMainThread(Class cls);
_OBJC_EXTERN void objc_registerThreadWithCollector(void);
_OBJC_EXTERN void objc_unregisterThreadWithCollector(void);
_OBJC_EXTERN void objc_assertRegisteredThreadWithCollector(void);

/* Plain reads and writes. ARC has no use for them. */
#if !__has_feature(objc_arc)
_OBJC_EXTERN id objc_read_weak(id *location);
_OBJC_EXTERN id objc_assign_weak(id value, id *location);
_OBJC_EXTERN id objc_assign_global(id value, id *location);
_OBJC_EXTERN id objc_assign_strongCast(id value, id *location);
_OBJC_EXTERN id objc_assign_ivar(id value, id object, ptrdiff_t offset);
_OBJC_EXTERN void *objc_memmove_collectable(void *to, const void *from, size_t size);
#endif

/* Each is a compare-and-swap, with a full barrier. */
_OBJC_EXTERN BOOL objc_atomicCompareAndSwapPtr(id old, id value, volatile id *location);
_OBJC_EXTERN BOOL objc_atomicCompareAndSwapPtrBarrier(id old, id value, volatile id *location);
_OBJC_EXTERN BOOL objc_atomicCompareAndSwapGlobal(id old, id value, volatile id *location);
_OBJC_EXTERN BOOL objc_atomicCompareAndSwapGlobalBarrier(id old, id value, volatile id *location);
_OBJC_EXTERN BOOL objc_atomicCompareAndSwapInstanceVariable(id old, id value, volatile id *location);
_OBJC_EXTERN BOOL objc_atomicCompareAndSwapInstanceVariableBarrier(id old, id value, volatile id *location);

#endif
