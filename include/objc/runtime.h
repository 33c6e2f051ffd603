// Reflection: reading and changing objects, classes, methods, ivars, properties and protocols.
//
// Every function may be called from any thread. Given nil or NULL, one does nothing and returns zero unless
// its comment says otherwise. A "copy" function returns a malloc block for the caller to free. A copied list
// ends in a null entry, is NULL when empty, leaves out what is inherited, and has its length stored in
// `outCount` if that is not NULL.
#ifndef _OBJC_RUNTIME_H
#define _OBJC_RUNTIME_H

#include <objc/objc.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

typedef struct objc_method *Method;
typedef struct objc_ivar *Ivar;
typedef struct objc_category *Category;
typedef struct objc_property *objc_property_t;

/// A method as a protocol declares it.
struct objc_method_description {
    SEL name;
    char *types;
};

/// One attribute of a property, such as {"V", "_title"}. An attribute without a value has "".
typedef struct {
    const char *name;
    const char *value;
} objc_property_attribute_t;

/// Stands for an image. A pointer to one is the address of the image's ELF header, as dladdr gives it.
struct mach_header;

// Objects

/// A new instance with the same bytes and `extraBytes` more. Strong and weak ivars are copied as such.
OBJC_EXPORT id object_copy(id object, size_t extraBytes) OBJC_ARC_UNAVAILABLE;
/// Destroys and frees the object without sending it dealloc. Returns nil.
OBJC_EXPORT id object_dispose(id object) OBJC_ARC_UNAVAILABLE;
/// The object's real class, whatever -class says.
OBJC_EXPORT Class object_getClass(id object);
/// Changes the object's class, initializing the new one first. Returns the old class.
OBJC_EXPORT Class object_setClass(id object, Class cls);
/// Whether the object is a class or a metaclass.
OBJC_EXPORT BOOL object_isClass(id object);
/// The value of an ivar that holds an object.
OBJC_EXPORT id object_getIvar(id object, Ivar ivar);
/// Stores as the ivar was declared (strong or weak); without retaining if that is unknown.
OBJC_EXPORT void object_setIvar(id object, Ivar ivar, id value);
/// Stores as the ivar was declared; as a strong reference if that is unknown.
OBJC_EXPORT void object_setIvarWithStrongDefault(id object, Ivar ivar, id value);
/// object_setIvar by name. Returns the ivar, or NULL if there is none.
OBJC_EXPORT Ivar object_setInstanceVariable(id object, const char *name, void *value) OBJC_ARC_UNAVAILABLE;
/// object_setIvarWithStrongDefault by name. Returns the ivar, or NULL if there is none.
OBJC_EXPORT Ivar object_setInstanceVariableWithStrongDefault(id object, const char *name,
                                                             void *value) OBJC_ARC_UNAVAILABLE;
/// object_getIvar by name. Returns the ivar, or NULL if there is none.
OBJC_EXPORT Ivar object_getInstanceVariable(id object, const char *name,
                                            void **outValue) OBJC_ARC_UNAVAILABLE;

/// A zeroed instance with one reference and `extraBytes` after its ivars. Sends no message.
OBJC_EXPORT id class_createInstance(Class cls, size_t extraBytes) OBJC_RETURNS_RETAINED;
/// Makes an instance in the caller's zeroed, aligned memory, and runs its C++ constructors.
OBJC_EXPORT id objc_constructInstance(Class cls, void *bytes) OBJC_ARC_UNAVAILABLE;
/// Destroys the object's ivars, associations and weak references, and returns its memory unfreed.
OBJC_EXPORT void *objc_destructInstance(id object) OBJC_ARC_UNAVAILABLE;

// Finding classes

