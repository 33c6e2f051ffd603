// Functions and data that only compiled code should refer to. Those of ARC are in objc-internal.h.
#ifndef _OBJC_ABI_H
#define _OBJC_ABI_H

#include <objc/message.h>
#include <objc/objc.h>
#include <objc/runtime.h>

/// Does nothing: the runtime starts by itself.
OBJC_EXPORT void _objcInit(void);

// Synthesized accessors. `offset` is that of the property's ivar.

/// Reads an object; if `atomic`, retained and autoreleased under the property's lock.
OBJC_EXPORT id objc_getProperty(id self, SEL _cmd, ptrdiff_t offset, BOOL atomic);
/// Stores an object: retained if `shouldCopy` is 0, a mutable copy if it is 2, and otherwise a copy.
OBJC_EXPORT void objc_setProperty(id self, SEL _cmd, ptrdiff_t offset, id value, BOOL atomic,
                                  signed char shouldCopy);
/// The setter of an atomic, retaining property.
OBJC_EXPORT void objc_setProperty_atomic(id self, SEL _cmd, id value, ptrdiff_t offset);
/// The setter of a nonatomic, retaining property.
OBJC_EXPORT void objc_setProperty_nonatomic(id self, SEL _cmd, id value, ptrdiff_t offset);
/// The setter of an atomic, copying property.
OBJC_EXPORT void objc_setProperty_atomic_copy(id self, SEL _cmd, id value, ptrdiff_t offset);
/// The setter of a nonatomic, copying property.
OBJC_EXPORT void objc_setProperty_nonatomic_copy(id self, SEL _cmd, id value, ptrdiff_t offset);
/// Copies a struct; if `atomic`, under the locks of both addresses.
OBJC_EXPORT void objc_copyStruct(void *destination, const void *source, ptrdiff_t size, BOOL atomic,
                                 BOOL hasStrong);
/// Runs `copy` under the locks of both addresses.
OBJC_EXPORT void objc_copyCppObjectAtomic(void *destination, const void *source,
                                          void (*copy)(void *destination, const void *source));

// Sending

/// A message to super: the search starts at the superclass of `super->super_class`.
OBJC_EXPORT id objc_msgSendSuper2(struct objc_super *super, SEL sel, ...);
/// objc_msgSendSuper2 for a result in memory.
OBJC_EXPORT void objc_msgSendSuper2_stret(struct objc_super *super, SEL sel, ...) OBJC_ARM64_UNAVAILABLE;
/// objc_msgSend for a method without arguments.
OBJC_EXPORT id objc_msgSend_noarg(id self, SEL sel);

/// Copies a block to the heap, or retains it if it is there.
OBJC_EXPORT id objc_retainBlock(id block);

// Compiled code also refers to these symbols, whose types are private:
//   _objc_empty_cache                        the first method cache of every class
//   objc_ehtype_vtable, OBJC_EHTYPE_id       the C++ type information of a @catch
//   __objc_personality_v0                    the unwinder's entry for a function with handlers

#endif
