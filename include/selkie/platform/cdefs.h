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

// Marks the functions of these headers, which are in the Foundation library.
#ifdef __cplusplus
#define SELKIE_PLATFORM_EXPORT extern "C" __attribute__((visibility("default")))
#else
#define SELKIE_PLATFORM_EXPORT extern __attribute__((visibility("default")))
#endif