/// The class with this name, or Nil. Does not initialize it.
OBJC_EXPORT Class objc_getClass(const char *name);
/// The same as objc_getClass.
OBJC_EXPORT Class objc_lookUpClass(const char *name);
/// The metaclass of the class with this name, or Nil.
OBJC_EXPORT Class objc_getMetaClass(const char *name);
/// The class with this name. Ends the program if there is none.
OBJC_EXPORT Class objc_getRequiredClass(const char *name);
/// Stores up to `capacity` classes in `buffer`, and returns how many are registered.
OBJC_EXPORT int objc_getClassList(Class *buffer, int capacity);
/// All registered classes.
OBJC_EXPORT Class *objc_copyClassList(unsigned int *outCount);

/// As the image to enumerate: the classes that were made at run time.
#define OBJC_DYNAMIC_CLASSES ((const void *)-1)

#ifdef __BLOCKS__
/// Calls `block` with each class of an image that passes the filters that are not NULL. `image` is a dlopen
/// handle, an image's header, OBJC_DYNAMIC_CLASSES, or NULL for the caller's own.
OBJC_EXPORT void objc_enumerateClasses(const void *image, const char *namePrefix, Protocol *conformingTo,
                                       Class subclassing,
                                       void (^block)(Class cls, BOOL *stop)
                                           OBJC_NOESCAPE) OBJC_NOT_TAIL_CALLED;
#endif

// Reading classes

/// The class's name, or "nil". A metaclass has the name of its class.
OBJC_EXPORT const char *class_getName(Class cls);
/// Whether the class is a metaclass.
OBJC_EXPORT BOOL class_isMetaClass(Class cls);
/// The superclass, or Nil for a root class.
OBJC_EXPORT Class class_getSuperclass(Class cls);
/// The number last given to class_setVersion; at first 0.
OBJC_EXPORT int class_getVersion(Class cls);
/// The size of an instance, as a multiple of 8.
OBJC_EXPORT size_t class_getInstanceSize(Class cls);
/// The ivar with this name, in the class or a superclass.
OBJC_EXPORT Ivar class_getInstanceVariable(Class cls, const char *name);
/// The ivar with this name, in the metaclass or above.
OBJC_EXPORT Ivar class_getClassVariable(Class cls, const char *name);
/// The class's ivars, in layout order.
OBJC_EXPORT Ivar *class_copyIvarList(Class cls, unsigned int *outCount);
/// The method that instances would run, inherited or not. Asks the resolver if there is none.
OBJC_EXPORT Method class_getInstanceMethod(Class cls, SEL name);
/// The method that the class would run, inherited or not. Asks the resolver if there is none.
OBJC_EXPORT Method class_getClassMethod(Class cls, SEL name);
/// The code that sending `name` to an instance would run: _objc_msgForward if there is no such method.
OBJC_EXPORT IMP class_getMethodImplementation(Class cls, SEL name);
/// The same for a method that returns its result in memory.
OBJC_EXPORT IMP class_getMethodImplementation_stret(Class cls, SEL name) OBJC_ARM64_UNAVAILABLE;
/// Whether instances have the method, after asking the resolver.
OBJC_EXPORT BOOL class_respondsToSelector(Class cls, SEL name);
/// The class's methods in search order, overridden ones included. Pass the metaclass for class methods.
OBJC_EXPORT Method *class_copyMethodList(Class cls, unsigned int *outCount);
/// Whether the class itself adopts the protocol, directly or through another. Ignores superclasses.
OBJC_EXPORT BOOL class_conformsToProtocol(Class cls, Protocol *protocol);
/// The protocols that the class adopts directly.
OBJC_EXPORT Protocol *__unsafe_unretained *class_copyProtocolList(Class cls, unsigned int *outCount);
/// The property with this name, in the class or a superclass.
OBJC_EXPORT objc_property_t class_getProperty(Class cls, const char *name);
/// The class's properties. Pass the metaclass for class properties.
OBJC_EXPORT objc_property_t *class_copyPropertyList(Class cls, unsigned int *outCount);
/// Which of the class's own words are strong. Each byte skips (high nibble), then marks (low nibble), words.
OBJC_EXPORT const uint8_t *class_getIvarLayout(Class cls);
/// Which of the class's own words are weak, in the same form.
OBJC_EXPORT const uint8_t *class_getWeakIvarLayout(Class cls);

