// Notifications and their centres.
//
// A centre lists each registration twice, under its topic and under its observer's address, so posting and
// removing cost no more than the registrations concerned. Posting takes a snapshot under the lock and
// delivers outside it; a registration that has been removed meanwhile is passed over.
#import "foundation/support/action.h"
#import "foundation/support/mutex.h"
#import "foundation/support/raise.h"
#import "foundation/support/references.h"
#import <Foundation/Foundation.h>
#include <objc/objc-internal.h>
#include <stdatomic.h>

static bool are_equal(id first, id second) { return first == second || [first isEqual:second]; }

@implementation NSNotification

+ (instancetype)notificationWithName:(NSNotificationName)name object:(id)object {
    return [self notificationWithName:name object:object userInfo:nil];
}

+ (instancetype)notificationWithName:(NSNotificationName)name
                              object:(id)object
                            userInfo:(NSDictionary *)userInfo {
    return [[[self alloc] initWithName:name object:object userInfo:userInfo] autorelease];
}

- (instancetype)initWithName:(NSNotificationName)name object:(id)object userInfo:(NSDictionary *)userInfo {
    if (!(self = [super init])) return nil;
    _name = [name copy];
    _object = [object retain];
    _userInfo = [userInfo retain];
    return self;
}

STRONG_REFERENCES(_name, _object, _userInfo)

- (void)dealloc {
    [_name release];
    [_object release];
    [_userInfo release];
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}
- (NSUInteger)hash {
    return self.name.hash;
}

- (BOOL)isEqual:(NSNotification *)other {
    return [other isKindOfClass:[NSNotification class]] && are_equal(self.name, other.name) &&
           self.object == other.object && are_equal(self.userInfo, other.userInfo);
}

- (NSString *)description {
    NSMutableString *text =
        [NSMutableString stringWithFormat:@"%@ %p {name = %@", self.className, self, self.name];
    if (self.object) [text appendFormat:@"; object = %@", self.object];
    if (self.userInfo) [text appendFormat:@"; userInfo = %@", self.userInfo];
    return [text stringByAppendingString:@"}"];
}

@end

// A name and an object's address, either of which may be absent.
@interface SelkieNotificationTopic : NSObject {
  @public
    NSString *_name;
    const void *_object;
}
@end

@implementation SelkieNotificationTopic

- (NSUInteger)hash {
    return _name.hash ^ (NSUInteger)_object;
}

- (BOOL)isEqual:(SelkieNotificationTopic *)other {
    return _object == other->_object && are_equal(_name, other->_name);
}

- (void)dealloc {
    [_name release];
    [super dealloc];
}

@end

static SelkieNotificationTopic *topic_for(NSString *name, id object) {
    SelkieNotificationTopic *topic = [[SelkieNotificationTopic new] autorelease];
    topic->_name = [name copy];
    topic->_object = object;
    return topic;
}

// One with a block is its own observer.
@interface SelkieNotificationRegistration : NSObject {
  @public
    SelkieNotificationTopic *_topic;
    id _observerAddress;
    __weak id _observer;
    SEL _selector;
    void (^_block)(NSNotification *);
    NSOperationQueue *_queue;
    NSUInteger _number;
    atomic_bool _isRemoved;
}
@end

@implementation SelkieNotificationRegistration

- (void)runBlockWith:(NSNotification *)notification {
    if (!_queue || _queue == NSOperationQueue.currentQueue) return _block(notification);
    NSOperation *operation = [NSBlockOperation blockOperationWithBlock:^{ _block(notification); }];
    [_queue addOperations:@[ operation ] waitUntilFinished:YES];
}

STRONG_REFERENCES(_topic, _block, _queue)

- (void)dealloc {
    [_topic release];
    [_block release];
    [_queue release];
    [super dealloc];
}

@end

typedef SelkieNotificationRegistration Registration;
typedef NSMapTable<id, NSMutableSet<Registration *> *> RegistrationIndex;

static void index_add(RegistrationIndex *index, id key, Registration *registration) {
    NSMutableSet *registrations = [index objectForKey:key];
    if (registrations)
        [registrations addObject:registration];
    else
        [index setObject:[NSMutableSet setWithObject:registration] forKey:key];
}

static void index_remove(RegistrationIndex *index, id key, Registration *registration) {
    NSMutableSet *registrations = [index objectForKey:key];
    [registrations removeObject:registration];
    if (registrations.count == 0) [index removeObjectForKey:key];
}

@implementation NSNotificationCenter {
    pthread_mutex_t _lock;
    RegistrationIndex *_byTopic, *_byObserver;
    NSUInteger _added;
}

+ (NSNotificationCenter *)defaultCenter {
    static NSNotificationCenter *shared;
    static dispatch_once_t once;
    dispatch_once(&once, ^{ shared = [NSNotificationCenter new]; });
    return shared;
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    _byTopic = [[NSMapTable alloc] initWithKeyOptions:NSMapTableStrongMemory
                                         valueOptions:NSMapTableStrongMemory
                                             capacity:0];
    _byObserver = [[NSMapTable alloc]
        initWithKeyOptions:NSPointerFunctionsOpaqueMemory | NSPointerFunctionsOpaquePersonality
              valueOptions:NSMapTableStrongMemory
                  capacity:0];
    return self;
}

