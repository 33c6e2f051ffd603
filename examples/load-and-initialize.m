// +load runs before main: superclasses first, categories last, and never inherited.
// +initialize waits for a class's first message, and is inherited like any other method.
#import <Foundation/Foundation.h>

@interface Animal : NSObject
@end
@interface Seal : Animal
@end
@interface Otter : Animal
@end

@implementation Animal (Extras)
+ (void)load {
    puts("+load of the category on Animal");
}
@end

@implementation Seal
+ (void)load {
    puts("+load of Seal");
}
@end

@implementation Animal
+ (void)load {
    puts("+load of Animal");
}
+ (void)initialize {
    printf("Animal's +initialize, sent to %s\n", [self description].UTF8String);
}
@end

@implementation Otter // Never used, so never initialized.
@end

int main(void) {
    @autoreleasepool {
        puts("main");
        [Seal class];
        puts("a second message initializes nothing");
        [Seal class];
    }
}