// Changing classes

/// Gives the class another superclass, and returns the old one. Ivars do not move.
OBJC_EXPORT Class class_setSuperclass(Class cls, Class superclass);
/// Sets the number that class_getVersion returns.
OBJC_EXPORT void class_setVersion(Class cls, int version);
/// Adds a method, overriding any that is inherited. Returns NO if the class has its own of that name.
OBJC_EXPORT BOOL class_addMethod(Class cls, SEL name, IMP imp, const char *types);
/// Sets the code of the class's own method and returns the old code; or adds the method and returns NULL.
OBJC_EXPORT IMP class_replaceMethod(Class cls, SEL name, IMP imp, const char *types);
/// Adds an ivar to a class that is not yet registered. `alignment` is a power of two's exponent.
OBJC_EXPORT BOOL class_addIvar(Class cls, const char *name, size_t size, uint8_t alignment,
                               const char *types);
/// Makes the class adopt the protocol. Returns NO if it conforms already.
OBJC_EXPORT BOOL class_addProtocol(Class cls, Protocol *protocol);
/// Declares a property, with neither ivar nor accessors. Returns NO if the name is taken.
OBJC_EXPORT BOOL class_addProperty(Class cls, const char *name, const objc_property_attribute_t *attributes,
                                   unsigned int attributeCount);
/// Replaces a property's attributes, or adds the property.
OBJC_EXPORT void class_replaceProperty(Class cls, const char *name,
                                       const objc_property_attribute_t *attributes,
                                       unsigned int attributeCount);
/// Sets the strong layout of a class that is not yet registered.
OBJC_EXPORT void class_setIvarLayout(Class cls, const uint8_t *layout);
/// Sets the weak layout of a class that is not yet registered.
OBJC_EXPORT void class_setWeakIvarLayout(Class cls, const uint8_t *layout);

// Making classes

/// A new class and metaclass, each followed by `extraBytes`; Nil if the name is taken.
/// With no superclass it is a root class. The name may be NULL once a lazy class namer is installed.
OBJC_EXPORT Class objc_allocateClassPair(Class superclass, const char *name, size_t extraBytes);
/// Finishes a class from objc_allocateClassPair: it can now be found by name, and takes no more ivars.
OBJC_EXPORT void objc_registerClassPair(Class cls);
/// Destroys a class from objc_allocateClassPair. It must have no instances and no subclasses.
OBJC_EXPORT void objc_disposeClassPair(Class cls);
/// A registered copy of a class under another name. It shares the metaclass, but has its own Methods.
OBJC_EXPORT Class objc_duplicateClass(Class original, const char *name, size_t extraBytes);
/// The address that the class with this name has, or will have once its image is loaded.
OBJC_EXPORT Class objc_getFutureClass(const char *name) OBJC_ARC_UNAVAILABLE;

// Methods

/// The method's selector.
OBJC_EXPORT SEL method_getName(Method method);
/// The method's code.
OBJC_EXPORT IMP method_getImplementation(Method method);
/// The method's result and argument types, such as "i24@0:8i16".
OBJC_EXPORT const char *method_getTypeEncoding(Method method);
/// How many arguments the method takes, `self` and `_cmd` included.
OBJC_EXPORT unsigned int method_getNumberOfArguments(Method method);
/// The result's type.
OBJC_EXPORT char *method_copyReturnType(Method method);
/// An argument's type, or NULL if there is no such argument. `self` is argument 0.
OBJC_EXPORT char *method_copyArgumentType(Method method, unsigned int index);
/// Writes the result's type as strncpy would.
OBJC_EXPORT void method_getReturnType(Method method, char *buffer, size_t size);
/// Writes an argument's type as strncpy would, or zeroes if there is no such argument.
OBJC_EXPORT void method_getArgumentType(Method method, unsigned int index, char *buffer, size_t size);
/// The method's selector and types.
OBJC_EXPORT struct objc_method_description *method_getDescription(Method method);
/// Sets the method's code, and returns the old code. A NULL `imp` changes nothing.
OBJC_EXPORT IMP method_setImplementation(Method method, IMP imp);
/// Swaps the code of two methods, atomically.
OBJC_EXPORT void method_exchangeImplementations(Method first, Method second);

