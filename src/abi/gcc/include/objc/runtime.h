/* Looking at and changing selectors, objects, classes, methods and protocols, on GCC's ABI.

   Null arguments give null or zero results. A "copy" function returns a malloc block for the caller to free.
   If that is a list, it ends with NULL, is itself NULL when empty, and has its length stored through `count`
   unless that is NULL; it leaves out what is inherited. */
#ifndef SELKIE_OBJC_RUNTIME_H
#define SELKIE_OBJC_RUNTIME_H

#include "objc-decls.h"
#include "objc.h"
#include "type-layout.h"
#include "type-letters.h"

typedef struct objc_category *Category;
typedef struct objc_ivar *Ivar;
typedef struct objc_method *Method;
typedef struct objc_property *Property;
typedef struct objc_property *objc_property_t;

struct objc_method_description {
    SEL name;
    char *types;
};

/* Selectors */

objc_EXPORT const char *sel_getName(SEL sel);
/** NULL for an untyped selector. */
objc_EXPORT const char *sel_getTypeEncoding(SEL sel);
/** Whether the names are equal, whatever the types. */
objc_EXPORT BOOL sel_isEqual(SEL one, SEL other);
/** The untyped selector with this name, which is copied. */
objc_EXPORT SEL sel_registerName(const char *name);
/** The same as sel_registerName. */
objc_EXPORT SEL sel_getUid(const char *name);
/** Types that differ only in offsets and qualifiers give the same selector. */
objc_EXPORT SEL sel_registerTypedName(const char *name, const char *types);
/** The name's typed selector, or NULL if it has none or several. */
objc_EXPORT SEL sel_getTypedSelector(const char *name);
/** All the name's selectors, the untyped one included. */
objc_EXPORT SEL *sel_copyTypedSelectorList(const char *name, unsigned int *count);

/* Objects. None of these retains, releases, or runs a C++ ivar's constructor or destructor. */

static __inline__ Class object_getClass(id object) { return object ? *(Class *)object : Nil; }
objc_EXPORT const char *object_getClassName(id object);
/** Returns the old class. */
objc_EXPORT Class object_setClass(id object, Class cls);
/** A zeroed instance, with room for `extra_bytes` after its ivars. */
objc_EXPORT id class_createInstance(Class cls, size_t extra_bytes);
/** Where the extra bytes are. */
objc_EXPORT void *object_getIndexedIvars(id object);
objc_EXPORT id object_copy(id object, size_t extra_bytes);
/** Frees an instance, and returns nil. */
objc_EXPORT id object_dispose(id object);
/* These four are for ivars as wide as a pointer. */
objc_EXPORT id object_getIvar(id object, Ivar ivar);
objc_EXPORT void object_setIvar(id object, Ivar ivar, id value);
objc_EXPORT Ivar object_getInstanceVariable(id object, const char *name, void **value);
objc_EXPORT Ivar object_setInstanceVariable(id object, const char *name, void *value);

/* Finding classes */

/** Asked for a name that no class has. */
typedef Class (*objc_get_unknown_class_handler)(const char *name);
/** Returns the previous handler. */
objc_EXPORT objc_get_unknown_class_handler
objc_setGetUnknownClassHandler(objc_get_unknown_class_handler handler);
objc_EXPORT Class objc_getClass(const char *name);
objc_EXPORT Class objc_getMetaClass(const char *name);
/** Does not ask the handler. */
objc_EXPORT Class objc_lookUpClass(const char *name);
/** Ends the program if there is no such class. */
objc_EXPORT Class objc_getRequiredClass(const char *name);
/** Returns how many classes it stored, or with a null buffer how many there are. */
objc_EXPORT int objc_getClassList(Class *buffer, int capacity);
/** Told of each class, and each category, that is loaded while it is set, after their +load methods. */
objc_EXPORT void (*_objc_load_callback)(Class cls, struct objc_category *category);

/* Classes */

objc_EXPORT const char *class_getName(Class cls);
objc_EXPORT Class class_getSuperclass(Class cls);
objc_EXPORT BOOL class_isMetaClass(Class cls);
objc_EXPORT size_t class_getInstanceSize(Class cls);
objc_EXPORT int class_getVersion(Class cls);
objc_EXPORT void class_setVersion(Class cls, int version);
/** Starts a class, or gives Nil if the name is taken. A root class must be given an isa ivar first. */
objc_EXPORT Class objc_allocateClassPair(Class superclass, const char *name, size_t extra_bytes);
/** Makes it usable, and found by name. */
objc_EXPORT void objc_registerClassPair(Class cls);
/** Frees a class that was never registered. Any other is left as it is. */
objc_EXPORT void objc_disposeClassPair(Class cls);

/* Instance variables */

/** Searches superclasses too. */
objc_EXPORT Ivar class_getInstanceVariable(Class cls, const char *name);
/** Searches the metaclass. */
objc_EXPORT Ivar class_getClassVariable(Class cls, const char *name);
objc_EXPORT Ivar *class_copyIvarList(Class cls, unsigned int *count);
/** Only before the class is registered, and not with a name that it has or inherits. */
objc_EXPORT BOOL class_addIvar(Class cls, const char *name, size_t size, unsigned char alignment_log2,
                               const char *types);
