// The GNUstep 2 ABI leaves the root class to a library. This is as much of it as the tests need, written as
// GNUstep Base writes it, and usable with or without ARC.
#pragma once

#include <Block.h>
#include <objc/hooks.h>
#include <objc/objc-arc.h>
#include <objc/objc-exception.h>

typedef unsigned long NSUInteger;
typedef long NSInteger;
struct _NSZone;

// Exported, but in no header.
_OBJC_EXTERN BOOL objc_create_block_classes_as_subclasses_of(Class superclass);
_OBJC_EXTERN int objc_sync_enter(id object);
_OBJC_EXTERN int objc_sync_exit(id object);

static inline BOOL _objc_rootIsDeallocating(id object) { return object_getRetainCount_np(object) == 0; }

@protocol NSObject
@end

__attribute__((objc_root_class))
@interface NSObject<NSObject> {
    Class isa;
}
@end

@implementation NSObject
+ (void)load {
    objc_create_block_classes_as_subclasses_of(self);
}
+ (void)initialize {
}
+ (instancetype)alloc {
    return class_createInstance(self, 0);
}
+ (instancetype)new {
    return [[self alloc] init];
}
+ (Class)class {
    return self;
}
- (Class)class {
    return object_getClass(self);
}
- (instancetype)init {
    return self;
}
- (id)self {
    return self;
}
- (id)copyWithZone:(struct _NSZone *)zone {
    return objc_retainBlock(self); // only blocks inherit it
}
- (id)copy {
    return [self copyWithZone:NULL];
}
- (BOOL)respondsToSelector:(SEL)sel {
    return class_respondsToSelector(object_getClass(self), sel);
}
- (void)dealloc {
    ((void (*)(void *))object_dispose)((__bridge void *)self);
}
#if !__has_feature(objc_arc)
- (void)_ARCCompliantRetainRelease {
}
- (instancetype)retain {
    return objc_retain(self);
}
- (oneway void)release {
    objc_release(self);
}
- (instancetype)autorelease {
    return objc_autorelease(self);
}
- (NSUInteger)retainCount {
    return object_getRetainCount_np(self);
}
#endif
@end
