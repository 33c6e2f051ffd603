// The functions of Apple's C library that glibc lacks, each on top of its nearest relative there.
// Those that portable programs often define for themselves are weak, and give way.
#undef _FORTIFY_SOURCE // It would define strlcpy too.
#include <selkie/platform/libc.h>
#include <selkie/platform/mach/mach_time.h>
#include <time.h>
#include <unistd.h>

typedef int (^Comparison)(const void *, const void *);

#define REPLACEABLE __attribute__((weak, visibility("default")))

REPLACEABLE size_t strlcpy(char *destination, const char *source, size_t size) {
    size_t length = strlen(source);
    if (size == 0) return length;
    size_t copied = length < size ? length : size - 1;
    memcpy(destination, source, copied);
    destination[copied] = '\0';
    return length;
}

REPLACEABLE size_t strlcat(char *destination, const char *source, size_t size) {
    size_t used = strnlen(destination, size);
    return used + strlcpy(destination + used, source, size - used);
}

REPLACEABLE void *reallocf(void *block, size_t size) {
    // For a size of zero glibc frees the block and returns NULL, which callers would take for failure.
    void *resized = realloc(block, size ?: 1);
    if (!resized) free(block);
    return resized;
}

static int compare_members(const void *left, const void *right, void *compare) {
    return ((Comparison)compare)(left, right);
}

void qsort_b(void *base, size_t count, size_t width, Comparison compare) {
    if (count > 1) qsort_r(base, count, width, compare_members, (void *)compare);
}

typedef struct {
    const void *key;
    Comparison compare;
} Search;

static int compare_with_key(const void *context, const void *member) {
    const Search *search = context;
    return search->compare(search->key, member);
}

void *bsearch_b(const void *key, const void *base, size_t count, size_t width, Comparison compare) {
    return count ? bsearch(&(Search){key, compare}, base, count, width, compare_with_key) : NULL;
}

int pthread_main_np(void) { return gettid() == getpid(); }

uint64_t mach_absolute_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

kern_return_t mach_timebase_info(mach_timebase_info_t info) {
    *info = (mach_timebase_info_data_t){.numer = 1, .denom = 1};
    return KERN_SUCCESS;
}
