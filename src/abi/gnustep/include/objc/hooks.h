/* The variables through which a Foundation library takes part in the runtime's work. Assign them directly. */
#ifndef SELKIE_OBJC_HOOKS_H
#define SELKIE_OBJC_HOOKS_H

#include <objc/runtime.h>

struct objc_category;

/** Asked for a class that objc_getClass does not find. */
_OBJC_EXTERN Class (*_objc_lookup_class)(const char *name);
/** Told of each class that is loaded or registered, after its +load. `category` is always NULL. */
_OBJC_EXTERN void (*_objc_load_callback)(Class cls, struct objc_category *category);

/** Asked first about a message with no method. It gives an object to send the message to again, or nil. */
_OBJC_EXTERN id (*objc_proxy_lookup)(id receiver, SEL sel);
/** Asked next, for the function that is to take the message. At first it asks __objc_msg_forward3. */
_OBJC_EXTERN IMP (*__objc_msg_forward2)(id receiver, SEL sel);
/** At first, it gives a function that returns zero. */
_OBJC_EXTERN struct objc_slot *(*__objc_msg_forward3)(id receiver, SEL sel);

/** Given an exception that nothing catches. If it returns, the program ends. */
_OBJC_EXTERN void (*_objc_unexpected_exception)(id exception);
/** Names the class, or Nil, whose @catch clauses take another language's exceptions. That class gets
    +exceptionWithForeignException:, and its instance then owns the exception. Throwing it sends -rethrow. */
_OBJC_EXTERN Class (*_objc_class_for_boxing_foreign_exception)(int64_t exceptionClass);

/** For a weak reference to an object that counts for itself: gives the object, or nil if it is dying. */
_OBJC_EXTERN id (*_objc_weak_load)(id object);

/** For runtimes with OBJC_CAP_TYPE_DEPENDENT_DISPATCH. This one dispatches by name, and never calls them. */
_OBJC_EXTERN IMP (*_objc_selector_type_mismatch2)(Class cls, SEL sel, struct objc_slot2 *slot);
_OBJC_EXTERN struct objc_slot *(*_objc_selector_type_mismatch)(Class cls, SEL sel, struct objc_slot *slot);

/** For runtimes with OBJC_CAP_TRACING. This one answers ENOTSUP. */
typedef IMP (*objc_tracing_hook)(id receiver, SEL sel, IMP imp, int isReturn, void *result);
_OBJC_EXTERN int objc_registerTracingHook(SEL sel, objc_tracing_hook hook);

#endif
