// Any word that holds a class works as an instance, even on the stack.
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

@interface Ticket : NSObject
@property (nonatomic) long row;
@property (nonatomic) long seat;
@property (nonatomic, strong) id holder;
@end
@implementation Ticket
- (void)wave {
    printf("a %s waves\n", class_getName([self class]));
}
- (void)show {
    printf("row %ld, seat %ld, held by %s\n", self.row, self.seat, object_getClassName(self.holder));
}
@end

@interface Usher : NSObject
@end
@implementation Usher
@end

int main(void) {
    @autoreleasepool {
        // One word holding a class is enough for a method that touches no ivar.
        Class word = [Ticket class];
        void *address = &word;
        [(__bridge id)address wave];

        // Ivars are whatever words follow it.
        Usher *usher = [Usher new];
        struct {
            Class isa;
            long row, seat;
            void *holder;
        } frame = {[Ticket class], 7, 21, (__bridge void *)usher};
        address = &frame;
        [(__bridge id)address show];
        frame.holder = (__bridge void *)[Usher class];
        [(__bridge Ticket *)address setSeat:22];
        [(__bridge id)address show];
        printf("the setter wrote to the stack: %ld\n", frame.seat);
        printf("object_getClass: %s\n", class_getName(object_getClass((__bridge id)address)));
        [usher self];
    }
    return 0;
}
