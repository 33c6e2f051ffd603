// The list of observers. It is replaced, never changed, so that observers may come and go as they are told.
#import "xctest/internal.h"

@interface XCTestObservationCenter ()
@property (copy) NSArray<id<XCTestObservation>> *observers;
@property BOOL suspended;
@end

@implementation XCTestObservationCenter

+ (XCTestObservationCenter *)sharedTestObservationCenter {
    static XCTestObservationCenter *shared;
    static dispatch_once_t once;
    dispatch_once(&once, ^{ shared = [XCTestObservationCenter new]; });
    return shared;
}

- (void)addTestObserver:(id<XCTestObservation>)observer {
    @synchronized(self) {
        NSArray *observers = self.observers ?: @[];
        if ([observers indexOfObjectIdenticalTo:observer] == NSNotFound)
            self.observers = [observers arrayByAddingObject:observer];
    }
}

- (void)removeTestObserver:(id<XCTestObservation>)observer {
    @synchronized(self) {
        NSMutableArray *others = [self.observers mutableCopy];
        [others removeObjectIdenticalTo:observer];
        self.observers = others;
    }
}

// Private on a Mac too. Testing frameworks use it to run failing tests inside their own tests.
- (void)_suspendObservationForBlock:(void (^)(void))block {
    BOOL wasSuspended = self.suspended;
    self.suspended = YES;
    @try {
        block();
    } @finally {
        self.suspended = wasSuspended;
    }
}

@end

void notify_observers(SEL method, NS_NOESCAPE void (^block)(id<XCTestObservation> observer)) {
    XCTestObservationCenter *center = XCTestObservationCenter.sharedTestObservationCenter;
    if (center.suspended) return;
    BOOL finishes = method == @selector(testCaseDidFinish:) || method == @selector(testSuiteDidFinish:);
    NSArray *observers = center.observers;
    for (id observer in finishes ? observers.reverseObjectEnumerator : observers.objectEnumerator)
        if ([observer respondsToSelector:method]) block(observer);
}
