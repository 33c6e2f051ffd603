// Synthesized accessors, and ivars that are C++ objects.
// flags: -fno-objc-arc
// flavours: apple gnustep
#include "mortal.h"

struct Span {
    long from, middle, to;
};

// Copied in two steps, so that a copy made without the lock can be torn.
struct Twins {
    long first = 0, second = 0;
    Twins() = default;
    explicit Twins(long both) : first(both), second(both) {}
    Twins(const Twins &other) : first(other.first), second(other.second) {}
    Twins &operator=(const Twins &other) {
        first = other.first;
        if (first % 256 == 0) sched_yield();
        second = other.second;
        return *this;
    }
};

@interface Holder : NSObject
@property (retain) id atomic;
@property (nonatomic, retain) id plain;
@property (copy) id atomicCopy;
@property (nonatomic, copy) id plainCopy;
@property Span span;
@property Twins twins;
@end
@implementation Holder
@end

static void test_setters_retain_or_copy(void) {
    Holder *holder = [[Holder new] autorelease];
    id value = [Mortal new];
    holder.atomic = holder.plain = holder.atomicCopy = holder.plainCopy = value;
    CHECK_LOG("copy copy");
    CHECK_EQ([value retainCount], 3);
    [value release];
    holder.atomic = nil;
    holder.plain = holder.plain;
    CHECK_DEATHS(0);

#ifdef APPLE_FLAVOUR
    ptrdiff_t offset = ivar_getOffset(class_getInstanceVariable([Holder class], "_plain"));
    objc_setProperty(holder, @selector(setPlain:), offset, value, NO, 2);
    CHECK_LOG("mutableCopy");
    CHECK_DEATHS(1);
    CHECK_EQ(objc_getProperty(holder, @selector(isa), 0, YES), [Holder class]);
#endif
    holder.plain = holder.atomicCopy = holder.plainCopy = nil;
    CHECK_DEATHS(3);
}

static void test_atomic_properties_are_never_torn(void) {
    enum { ROUNDS = 10000 };
    Holder *holder = [[Holder new] autorelease];
    in_parallel(^(int index) {
        for (long round = 0; round < ROUNDS; round++) {
            @autoreleasepool {
                holder.atomic = [[Mortal new] autorelease];
                CHECK(!_objc_rootIsDeallocating(holder.atomic));
            }
            holder.span = Span{round, round, round};
            holder.twins = Twins(round);
            Span span = holder.span;
            Twins twins = holder.twins;
            CHECK(span.from == span.to && twins.first == twins.second);
        }
    });
    holder.atomic = nil;
    CHECK_DEATHS(THREADS * ROUNDS);
}

template <char name> struct Member {
    int ready = 1;
    Member() { note("+%c", name); }
    ~Member() { note("-%c", name); }
};

@interface Base : NSObject {
  @public
    Member<'a'> a;
}
@end
@implementation Base
@end

@interface Between : Base
@end
@implementation Between
@end

@interface Derived : Between {
    Member<'b'> b;
    Member<'c'> c;
}
@end
@implementation Derived
@end

static void test_members_are_built_from_the_root_down(void) {
    Derived *object = [Derived alloc];
    CHECK_EQ(object->a.ready, 1);
    [object release];
    CHECK_LOG("+a +b +c -c -b -a");
    object_dispose(class_createInstance(new_subclass([Between class]), 0));
    CHECK_LOG("+a -a");
#ifdef APPLE_FLAVOUR
    void *memory[4] = {};
    objc_destructInstance(objc_constructInstance([Derived class], memory));
    CHECK_LOG("+a +b +c -c -b -a");
#endif
}

struct alignas(64) CacheLine {
    char bytes[64];
};

@interface Aligned : NSObject {
  @public
    CacheLine line;
}
@end
@implementation Aligned
@end

static void test_an_over_aligned_ivar_is_aligned(void) {
    Class subclass = new_subclass([Aligned class]);
    for (int i = 0; i < 20; i++) {
        Aligned *object = [[(i % 2 ? subclass : [Aligned class]) new] autorelease];
        volatile uintptr_t address = (uintptr_t)&object->line;
        CHECK_EQ(address % 64, 0);
    }
}

int main() {
    @autoreleasepool {
        test_setters_retain_or_copy();
        test_atomic_properties_are_never_torn();
        test_members_are_built_from_the_root_down();
        test_an_over_aligned_ivar_is_aligned();
    }
}
