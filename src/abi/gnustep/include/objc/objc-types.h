/* The language's basic types, on the GNUstep 2 ABI. Part of <objc/runtime.h>. */
#ifndef SELKIE_OBJC_OBJC_TYPES_H
#define SELKIE_OBJC_OBJC_TYPES_H

#include <limits.h>
#include <objc/objc-config.h>
#include <objc/objc-visibility.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

/** GNUstep chooses its code by this. */
#ifndef __GNUSTEP_RUNTIME__
#define __GNUSTEP_RUNTIME__
#endif

#define _OBJC_TYPE_SIZE size_t

typedef struct objc_class *Class;
typedef struct objc_object {
    Class isa; /* not for small objects: use object_getClass */
} * id;

/** A method name, perhaps with types. One name has many: compare them with sel_isEqual. */
#ifdef __clang__
typedef struct objc_selector *SEL;
#else
typedef const struct objc_selector *SEL;
#endif

/** A method's code. Cast it to its real type before calling it. */
typedef id (*IMP)(id, SEL, ...);

typedef struct objc_method *Method;
typedef struct objc_ivar *Ivar;
typedef struct objc_property *objc_property_t;

#ifdef __OBJC__
@class Protocol;
#else
typedef struct objc_protocol Protocol;
#endif

#ifdef STRICT_APPLE_COMPATIBILITY
typedef signed char BOOL;
#else
typedef unsigned char BOOL;
#endif

#ifndef YES
#if __has_feature(objc_bool)
#define YES __objc_yes
#define NO __objc_no
#else
#define YES ((BOOL)1)
#define NO ((BOOL)0)
#endif
#endif

#ifndef nil
#if __has_feature(cxx_nullptr)
#define nil nullptr
#else
#define nil ((id)0)
#endif
#endif

#ifndef Nil
#if __has_feature(cxx_nullptr)
#define Nil nullptr
#else
#define Nil ((Class)0)
#endif
#endif

#endif
