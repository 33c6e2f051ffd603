// NSMethodSignature and NSInvocation, used by hand.
// flags: -fobjc-arc-exceptions
#include "raises.h"
#import <Block_private.h>
#import <objc/runtime.h>

typedef struct {
    long a, b, c;
} Triple;
typedef struct {
    long integer;
    double real;
} Mixed;
typedef struct {
    char tag;
    int value;
} __attribute__((packed)) Packed;
typedef struct {
    unsigned char low : 3, high : 5;
} Flags;
typedef float Vector __attribute__((vector_size(16)));

@interface Subject : NSObject
@end
@implementation Subject
- (int)widen:(signed char)byte and:(short)half {
    return byte + half;
}
- (Triple)spoil:(Triple)triple {
    triple.a++;
    *(volatile long *)&triple.b = 0;
    return triple;
}
- (double)first:(double)first:(long)a:(long)b:(long)c last:(Mixed)mixed {
    return first + mixed.real;
}
- (int)sumOfThree:(int[3])numbers {
    return numbers[0] + numbers[1] + numbers[2];
}
- (int)flags:(Flags)flags {
    return flags.high;
}
- (id)make {
    return [NSObject new];
}
- (void)packed:(Packed)packed {
}
- (void)vector:(Vector)vector {
}
- (Vector)vector {
    return (Vector){0};
}
@end

static NSMethodSignature *signature(const char *types) {
    return [NSMethodSignature signatureWithObjCTypes:types];
}

static NSInvocation *invocation_of_types(const char *types) {
    return [NSInvocation invocationWithMethodSignature:signature(types)];
}

static NSInvocation *invocation_of(SEL selector) {
    static Subject *subject;
    subject = subject ?: [Subject new];
    NSInvocation *invocation =
        [NSInvocation invocationWithMethodSignature:[subject methodSignatureForSelector:selector]];
    invocation.target = subject;
    invocation.selector = selector;
    return invocation;
}

static int int_result(NSInvocation *invocation) {
    int result = -1;
    [invocation invoke];
    [invocation getReturnValue:&result];
    return result;
}

static void signatures_keep_their_types(void) {
    NSMethodSignature *parsed = signature("Vv40@0:8r*16@\"NSString\"24@?<v@?i>32");
    CHECK_EQ(parsed.numberOfArguments, 5);
    CHECK_STR(parsed.methodReturnType, "Vv");
    CHECK_EQ(parsed.methodReturnLength, 0);
    CHECK(parsed.isOneway);
    CHECK_STR([parsed getArgumentTypeAtIndex:2], "r*");
    CHECK_STR([parsed getArgumentTypeAtIndex:3], "@\"NSString\"");
    CHECK_STR([parsed getArgumentTypeAtIndex:4], "@?<v@?i>");
    CHECK_EXCEPTION(NSInvalidArgumentException, "index (5) out of bounds [0, 4]",
                    [parsed getArgumentTypeAtIndex:5]);
    CHECK([signature("i20@0:8i16") isEqual:signature("i@:i")]);
    CHECK_EQ(signature("i20@0:8i16").hash, signature("i@:i").hash);
    CHECK(![signature("i@:q") isEqual:signature("i@:i")]);
}

static void malformed_signatures_are_refused(void) {
    const char *missing = NULL;
    CHECK(signature("") == nil);
    CHECK_EXCEPTION(NSInvalidArgumentException, "type signature is empty", signature(missing));
    CHECK_EXCEPTION(NSInvalidArgumentException, "spec 'Z' in 'v@:Z'", signature("v@:Z"));
    CHECK_EXCEPTION(NSInvalidArgumentException, "in 'v@:{a=i'", signature("v@:{a=i"));
    CHECK_EXCEPTION(NSInvalidArgumentException, "unsupported type", signature("v@:\xff"));
}

static void debug_description_tells_of_special_returns(void) {
    bool has_stret = LDBL_MANT_DIG == 64; // x86-64
    NSString *special = @"is special struct return? YES";
    CHECK_EQ([signature("{T=qqq}@:").debugDescription containsString:special], has_stret);
    CHECK_EQ([signature("(U=Dq)@:").debugDescription containsString:special], has_stret);
    CHECK([signature("{T=qq}@:").debugDescription containsString:@"is special struct return? NO"]);
    CHECK(![signature("{T=D}@:").debugDescription containsString:special]);
}

static void sizes_and_alignments(void) {
    NSUInteger size = 0, alignment = 0;
    CHECK_STR(NSGetSizeAndAlignment("{s=[5i]}d", &size, &alignment), "d");
    CHECK(size == 20 && alignment == 4);
    CHECK_STR(NSGetSizeAndAlignment("r^v", NULL, NULL), "");
    CHECK_EXCEPTION(NSInvalidArgumentException, "NSGetSizeAndAlignment()",
                    NSGetSizeAndAlignment("[3", NULL, NULL));
}

static void types_that_cannot_pass_are_named(void) {
    CHECK_EXCEPTION(NSInvalidArgumentException, "'{Opaque}' as argument 2",
                    invocation_of_types("v@:{Opaque}"));
    CHECK_EXCEPTION(NSInvalidArgumentException, "'v' as argument 2", invocation_of_types("v@:v"));
    CHECK_EXCEPTION(NSInvalidArgumentException, "'[2i]' as the result", invocation_of_types("[2i]@:"));
    CHECK_EXCEPTION(NSInvalidArgumentException, "'{H=[2000000c]}'", invocation_of_types("v@:{H=[2000000c]}"));
    CHECK_EXCEPTION(NSInvalidArgumentException, "'{?=ci}' as argument 2", invocation_of(@selector(packed:)));
    CHECK_EXCEPTION(NSInvalidArgumentException, "'vector' as argument 2", invocation_of(@selector(vector:)));
    CHECK_EXCEPTION(NSInvalidArgumentException, "'vector' as the result", invocation_of(@selector(vector)));
}

