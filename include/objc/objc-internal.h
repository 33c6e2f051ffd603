// The functions behind ARC, tagged pointers, and those that Apple keeps for its own frameworks.
// They behave as Apple's do. Root classes and Foundation need them; most programs do not.
#ifndef _OBJC_INTERNAL_H
#define _OBJC_INTERNAL_H

#include <objc/NSObject.h>
#include <objc/objc.h>
#include <objc/runtime.h>

// What compiled code calls. Each accepts nil, and honours a class's overrides of the message it stands for.

/// [cls alloc].
OBJC_EXPORT id objc_alloc(Class cls);
/// [cls allocWithZone:NULL].
OBJC_EXPORT id objc_allocWithZone(Class cls);
/// [[cls alloc] init].
OBJC_EXPORT id objc_alloc_init(Class cls);
/// [cls new].
OBJC_EXPORT id objc_opt_new(Class cls);
/// [object self].
OBJC_EXPORT id objc_opt_self(id object);
/// [object class].
OBJC_EXPORT Class objc_opt_class(id object);
/// [object respondsToSelector:sel].
OBJC_EXPORT BOOL objc_opt_respondsToSelector(id object, SEL sel);
/// [object isKindOfClass:cls].
OBJC_EXPORT BOOL objc_opt_isKindOfClass(id object, Class cls);

/// [object retain].
OBJC_EXPORT id objc_retain(id object);
/// [object release].
OBJC_EXPORT void objc_release(id object);
/// [object autorelease].
OBJC_EXPORT id objc_autorelease(id object);
/// [[object retain] autorelease].
OBJC_EXPORT id objc_retainAutorelease(id object);
/// The same as objc_retainAutorelease.
OBJC_EXPORT id objc_retain_autorelease(id object);
/// Retains the object, stores it, and releases what was there.
OBJC_EXPORT void objc_storeStrong(id *location, id object);

/// Autoreleases a result, unless the caller takes the reference at once with one of the three below.
OBJC_EXPORT id objc_autoreleaseReturnValue(id object);
/// Retains, then does as objc_autoreleaseReturnValue.
OBJC_EXPORT id objc_retainAutoreleaseReturnValue(id object);
/// Takes the reference that the function just called handed over, or else retains.
OBJC_EXPORT id objc_retainAutoreleasedReturnValue(id object);
/// The same, for a caller that puts no marker instruction between the two calls.
OBJC_EXPORT id objc_claimAutoreleasedReturnValue(id object);
/// Releases the reference that the function just called handed over, if it did.
OBJC_EXPORT id objc_unsafeClaimAutoreleasedReturnValue(id object);

/// Begins an autorelease pool on this thread, and returns its token.
OBJC_EXPORT void *objc_autoreleasePoolPush(void);
/// Ends a pool and those inside it, releasing their objects newest first.
OBJC_EXPORT void objc_autoreleasePoolPop(void *token);
/// The same as objc_autoreleasePoolPush.
OBJC_EXPORT void *_objc_autoreleasePoolPush(void);
/// The same as objc_autoreleasePoolPop.
OBJC_EXPORT void _objc_autoreleasePoolPop(void *token);

/// Makes uninitialized memory a weak variable. Ends the program if the object is dying.
OBJC_EXPORT id objc_initWeak(id *location, id object);
/// objc_initWeak, but a dying object is stored as nil.
OBJC_EXPORT id objc_initWeakOrNil(id *location, id object);
/// objc_storeWeak, but a dying object is stored as nil.
OBJC_EXPORT id objc_storeWeakOrNil(id *location, id object);
/// The object that a weak variable refers to, retained; nil once it has begun to die.
OBJC_EXPORT id objc_loadWeakRetained(id *location);
/// Makes uninitialized memory a weak variable with the value of another.
OBJC_EXPORT void objc_copyWeak(id *to, id *from);
/// objc_copyWeak, leaving `from` nil.
OBJC_EXPORT void objc_moveWeak(id *to, id *from);
/// Ends the life of a weak variable.
OBJC_EXPORT void objc_destroyWeak(id *location);

// NSObject's own behaviour, for other root classes to share. None of these looks for an override.

