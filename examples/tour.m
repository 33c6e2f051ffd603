// A tour of the runtime: look inside a class, add a method, swizzle one, forward a message, observe a key.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface Seal : NSObject
@property (copy) NSString *name;
@property int fishEaten;
@end

@implementation Seal
- (NSString *)greeting {
    return [NSString stringWithFormat:@"I am %@", self.name];
}
- (NSString *)loudGreeting {
    return [[self loudGreeting] uppercaseString]; // After the exchange below, this is the original.
}
@end

// Has no methods of a seal, and passes every message on to one.
@interface Keeper : NSProxy
@property Seal *seal;
@end

@implementation Keeper
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    return [self.seal methodSignatureForSelector:selector];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
    printf("Forwarding: the keeper passes on %s\n", sel_getName(invocation.selector));
    [invocation invokeWithTarget:self.seal];
}
@end

@interface Vet : NSObject
@end

@implementation Vet
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)seal
                        change:(NSDictionary *)change
                       context:(void *)context {
    printf("Observing: %s is now %d, in an instance of %s\n", path.UTF8String,
           [change[NSKeyValueChangeNewKey] intValue], object_getClassName(seal));
}
@end

int main(void) {
    @autoreleasepool {
        Seal *seal = [Seal new];
        [seal setValue:@"Morag" forKey:@"name"];

        unsigned count;
        Ivar *ivars = class_copyIvarList([Seal class], &count);
        for (unsigned i = 0; i < count; i++)
            printf("Introspection: %s has type %s\n", ivar_getName(ivars[i]), ivar_getTypeEncoding(ivars[i]));
        free(ivars);

        IMP habitat = imp_implementationWithBlock(
            ^(Seal *me) { return [me.name stringByAppendingString:@" lives in Orkney"]; });
        class_addMethod([Seal class], sel_registerName("habitat"), habitat, "@@:");
        printf("A new method: %s\n", [[seal valueForKey:@"habitat"] UTF8String]);

        method_exchangeImplementations(class_getInstanceMethod([Seal class], @selector(greeting)),
                                       class_getInstanceMethod([Seal class], @selector(loudGreeting)));
        printf("Swizzling: %s\n", seal.greeting.UTF8String);

        Vet *vet = [Vet new];
        [seal addObserver:vet forKeyPath:@"fishEaten" options:NSKeyValueObservingOptionNew context:NULL];
        Keeper *keeper = [Keeper alloc];
        keeper.seal = seal;
        [(id)keeper setFishEaten:3];
        [seal removeObserver:vet forKeyPath:@"fishEaten"];
    }
}
