/* Another name for <objc/objc-visibility.h>. */
#include <objc/objc-visibility.h>
