// The attribute macros that Apple's <sys/cdefs.h> has and glibc's lacks.
#pragma once

#include <sys/cdefs.h>

// `__used` is safe only with this folder on the search path, where regex.h and spawn.h shield glibc's from
// it. C++ libraries may use it as a name.
#if defined(__OBJC__) && !defined(__cplusplus) && !defined(__used) && __has_include(<TargetConditionals.h>)
#define __used __attribute__((used))
#endif
// A few of Linux's own headers use `__unused` as a name, so plain C is spared it.
#if defined(__OBJC__) && !defined(__unused)
#define __unused __attribute__((unused))
#endif
#ifndef __deprecated
#define __deprecated __attribute__((deprecated))
#endif
#ifndef __deprecated_msg
#define __deprecated_msg(message) __attribute__((deprecated(message)))
#endif
#ifndef __unavailable
#define __unavailable __attribute__((unavailable))
#endif
#ifndef __dead2
#define __dead2 __attribute__((noreturn))
#endif
#ifndef __pure2
#define __pure2 __attribute__((const))
#endif
#ifndef __printflike
#define __printflike(string, first) __attribute__((format(printf, string, first)))
#endif
#ifndef __result_use_check
#define __result_use_check __attribute__((warn_unused_result))
#endif

// Clang has these older spellings of nullability only on Apple's systems, and glibc writes `__nonnull ((1))`
// for an attribute. So the keyword is also a macro, which tells that from `_Nonnull (^block)(void)` by the
// second parenthesis.
#if defined(__OBJC__) && defined(__clang__) && !defined(__nullable)
#define __nullable _Nullable
#define __null_unspecified _Null_unspecified
#if __has_feature(modules)
// Newer clangs make modules of these, which export glibc's macro unless it is overridden after them.
#include <inttypes.h>
#include <limits.h>
#include <stdint.h>
#endif
#undef __nonnull
#define __nonnull _Nonnull
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wkeyword-macro"
#define _Nonnull(...) SELKIE_SECOND_(SELKIE_NONNULL_ATTRIBUTE_ __VA_ARGS__, _Nonnull(__VA_ARGS__), )
#pragma clang diagnostic pop
#define SELKIE_NONNULL_ATTRIBUTE_(...) , __attribute__((__nonnull__(__VA_ARGS__)))
#define SELKIE_SECOND_(...) SELKIE_SECOND_OF_(__VA_ARGS__)
#define SELKIE_SECOND_OF_(first, second, ...) second
#endif

// Marks the functions of these headers, which are in the Foundation library.
#ifdef __cplusplus
#define SELKIE_PLATFORM_EXPORT extern "C" __attribute__((visibility("default")))
#else
#define SELKIE_PLATFORM_EXPORT extern __attribute__((visibility("default")))
#endif
