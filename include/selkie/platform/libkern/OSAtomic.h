// The atomic operations and the lock that came before <stdatomic.h> and <os/lock.h>. Every operation is
// sequentially consistent, so the Barrier forms are the same as the plain ones.
#pragma once

#include "../cdefs.h"
#include <stdbool.h>
#include <stdint.h>

// A waiting thread sleeps. Any thread may unlock it.
typedef int32_t OSSpinLock;
#define OS_SPINLOCK_INIT 0

SELKIE_PLATFORM_EXPORT void OSSpinLockLock(volatile OSSpinLock *lock);
SELKIE_PLATFORM_EXPORT bool OSSpinLockTry(volatile OSSpinLock *lock);
SELKIE_PLATFORM_EXPORT void OSSpinLockUnlock(volatile OSSpinLock *lock);

static __inline__ void OSMemoryBarrier(void) { __sync_synchronize(); }

// Defines `name` and `nameBarrier`.
#define OS_ATOMIC_(type, name, parameters, result)                                                           \
    static __inline__ type name parameters { return result; }                                                \
    static __inline__ type name##Barrier parameters { return result; }

// These return the new value.
#define OS_ATOMIC_ARITHMETIC_(type, bits)                                                                    \
    OS_ATOMIC_(type, OSAtomicAdd##bits, (type amount, volatile type * value),                                \
               __sync_add_and_fetch(value, amount))                                                          \
    OS_ATOMIC_(type, OSAtomicIncrement##bits, (volatile type * value), __sync_add_and_fetch(value, 1))       \
    OS_ATOMIC_(type, OSAtomicDecrement##bits, (volatile type * value), __sync_sub_and_fetch(value, 1))
OS_ATOMIC_ARITHMETIC_(int32_t, 32)
OS_ATOMIC_ARITHMETIC_(int64_t, 64)

// The Orig forms return the old value.
#define OS_ATOMIC_LOGIC_(name, operation)                                                                    \
    OS_ATOMIC_(int32_t, OSAtomic##name##32, (uint32_t mask, volatile uint32_t * value),                      \
               (int32_t)__sync_##operation##_and_fetch(value, mask))                                         \
    OS_ATOMIC_(int32_t, OSAtomic##name##32Orig, (uint32_t mask, volatile uint32_t * value),                  \
               (int32_t)__sync_fetch_and_##operation(value, mask))
OS_ATOMIC_LOGIC_(Or, or)
OS_ATOMIC_LOGIC_(And, and)
OS_ATOMIC_LOGIC_(Xor, xor)

#define OS_ATOMIC_SWAP_(type, name)                                                                          \
    OS_ATOMIC_(bool, OSAtomicCompareAndSwap##name, (type expected, type desired, type volatile * value),     \
               __sync_bool_compare_and_swap(value, expected, desired))
OS_ATOMIC_SWAP_(int32_t, 32)
OS_ATOMIC_SWAP_(int64_t, 64)
OS_ATOMIC_SWAP_(int, Int)
OS_ATOMIC_SWAP_(long, Long)
OS_ATOMIC_SWAP_(void *, Ptr)

// Bit 0 is the highest bit of the first byte. These return what the bit was.
#define OS_ATOMIC_BYTE_ ((volatile uint8_t *)bytes + bit / 8)
#define OS_ATOMIC_MASK_ (0x80 >> bit % 8)
OS_ATOMIC_(bool, OSAtomicTestAndSet, (uint32_t bit, volatile void *bytes),
           __sync_fetch_and_or(OS_ATOMIC_BYTE_, (uint8_t)OS_ATOMIC_MASK_) & OS_ATOMIC_MASK_)
OS_ATOMIC_(bool, OSAtomicTestAndClear, (uint32_t bit, volatile void *bytes),
           __sync_fetch_and_and(OS_ATOMIC_BYTE_, (uint8_t)~OS_ATOMIC_MASK_) & OS_ATOMIC_MASK_)
