/* Looking at and changing selectors, objects, classes, methods and protocols, on the GNUstep 2 ABI.

   Null arguments give null or zero results. The caller frees what a "copy" function returns. A copied list
   leaves out what is inherited, ends with NULL, and is NULL if empty; `count` may be NULL. */
#ifndef SELKIE_OBJC_RUNTIME_H
#define SELKIE_OBJC_RUNTIME_H

#include <objc/message.h>
#include <objc/objc-types.h>
#include <objc/slot.h>
#include <objc/type-letters.h>

struct objc_method_description {
    SEL name;
    const char *types;
};

typedef struct {
    const char *name, *value;
} objc_property_attribute_t;

/* Selectors. Dispatch goes by the name alone; types serve forwarding. */

_OBJC_EXTERN SEL sel_registerName(const char *name);
_OBJC_EXTERN SEL sel_getUid(const char *name);
_OBJC_EXTERN SEL sel_registerTypedName_np(const char *name, const char *types) OBJC_NONPORTABLE;
_OBJC_EXTERN const char *sel_getName(SEL sel);
_OBJC_EXTERN const char *sel_getType_np(SEL sel) OBJC_NONPORTABLE;
_OBJC_EXTERN BOOL sel_isEqual(SEL one, SEL other);
/** These store up to `capacity` of the typings that a name has, and return how many it has. */
_OBJC_EXTERN unsigned sel_copyTypes_np(const char *name, const char **types,
                                       unsigned capacity) OBJC_NONPORTABLE;
_OBJC_EXTERN unsigned sel_copyTypedSelectors_np(const char *name, SEL *selectors,
                                                unsigned capacity) OBJC_NONPORTABLE;

/* Objects. */

/** A zeroed instance with one reference. Its C++ ivars are constructed. */
_OBJC_EXTERN OBJC_RETURNS_RETAINED id class_createInstance(Class cls, size_t extraBytes);
/** Destroys the ivars, releases the associated objects, clears the weak references and frees the memory. */
_OBJC_EXTERN id object_dispose(id object);
_OBJC_EXTERN Class object_getClass(id object);
_OBJC_EXTERN Class object_setClass(id object, Class cls);
_OBJC_EXTERN const char *object_getClassName(id object);
/** The extra bytes that the object was created with. */
_OBJC_EXTERN void *object_getIndexedIvars(id object);
/** These two respect an ivar that ARC holds strongly or weakly. */
_OBJC_EXTERN id object_getIvar(id object, Ivar ivar);
_OBJC_EXTERN void object_setIvar(id object, Ivar ivar, id value);
/** Gives the address of the ivar, not its value. */
_OBJC_EXTERN Ivar object_getInstanceVariable(id object, const char *name, void **address);
/** Copies a value of the ivar's type from `address`. */
_OBJC_EXTERN Ivar object_setInstanceVariable(id object, const char *name, void *address);
/** Called when a collection changes during for...in. It ends the program, unless a library replaces it. */
_OBJC_EXTERN void objc_enumerationMutation(id collection) __attribute__((weak));

/** A pointer with any of these bits is a small object: it is the value, and those bits pick its class. */
#define OBJC_SMALL_OBJECT_MASK 7
#define OBJC_SMALL_OBJECT_SHIFT 3
/** Fails if the tag is taken. */
_OBJC_EXTERN BOOL objc_registerSmallObjectClass_np(Class cls, uintptr_t tag);

/** Give one object a method of its own. object_getClass does not change. */
_OBJC_EXTERN BOOL object_addMethod_np(id object, SEL sel, IMP imp, const char *types);
_OBJC_EXTERN IMP object_replaceMethod_np(id object, SEL sel, IMP imp, const char *types);
/** A new instance that inherits the prototype's own methods and associated objects, and keeps it alive. */
_OBJC_EXTERN id object_clone_np(id prototype);
_OBJC_EXTERN id object_getPrototype_np(id object);

/* Associated objects. Reading one that is owned retains and autoreleases it. */

typedef uintptr_t objc_AssociationPolicy;
enum {
    OBJC_ASSOCIATION_ASSIGN = 0,
    OBJC_ASSOCIATION_RETAIN_NONATOMIC = 1,
    OBJC_ASSOCIATION_COPY_NONATOMIC = 3,
    OBJC_ASSOCIATION_RETAIN = 01401,
    OBJC_ASSOCIATION_COPY = 01403
};

_OBJC_EXTERN id objc_getAssociatedObject(id object, const void *key);
_OBJC_EXTERN void objc_setAssociatedObject(id object, const void *key, id value,
                                           objc_AssociationPolicy policy);
_OBJC_EXTERN void objc_removeAssociatedObjects(id object);

/* Finding classes. All but objc_lookUpClass know aliases too, and then ask the hook _objc_lookup_class. */

