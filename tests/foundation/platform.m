// What code written for Apple's systems expects of the C library and its headers.
// flags: -Wall -Wundef -Werror
#include "check.h"
#include <Availability.h>
#include <AvailabilityMacros.h>
#import <Foundation/Foundation.h>
#include <CoreGraphics/CoreGraphics.h>
#include <MacTypes.h>
#include <TargetConditionals.h>
#include <libkern/OSAtomic.h>
#include <mach/mach_time.h>
#include <malloc/malloc.h>
#include <objc/objc-class.h>
#include <objc/objc-runtime.h>
#include <os/availability.h>
#include <os/lock.h>
#include <regex.h>
#include <spawn.h>

// The macro exists, and has not swallowed glibc's fields of the same name.
static const int kept __used = 1;
_Static_assert(sizeof(regex_t) == 64, "");
#pragma push_macro("__used")
#undef __used
_Static_assert(offsetof(posix_spawn_file_actions_t, __used) == sizeof(int), "");
#pragma pop_macro("__used")

// Both meanings of `__nonnull` work, and the headers above use glibc's.
typedef id __nonnull (^Chooser)(id __nullable first, id __null_unspecified second);
typedef Chooser _Nonnull (*__nonnull ChooserMaker)(char *__nonnull name);
int takes_two_strings(const char *first, const char *second) __nonnull((1, 2));
_Static_assert(__builtin_types_compatible_p(ChooserMaker, id (^(*)(char *))(id, id)), "");

#if TARGET_OS_IPHONE || TARGET_OS_MAC || !TARGET_RT_64_BIT || MAC_OS_X_VERSION_MIN_REQUIRED < __MAC_10_12
#error "portable code would take the wrong path"
#endif

_Static_assert(SIZE_T_MAX == (size_t)-1 && kNilOptions == 0, "constants that Foundation brings");

API_AVAILABLE(ios(99.0))
__OSX_AVAILABLE_STARTING(__MAC_10_6, __IPHONE_NA) static bool is_modern(__unused int ignored) {
    if (@available(macOS 99, iOS 99, *)) return true;
    return false;
}

static void test_strings(void) {
    char text[6];
    CHECK_EQ(strlcpy(text, "abcdefgh", sizeof text), 8);
    CHECK_STR(text, "abcde");
    CHECK_EQ(strlcpy(text, "ab", sizeof text), 2);
    CHECK_EQ(strlcpy(text, "xyz", 0), 3);
    CHECK_EQ(strlcat(text, "cdefg", sizeof text), 7);
    CHECK_STR(text, "abcde");
    CHECK_EQ(strlcat(text, "xy", 3), 5);
    CHECK_STR(text, "abcde");
}

static void test_memory_and_sorting(void) {
    void *block = reallocf(NULL, 100);
    CHECK(malloc_size(block) >= 100);
    block = reallocf(block, 0);
    CHECK(block);
    free(block);

    int numbers[] = {2, 9, 4}, sign = -1, present = 2, absent = 3;
    int (^descending)(const void *, const void *) =
        ^(const void *a, const void *b) { return sign * (*(const int *)a - *(const int *)b); };
    qsort_b(numbers, 3, sizeof *numbers, descending);
    CHECK(numbers[0] == 9 && numbers[1] == 4 && numbers[2] == 2);
    CHECK_EQ(bsearch_b(&present, numbers, 3, sizeof *numbers, descending), &numbers[2]);
    CHECK(!bsearch_b(&absent, numbers, 3, sizeof *numbers, descending));
    CHECK(arc4random_uniform(3) < 3);
}

static void test_atomics(void) {
    int32_t number = 1;
    CHECK_EQ(OSAtomicAdd32(4, &number), 5);
    CHECK_EQ(OSAtomicDecrement32Barrier(&number), 4);
    CHECK(!OSAtomicCompareAndSwap32(5, 0, &number) && OSAtomicCompareAndSwap32Barrier(4, 7, &number));
    CHECK_EQ(number, 7);
    uint32_t bits = 1;
    CHECK_EQ(OSAtomicOr32Orig(6, &bits), 1);
    CHECK_EQ(OSAtomicXor32(2, &bits), 5);
    uint8_t bytes[2] = {0};
    CHECK(!OSAtomicTestAndSet(9, bytes) && bytes[1] == 0x40);
    CHECK(OSAtomicTestAndClear(9, bytes) && bytes[1] == 0);
}

enum { THREADS = 4, ROUNDS = 20000 };
static os_unfair_lock unfair = OS_UNFAIR_LOCK_INIT;
static OSSpinLock spin = OS_SPINLOCK_INIT;
static int64_t under_unfair, under_spin, under_none;

static void *count(void *unused) {
    CHECK(!pthread_main_np());
    for (int i = 0; i < ROUNDS; i++) {
        os_unfair_lock_lock(&unfair);
        under_unfair++;
        os_unfair_lock_unlock(&unfair);
        OSSpinLockLock(&spin);
        under_spin++;
        OSSpinLockUnlock(&spin);
        OSAtomicIncrement64(&under_none);
    }
    return NULL;
}

static void test_locks(void) {
    CHECK_DIES("does not own it", os_unfair_lock_unlock(&unfair));
    CHECK(os_unfair_lock_trylock(&unfair) && !os_unfair_lock_trylock(&unfair));
    CHECK(OSSpinLockTry(&spin) && !OSSpinLockTry(&spin));
    os_unfair_lock_assert_owner(&unfair);
    CHECK_DIES("locked recursively", os_unfair_lock_lock(&unfair));

    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) pthread_create(&threads[i], NULL, count, NULL);
    os_unfair_lock_unlock(&unfair);
    OSSpinLockUnlock(&spin);
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    CHECK(under_unfair == THREADS * ROUNDS && under_spin == under_unfair && under_none == under_unfair);
}

static void test_clock(void) {
    mach_timebase_info_data_t base;
    CHECK_EQ(mach_timebase_info(&base), KERN_SUCCESS);
    uint64_t start = mach_absolute_time();
    usleep(2000);
    CHECK((mach_absolute_time() - start) * base.numer / base.denom >= 2000000);
}

int main(void) {
    CHECK(is_modern(0));
    CHECK(pthread_main_np());
    test_strings();
    test_memory_and_sorting();
    test_atomics();
    test_locks();
    test_clock();
}
