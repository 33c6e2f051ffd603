// `super` is not another object. The receiver stays self; only the search for the method starts higher.
#import <Foundation/Foundation.h>
#import <objc/message.h>

@interface Animal : NSObject
@end

@implementation Animal
- (void)speak {
    printf("Animal's method, and self is a %s\n", class_getName([self class]));
}
@end

@interface Seal : Animal
@end

@implementation Seal
- (void)speak {
    printf("[self class] is %s\n", class_getName([self class]));
    printf("[super class] is %s too\n", class_getName([super class]));
    [super speak];

    // The same send, spelled out.
    struct objc_super above = {self, [Animal class]};
    ((void (*)(struct objc_super *, SEL))objc_msgSendSuper)(&above, _cmd);
}
@end

int main(void) { [[Seal new] speak]; }