_OBJC_EXTERN id objc_getClass(const char *name);
_OBJC_EXTERN id objc_getMetaClass(const char *name);
_OBJC_EXTERN Class objc_lookUpClass(const char *name);
/** Ends the program if there is no such class. */
_OBJC_EXTERN Class objc_getRequiredClass(const char *name);
/** Returns how many it stored or, given no room, how many there are. */
_OBJC_EXTERN int objc_getClassList(Class *buffer, int capacity);
_OBJC_EXTERN Class *objc_copyClassList(unsigned *count);
/** Fails if the name finds another class. */
_OBJC_EXTERN BOOL class_registerAlias_np(Class cls, const char *alias) OBJC_NONPORTABLE;

/* Classes. */

_OBJC_EXTERN const char *class_getName(Class cls);
_OBJC_EXTERN Class class_getSuperclass(Class cls);
_OBJC_EXTERN Class class_setSuperclass(Class cls, Class superclass) OBJC_DEPRECATED;
_OBJC_EXTERN BOOL class_isMetaClass(Class cls);
_OBJC_EXTERN size_t class_getInstanceSize(Class cls);
_OBJC_EXTERN int class_getVersion(Class cls);
_OBJC_EXTERN void class_setVersion(Class cls, int version);

/** Starts a class, which can take ivars until it is registered. Nil if the name is taken. */
_OBJC_EXTERN Class objc_allocateClassPair(Class superclass, const char *name, size_t extraBytes);
_OBJC_EXTERN void objc_registerClassPair(Class cls);
/** The class must have no instances and no subclasses. */
_OBJC_EXTERN void objc_disposeClassPair(Class cls);

/* Ivars. */

_OBJC_EXTERN Ivar class_getInstanceVariable(Class cls, const char *name);
_OBJC_EXTERN Ivar class_getClassVariable(Class cls, const char *name);
_OBJC_EXTERN Ivar *class_copyIvarList(Class cls, unsigned *count);
/** It is the offset that is aligned. An object itself lies 8 bytes into its block. */
_OBJC_EXTERN BOOL class_addIvar(Class cls, const char *name, size_t size, uint8_t alignmentLog2,
                                const char *types);
_OBJC_EXTERN const char *ivar_getName(Ivar ivar);
_OBJC_EXTERN const char *ivar_getTypeEncoding(Ivar ivar);
_OBJC_EXTERN ptrdiff_t ivar_getOffset(Ivar ivar);
/** Layouts served a garbage collector. There are none to get, and setting one has no effect. */
_OBJC_EXTERN const uint8_t *class_getIvarLayout(Class cls);
_OBJC_EXTERN const uint8_t *class_getWeakIvarLayout(Class cls);
_OBJC_EXTERN void class_setIvarLayout(Class cls, const uint8_t *layout);
_OBJC_EXTERN void class_setWeakIvarLayout(Class cls, const uint8_t *layout);

/* Methods. No function here asks a resolver. */

_OBJC_EXTERN Method class_getInstanceMethod(Class cls, SEL sel);
_OBJC_EXTERN Method class_getClassMethod(Class cls, SEL sel);
_OBJC_EXTERN Method *class_copyMethodList(Class cls, unsigned *count);
_OBJC_EXTERN BOOL class_respondsToSelector(Class cls, SEL sel);
/** Without a method, these give what the forwarding hook offers for a nil receiver. */
_OBJC_EXTERN IMP class_getMethodImplementation(Class cls, SEL sel);
_OBJC_EXTERN IMP class_getMethodImplementation_stret(Class cls, SEL sel);
/** Fails if the class itself has such a method. */
_OBJC_EXTERN BOOL class_addMethod(Class cls, SEL sel, IMP imp, const char *types);
/** Changes the class's own method and returns its old IMP, or adds one and returns NULL. */
_OBJC_EXTERN IMP class_replaceMethod(Class cls, SEL sel, IMP imp, const char *types);

_OBJC_EXTERN SEL method_getName(Method method);
_OBJC_EXTERN IMP method_getImplementation(Method method);
_OBJC_EXTERN IMP method_setImplementation(Method method, IMP imp);
_OBJC_EXTERN void method_exchangeImplementations(Method one, Method other);
_OBJC_EXTERN const char *method_getTypeEncoding(Method method);
/** Arguments are counted from `self`. A buffer is filled as strncpy fills one. */
_OBJC_EXTERN unsigned method_getNumberOfArguments(Method method);
_OBJC_EXTERN char *method_copyReturnType(Method method);
_OBJC_EXTERN char *method_copyArgumentType(Method method, unsigned index);
_OBJC_EXTERN void method_getReturnType(Method method, char *buffer, size_t capacity);
_OBJC_EXTERN void method_getArgumentType(Method method, unsigned index, char *buffer, size_t capacity);

