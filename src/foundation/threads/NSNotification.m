// Notifications and their centres.
//
// A centre lists each registration under its topic, and under each way of asking for its removal, so posting
// and removing cost no more than the registrations concerned. Posting takes a snapshot under the lock and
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

// A name, an object's address and an observer's, any of which may be absent.
@interface SelkieNotificationTopic : NSObject {
  @public
    NSString *_name;
    const void *_object, *_observer;
}
@end

@implementation SelkieNotificationTopic

- (NSUInteger)hash {
    return _name.hash ^ (NSUInteger)_object ^ (NSUInteger)_observer << 16;
}

- (BOOL)isEqual:(SelkieNotificationTopic *)other {
    return _object == other->_object && _observer == other->_observer && are_equal(_name, other->_name);
}

- (void)dealloc {
    [_name release];
    [super dealloc];
}

@end

static SelkieNotificationTopic *topic_for(NSString *name, id object, id observer) {
    SelkieNotificationTopic *topic = [[SelkieNotificationTopic new] autorelease];
    topic->_name = [name copy];
    topic->_object = object;
    topic->_observer = observer;
    return topic;
}

// One with a block is its own observer.
@interface SelkieNotificationRegistration : NSObject {
  @public
    NSArray<SelkieNotificationTopic *> *_topics; // that it is listed under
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

STRONG_REFERENCES(_topics, _block, _queue)

- (void)dealloc {
    [_topics release];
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
    RegistrationIndex *_byTopic;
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
    return self;
}

STRONG_REFERENCES(_byTopic)

- (void)dealloc {
    [_byTopic release];
    [super dealloc];
}

// Needs the lock. The caller keeps the registration alive until it has unlocked.
static void unregister(NSNotificationCenter *self, Registration *registration) {
    if (atomic_exchange(&registration->_isRemoved, true)) return;
    for (id topic in registration->_topics) index_remove(self->_byTopic, topic, registration);
}

// An observer that dies without being removed leaves its registrations behind. They go when they are next
// posted to, or here, when another observer has its address.
static void forget_dead_observer(NSNotificationCenter *self, id address) {
    HOLD_MUTEX(&self->_lock);
    NSSet<Registration *> *registrations = [self->_byTopic objectForKey:topic_for(nil, nil, address)];
    Registration *sample = registrations.anyObject;
    if (!sample || sample->_observer) return;
    for (Registration *registration in registrations.allObjects) unregister(self, registration);
}

// The topics with and without the name, and with and without the object.
static NSMutableArray<SelkieNotificationTopic *> *topics_covering(NSString *name, id object, id observer) {
    NSMutableArray *topics = [NSMutableArray array];
    for (int named = 0; named <= (name != nil); named++)
        for (int aimed = 0; aimed <= (object != nil); aimed++)
            [topics addObject:topic_for(named ? name : nil, aimed ? object : nil, observer)];
    return topics;
}

static void add_registration(NSNotificationCenter *self, Registration *registration, id observer,
                             NSString *name, id object) {
    @autoreleasepool {
        NSMutableArray *topics = topics_covering(name, object, observer);
        [topics addObject:topic_for(name, object, nil)];
        registration->_topics = [topics copy];
        objc_storeWeakOrNil((id *)(void *)&registration->_observer, observer);
        forget_dead_observer(self, observer);
        HOLD_MUTEX(&self->_lock);
        registration->_number = self->_added++;
        for (id topic in topics) index_add(self->_byTopic, topic, registration);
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
    if (!observer) return;
    @autoreleasepool {
        id topic = topic_for(name, object, observer);
        HOLD_MUTEX(&_lock);
        for (Registration *registration in [_byTopic objectForKey:topic].allObjects)
            unregister(self, registration);
    }
}

static NSArray<Registration *> *registrations_for(NSNotificationCenter *self, NSString *name, id object) {
    NSMutableArray *found = [NSMutableArray array];
    NSArray *topics = topics_covering(name, object, nil);
    {
        HOLD_MUTEX(&self->_lock);
        for (id topic in topics)
            for (id registration in [self->_byTopic objectForKey:topic]) [found addObject:registration];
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
