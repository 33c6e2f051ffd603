// The seam between the runtime's forwarding and a Foundation's.
//
// A message that has no method goes to the handler of objc_setForwardHandler, if one is set. Otherwise the
// runtime tries forwardingTargetForSelector: itself, and if that declines, asks the full forwarder.
#ifndef SELKIE_FORWARD_H
#define SELKIE_FORWARD_H

#include <objc/objc.h>

/// Where a message goes next. The runtime jumps to `imp` with the sender's arguments intact and `chain` in
/// the static-chain register, which is where libffi's Go closures expect to find themselves.
typedef struct {
    IMP imp;
    void *chain;
} selkie_forward_step;

/// Installs the full forwarder. It is called for each forwarded message with no lock held, and may throw.
OBJC_EXPORT void selkie_setFullForwarder(selkie_forward_step (*forwarder)(id receiver, SEL sel));

#endif
