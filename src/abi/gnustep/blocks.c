// The classes of blocks. A block's isa is the address of one of the _NSConcrete...Block symbols, and the
// dynamic loader decides where those are. So the classes of root_classes.m move to those addresses.
//
// They have no methods, and _NSBlock is a root class until the program gives it a superclass.
#include "abi/gnustep/flavour.h"
#include "base/memory.h"
#include "object/block.h"

#include <Block_private.h>
#include <stdio.h>
#include <string.h>

OWN_CLASS(block_class, _NSBlock);
OWN_CLASS(compiled_stack_class, _NSConcreteStackBlock);
OWN_CLASS(compiled_heap_class, _NSConcreteMallocBlock);
OWN_CLASS(compiled_global_class, _NSConcreteGlobalBlock);

static void move_class(Class compiled, void *place, struct compiled_image *runtime) {
    FOR_EACH_ENTRY(entry, runtime->classes) {
        if (*entry == compiled_class(compiled)) *entry = memcpy(place, compiled, sizeof **entry);
    }
}

void block_classes_install(struct compiled_image *runtime) {
    blocks_meet_rivals();
    move_class(&compiled_stack_class, _NSConcreteStackBlock, runtime);
    move_class(&compiled_heap_class, _NSConcreteMallocBlock, runtime);
    move_class(&compiled_global_class, _NSConcreteGlobalBlock, runtime);
}

bool is_block_class(Class cls) { return class_superclass(cls) == &block_class; }

EXPORTED BOOL objc_create_block_classes_as_subclasses_of(Class superclass) {
    if (!superclass || class_superclass(&block_class)) return NO;
    class_reparent(&block_class, superclass);
    return YES;
}

EXPORTED const char *block_getType_np(const void *block) { return _Block_signature((void *)block); }

// A block takes itself and then the receiver, where a method takes the receiver and then the selector.
EXPORTED char *block_copyIMPTypeEncoding_np(id block) {
    const char *types = block ? block_getType_np(block) : NULL;
    if (!types) return NULL;
    const char *self = objc_skip_argspec(types), *receiver = objc_skip_argspec(self);
    if (*receiver != '@') return NULL;
    const char *self_offset = objc_skip_typespec(self);
    char *copy = memory_allocate(strlen(types) + 1);
    snprintf(copy, strlen(types) + 1, "%.*s@%.*s:%s", (int)(self - types), types,
             (int)(receiver - self_offset), self_offset, objc_skip_typespec(receiver));
    return copy;
}
