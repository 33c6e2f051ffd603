/* How the runtime's declarations are marked. */
#ifndef SELKIE_OBJC_OBJC_VISIBILITY_H
#define SELKIE_OBJC_OBJC_VISIBILITY_H

#define OBJC_PUBLIC __attribute__((visibility("default")))

#ifdef __cplusplus
#define _OBJC_EXTERN extern "C" OBJC_PUBLIC
#else
#define _OBJC_EXTERN extern OBJC_PUBLIC
#endif

/** Marks what Apple's runtime lacks. With STRICT_MACOS_X defined, calling it is an error. */
#ifdef STRICT_MACOS_X
#define OBJC_NONPORTABLE __attribute__((error("Apple's runtime does not have this function")))
#else
#define OBJC_NONPORTABLE
#endif

#define OBJC_DEPRECATED __attribute__((deprecated))

#ifndef __has_feature
#define __has_feature(feature) 0
#endif

#if defined(__OBJC__) && defined(__clang__)
#define OBJC_RETURNS_RETAINED __attribute__((ns_returns_retained))
#else
#define OBJC_RETURNS_RETAINED
#endif

#if !defined(__unsafe_unretained) && !__has_feature(objc_arc)
#define __unsafe_unretained
#endif

#endif
