// The classes of blocks, under Apple's names. A block counts for itself, so NSBlock overrides all of
// counting. block_classes.c puts the three subclasses where the compiler expects them.
#include "base/diagnostics.h"
#include "object/block.h"

#include <objc/NSObject.h>
#include <objc/runtime.h>

static struct block *block_of(id self) { return (struct block *)self; }

OBJC_VISIBLE
@interface NSBlock : NSObject
@end

@implementation NSBlock

+ (instancetype)allocWithZone:(struct _NSZone *)zone {
    fatal("%s cannot be allocated; write a block literal", class_getName(self));
}

// clang-format off
- (id)copy { return (id)block_copy(block_of(self)); }
- (id)copyWithZone:(struct _NSZone *)zone { return (id)block_copy(block_of(self)); }
- (instancetype)retain { block_try_retain(block_of(self)); return self; }
- (oneway void)release { block_release(block_of(self)); }
- (instancetype)autorelease { return block_is_on_heap(block_of(self)) ? [super autorelease] : self; }
- (NSUInteger)retainCount { return block_retain_count(block_of(self)); }
- (BOOL)_tryRetain { return block_try_retain(block_of(self)); }
- (BOOL)_isDeallocating { return block_is_dying(block_of(self)); }
- (void)invoke { ((void (^)(void))self)(); }

@end

@interface __NSStackBlock__ : NSBlock @end
@interface __NSMallocBlock__ : NSBlock @end
@interface __NSGlobalBlock__ : NSBlock @end
@implementation __NSStackBlock__ @end
@implementation __NSMallocBlock__ @end
@implementation __NSGlobalBlock__ @end
// clang-format on