objc_EXPORT const char *ivar_getName(Ivar ivar);
objc_EXPORT const char *ivar_getTypeEncoding(Ivar ivar);
objc_EXPORT ptrdiff_t ivar_getOffset(Ivar ivar);

/* Methods */

/* These two search superclasses too, and then ask the resolver. */
objc_EXPORT Method class_getInstanceMethod(Class cls, SEL sel);
objc_EXPORT Method class_getClassMethod(Class cls, SEL sel);
/** What a message would run, which may be a forwarder. */
objc_EXPORT IMP class_getMethodImplementation(Class cls, SEL sel);
/** Sends +initialize if that is due, but does not ask the resolver. */
objc_EXPORT BOOL class_respondsToSelector(Class cls, SEL sel);
objc_EXPORT Method *class_copyMethodList(Class cls, unsigned int *count);
/** Fails if the class itself has the method. */
objc_EXPORT BOOL class_addMethod(Class cls, SEL sel, IMP imp, const char *types);
/** Changes the method, in a superclass if that is where it is, and returns its old code; or else adds it. */
objc_EXPORT IMP class_replaceMethod(Class cls, SEL sel, IMP imp, const char *types);

/** A typed selector. */
objc_EXPORT SEL method_getName(Method method);
objc_EXPORT const char *method_getTypeEncoding(Method method);
objc_EXPORT struct objc_method_description *method_getDescription(Method method);
objc_EXPORT IMP method_getImplementation(Method method);
/** Returns the old code. */
objc_EXPORT IMP method_setImplementation(Method method, IMP imp);
objc_EXPORT void method_exchangeImplementations(Method one, Method other);
/** Counts `self` and `_cmd`, which are arguments 0 and 1. */
objc_EXPORT unsigned int method_getNumberOfArguments(Method method);
/* Each of these four gives a type with the number that follows it. A buffer is filled as by strncpy. */
objc_EXPORT char *method_copyReturnType(Method method);
objc_EXPORT char *method_copyArgumentType(Method method, unsigned int index);
objc_EXPORT void method_getReturnType(Method method, char *buffer, size_t capacity);
objc_EXPORT void method_getArgumentType(Method method, unsigned int index, char *buffer, size_t capacity);

/* Protocols. Each source file has its own copy of one, and the ABI records no optional methods. */

objc_EXPORT Protocol *objc_getProtocol(const char *name);
objc_EXPORT Protocol **objc_copyProtocolList(unsigned int *count);
/** Follows the protocols that protocols adopt, but not superclasses. */
objc_EXPORT BOOL class_conformsToProtocol(Class cls, Protocol *protocol);
/** Fails if the class conforms already. */
objc_EXPORT BOOL class_addProtocol(Class cls, Protocol *protocol);
objc_EXPORT Protocol **class_copyProtocolList(Class cls, unsigned int *count);
objc_EXPORT const char *protocol_getName(Protocol *protocol);
objc_EXPORT BOOL protocol_isEqual(Protocol *one, Protocol *other);
objc_EXPORT BOOL protocol_conformsToProtocol(Protocol *protocol, Protocol *other);
objc_EXPORT Protocol **protocol_copyProtocolList(Protocol *protocol, unsigned int *count);
/** Does not search adopted protocols. */
objc_EXPORT struct objc_method_description protocol_getMethodDescription(Protocol *protocol, SEL sel,
                                                                         BOOL is_required, BOOL is_instance);
objc_EXPORT struct objc_method_description *protocol_copyMethodDescriptionList(Protocol *protocol,
                                                                               BOOL is_required,
                                                                               BOOL is_instance,
                                                                               unsigned int *count);

/* Properties. The ABI records none, so every search fails and every list is empty. */

objc_EXPORT Property class_getProperty(Class cls, const char *name);
objc_EXPORT Property *class_copyPropertyList(Class cls, unsigned int *count);
objc_EXPORT Property protocol_getProperty(Protocol *protocol, const char *name, BOOL is_required,
                                          BOOL is_instance);
objc_EXPORT Property *protocol_copyPropertyList(Protocol *protocol, unsigned int *count);
objc_EXPORT const char *property_getName(Property property);
objc_EXPORT const char *property_getAttributes(Property property);

/* Garbage collection. There is none: these do nothing, and give NULL. */

objc_EXPORT const char *class_getIvarLayout(Class cls);
objc_EXPORT const char *class_getWeakIvarLayout(Class cls);
objc_EXPORT void class_setIvarLayout(Class cls, const char *layout);
objc_EXPORT void class_setWeakIvarLayout(Class cls, const char *layout);
objc_EXPORT void class_ivar_set_gcinvisible(Class cls, const char *name, BOOL is_invisible);

/* Fast enumeration */

/** Called when a collection changes under a for...in loop. Unless the handler throws, the program ends. */
objc_EXPORT void objc_enumerationMutation(id collection);
objc_EXPORT void objc_setEnumerationMutationHandler(void (*handler)(id collection));

/* The C library's allocator, except that running out of memory ends the program. */

objc_EXPORT void *objc_malloc(size_t size);
objc_EXPORT void *objc_atomic_malloc(size_t size);
objc_EXPORT void *objc_calloc(size_t count, size_t size);
objc_EXPORT void *objc_realloc(void *block, size_t size);
objc_EXPORT void objc_free(void *block);

#endif
