// Foundation's dynamic features: full forwarding, invocations, key-value coding and formats.
#include "fixtures.h"

@interface Account : NSObject {
    long _balance;
    Account *_parent;
}
@property (nonatomic) long balance;
@property (nonatomic, assign) Account *parent;
- (long)next:(long)value;
@end

@implementation Account
@synthesize balance = _balance, parent = _parent;
- (long)next:(long)value {
    return value + 1;
}
@end

@interface Relay : NSProxy {
  @public
    id target;
}
@end

@implementation Relay
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    return [target methodSignatureForSelector:selector];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
    [invocation invokeWithTarget:target];
}
@end

enum { POOL_SIZE = 20 };

// Times `step`, which must turn each value into the next.
static void time_steps(Run *run, id subject, long (*step)(id, long)) {
    long value = 0;
    TIMED(run) {
        @autoreleasepool {
            for (long i = 0; i < POOL_SIZE; i++) value = step(subject, value);
        }
    }
    run->operations = run->count * POOL_SIZE;
    EXPECT(value == run->operations);
}

static void time_account_steps(Run *run, long (*step)(id, long)) {
    Account *account = [[Account alloc] init];
    account.parent = account;
    account.balance = 1000;
    time_steps(run, account, step);
    [account release];
}

static long send_next(id receiver, long value) { return [(Account *)receiver next:value]; }

ROW(forward_invocation, "full forwarding through a proxy", .modes = PARALLEL, .group = FOUNDATION) {
    Relay *relay = [Relay alloc];
    relay->target = [[Account alloc] init];
    time_steps(run, relay, send_next);
    [relay->target release];
    [relay release];
}

static long build_and_invoke(id account, long value) {
    NSMethodSignature *signature = [account methodSignatureForSelector:@selector(next:)];
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    [invocation setSelector:@selector(next:)];
    [invocation setArgument:&value atIndex:2];
    [invocation invokeWithTarget:account];
    [invocation getReturnValue:&value];
    return value;
}

ROW(invocation, "build and invoke an NSInvocation", .modes = PARALLEL, .group = FOUNDATION) {
    time_account_steps(run, build_and_invoke);
}

static long get_by_key(id account, long value) {
    return value + ([[account valueForKey:@"balance"] longValue] == 1000);
}

ROW(kvc_get, "valueForKey:", .modes = PARALLEL, .group = FOUNDATION) { time_account_steps(run, get_by_key); }

static long set_by_key(id account, long value) {
    [account setValue:[NSNumber numberWithLong:value + 1] forKey:@"balance"];
    return [(Account *)account balance];
}

ROW(kvc_set, "setValue:forKey:", .modes = PARALLEL, .group = FOUNDATION) {
    time_account_steps(run, set_by_key);
}

static long get_by_path(id account, long value) {
    return value + ([[account valueForKeyPath:@"parent.parent.balance"] longValue] == 1000);
}

ROW(kvc_path, "valueForKeyPath:, three keys", .modes = PARALLEL, .group = FOUNDATION) {
    time_account_steps(run, get_by_path);
}

static long format(id name, long value) {
    NSString *line = [NSString stringWithFormat:@"%@ has %04ld items at %.2f", name, value % 1000, 2.5];
    return value + ([line length] == sizeof "Selkie has 0000 items at 2.50" - 1);
}

ROW(string_format, "stringWithFormat: with an object, an integer and a double", .modes = PARALLEL,
    .group = FOUNDATION) {
    time_steps(run, @"Selkie", format);
}
