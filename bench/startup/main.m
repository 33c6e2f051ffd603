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

int main(int argc, char **argv) {
    long stride = argc > 1 ? strtol(argv[1], NULL, 10) : 1;
    for (long i = 0; i < UNIT_COUNT * CLASSES_PER_UNIT; i += stride) {
        if (UNITS[i / CLASSES_PER_UNIT](i % CLASSES_PER_UNIT) != METHODS_PER_CLASS) {
            fprintf(stderr, "check failed: class %ld ran the wrong methods\n", i);
            return 1;
        }
    }
    if (argc > 2) printf("%ld\n", resident_bytes());
    return 0;
}
