/* Sending messages. Cast a function that sends to the type of the method before calling it. */
#ifndef SELKIE_OBJC_MESSAGE_H
#define SELKIE_OBJC_MESSAGE_H

#include <objc/objc-types.h>

/** The runtime has objc_msgSend. */
#ifndef __GNUSTEP_MSGSEND__
#define __GNUSTEP_MSGSEND__
#endif

/** A receiver, and the class at which the search for its method starts. */
struct objc_super {
    __unsafe_unretained id receiver;
#if defined(__cplusplus) || defined(__OBJC2__)
    Class super_class;
#else
    Class class;
#endif
};

#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wincompatible-library-redeclaration"
#endif
_OBJC_EXTERN id objc_msgSend(id self, SEL _cmd, ...);
/** For a result that is returned through memory, and for a long double. On arm64 all three are one. */
#ifdef __cplusplus
_OBJC_EXTERN id objc_msgSend_stret(id self, SEL _cmd, ...);
#else
_OBJC_EXTERN void objc_msgSend_stret(id self, SEL _cmd, ...);
#endif
_OBJC_EXTERN long double objc_msgSend_fpret(id self, SEL _cmd, ...);
#ifdef __clang__
#pragma clang diagnostic pop
#endif

/** The function that a message would run, forwarded or not. Never NULL. */
_OBJC_EXTERN IMP objc_msg_lookup(id receiver, SEL sel) OBJC_NONPORTABLE;
_OBJC_EXTERN IMP objc_msg_lookup_super(struct objc_super *super, SEL sel) OBJC_NONPORTABLE;
/** The same, but objc_proxy_lookup may replace the receiver. */
_OBJC_EXTERN IMP objc_msg_lookup2(id *receiver, SEL sel) OBJC_NONPORTABLE;
/** Sends +initialize to the object's class, unless that has been done. */
_OBJC_EXTERN void objc_send_initialize(id object) OBJC_NONPORTABLE;

#endif
