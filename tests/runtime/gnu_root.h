// GCC's runtime leaves the root class, pools and blocks to a library. This is as much of them as the core's
// tests need. Blocks are never copied.
#pragma once

#include <objc/runtime.h>
#include <stdlib.h>

void *_NSConcreteGlobalBlock[1], *_NSConcreteStackBlock[1];
void _Block_object_assign(void *to, const void *from, int kind) { abort(); }
void _Block_object_dispose(const void *object, int kind) {}

static _Thread_local id pooled[1000];
static _Thread_local size_t pooled_count;

__attribute__((objc_root_class))
@interface NSObject {
    Class isa;
    _Atomic long extra_retains;
}
@end

@implementation NSObject
+ (id)alloc {
    return class_createInstance(self, 0);
}
+ (id)new {
    return [[self alloc] init];
}
+ (Class)class {
    return self;
}
- (Class)class {
    return object_getClass(self);
}
- (id)init {
    return self;
}
- (id)self {
    return self;
}
- (BOOL)respondsToSelector:(SEL)sel {
    return class_respondsToSelector(object_getClass(self), sel);
}
- (id)retain {
    extra_retains++;
    return self;
}
- (void)release {
    if (extra_retains-- == 0) [self dealloc];
}
- (id)autorelease {
    if (pooled_count == sizeof pooled / sizeof(id)) abort();
    return pooled[pooled_count++] = self;
}
- (void)dealloc {
    object_dispose(self);
}
@end

@interface NSAutoreleasePool : NSObject {
    size_t floor;
}
@end

@implementation NSAutoreleasePool
- (id)init {
    floor = pooled_count;
    return self;
}
- (void)drain {
    while (pooled_count > floor) [pooled[--pooled_count] release];
    [self release];
}
@end
