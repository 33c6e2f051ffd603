/* The language's basic types, on GCC's ABI. */
#ifndef SELKIE_OBJC_OBJC_H
#define SELKIE_OBJC_OBJC_H

#include <stddef.h>

/** The version of GCC's interface that these headers offer. GNUstep chooses its code by it. */
#define __GNU_LIBOBJC__ 20110608

#undef BOOL
typedef unsigned char BOOL;
#define YES (BOOL)1
#define NO (BOOL)0

/** A method name, perhaps with types. One name has many: compare them with sel_isEqual. */
typedef const struct objc_selector *SEL;

/** A class. Its layout is private. */
typedef struct objc_class *Class;

/** Any object, classes included. */
typedef struct objc_object {
    Class class_pointer;
} * id;

/** A method's code. Cast it to its real type before calling it. */
typedef id (*IMP)(id, SEL, ...);

#define nil (id)0
#define Nil (Class)0

#ifdef __OBJC__
@class Protocol;
#else
typedef struct objc_object Protocol;
#endif

#endif
