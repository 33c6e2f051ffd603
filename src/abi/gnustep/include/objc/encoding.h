/* Working with type encodings. */
#ifndef SELKIE_OBJC_ENCODING_H
#define SELKIE_OBJC_ENCODING_H

#include <objc/runtime.h>
#include <objc/type-layout.h>

/** As method_getName, which has the types too. */
_OBJC_EXTERN SEL method_getTypedSelector_np(Method method) OBJC_NONPORTABLE;
/** As method_getNumberOfArguments. */
_OBJC_EXTERN unsigned method_get_number_of_arguments(Method method);

#endif
