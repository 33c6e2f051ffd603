// An application-like workload under ARC: an exchange that matches orders and tells the traders.
// FOR CHECKING ONLY: it shows whether gains on other rows carry over, so never profile or tune against it.
// needs: arc
// flags: -fobjc-arc
#include "fixtures.h"
#include "random.h"

enum { TRADERS = 32, ORDERS_PER_SESSION = 500, PRICE_LEVELS = 20, MAX_QUANTITY = 50, OPENING_CASH = 1000000 };

static _Thread_local long live_orders;
static const char RECEIPT_KEY;

@interface Money : Root
@property (nonatomic, readonly) long cents;
@end

@implementation Money
+ (instancetype)cents:(long)cents {
    Money *money = [[self alloc] init];
    money->_cents = cents;
    return money;
}
- (Money *)plus:(Money *)other {
    return [Money cents:_cents + other.cents];
}
- (Money *)times:(long)factor {
    return [Money cents:_cents * factor];
}
@end

@protocol Trading
- (void)settle:(long)shares at:(Money *)price;
@end

@protocol Auditing
- (void)keepReceipt:(Money *)price;
@end

@interface Trader : Root <Trading>
@property (atomic, strong) Money *cash;
@property (nonatomic) long shares;
@end

@implementation Trader
- (void)settle:(long)shares at:(Money *)price {
    @synchronized(self) {
        self.cash = [self.cash plus:[price times:-shares]];
        self.shares += shares;
    }
}
@end

@interface Fund : Trader <Auditing>
@end

@implementation Fund
- (void)keepReceipt:(Money *)price {
    objc_setAssociatedObject(self, (void *)&RECEIPT_KEY, price, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
}
@end

@interface Order : Root
@property (nonatomic, weak) id<Trading> owner;
@property (nonatomic, strong) Money *limit;
@property (nonatomic, strong) Order *behind;
@property (nonatomic) long quantity;
@end

@implementation Order
- (instancetype)init {
    if ((self = [super init])) live_orders++;
    return self;
}

- (void)dealloc {
    live_orders--;
}

// 1 for an order to buy, and -1 for one to sell.
- (long)direction {
    return 1;
}

- (BOOL)accepts:(Money *)price {
    return [self direction] * (self.limit.cents - price.cents) >= 0;
}

- (void)fill:(long)quantity at:(Money *)price {
    self.quantity -= quantity;
    id owner = self.owner;
    [owner settle:[self direction] * quantity at:price];
    if (class_respondsToSelector(object_getClass(owner), @selector(keepReceipt:))) [owner keepReceipt:price];
}
@end

@interface SellOrder : Order
@end

@implementation SellOrder
- (long)direction {
    return -[super direction];
}
@end

// The resting orders of one direction, best price first and then oldest first.
@interface Side : Root
@property (nonatomic, strong) Order *best;
@end

@implementation Side
- (void)rest:(Order *)order {
    Order *ahead = nil;
    for (Order *other = self.best; other && [other accepts:order.limit]; other = other.behind) ahead = other;
    order.behind = ahead ? ahead.behind : self.best;
    if (ahead)
        ahead.behind = order;
    else
        self.best = order;
}

- (long)match:(Order *)order {
    long traded = 0;
    while (order.quantity && self.best && [order accepts:self.best.limit]) {
        Order *resting = self.best;
        long quantity = order.quantity < resting.quantity ? order.quantity : resting.quantity;
        [order fill:quantity at:resting.limit];
        [resting fill:quantity at:resting.limit];
        if (!resting.quantity) self.best = resting.behind;
        traded += quantity;
    }
    return traded;
}

- (long)openQuantity {
    long quantity = 0;
    for (Order *order = self.best; order; order = order.behind) quantity += order.quantity;
    return quantity;
}
@end

static void check_books(Trader *const __strong traders[TRADERS]) {
    long cash = 0, shares = 0;
    for (long t = 0; t < TRADERS; t++) {
        cash += traders[t].cash.cents;
        shares += traders[t].shares;
    }
    EXPECT(cash == (long)TRADERS * OPENING_CASH && shares == 0);
}

static void trade_for_a_session(void) {
    __attribute__((objc_precise_lifetime)) Trader *traders[TRADERS];
    for (long t = 0; t < TRADERS; t++) {
        traders[t] = t % 4 ? [[Trader alloc] init] : [[Fund alloc] init];
        traders[t].cash = [Money cents:OPENING_CASH];
    }
    Side *bids = [[Side alloc] init], *offers = [[Side alloc] init];
    uint64_t seed = 7;
    long placed = 0, traded = 0;
    for (long i = 0; i < ORDERS_PER_SESSION; i++) {
        @autoreleasepool {
            bool buying = random_below(&seed, 2);
            Order *order = buying ? [[Order alloc] init] : [[SellOrder alloc] init];
            order.owner = traders[random_below(&seed, TRADERS)];
            order.limit = [Money cents:100 + random_below(&seed, PRICE_LEVELS)];
            order.quantity = 1 + random_below(&seed, MAX_QUANTITY);
            placed += order.quantity;
            traded += [(buying ? offers : bids) match:order];
            if (order.quantity) [(buying ? bids : offers) rest:order];
        }
    }
    EXPECT(traded > 0 && placed == 2 * traded + [bids openQuantity] + [offers openQuantity]);
    check_books(traders);
}

ROW(order_book, "a session of an order book", .modes = PARALLEL, .group = HELD_OUT) {
    TIMED(run) {
        @autoreleasepool {
            trade_for_a_session();
        }
        EXPECT(live_orders == 0);
    }
}