/// Code for a method that calls a copy of `block` with `self` and the arguments, but no `_cmd`.
OBJC_EXPORT IMP imp_implementationWithBlock(id block);
/// The block behind code from imp_implementationWithBlock; nil for any other code.
OBJC_EXPORT id imp_getBlock(IMP imp);
/// Releases the block behind `imp`, which must not be called again. Returns NO for any other code.
OBJC_EXPORT BOOL imp_removeBlock(IMP imp);

// Ivars and properties

/// The ivar's name.
OBJC_EXPORT const char *ivar_getName(Ivar ivar);
/// The ivar's type.
OBJC_EXPORT const char *ivar_getTypeEncoding(Ivar ivar);
/// The ivar's distance in bytes from the start of an instance.
OBJC_EXPORT ptrdiff_t ivar_getOffset(Ivar ivar);

/// The property's name.
OBJC_EXPORT const char *property_getName(objc_property_t property);
/// The property's attributes as one string, such as `T@"NSString",C,N,V_name`.
OBJC_EXPORT const char *property_getAttributes(objc_property_t property);
/// The property's attributes, one by one. The block holds their strings too.
OBJC_EXPORT objc_property_attribute_t *property_copyAttributeList(objc_property_t property,
                                                                  unsigned int *outCount);
/// The value of one attribute, or NULL if the property does not have it.
OBJC_EXPORT char *property_copyAttributeValue(objc_property_t property, const char *attributeName);

// Protocols

/// The protocol with this name, or nil. Only protocols that some class adopts or @protocol names exist.
OBJC_EXPORT Protocol *objc_getProtocol(const char *name);
/// All registered protocols.
OBJC_EXPORT Protocol *__unsafe_unretained *objc_copyProtocolList(unsigned int *outCount);
/// Whether `protocol` is `other`, or adopts it directly or through another.
OBJC_EXPORT BOOL protocol_conformsToProtocol(Protocol *protocol, Protocol *other);
/// Whether the two are the same protocol.
OBJC_EXPORT BOOL protocol_isEqual(Protocol *protocol, Protocol *other);
/// The protocol's name, or "nil".
OBJC_EXPORT const char *protocol_getName(Protocol *protocol);
/// A method of the protocol or of one that it adopts; {NULL, NULL} if there is none.
OBJC_EXPORT struct objc_method_description protocol_getMethodDescription(Protocol *protocol, SEL name,
                                                                         BOOL isRequired, BOOL isInstance);
/// The protocol's own methods of one kind.
OBJC_EXPORT struct objc_method_description *protocol_copyMethodDescriptionList(Protocol *protocol,
                                                                               BOOL isRequired,
                                                                               BOOL isInstance,
                                                                               unsigned int *outCount);
/// A property of the protocol or of one that it adopts. All properties count as required.
OBJC_EXPORT objc_property_t protocol_getProperty(Protocol *protocol, const char *name, BOOL isRequired,
                                                 BOOL isInstance);
/// The protocol's own instance properties.
OBJC_EXPORT objc_property_t *protocol_copyPropertyList(Protocol *protocol, unsigned int *outCount);
/// The protocol's own properties of one kind. All properties count as required.
OBJC_EXPORT objc_property_t *protocol_copyPropertyList2(Protocol *protocol, unsigned int *outCount,
                                                        BOOL isRequired, BOOL isInstance);
