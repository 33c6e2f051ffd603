/* Sending a message takes two steps: look its code up, then call that, cast to the method's real type.
       int (*add)(id, SEL, int) = (int (*)(id, SEL, int))objc_msg_lookup(object, @selector(add:));
       add(object, @selector(add:), 1); */
#ifndef SELKIE_OBJC_MESSAGE_H
#define SELKIE_OBJC_MESSAGE_H

#include "objc-decls.h"
#include "objc.h"

/** The receiver of a message to super, and the class at which the search starts. */
struct objc_super {
    id self;
    Class super_class;
};

/** Never NULL: a nil receiver gets code that returns nil, and a missing method gets a forwarder. */
objc_EXPORT IMP objc_msg_lookup(id receiver, SEL sel);
objc_EXPORT IMP objc_msg_lookup_super(struct objc_super *super, SEL sel);

/** Asked for the code of each message that has no method, after the resolver. The receiver is nil if it is
   not known. NULL passes the question on. */
objc_EXPORT IMP (*__objc_msg_forward2)(id receiver, SEL sel);
/** Asked next. After it comes doesNotRecognize:, or else the end of the program. */
objc_EXPORT IMP (*__objc_msg_forward)(SEL sel);

#endif
