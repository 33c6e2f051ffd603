// A program of thousands of generated classes. It uses every Nth class, N being its first argument, and with
// a second argument prints its resident size. The runner times it from outside.
#include "generated.h"
#include "memory.h"

#include <stdio.h>
#include <stdlib.h>

id class_createInstance(Class cls, size_t extra_bytes);

@implementation Generated
+ (id)make {
    // Classes that are in use have live instances. Holding them keeps a leak checker quiet too.
    static volatile id instances[1 << 16];
    static long count;
    return instances[count++] = class_createInstance(self, 0);
}
@end

static int finish(int argc) {
    if (argc > 2) printf("%ld\n", resident_bytes());
    return fflush(stdout);
}

// With N of 0, stops once the dynamic linker has done its work and before any runtime starts: the floor.
static void stop_early(int argc, char **argv) {
    if (argc > 1 && strtol(argv[1], NULL, 10) == 0) _Exit(finish(argc));
}
__attribute__((used,
               section(".preinit_array"))) static void (*const BEFORE_CONSTRUCTORS)(int,
                                                                                    char **) = stop_early;

int main(int argc, char **argv) {
    long stride = argc > 1 ? strtol(argv[1], NULL, 10) : 1;
    for (long i = 0; i < UNIT_COUNT * CLASSES_PER_UNIT; i += stride) {
        if (UNITS[i / CLASSES_PER_UNIT](i % CLASSES_PER_UNIT) != METHODS_PER_CLASS) {
            fprintf(stderr, "check failed: class %ld ran the wrong methods\n", i);
            return 1;
        }
    }
    return finish(argc);
}
