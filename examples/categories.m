// A category adds methods to any class. One that the class has already is hidden, not overwritten.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface Lamp : NSObject
@end

@implementation Lamp
- (const char *)colour {
    return "white, from the class";
}
@end

@implementation Lamp (Amber)
- (const char *)colour {
    return "amber, from the category";
}
@end

@implementation NSString (Shouting)
- (NSString *)shouted {
    return [self.uppercaseString stringByAppendingString:@"!"];
}
@end

int main(void) {
    @autoreleasepool {
        puts(@"even literals".shouted.UTF8String);

        Lamp *lamp = [Lamp new];
        printf("a message finds %s\n", lamp.colour);

        unsigned count;
        Method *methods = class_copyMethodList([Lamp class], &count);
        for (unsigned i = 0; i < count; i++) {
            const char *(*function)(id, SEL) = (void *)method_getImplementation(methods[i]);
            printf("method %u gives %s\n", i, function(lamp, method_getName(methods[i])));
        }
        free(methods);
    }
}
