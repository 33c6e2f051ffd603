// A category cannot add ivars, but its properties can keep their values in associated objects.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface Label : NSObject
@property (copy) NSString *text;
@end

@implementation Label
- (void)dealloc {
    printf("the label \"%s\" is freed\n", _text.UTF8String);
}
@end

@interface NSObject (Labelled)
@property Label *label;
@end

@implementation NSObject (Labelled)
// Keys are compared as addresses, and a selector is a handy unique one.
- (Label *)label {
    return objc_getAssociatedObject(self, @selector(label));
}
- (void)setLabel:(Label *)label {
    objc_setAssociatedObject(self, @selector(label), label, OBJC_ASSOCIATION_RETAIN);
}
@end

int main(void) {
    @autoreleasepool {
        NSObject *parcel = [NSObject new];
        parcel.label = [Label new];
        parcel.label.text = @"fragile";
        printf("the parcel is labelled \"%s\"\n", parcel.label.text.UTF8String);
    }
    puts("it went with the parcel");
}