/// The protocols that the protocol adopts directly.
OBJC_EXPORT Protocol *__unsafe_unretained *protocol_copyProtocolList(Protocol *protocol,
                                                                     unsigned int *outCount);

/// A new, empty protocol; nil if the name is taken.
OBJC_EXPORT Protocol *objc_allocateProtocol(const char *name);
/// Finishes a protocol from objc_allocateProtocol: it can now be found and adopted, and no longer changed.
OBJC_EXPORT void objc_registerProtocol(Protocol *protocol);
/// Declares a method in a protocol that is not yet registered.
OBJC_EXPORT void protocol_addMethodDescription(Protocol *protocol, SEL name, const char *types,
                                               BOOL isRequired, BOOL isInstance);
/// Makes a protocol that is not yet registered adopt one that is.
OBJC_EXPORT void protocol_addProtocol(Protocol *protocol, Protocol *addition);
/// Declares a property in a protocol that is not yet registered. An optional one is ignored.
OBJC_EXPORT void protocol_addProperty(Protocol *protocol, const char *name,
                                      const objc_property_attribute_t *attributes,
                                      unsigned int attributeCount, BOOL isRequired, BOOL isInstance);

// Images

/// The paths of the program and the shared libraries that are registered with the runtime.
OBJC_EXPORT const char **objc_copyImageNames(unsigned int *outCount);
/// The path of the image that defines the class; NULL for a class made at run time.
OBJC_EXPORT const char *class_getImageName(Class cls);
/// The names of the classes that the image with this path defines.
OBJC_EXPORT const char **objc_copyClassNamesForImage(const char *image, unsigned int *outCount);

// Weak references and associated objects

/// The object that a weak variable refers to, autoreleased; nil once it has begun to die.
OBJC_EXPORT id objc_loadWeak(id *location);
/// Assigns to a weak variable, and returns `object`. Ends the program if the object is dying.
OBJC_EXPORT id objc_storeWeak(id *location, id object);

/// How an object holds an associated value. The atomic policies also retain and autorelease on reading.
typedef OBJC_ENUM(uintptr_t, objc_AssociationPolicy){
    OBJC_ASSOCIATION_ASSIGN = 0,           ///< Neither retained nor zeroed.
    OBJC_ASSOCIATION_RETAIN_NONATOMIC = 1, ///< Retained.
    OBJC_ASSOCIATION_COPY_NONATOMIC = 3,   ///< Copied.
    OBJC_ASSOCIATION_RETAIN = 01401,       ///< Retained, and atomic.
    OBJC_ASSOCIATION_COPY = 01403          ///< Copied, and atomic.
};

/// Attaches a value to the object until it dies. Keys are compared as addresses; nil removes the value.
OBJC_EXPORT void objc_setAssociatedObject(id object, const void *key, id value,
                                          objc_AssociationPolicy policy);
/// The value attached under this key, or nil.
OBJC_EXPORT id objc_getAssociatedObject(id object, const void *key);
/// Removes all of the object's values, whoever attached them.
OBJC_EXPORT void objc_removeAssociatedObjects(id object);

// Handlers and hooks. A hook's setter stores the previous hook in `outPrevious` before the new one can run;
// the new hook should call it for whatever it does not answer itself.

/// Called by for-in when the collection has changed. Runs the handler, or ends the program without one.
OBJC_EXPORT void objc_enumerationMutation(id collection);
/// Sets the function that objc_enumerationMutation runs.
OBJC_EXPORT void objc_setEnumerationMutationHandler(void (*handler)(id collection));
/// Sets the code that is entered, with the sender's arguments, for a message that has no method.
OBJC_EXPORT void objc_setForwardHandler(void *handler, void *stretHandler);

