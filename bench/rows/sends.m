// Sends whose method is already cached, one receiver and one selector at a time.
#include "fixtures.h"

@interface Forwarder : Root {
  @public
    id target;
}
@end

@implementation Forwarder
- (id)forwardingTargetForSelector:(SEL)selector {
    (void)selector;
    return target;
}
@end

static long time_sends(Run *run, id<Counting> own) {
    id<Counting> receiver = run_share(run, own);
    long total = 0;
    TIMED(run) total = [receiver next:total];
    return total;
}

ROW(send_instance, "send to an instance", .modes = CONTENDED) {
    id counter = make([Counter class]);
    EXPECT(time_sends(run, counter) == run->count);
    release(counter);
}

ROW(send_class, "send to a class", .modes = PARALLEL) {
    long total = 0;
    TIMED(run) total = [Counter next:total];
    EXPECT(total == run->count);
}

ROW(send_super, "send to a method that sends to super", .modes = PARALLEL) {
    id counter = make([SubCounter class]);
    EXPECT(time_sends(run, counter) == 2 * run->count);
    release(counter);
}

ROW(send_nil, "send to nil", .modes = PARALLEL) {
    Counter *nobody = nil;
    long total = 0;
    TIMED(run) {
        OPAQUE(nobody);
        total += [nobody next:turn] == 0;
    }
    EXPECT(total == run->count);
}

ROW(send_forwarded, "send forwarded to another target", .modes = PARALLEL) {
    Forwarder *forwarder = make([Forwarder class]);
    forwarder->target = make([Counter class]);
    EXPECT(time_sends(run, (id)forwarder) == run->count);
    release(forwarder->target);
    release(forwarder);
}
