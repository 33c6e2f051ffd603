// Hints to the compiler that keep a fast path short and its slow path out of line.
#pragma once

#define likely(condition) __builtin_expect(!!(condition), 1)
#define unlikely(condition) __builtin_expect(!!(condition), 0)

#define FAST_PATH static inline __attribute__((always_inline))
#define SLOW_PATH __attribute__((noinline))

// Declares data that another file defines, so that it is reached without the global offset table.
#define INTERNAL extern __attribute__((visibility("hidden")))

// Defines a symbol for other images that no header of the core declares.
#define EXPORTED __attribute__((visibility("default")))

// Read with one load. All such variables together must stay under 128 bytes, or dlopen can fail.
#define PER_THREAD _Thread_local __attribute__((tls_model("initial-exec")))

// Runs `function(&variable)` when the variable's scope ends, by return or by an exception.
#define AT_SCOPE_END(function) __attribute__((cleanup(function), unused))

#define RELAXED_LOAD(address) atomic_load_explicit(address, memory_order_relaxed)
#define ACQUIRE_LOAD(address) atomic_load_explicit(address, memory_order_acquire)
#define RELAXED_STORE(address, value) atomic_store_explicit(address, value, memory_order_relaxed)
#define RELEASE_STORE(address, value) atomic_store_explicit(address, value, memory_order_release)

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// `alignment` is a power of two.
#define ROUND_UP(size, alignment) (((size) + (alignment)-1) & ~((size_t)(alignment)-1))