static void small_and_odd_arguments(void) {
    NSInvocation *invocation = invocation_of(@selector(widen:and:));
    [invocation setArgument:&(signed char){-3} atIndex:2];
    [invocation setArgument:&(short){-400} atIndex:3];
    CHECK_EQ(int_result(invocation), -403);

    invocation = invocation_of(@selector(sumOfThree:));
    [invocation setArgument:&(int *) {
        (int[]) { 1, 2, 4 }
    }
                    atIndex:2];
    CHECK_EQ(int_result(invocation), 7);

    invocation = invocation_of(@selector(flags:));
    [invocation setArgument:&(Flags){1, 21} atIndex:2];
    CHECK_EQ(int_result(invocation), 21);
}

// Given this struct whole, libffi 3.4.4 overwrites the first floating argument on x86-64.
static void mixed_struct_in_the_last_register(void) {
    NSInvocation *invocation = invocation_of(@selector(first:: ::last:));
    [invocation setArgument:&(double){0.5} atIndex:2];
    [invocation setArgument:&(Mixed){7, 2} atIndex:6];
    [invocation invoke];
    double sum = 0;
    [invocation getReturnValue:&sum];
    CHECK(sum == 2.5);
}

static void invoking_leaves_the_arguments_alone(void) {
    NSInvocation *invocation = invocation_of(@selector(spoil:));
    [invocation setArgument:&(Triple){1, 2, 3} atIndex:2];
    Triple triple;
    for (int round = 0; round < 2; round++) {
        [invocation invoke];
        [invocation getReturnValue:&triple];
        CHECK(triple.a == 2 && triple.c == 3);
        [invocation getArgument:&triple atIndex:2];
        CHECK(triple.a == 1 && triple.b == 2);
    }
    invocation.target = nil;
    [invocation invoke];
    [invocation getArgument:&triple atIndex:-1];
    CHECK(triple.a == 0 && triple.c == 0);
}

static void misuse_raises(void) {
    NSInvocation *invocation = invocation_of_types("v@:i");
    void *nowhere = NULL;
    NSMethodSignature *none = nil;
    CHECK_EXCEPTION(NSInvalidArgumentException, "index (3) out of bounds [-1, 2]",
                    [invocation setArgument:&nowhere atIndex:3]);
    CHECK_EXCEPTION(NSInvalidArgumentException, "NULL address", [invocation getArgument:nowhere atIndex:2]);
    CHECK_EXCEPTION(NSInvalidArgumentException, "no selector", [invocation invokeWithTarget:@"text"]);
    CHECK_EXCEPTION(NSInvalidArgumentException, "cannot be nil",
                    [NSInvocation invocationWithMethodSignature:none]);
    CHECK_EXCEPTION(NSInvalidArgumentException, "no pointer at index 0",
                    invocation_of_types("vc").target = @"text");
    CHECK_EXCEPTION(NSInvalidArgumentException, "no pointer at index 1",
                    invocation_of_types("v@d").selector = @selector(self));
}

static void retained_arguments_live_as_long_as_the_invocation(void) {
    __weak id early, late, result;
    @autoreleasepool {
        NSInvocation *invocation = invocation_of_types("v@:@@*@?"), *maker = invocation_of(@selector(make));
        char text[] = "before", *string = text;
        @autoreleasepool {
            id first = [NSObject new], second = [NSObject new];
            void (^block)(void) = ^{ (void)first; };
            early = first, late = second;
            [invocation setArgument:&first atIndex:2];
            [invocation setArgument:&string atIndex:4];
            [invocation retainArguments];
            [invocation setArgument:&second atIndex:3];
            [invocation setArgument:&block atIndex:5];
            [maker retainArguments];
            [maker invoke];
            __unsafe_unretained id made;
            [maker getReturnValue:&made];
            result = made;
        }
        text[0] = 'X';
        [invocation getArgument:&string atIndex:4];
        CHECK_STR(string, "before");
        CHECK(early && late && result && invocation.argumentsRetained && maker.argumentsRetained);
    }
    CHECK(!early && !late && !result);
}

static void blocks_are_targets(void) {
    int base = 40;
    id block = ^int(SEL unused, double more) { return base + (int)more; };
    NSInvocation *invocation = invocation_of_types(_Block_signature((__bridge void *)block));
    invocation.target = block;
    [invocation setArgument:&(double){2} atIndex:2];
    CHECK_EQ(int_result(invocation), 42);

    invocation = invocation_of_types("i@");
    block = ^{ return base; };
    invocation.target = block;
    CHECK_EQ(int_result(invocation), 40);
}

static int seven(id self, SEL _cmd) { return 7; }

static void a_chosen_implementation_is_called(void) {
    NSInvocation *invocation = invocation_of_types("i@:");
    [invocation invokeUsingIMP:(IMP)seven];
    int result = 0;
    [invocation getReturnValue:&result];
    CHECK_EQ(result, 7);
}

int main(void) {
    @autoreleasepool {
        signatures_keep_their_types();
        malformed_signatures_are_refused();
        debug_description_tells_of_special_returns();
        sizes_and_alignments();
        types_that_cannot_pass_are_named();
        small_and_odd_arguments();
        mixed_struct_in_the_last_register();
        invoking_leaves_the_arguments_alone();
        misuse_raises();
        retained_arguments_live_as_long_as_the_invocation();
        blocks_are_targets();
        a_chosen_implementation_is_called();
    }
}