/// What +alloc does.
OBJC_EXPORT id _objc_rootAlloc(Class cls);
/// What +allocWithZone: does.
OBJC_EXPORT id _objc_rootAllocWithZone(Class cls, objc_zone_t zone);
/// What -init does.
OBJC_EXPORT id _objc_rootInit(id object);
/// What -dealloc does.
OBJC_EXPORT void _objc_rootDealloc(id object);
/// What -retain does.
OBJC_EXPORT id _objc_rootRetain(id object);
/// What -release does.
OBJC_EXPORT void _objc_rootRelease(id object);
/// What -autorelease does.
OBJC_EXPORT id _objc_rootAutorelease(id object);
/// What -retainCount does.
OBJC_EXPORT uintptr_t _objc_rootRetainCount(id object);
/// Retains the object unless it is dying, and says whether it did.
OBJC_EXPORT bool _objc_rootTryRetain(id object);
/// Whether the object's last reference has gone.
OBJC_EXPORT bool _objc_rootIsDeallocating(id object);
/// Zeroes the weak references to a dying object, and forgets its count.
OBJC_EXPORT void objc_clear_deallocating(id object);

#ifdef __OBJC__
@interface NSObject ()
/// What retainWeakReference sends. A class with its own count overrides it.
- (BOOL)_tryRetain;
/// What allowsWeakReference asks. A class with its own count overrides it.
- (BOOL)_isDeallocating;
@end
#endif

/// Added to an association's policy: objc_removeAssociatedObjects spares it, and it is released last.
#define _OBJC_ASSOCIATION_SYSTEM_OBJECT (1 << 16)

#define OBJC_ISUNIQUELYREFERENCED_DEFINED 1
/// Whether the object has exactly one reference.
OBJC_EXPORT bool objc_isUniquelyReferenced(id object);

#define OBJC_SETCUSTOMDEALLOCINITIATION_DEFINED 1
/// From now on the last release of an instance of the class or a subclass sends _objc_initiateDealloc,
/// which must see that dealloc is sent.
OBJC_EXPORT void _class_setCustomDeallocInitiation(Class cls);

/// Takes the object's @synchronized lock if that needs no waiting, and says whether it did.
OBJC_EXPORT BOOL objc_sync_try_enter(id object);

// More reflection

/// The selector with this name, or NULL if none is registered.
OBJC_EXPORT SEL sel_lookUpByName(const char *name);
/// class_getMethodImplementation for the object's class.
OBJC_EXPORT IMP object_getMethodImplementation(id object, SEL name);
/// class_getMethodImplementation_stret for the object's class.
OBJC_EXPORT IMP object_getMethodImplementation_stret(id object, SEL name) OBJC_ARM64_UNAVAILABLE;
/// Stores up to `count` new instances in `results`, and returns how many it made.
OBJC_EXPORT unsigned class_createInstances(Class cls, size_t extraBytes, id *results,
                                           unsigned count) OBJC_ARC_UNAVAILABLE;
/// class_addMethod for many methods. Returns a copied list of the names that were not added.
OBJC_EXPORT SEL *class_addMethodsBulk(Class cls, const SEL *names, const IMP *imps, const char **types,
                                      uint32_t count, uint32_t *outFailedCount);
/// class_replaceMethod for many methods.
OBJC_EXPORT void class_replaceMethodsBulk(Class cls, const SEL *names, const IMP *imps, const char **types,
                                          uint32_t count);
/// method_setImplementation, except that sends of retain, alloc and the like may go on being skipped.
OBJC_EXPORT void _method_setImplementationRawUnsafe(Method method, IMP imp);
/// The types of a protocol's method, with class names and block signatures; NULL if there are none.
OBJC_EXPORT const char *_protocol_getMethodTypeEncoding(Protocol *protocol, SEL name, BOOL isRequired,
                                                        BOOL isInstance);
/// The classes that the image with this path defines, as a copied list.
OBJC_EXPORT Class *objc_copyClassesForImage(const char *image, unsigned int *outCount);
/// Whether the class came from objc_getFutureClass and is not yet loaded.
OBJC_EXPORT BOOL _class_isFutureClass(Class cls);
/// Always NO: Swift on Linux makes no Objective-C classes.
OBJC_EXPORT BOOL _class_isSwift(Class cls);
/// The class itself if it is one that the runtime knows; for debuggers.
OBJC_EXPORT Class gdb_class_getClass(Class cls);

