/* Asking the runtime what it can do. GNUstep also takes a defined name to mean that the functions exist. */
#ifndef SELKIE_OBJC_CAPABILITIES_H
#define SELKIE_OBJC_CAPABILITIES_H

/* This runtime has these, */
#define OBJC_CAP_EXCEPTIONS 0
#define OBJC_CAP_SYNCRONIZE 1
#define OBJC_CAP_PROPERTIES 2
#define OBJC_CAP_PROPERTY_INTROSPECTION 3
#define OBJC_CAP_OPTIONAL_PROTOCOLS 4
#define OBJC_CAP_NONFRAGILE_IVARS 5
#define OBJC_DEVELOPER_MODE 8
#define OBJC_UNIFIED_EXCEPTION_MODEL 9
#define OBJC_CAP_REGISTERED_COMPATIBILITY_ALIASES 10
#define OBJC_CAP_ARC 11
#define OBJC_CAP_ASSOCIATED_REFERENCES 13
#define OBJC_CAP_SMALL_OBJECTS 14
#define OBJC_CAP_PROTOTYPES 15
#define OBJC_ARC_AUTORELEASE_DEBUG 16
/* but not these. */
#define OBJC_CAP_TYPE_DEPENDENT_DISPATCH 6
#define OBJC_CAP_LOW_MEMORY 7
#define OBJC_CAP_GARBAGE_COLLECTION 12
#define OBJC_CAP_TRACING 17

#ifdef __cplusplus
extern "C"
#endif
    __attribute__((visibility("default"))) int
    objc_test_capability(int capability);

/** At file scope, ends the program as it starts unless the runtime has the capability. Needs <stdio.h> and
    <stdlib.h>. */
#define OBJC_REQUIRE_CAPABILITY(capability)                                                                  \
    __attribute__((constructor)) static void objc_require_##capability(void) {                               \
        if (objc_test_capability(capability)) return;                                                        \
        fputs("The Objective-C runtime lacks " #capability ".\n", stderr);                                   \
        exit(EXIT_FAILURE);                                                                                  \
    }

#endif