/** A function that calls a copy of the block with the receiver and the arguments, but not the selector. */
_OBJC_EXTERN IMP imp_implementationWithBlock(id block);
_OBJC_EXTERN id imp_getBlock(IMP imp);
_OBJC_EXTERN BOOL imp_removeBlock(IMP imp);
/** The types of a method made from the block. NULL unless its first argument is an object. */
_OBJC_EXTERN char *block_copyIMPTypeEncoding_np(id block);

/* Slots. The two for a class give NULL where it has no method; those for a receiver forward. */

_OBJC_EXTERN struct objc_slot2 *objc_get_slot2(Class cls, SEL sel, uint64_t *version) OBJC_NONPORTABLE;
_OBJC_EXTERN struct objc_slot2 *objc_slot_lookup_version(id *receiver, SEL sel,
                                                         uint64_t *version) OBJC_NONPORTABLE;
_OBJC_EXTERN struct objc_slot *objc_get_slot(Class cls, SEL sel) OBJC_NONPORTABLE;
_OBJC_EXTERN struct objc_slot *objc_msg_lookup_sender(id *receiver, SEL sel, id sender) OBJC_NONPORTABLE;

/* Properties. Those of a superclass are not searched. */

_OBJC_EXTERN objc_property_t class_getProperty(Class cls, const char *name);
_OBJC_EXTERN objc_property_t *class_copyPropertyList(Class cls, unsigned *count);
_OBJC_EXTERN BOOL class_addProperty(Class cls, const char *name, const objc_property_attribute_t *attributes,
                                    unsigned count);
_OBJC_EXTERN void class_replaceProperty(Class cls, const char *name,
                                        const objc_property_attribute_t *attributes, unsigned count);
_OBJC_EXTERN const char *property_getName(objc_property_t property);
_OBJC_EXTERN const char *property_getAttributes(objc_property_t property);
_OBJC_EXTERN objc_property_attribute_t *property_copyAttributeList(objc_property_t property, unsigned *count);
_OBJC_EXTERN char *property_copyAttributeValue(objc_property_t property, const char *name);

/* Protocols. */

_OBJC_EXTERN Protocol *objc_getProtocol(const char *name);
_OBJC_EXTERN Protocol *__unsafe_unretained *objc_copyProtocolList(unsigned *count);
/** What a superclass adopts counts too. */
_OBJC_EXTERN BOOL class_conformsToProtocol(Class cls, Protocol *protocol);
_OBJC_EXTERN BOOL class_addProtocol(Class cls, Protocol *protocol);
_OBJC_EXTERN Protocol *__unsafe_unretained *class_copyProtocolList(Class cls, unsigned *count);

_OBJC_EXTERN const char *protocol_getName(Protocol *protocol);
_OBJC_EXTERN BOOL protocol_isEqual(Protocol *one, Protocol *other);
_OBJC_EXTERN BOOL protocol_conformsToProtocol(Protocol *protocol, Protocol *other);
_OBJC_EXTERN Protocol *__unsafe_unretained *protocol_copyProtocolList(Protocol *protocol, unsigned *count);
_OBJC_EXTERN struct objc_method_description protocol_getMethodDescription(Protocol *protocol, SEL sel,
                                                                          BOOL required, BOOL instance);
_OBJC_EXTERN struct objc_method_description *
protocol_copyMethodDescriptionList(Protocol *protocol, BOOL required, BOOL instance, unsigned *count);
/** A method's types, with class names and block signatures. */
_OBJC_EXTERN const char *_protocol_getMethodTypeEncoding(Protocol *protocol, SEL sel, BOOL required,
                                                         BOOL instance);
_OBJC_EXTERN objc_property_t protocol_getProperty(Protocol *protocol, const char *name, BOOL required,
                                                  BOOL instance);
_OBJC_EXTERN objc_property_t *protocol_copyPropertyList(Protocol *protocol, unsigned *count);
_OBJC_EXTERN objc_property_t *protocol_copyPropertyList2(Protocol *protocol, unsigned *count, BOOL required,
                                                         BOOL instance);

/** Starts a protocol, which can be added to until it is registered. NULL if the name is taken. */
_OBJC_EXTERN Protocol *objc_allocateProtocol(const char *name);
_OBJC_EXTERN void protocol_addProtocol(Protocol *protocol, Protocol *adopted);
_OBJC_EXTERN void protocol_addMethodDescription(Protocol *protocol, SEL sel, const char *types, BOOL required,
                                                BOOL instance);
_OBJC_EXTERN void protocol_addProperty(Protocol *protocol, const char *name,
                                       const objc_property_attribute_t *attributes, unsigned count,
                                       BOOL required, BOOL instance);
_OBJC_EXTERN void objc_registerProtocol(Protocol *protocol);

/** Returns the old setting. On this ABI, clauses match a thrown object by its class whatever the setting. */
_OBJC_EXTERN int objc_set_apple_compatible_objcxx_exceptions(int on) OBJC_NONPORTABLE;

#include <objc/runtime-deprecated.h>

#endif
