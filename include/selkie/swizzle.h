/* Swizzling without its traps. On every flavour:

   - Installing and removing are atomic: a message on another thread runs the hook and the original, or the
     original alone.
   - Installing a hook that is in place changes nothing, so no dispatch_once is needed. That goes for a hook
     that the class inherits too, as when +initialize runs again for a subclass.
   - No superclass is changed. If the class inherits the method, its original is whatever the superclass has
     at the time of each call.
   - The hook installed last runs first. Hooks can be removed in any order, also from under another library's
     swizzle.
   - An error changes nothing.

   For a class method, pass the metaclass: object_getClass([Dock class]). */
#ifndef SELKIE_SWIZZLE_H
#define SELKIE_SWIZZLE_H

#include <objc/objc.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

typedef enum selkie_swizzle_status {
    SELKIE_SWIZZLE_OK = 0,       /**< The hook is in place, or has been removed. */
    SELKIE_SWIZZLE_BAD_ARGUMENT, /**< Something is NULL or empty, or a method is to be its own hook. */
    SELKIE_SWIZZLE_NO_ORIGINAL,  /**< The class neither has nor inherits the method to be hooked. */
    SELKIE_SWIZZLE_NO_HOOK,      /**< Nor, in this case, the hook's method. */
    SELKIE_SWIZZLE_TYPES_DIFFER, /**< The hook's result or arguments are not the original's. */
    SELKIE_SWIZZLE_HOOK_IN_USE,  /**< The hook's selector or variable leads to another original already. */
    SELKIE_SWIZZLE_NOT_INSTALLED /**< There is no such hook to remove. */
} selkie_swizzle_status;

/** Makes messages `original` run the method `hook`, which calls the original by sending its own selector:

        - (void)logged_moor:(Boat *)boat { NSLog(@"%@", boat); [self logged_moor:boat]; }
        selkie_swizzle([Dock class], @selector(moor:), @selector(logged_moor:));

    Both see `original` as _cmd. */
selkie_swizzle_status selkie_swizzle(Class cls, SEL original, SEL hook);
selkie_swizzle_status selkie_unswizzle(Class cls, SEL original, SEL hook);

/** The same for a function, or the IMP of a block, whose type encoding is `types`. Before the hook can run,
    `*original` is given the function that it calls to go on, which stays valid as long as the class does.
    Each hook on each class needs a variable of its own. `original` may be NULL. */
selkie_swizzle_status selkie_hook(Class cls, SEL sel, IMP hook, const char *types, IMP *original);
selkie_swizzle_status selkie_unhook(Class cls, SEL sel, IMP hook);

/** A status in words, for an error message. */
const char *selkie_swizzle_describe(selkie_swizzle_status status);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
