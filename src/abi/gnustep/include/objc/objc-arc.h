/* Reference counting: the functions that ARC calls, and those with which a root class is written. */
#ifndef SELKIE_OBJC_OBJC_ARC_H
#define SELKIE_OBJC_OBJC_ARC_H

#include <objc/runtime.h>

/* As in clang's specification of ARC. */

_OBJC_EXTERN id objc_retain(id object);
_OBJC_EXTERN void objc_release(id object);
_OBJC_EXTERN id objc_autorelease(id object);
_OBJC_EXTERN id objc_retainAutorelease(id object);
_OBJC_EXTERN id objc_retainBlock(id block);
_OBJC_EXTERN id objc_storeStrong(id *variable, id object);
_OBJC_EXTERN id objc_autoreleaseReturnValue(id object);
_OBJC_EXTERN id objc_retainAutoreleaseReturnValue(id object);
_OBJC_EXTERN id objc_retainAutoreleasedReturnValue(id object);
_OBJC_EXTERN void *objc_autoreleasePoolPush(void);
_OBJC_EXTERN void objc_autoreleasePoolPop(void *pool);

/* A weak variable holds a handle, so only these may read it. It may be moved with memcpy. Storing a dying
   object stores nil. */

_OBJC_EXTERN id objc_initWeak(id *variable, id object);
_OBJC_EXTERN id objc_storeWeak(id *variable, id object);
_OBJC_EXTERN id objc_loadWeak(id *variable);
_OBJC_EXTERN id objc_loadWeakRetained(id *variable);
_OBJC_EXTERN void objc_copyWeak(id *to, id *from);
_OBJC_EXTERN void objc_moveWeak(id *to, id *from);
_OBJC_EXTERN void objc_destroyWeak(id *variable);
/** Clears the weak references to an object that is about to die. Fails if the runtime's count says otherwise.
 */
_OBJC_EXTERN BOOL objc_delete_weak_refs(id object);

/* The runtime's own count, with no regard to overrides. */

_OBJC_EXTERN id objc_retain_fast_np(id object) OBJC_NONPORTABLE;
/** The last release sends dealloc. */
_OBJC_EXTERN void objc_release_fast_np(id object) OBJC_NONPORTABLE;
/** The last release returns YES, and leaves dealloc to the caller. */
_OBJC_EXTERN BOOL objc_release_fast_no_destroy_np(id object) OBJC_NONPORTABLE;
/** 0 for a dying object. */
_OBJC_EXTERN size_t object_getRetainCount_np(id object) OBJC_NONPORTABLE;

/** How many releases this thread's pools hold, in all or for one object. */
_OBJC_EXTERN unsigned long objc_arc_autorelease_count_np(void);
_OBJC_EXTERN unsigned long objc_arc_autorelease_count_for_object_np(id object);

#endif
