// The language's basic types, and the few functions that need no others.
#ifndef _OBJC_OBJC_H_
#define _OBJC_OBJC_H_

#include <objc/objc-api.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

/// A class. Its layout is private.
typedef struct objc_class *Class;

/// An instance. Read its class with object_getClass: `isa` also holds the reference count and flags.
struct objc_object {
    Class isa;
};

/// Any object, classes included.
typedef struct objc_object *id;

/// A method name. Equal names are equal pointers.
typedef struct objc_selector *SEL;

#ifdef __OBJC__
@class Protocol;
#else
typedef struct objc_object Protocol;
#endif

/// A method's code. Cast it to its real type, which takes `self` and `_cmd` first, before calling it.
#if OBJC_OLD_DISPATCH_PROTOTYPES
typedef id (*IMP)(id, SEL, ...);
#else
typedef void (*IMP)(void);
#endif

#if defined(__OBJC_BOOL_IS_BOOL) && __OBJC_BOOL_IS_BOOL
#define OBJC_BOOL_IS_BOOL 1
typedef bool BOOL;
#else
#define OBJC_BOOL_IS_BOOL 0
#define OBJC_BOOL_IS_CHAR 1
typedef signed char BOOL;
#endif
#define OBJC_BOOL_DEFINED

#if __has_feature(objc_bool)
#define YES __objc_yes
#define NO __objc_no
#else
#define YES ((BOOL)1)
#define NO ((BOOL)0)
#endif

#ifndef nil
#if defined(__cplusplus) && __cplusplus >= 201103L
#define nil nullptr
#else
#define nil NULL
#endif
#endif
#ifndef Nil
#define Nil nil
#endif

// Ownership qualifiers are accepted, and ignored, where ARC is off.
#if !__has_feature(objc_arc)
#ifndef __strong
#define __strong
#endif
#ifndef __unsafe_unretained
#define __unsafe_unretained
#endif
#ifndef __autoreleasing
#define __autoreleasing
#endif
#endif

/// A memory zone. Zones are ignored: every instance comes from malloc.
typedef struct _malloc_zone_t *objc_zone_t;

/// An object as a pointer that ARC does not manage.
typedef const void *objc_objectptr_t;

/// The selector's name, or "<null selector>".
OBJC_EXPORT const char *sel_getName(SEL sel);
/// The selector with this name, registered if it is new. The name is copied.
OBJC_EXPORT SEL sel_registerName(const char *name);
/// The same as sel_registerName.
OBJC_EXPORT SEL sel_getUid(const char *name);
/// Whether `sel` is a registered selector, rather than some other string.
OBJC_EXPORT BOOL sel_isMapped(SEL sel);
/// Whether two selectors are the same, as == says too.
OBJC_EXPORT BOOL sel_isEqual(SEL first, SEL second);

/// The name of the object's class, or "nil".
OBJC_EXPORT const char *object_getClassName(id object);
/// The extra bytes that were allocated after the object's ivars.
OBJC_EXPORT void *object_getIndexedIvars(id object);

/// A __bridge_transfer cast, as a function.
OBJC_EXPORT id objc_retainedObject(objc_objectptr_t pointer) OBJC_RETURNS_RETAINED;
/// A __bridge cast to an object, as a function.
OBJC_EXPORT id objc_unretainedObject(objc_objectptr_t pointer);
/// A __bridge cast from an object, as a function.
OBJC_EXPORT objc_objectptr_t objc_unretainedPointer(id object);

#endif