/// Answers class_getImageName. Returns YES if it stored a name.
typedef BOOL (*objc_hook_getImageName)(Class cls, const char **outImageName);
/// Installs a hook for class_getImageName.
OBJC_EXPORT void objc_setHook_getImageName(objc_hook_getImageName hook, objc_hook_getImageName *outPrevious);

/// Supplies a class that objc_getClass did not find. Returns YES if it stored one.
typedef BOOL (*objc_hook_getClass)(const char *name, Class *outClass);
#define OBJC_GETCLASSHOOK_DEFINED 1
/// Installs a hook for objc_getClass and its relatives.
OBJC_EXPORT void objc_setHook_getClass(objc_hook_getClass hook, objc_hook_getClass *outPrevious);

/// Names a class that has no name, or returns NULL. The name must last as long as the class.
typedef const char *(*objc_hook_lazyClassNamer)(Class cls);
#define OBJC_SETHOOK_LAZYCLASSNAMER_DEFINED 1
/// Installs a hook that is asked the first time that a nameless class's name is needed.
OBJC_EXPORT void objc_setHook_lazyClassNamer(objc_hook_lazyClassNamer hook,
                                             objc_hook_lazyClassNamer *outPrevious);

/// Told of one image.
typedef void (*objc_func_loadImage)(const struct mach_header *header);
#define OBJC_ADDLOADIMAGEFUNC_DEFINED 1
/// Calls `function` for each image now loaded, and for each later one before its +load methods.
OBJC_EXPORT void objc_addLoadImageFunc(objc_func_loadImage function);

// Older names, for code that still uses them

/// Makes the class and its subclasses (all classes, for Nil) look their methods up afresh.
OBJC_EXPORT void _objc_flush_caches(Class cls);
/// class_getMethodImplementation, but a NULL selector ends the program.
OBJC_EXPORT IMP class_lookupMethod(Class cls, SEL name);
/// The same as class_respondsToSelector.
OBJC_EXPORT BOOL class_respondsToMethod(Class cls, SEL name);
/// The same as object_copy; the zone is ignored.
OBJC_EXPORT id object_copyFromZone(id object, size_t extraBytes, void *zone) OBJC_ARC_UNAVAILABLE;
/// The same as class_createInstance; the zone is ignored.
OBJC_EXPORT id class_createInstanceFromZone(Class cls, size_t extraBytes, void *zone) OBJC_ARC_UNAVAILABLE;

// The characters of type encodings

#define _C_ID '@'
#define _C_CLASS '#'
#define _C_SEL ':'
#define _C_CHR 'c'
#define _C_UCHR 'C'
#define _C_SHT 's'
#define _C_USHT 'S'
#define _C_INT 'i'
#define _C_UINT 'I'
#define _C_LNG 'l'
#define _C_ULNG 'L'
#define _C_LNG_LNG 'q'
#define _C_ULNG_LNG 'Q'
#define _C_INT128 't'
#define _C_UINT128 'T'
#define _C_FLT 'f'
#define _C_DBL 'd'
#define _C_LNG_DBL 'D'
#define _C_BFLD 'b'
#define _C_BOOL 'B'
#define _C_VOID 'v'
#define _C_UNDEF '?'
#define _C_PTR '^'
#define _C_CHARPTR '*'
#define _C_ATOM '%'
#define _C_ARY_B '['
#define _C_ARY_E ']'
#define _C_UNION_B '('
#define _C_UNION_E ')'
#define _C_STRUCT_B '{'
#define _C_STRUCT_E '}'
#define _C_VECTOR '!'
#define _C_COMPLEX 'j'
#define _C_ATOMIC 'A'
#define _C_CONST 'r'
#define _C_IN 'n'
#define _C_INOUT 'N'
#define _C_OUT 'o'
#define _C_BYCOPY 'O'
#define _C_BYREF 'R'
#define _C_ONEWAY 'V'
#define _C_GNUREGISTER '+'

#endif
