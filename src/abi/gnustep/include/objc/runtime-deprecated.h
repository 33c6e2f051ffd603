/* Names from older runtimes. Part of <objc/runtime.h>, unless GNUSTEP_LIBOBJC_NO_LEGACY is defined. */
#ifndef SELKIE_OBJC_RUNTIME_DEPRECATED_H
#define SELKIE_OBJC_RUNTIME_DEPRECATED_H

#include <objc/objc-types.h>

#ifndef GNUSTEP_LIBOBJC_NO_LEGACY

/** As malloc and its relatives, but running out of memory ends the program. */
_OBJC_EXTERN void *objc_malloc(size_t size) OBJC_DEPRECATED;
_OBJC_EXTERN void *objc_atomic_malloc(size_t size) OBJC_DEPRECATED;
_OBJC_EXTERN void *objc_calloc(size_t count, size_t size) OBJC_DEPRECATED;
_OBJC_EXTERN void *objc_realloc(void *block, size_t size) OBJC_DEPRECATED;
_OBJC_EXTERN void objc_free(void *block) OBJC_DEPRECATED;

/** As objc_getClass and objc_getMetaClass. */
_OBJC_EXTERN id objc_get_class(const char *name) OBJC_DEPRECATED;
_OBJC_EXTERN id objc_lookup_class(const char *name) OBJC_DEPRECATED;
_OBJC_EXTERN id objc_get_meta_class(const char *name) OBJC_DEPRECATED;

/** Gives each class in turn, and then Nil. `*state` starts as NULL. */
_OBJC_EXTERN Class objc_next_class(void **state) OBJC_DEPRECATED;

#endif

#endif
