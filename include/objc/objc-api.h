// The attribute macros that the runtime's headers, and code written for Apple's, rely on.
// Each can be overridden by defining it first, and each degrades to nothing on a compiler without it.
#ifndef _OBJC_OBJC_API_H_
#define _OBJC_OBJC_API_H_

#include <selkie/platform/AvailabilityMacros.h>
#include <selkie/platform/TargetConditionals.h>
#include <selkie/platform/cdefs.h>

#ifndef __has_feature
#define __has_feature(feature) 0
#endif
#ifndef __has_attribute
#define __has_attribute(attribute) 0
#endif

#ifndef OBJC_API_VERSION
#define OBJC_API_VERSION 2
#endif

// There is no garbage collector, and none of its interface.
#define OBJC_NO_GC 1
#define OBJC_NO_GC_API 1

// Define as 1 to declare objc_msgSend and IMP as variadic functions, as older code expects.
#ifndef OBJC_OLD_DISPATCH_PROTOTYPES
#define OBJC_OLD_DISPATCH_PROTOTYPES 0
#endif

#ifndef NS_ENFORCE_NSOBJECT_DESIGNATED_INITIALIZER
#define NS_ENFORCE_NSOBJECT_DESIGNATED_INITIALIZER 1
#endif

#ifndef OBJC_EXTERN
#ifdef __cplusplus
#define OBJC_EXTERN extern "C"
#else
#define OBJC_EXTERN extern
#endif
#endif

#ifndef OBJC_VISIBLE
#define OBJC_VISIBLE __attribute__((visibility("default")))
#endif
#ifndef OBJC_EXPORT
#define OBJC_EXPORT OBJC_EXTERN OBJC_VISIBLE
#endif
#ifndef OBJC_IMPORT
#define OBJC_IMPORT extern
#endif
#ifndef OBJC_INLINE
#define OBJC_INLINE __inline
#endif
#ifndef OBJC_COLD
#define OBJC_COLD __attribute__((cold))
#endif
#ifndef OBJC_NORETURN
#define OBJC_NORETURN __attribute__((noreturn))
#endif

#ifndef OBJC_DEPRECATED
#define OBJC_DEPRECATED(message) __attribute__((deprecated(message)))
#endif
#ifndef OBJC_UNAVAILABLE
#define OBJC_UNAVAILABLE(message) __attribute__((unavailable(message)))
#endif

#ifndef OBJC_ARC_UNAVAILABLE
#if __has_feature(objc_arc)
#define OBJC_ARC_UNAVAILABLE OBJC_UNAVAILABLE("not available in automatic reference counting mode")
#else
#define OBJC_ARC_UNAVAILABLE
#endif
#endif

// arm64 has one calling convention for all results, and so no _stret functions.
#ifndef OBJC_ARM64_UNAVAILABLE
#ifdef __aarch64__
#define OBJC_ARM64_UNAVAILABLE OBJC_UNAVAILABLE("not available in arm64")
#else
#define OBJC_ARM64_UNAVAILABLE
#endif
#endif

#ifndef OBJC_ROOT_CLASS
#if __has_attribute(objc_root_class)
#define OBJC_ROOT_CLASS __attribute__((objc_root_class))
#else
#define OBJC_ROOT_CLASS
#endif
#endif

#ifndef OBJC_RETURNS_RETAINED
#if defined(__OBJC__) && __has_attribute(ns_returns_retained)
#define OBJC_RETURNS_RETAINED __attribute__((ns_returns_retained))
#else
#define OBJC_RETURNS_RETAINED
#endif
#endif

#ifndef OBJC_NOESCAPE
#if __has_attribute(noescape)
#define OBJC_NOESCAPE __attribute__((noescape))
#else
#define OBJC_NOESCAPE
#endif
#endif

#ifndef OBJC_NOT_TAIL_CALLED
#if __has_attribute(not_tail_called)
#define OBJC_NOT_TAIL_CALLED __attribute__((not_tail_called))
#else
#define OBJC_NOT_TAIL_CALLED
#endif
#endif

// These concern Apple's systems and Swift, and mean nothing here.
#ifndef OBJC_AVAILABLE
#define OBJC_AVAILABLE(macos, ios, tvos, watchos, bridgeos)
#endif
#ifndef OBJC_SWIFT_UNAVAILABLE
#define OBJC_SWIFT_UNAVAILABLE(message)
#endif
#ifndef OBJC_REFINED_FOR_SWIFT
#define OBJC_REFINED_FOR_SWIFT
#endif
#ifndef OBJC_ISA_AVAILABILITY
#define OBJC_ISA_AVAILABILITY
#endif

// `typedef OBJC_ENUM(type, name) { ... };` declares an enumeration that is stored as `type`.
#if defined(__cplusplus) && __cplusplus >= 201103L
#define OBJC_ENUM(type, name)                                                                                \
    type name##_storage;                                                                                     \
    enum name : type
#elif __has_feature(objc_fixed_enum) && !defined(__cplusplus)
#define OBJC_ENUM(type, name)                                                                                \
    enum name : type name;                                                                                   \
    enum name : type
#else
#define OBJC_ENUM(type, name)                                                                                \
    type name;                                                                                               \
    enum
#endif

// The same for flags, which C++ could not combine with | if they had an enumeration's type.
#ifdef __cplusplus
#define OBJC_OPTIONS(type, name)                                                                             \
    type name;                                                                                               \
    enum : type
#else
#define OBJC_OPTIONS(type, name) OBJC_ENUM(type, name)
#endif

#endif
