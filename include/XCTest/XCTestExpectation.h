// Events that a test waits for. They may be fulfilled on any thread.
#pragma once

#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT
@interface XCTestExpectation : NSObject
- (instancetype)initWithDescription:(NSString *)expectationDescription;
@property (copy) NSString *expectationDescription;
// An inverted expectation must stay unfulfilled until the wait times out.
@property (getter=isInverted) BOOL inverted;
@property (nonatomic) NSUInteger expectedFulfillmentCount;
// If YES, as for -expectationWithDescription:, one -fulfill too many raises.
@property BOOL assertForOverFulfill;
- (void)fulfill;
@end

// Each handler returns whether the event fulfils its expectation.
typedef BOOL (^XCKeyValueObservingExpectationHandler)(id observedObject, NSDictionary *change);
typedef BOOL (^XCNotificationExpectationHandler)(NSNotification *notification);
typedef BOOL (^XCPredicateExpectationHandler)(void);

// Fulfilled when the key path has the expected value or, without one, when it changes.
FOUNDATION_EXPORT
@interface XCTKVOExpectation : XCTestExpectation
- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object;
- (instancetype)initWithKeyPath:(NSString *)keyPath
                         object:(id)object
                  expectedValue:(nullable id)expectedValue;
- (instancetype)initWithKeyPath:(NSString *)keyPath
                         object:(id)object
                  expectedValue:(nullable id)expectedValue
                        options:(NSKeyValueObservingOptions)options;
@property (readonly, copy) NSString *keyPath;
@property (readonly, strong) id observedObject;
@property (nullable, readonly, strong) id expectedValue;
@property (readonly) NSKeyValueObservingOptions options;
@property (nullable, copy) XCKeyValueObservingExpectationHandler handler;
@end

FOUNDATION_EXPORT
@interface XCTNSNotificationExpectation : XCTestExpectation
- (instancetype)initWithName:(NSNotificationName)name;
- (instancetype)initWithName:(NSNotificationName)name object:(nullable id)object;
- (instancetype)initWithName:(NSNotificationName)name
                      object:(nullable id)object
          notificationCenter:(NSNotificationCenter *)center;
@property (readonly, copy) NSNotificationName notificationName;
@property (nullable, readonly, strong) id observedObject;
@property (readonly, strong) NSNotificationCenter *notificationCenter;
@property (nullable, copy) XCNotificationExpectationHandler handler;
@end

// The predicate is evaluated again and again during the wait.
FOUNDATION_EXPORT
@interface XCTNSPredicateExpectation : XCTestExpectation
- (instancetype)initWithPredicate:(NSPredicate *)predicate object:(nullable id)object;
@property (readonly, strong) NSPredicate *predicate;
@property (nullable, readonly, strong) id object;
@property (nullable, copy) XCPredicateExpectationHandler handler;
@end

NS_ASSUME_NONNULL_END