STRONG_REFERENCES(_byTopic, _byObserver)

- (void)dealloc {
    [_byTopic release];
    [_byObserver release];
    [super dealloc];
}

// Needs the lock. The caller keeps the registration alive until it has unlocked.
static void unregister(NSNotificationCenter *self, Registration *registration) {
    if (atomic_exchange(&registration->_isRemoved, true)) return;
    index_remove(self->_byTopic, registration->_topic, registration);
    index_remove(self->_byObserver, registration->_observerAddress, registration);
}

// An observer that dies without being removed leaves its registrations behind. They go when they are next
// posted to, or here, when another observer has its address.
static void forget_dead_observer(NSNotificationCenter *self, id address) {
    HOLD_MUTEX(&self->_lock);
    NSSet<Registration *> *registrations = [self->_byObserver objectForKey:address];
    Registration *sample = registrations.anyObject;
    if (!sample || sample->_observer) return;
    for (Registration *registration in registrations.allObjects) unregister(self, registration);
}

static void add_registration(NSNotificationCenter *self, Registration *registration, id observer,
                             NSString *name, id object) {
    @autoreleasepool {
        registration->_topic = [topic_for(name, object) retain];
        registration->_observerAddress = observer;
        objc_storeWeakOrNil((id *)(void *)&registration->_observer, observer);
        forget_dead_observer(self, observer);
        HOLD_MUTEX(&self->_lock);
        registration->_number = self->_added++;
        index_add(self->_byTopic, registration->_topic, registration);
        index_add(self->_byObserver, observer, registration);
    }
}

- (void)addObserver:(id)observer selector:(SEL)selector name:(NSNotificationName)name object:(id)object {
    if (!observer) return;
    if (!selector) raise_for_method(NSInvalidArgumentException, self, _cmd, "null selector");
    Registration *registration = [Registration new];
    registration->_selector = selector;
    add_registration(self, registration, observer, name, object);
    [registration release];
}

- (id<NSObject>)addObserverForName:(NSNotificationName)name
                            object:(id)object
                             queue:(NSOperationQueue *)queue
                        usingBlock:(void (^)(NSNotification *))block {
    if (!block) raise_for_method(NSInvalidArgumentException, self, _cmd, "nil block");
    Registration *registration = [[Registration new] autorelease];
    registration->_selector = @selector(runBlockWith:);
    registration->_block = [block copy];
    registration->_queue = [queue retain];
    add_registration(self, registration, registration, name, object);
    return registration;
}

- (void)removeObserver:(id)observer {
    [self removeObserver:observer name:nil object:nil];
}

- (void)removeObserver:(id)observer name:(NSNotificationName)name object:(id)object {
    @autoreleasepool {
        HOLD_MUTEX(&_lock);
        NSSet<Registration *> *candidates = [_byObserver objectForKey:observer];
        if (name && object) {
            NSSet *of_topic = [_byTopic objectForKey:topic_for(name, object)];
            if (of_topic.count < candidates.count) candidates = of_topic;
        }
        for (Registration *registration in candidates.allObjects)
            if (registration->_observerAddress == observer &&
                (!name || [name isEqual:registration->_topic->_name]) &&
                (!object || object == registration->_topic->_object))
                unregister(self, registration);
    }
}

static NSArray<Registration *> *registrations_for(NSNotificationCenter *self, NSString *name, id object) {
    NSMutableArray *found = [NSMutableArray array];
    {
        HOLD_MUTEX(&self->_lock);
        for (int named = 0; named <= 1; named++)
            for (int aimed = 0; aimed <= (object != nil); aimed++)
                for (id registration in
                     [self->_byTopic objectForKey:topic_for(named ? name : nil, aimed ? object : nil)])
                    [found addObject:registration];
    }
    [found sortUsingComparator:^NSComparisonResult(Registration *first, Registration *second) {
        return first->_number < second->_number ? NSOrderedAscending : NSOrderedDescending;
    }];
    return found;
}

- (void)postNotification:(NSNotification *)notification {
    if (!notification.name)
        raise_for_method(NSInvalidArgumentException, self, _cmd, "nil notification or name");
    @autoreleasepool {
        for (Registration *registration in registrations_for(self, notification.name, notification.object)) {
            if (registration->_isRemoved) continue;
            id observer = registration->_observer;
            if (observer) {
                send_action(observer, registration->_selector, notification);
            } else {
                HOLD_MUTEX(&_lock);
                unregister(self, registration);
            }
        }
    }
}

- (void)postNotificationName:(NSNotificationName)name object:(id)object {
    [self postNotificationName:name object:object userInfo:nil];
}

// The notification does not outlive the call, so an object can post from its -dealloc.
- (void)postNotificationName:(NSNotificationName)name object:(id)object userInfo:(NSDictionary *)userInfo {
    @autoreleasepool {
        [self postNotification:[NSNotification notificationWithName:name object:object userInfo:userInfo]];
    }
}

@end
