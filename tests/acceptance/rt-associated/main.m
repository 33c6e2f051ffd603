// Associated objects: their keys, policies and lifetime.
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

static void check(const char *what, int holds) { printf("%s: %s\n", what, holds ? "yes" : "no"); }

@interface Note : NSObject
@property (nonatomic) int number;
@end
@implementation Note
- (id)copyWithZone:(struct _NSZone *)zone {
    Note *copy = [Note new];
    copy.number = self.number + 100;
    return copy;
}
- (void)dealloc {
    printf("note %d freed\n", _number);
}
@end

static Note *newNote(int number) __attribute__((ns_returns_retained));
static Note *newNote(int number) {
    Note *note = [Note new];
    note.number = number;
    return note;
}

@interface Fridge : NSObject
@end
@implementation Fridge
@end

@interface Fridge (Magnet)
@property (nonatomic, strong) Note *note;
@end
@implementation Fridge (Magnet)
- (Note *)note {
    return objc_getAssociatedObject(self, _cmd);
}
- (void)setNote:(Note *)note {
    objc_setAssociatedObject(self, @selector(note), note, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
}
@end

static char keyA[] = "key", keyB[] = "key";
static int numberAt(id object, const void *key) {
    @autoreleasepool {
        return [(Note *)objc_getAssociatedObject(object, key) number];
    }
}

int main(void) {
    Fridge *left = [Fridge new], *right = [Fridge new];
    @autoreleasepool {
        check("unset reads nil", left.note == nil);
        left.note = newNote(1);
        right.note = newNote(2);
        printf("one value each: %d %d\n", left.note.number, right.note.number);
    }
    puts("-- replace");
    @autoreleasepool {
        left.note = newNote(3);
    }
    puts("-- set nil");
    @autoreleasepool {
        left.note = nil;
    }

    puts("-- copy");
    @autoreleasepool {
        objc_setAssociatedObject(left, keyA, newNote(4), OBJC_ASSOCIATION_COPY_NONATOMIC);
    }
    printf("keys are addresses: %d %d\n", numberAt(left, keyA), numberAt(left, keyB));
    puts("-- remove all");
    objc_removeAssociatedObjects(left);

    puts("-- assign");
    @autoreleasepool {
        Note *loose = newNote(5);
        objc_setAssociatedObject(left, keyA, loose, OBJC_ASSOCIATION_ASSIGN);
        printf("assigned: %d\n", numberAt(left, keyA));
        [loose self];
    }
    puts("-- on a class");
    objc_setAssociatedObject([Fridge class], keyA, newNote(6), OBJC_ASSOCIATION_RETAIN);
    printf("class has %d, instance has %d\n", numberAt([Fridge class], keyA), numberAt(right, keyA));

    puts("-- owners freed");
    left = nil;
    right = nil;
    puts("-- end");
    return 0;
}
