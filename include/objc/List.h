// Kept so that old code compiles. What was declared here is gone from the 64-bit runtime, or has moved.
#include <objc/objc-runtime.h>
