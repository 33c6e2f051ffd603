// dispatch_once, which Foundation supplies. Queues are libdispatch's job: where its headers are on
// the include path, before or after this one, they are used instead.
#pragma once
#pragma GCC system_header

#if __has_include_next(<dispatch/dispatch.h>)
#include_next <dispatch/dispatch.h>
#else

#include <stdint.h>

#define NSEC_PER_SEC 1000000000ull
#define NSEC_PER_MSEC 1000000ull
#define NSEC_PER_USEC 1000ull
#define USEC_PER_SEC 1000000ull

#ifdef __cplusplus
extern "C" {
#endif

// Zero before the first call, and all ones once it has returned.
typedef intptr_t dispatch_once_t;
typedef void (*dispatch_function_t)(void *context);

__attribute__((visibility("default"))) void dispatch_once_f(dispatch_once_t *token, void *context,
                                                            dispatch_function_t function);

#ifdef __BLOCKS__
typedef void (^dispatch_block_t)(void);

__attribute__((visibility("default"))) void dispatch_once(dispatch_once_t *token,
                                                          __attribute__((noescape)) dispatch_block_t block);

static __inline__ __attribute__((always_inline)) void
_dispatch_once(dispatch_once_t *token, __attribute__((noescape)) dispatch_block_t block) {
    if (__builtin_expect(__atomic_load_n(token, __ATOMIC_ACQUIRE) != ~(dispatch_once_t)0, 0))
        dispatch_once(token, block);
}
#define dispatch_once _dispatch_once
#endif

#ifdef __cplusplus
}
#endif

#endif
