// Expectations, and those that fulfil themselves by observing something. Each guards its own count.
#import "xctest/internal.h"
#include <stdatomic.h>

@implementation XCTestExpectation {
    NSUInteger _fulfillments;
}

- (instancetype)init {
    return [self initWithDescription:@"no description provided"];
}

- (instancetype)initWithDescription:(NSString *)expectationDescription {
    if (!(self = [super init])) return nil;
    _expectationDescription = [expectationDescription copy];
    _expectedFulfillmentCount = 1;
    return self;
}

- (void)dealloc {
    [self _stopObserving];
}

- (NSString *)description {
    return self.expectationDescription;
}

- (void)setExpectedFulfillmentCount:(NSUInteger)count {
    if (count == 0)
        [NSException raise:NSInternalInconsistencyException
                    format:@"API violation - fulfillment count must be greater than 0."];
    @synchronized(self) {
        _expectedFulfillmentCount = count;
    }
}

- (void)fulfill {
    static atomic_ulong latest_rank;
    @synchronized(self) {
        if (++_fulfillments == _expectedFulfillmentCount) self._fulfillmentRank = ++latest_rank;
        if (_fulfillments > _expectedFulfillmentCount && self.assertForOverFulfill)
            [NSException
                 raise:NSInternalInconsistencyException
                format:@"API violation - multiple calls made to -[XCTestExpectation fulfill] for %@.", self];
    }
}

- (void)_poll {
}

- (void)_stopObserving {
}

@end

@implementation XCTKVOExpectation {
    atomic_bool _observing;
}

- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object {
    return [self initWithKeyPath:keyPath object:object expectedValue:nil];
}

- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object expectedValue:(id)expectedValue {
    NSKeyValueObservingOptions options = NSKeyValueObservingOptionNew | NSKeyValueObservingOptionOld;
    if (expectedValue) options |= NSKeyValueObservingOptionInitial;
    return [self initWithKeyPath:keyPath object:object expectedValue:expectedValue options:options];
}

- (instancetype)initWithKeyPath:(NSString *)keyPath
                         object:(id)object
                  expectedValue:(id)expectedValue
                        options:(NSKeyValueObservingOptions)options {
    NSString *outcome = expectedValue ? [NSString stringWithFormat:@"be '%@'", expectedValue] : @"change";
    self = [super initWithDescription:[NSString stringWithFormat:@"Expect value of '%@' of %@ to %@", keyPath,
                                                                 object, outcome]];
    if (!self) return nil;
    _keyPath = [keyPath copy];
    _observedObject = object;
    _expectedValue = expectedValue;
    _options = options;
    [object addObserver:self forKeyPath:keyPath options:options context:NULL];
    _observing = true;
    return self;
}

- (void)observeValueForKeyPath:(NSString *)keyPath
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
    XCKeyValueObservingExpectationHandler handler = self.handler;
    if (handler ? handler(object, change)
                : !_expectedValue || [_expectedValue isEqual:[object valueForKeyPath:keyPath]])
        [self fulfill];
}

- (void)_stopObserving {
    if (atomic_exchange(&_observing, false)) [_observedObject removeObserver:self forKeyPath:_keyPath];
}

@end

@implementation XCTNSNotificationExpectation

- (instancetype)initWithName:(NSNotificationName)name {
    return [self initWithName:name object:nil];
}

- (instancetype)initWithName:(NSNotificationName)name object:(id)object {
    return [self initWithName:name object:object notificationCenter:NSNotificationCenter.defaultCenter];
}

- (instancetype)initWithName:(NSNotificationName)name
                      object:(id)object
          notificationCenter:(NSNotificationCenter *)center {
    self = [super initWithDescription:[NSString stringWithFormat:@"Expect notification '%@' from %@", name,
                                                                 object ?: @"any object"]];
    if (!self) return nil;
    _notificationName = [name copy];
    _observedObject = object;
    _notificationCenter = center;
    [center addObserver:self selector:@selector(_receive:) name:name object:object];
    return self;
}

- (void)_receive:(NSNotification *)notification {
    XCNotificationExpectationHandler handler = self.handler;
    if (!handler || handler(notification)) [self fulfill];
}

- (void)_stopObserving {
    [_notificationCenter removeObserver:self];
}

@end

@implementation XCTNSPredicateExpectation

- (instancetype)initWithPredicate:(NSPredicate *)predicate object:(id)object {
    self = [super initWithDescription:[NSString stringWithFormat:@"Expect predicate `%@` for object %@",
                                                                 predicate, object]];
    if (!self) return nil;
    _predicate = predicate;
    _object = object;
    return self;
}

- (void)_poll {
    XCPredicateExpectationHandler handler = self.handler;
    if (!self._fulfillmentRank && [_predicate evaluateWithObject:_object] && (!handler || handler()))
        [self fulfill];
}

@end
