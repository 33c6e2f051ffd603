// A block's isa is the address of one of the _NSConcrete...Block symbols. The dynamic loader decides where
// those are: here, in a copy inside the executable, or in libBlocksRuntime. So the classes compiled from
// NSBlock.m move to those addresses, and are registered only there.
#include "abi/apple/block_classes.h"

#include "abi/apple/image.h"
#include "model/class.h"
#include "object/block.h"

#include <Block_private.h>
#include <string.h>

INTERNAL struct objc_class compiled_stack_class __asm__("OBJC_CLASS_$___NSStackBlock__");
INTERNAL struct objc_class compiled_heap_class __asm__("OBJC_CLASS_$___NSMallocBlock__");
INTERNAL struct objc_class compiled_global_class __asm__("OBJC_CLASS_$___NSGlobalBlock__");

static void move_class(Class compiled, void *place, struct section classes) {
    FOR_EACH_IN_SECTION(entry, classes) {
        if (*entry == compiled) *entry = memcpy(place, compiled, ABI_CLASS_WORDS * sizeof(void *));
    }
}

void block_classes_install(const struct image_descriptor *runtime) {
    blocks_meet_rivals();
    move_class(&compiled_stack_class, _NSConcreteStackBlock, runtime->classes);
    move_class(&compiled_heap_class, _NSConcreteMallocBlock, runtime->classes);
    move_class(&compiled_global_class, _NSConcreteGlobalBlock, runtime->classes);
}