typedef struct objc_imp_cache_entry {
    SEL sel;
    IMP imp;
} objc_imp_cache_entry;

/// What the class's method cache holds at this instant, as a copied list.
OBJC_EXPORT objc_imp_cache_entry *class_copyImpCache(Class cls, int *outCount);

typedef enum {
    objc_ivar_memoryUnknown,
    objc_ivar_memoryStrong,
    objc_ivar_memoryWeak,
    objc_ivar_memoryUnretained
} objc_ivar_memory_management_t;

/// How an ivar of the class or a superclass holds its object.
OBJC_EXPORT objc_ivar_memory_management_t _class_getIvarMemoryManagement(Class cls, Ivar ivar);

// Notifications

struct _dyld_section_location_info_s;
/// Told of one image. `sections` stands for its metadata, and is opaque.
typedef void (*objc_func_loadImage2)(const struct mach_header *header,
                                     struct _dyld_section_location_info_s *sections);
#define OBJC_ADDLOADIMAGEFUNC2_DEFINED 1
/// objc_addLoadImageFunc for a function with a second argument.
OBJC_EXPORT void objc_addLoadImageFunc2(objc_func_loadImage2 function);

/// Told of one class.
typedef void (*_objc_func_willInitializeClass)(void *context, Class cls);
#define OBJC_WILLINITIALIZECLASSFUNC_DEFINED 1
/// Calls `function` for each class already initialized, and for each later one just before its +initialize.
OBJC_EXPORT void _objc_addWillInitializeClassFunc(_objc_func_willInitializeClass function, void *context);

// Tagged pointers keep a small value in the pointer itself. The layout is that of x86-64 macOS everywhere:
//     bit 0 is set; bits 1-3 are the tag; bits 4-63 are the payload; but if bits 1-3 are all set,
//     bits 4-11 are the tag less 8, and bits 12-63 are the payload.
// Bits 12-63 are then XORed with a number that differs from run to run.

#define OBJC_HAVE_TAGGED_POINTERS 1
#define OBJC_MSB_TAGGED_POINTERS 0
#define OBJC_SPLIT_TAGGED_POINTERS 0

typedef OBJC_ENUM(uint16_t, objc_tag_index_t){OBJC_TAG_NSAtom = 0,
                                              OBJC_TAG_1 = 1,
                                              OBJC_TAG_NSString = 2,
                                              OBJC_TAG_NSNumber = 3,
                                              OBJC_TAG_NSIndexPath = 4,
                                              OBJC_TAG_NSManagedObjectID = 5,
                                              OBJC_TAG_NSDate = 6,
                                              OBJC_TAG_RESERVED_7 = 7,
                                              OBJC_TAG_RESERVED_264 = 264,

                                              OBJC_TAG_First60BitPayload = 0,
                                              OBJC_TAG_Last60BitPayload = 6,
                                              OBJC_TAG_First52BitPayload = 8,
                                              OBJC_TAG_Last52BitPayload = 263};

#define _OBJC_TAG_MASK 1UL
#define _OBJC_TAG_INDEX_SHIFT 1
#define _OBJC_TAG_INDEX_MASK 0x7UL
#define _OBJC_TAG_SLOT_SHIFT 0
#define _OBJC_TAG_SLOT_MASK 0xfUL
#define _OBJC_TAG_SLOT_COUNT 16
#define _OBJC_TAG_PAYLOAD_LSHIFT 0
#define _OBJC_TAG_PAYLOAD_RSHIFT 4
#define _OBJC_TAG_EXT_MASK 0xfUL
#define _OBJC_TAG_EXT_INDEX_SHIFT 4
#define _OBJC_TAG_EXT_INDEX_MASK 0xffUL
#define _OBJC_TAG_EXT_SLOT_SHIFT 4
#define _OBJC_TAG_EXT_SLOT_MASK 0xffUL
#define _OBJC_TAG_EXT_SLOT_COUNT 256
#define _OBJC_TAG_EXT_PAYLOAD_LSHIFT 0
#define _OBJC_TAG_EXT_PAYLOAD_RSHIFT 12

/// _OBJC_TAG_MASK, or 0 if tagged pointers are switched off.
OBJC_EXPORT uintptr_t objc_debug_taggedpointer_mask;
/// The number that tagged pointers are XORed with. Its low 12 bits are zero.
OBJC_EXPORT uintptr_t objc_debug_taggedpointer_obfuscator;

/// Makes `cls` the class of the pointers with this tag. Ends the program if the tag is invalid or taken.
OBJC_EXPORT void _objc_registerTaggedPointerClass(objc_tag_index_t tag, Class cls);
/// The class registered for this tag, or Nil.
OBJC_EXPORT Class _objc_getClassForTag(objc_tag_index_t tag);

/// Whether tagged pointers may be made.
static inline bool _objc_taggedPointersEnabled(void) { return objc_debug_taggedpointer_mask != 0; }

/// Whether the pointer is tagged.
static inline bool _objc_isTaggedPointer(const void *pointer) {
    return ((uintptr_t)pointer & _OBJC_TAG_MASK) != 0;
}

/// Whether there is no memory behind the pointer.
static inline bool _objc_isTaggedPointerOrNil(const void *pointer) {
    return !pointer || _objc_isTaggedPointer(pointer);
}

/// Whether a tagged pointer has one of the tags from 8 up, and so a 52-bit payload.
static inline bool _objc_isExtendedTaggedPointer(const void *pointer) {
    return ((uintptr_t)pointer & _OBJC_TAG_EXT_MASK) == _OBJC_TAG_EXT_MASK;
}

/// The tagged pointer with these plain bits.
static inline void *_objc_encodeTaggedPointer(uintptr_t bits) {
    return (void *)(bits ^ objc_debug_taggedpointer_obfuscator);
}

/// The plain bits of a tagged pointer.
static inline uintptr_t _objc_decodeTaggedPointer(const void *pointer) {
    return (uintptr_t)pointer ^ objc_debug_taggedpointer_obfuscator;
}

/// The pointer with this tag and as many of the payload's low bits as fit.
static inline void *_objc_makeTaggedPointer(objc_tag_index_t tag, uintptr_t payload) {
    uintptr_t index = tag;
    if (index <= OBJC_TAG_Last60BitPayload)
        return _objc_encodeTaggedPointer(payload << _OBJC_TAG_PAYLOAD_RSHIFT |
                                         index << _OBJC_TAG_INDEX_SHIFT | _OBJC_TAG_MASK);
    index -= OBJC_TAG_First52BitPayload;
    return _objc_encodeTaggedPointer(payload << _OBJC_TAG_EXT_PAYLOAD_RSHIFT |
                                     index << _OBJC_TAG_EXT_INDEX_SHIFT | _OBJC_TAG_EXT_MASK);
}

/// A tagged pointer's tag.
static inline objc_tag_index_t _objc_getTaggedPointerTag(const void *pointer) {
    uintptr_t bits = (uintptr_t)pointer;
    if (_objc_isExtendedTaggedPointer(pointer))
        return (objc_tag_index_t)((bits >> _OBJC_TAG_EXT_INDEX_SHIFT & _OBJC_TAG_EXT_INDEX_MASK) +
                                  OBJC_TAG_First52BitPayload);
    return (objc_tag_index_t)(bits >> _OBJC_TAG_INDEX_SHIFT & _OBJC_TAG_INDEX_MASK);
}

/// The position of the lowest bit of a tagged pointer's payload.
static inline int _objc_getTaggedPointerPayloadShift(const void *pointer) {
    return _objc_isExtendedTaggedPointer(pointer) ? _OBJC_TAG_EXT_PAYLOAD_RSHIFT : _OBJC_TAG_PAYLOAD_RSHIFT;
}

/// A tagged pointer's payload, extended with zeroes.
static inline uintptr_t _objc_getTaggedPointerValue(const void *pointer) {
    return _objc_decodeTaggedPointer(pointer) >> _objc_getTaggedPointerPayloadShift(pointer);
}

/// A tagged pointer's payload, extended with its sign.
static inline intptr_t _objc_getTaggedPointerSignedValue(const void *pointer) {
    return (intptr_t)_objc_decodeTaggedPointer(pointer) >> _objc_getTaggedPointerPayloadShift(pointer);
}

#endif
