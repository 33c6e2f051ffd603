// What the compiler calls the runtime for: exceptions, @synchronized, accessors and fast enumeration.
// flavours: gcc
#include "gcc_check.h"

#include <objc/objc-exception.h>

@interface Failure : Object
@end
@implementation Failure
@end

@interface Disaster : Failure
@end
@implementation Disaster
@end

struct span {
    long from, middle, to;
};

@interface Noisy : Object {
    id kept, copied;
    struct span span;
}
@property (retain) id kept;
@property (copy) id copied;
@property struct span span;
@end
@implementation Noisy
@synthesize kept, copied, span;
- (id)retain {
    note("retain");
    return self;
}
- (void)release {
    note("release");
}
- (id)autorelease {
    note("autorelease");
    return self;
}
- (id)copyWithZone:(void *)zone {
    note("copy");
    return self;
}
@end

__attribute__((noinline)) static void throw_a(const char *class_name) { @throw make(class_name); }

static void test_the_first_matching_clause_catches(void) {
    @try {
        @try {
            throw_a("Disaster");
        } @catch (Noisy *wrong) {
            note("wrong");
        } @catch (Failure *failure) {
            note("%s", object_getClassName(failure));
            @throw;
        }
    } @catch (id anything) {
        note("again");
    }
    CHECK_LOG("Disaster again");
}

static void note_cleanup(int *unused) { note("cleanup"); }

__attribute__((noinline)) static void throw_while_locked(id lock) {
    __attribute__((cleanup(note_cleanup))) int guard = 0;
    @synchronized(lock) {
        throw_a("Failure");
    }
}

static void *take_lock(void *lock) {
    @synchronized((id)lock) {
        note("taken");
    }
    return NULL;
}

static void test_unwinding_cleans_up(void) {
    id lock = make("Object");
    @try {
        throw_while_locked(lock);
    } @catch (Failure *failure) {
        note("caught");
    } @finally {
        note("finally");
    }
    CHECK_LOG("cleanup caught finally");
    pthread_t other;
    pthread_create(&other, NULL, take_lock, lock);
    pthread_join(other, NULL);
    CHECK_LOG("taken");
}

static int match_noisy(Class wanted, id exception) { return wanted == objc_getClass("Noisy"); }

static void last_words(id exception) { fprintf(stderr, "farewell, %s\n", object_getClassName(exception)); }

static void test_exception_hooks(void) {
    objc_exception_matcher usual = objc_setExceptionMatcher(match_noisy);
    @try {
        throw_a("Failure");
    } @catch (Failure *failure) {
        note("usual");
    } @catch (Noisy *chosen) {
        note("chosen");
    }
    CHECK_LOG("chosen");
    CHECK_EQ(objc_setExceptionMatcher(usual), match_noisy);
    CHECK_DIES("farewell, Failure", objc_setUncaughtExceptionHandler(last_words), throw_a("Failure"));
}

static void test_accessors(void) {
    Noisy *holder = make("Noisy"), *value = make("Noisy");
    holder.kept = value;
    CHECK_LOG("retain");
    CHECK_EQ(holder.kept, value);
    CHECK_LOG("retain autorelease");
    holder.copied = value;
    holder.copied = nil;
    CHECK_LOG("copy release");
    holder.span = (struct span){1, 2, 3};
    CHECK_EQ([holder span].to, 3);
}

static void throw_collection(id collection) { @throw collection; }

// Through a pointer, because clang takes it that the function cannot throw.
static void test_mutation_while_enumerating(void) {
    void (*volatile report)(id) = objc_enumerationMutation;
    id collection = make("Object");
    CHECK_DIES("enumeration", report(collection));
    objc_setEnumerationMutationHandler(throw_collection);
    @try {
        report(collection);
    } @catch (id thrown) {
        note(thrown == collection ? "caught" : "wrong");
    }
    CHECK_LOG("caught");
}

int main(void) {
    test_the_first_matching_clause_catches();
    test_unwinding_cleans_up();
    test_exception_hooks();
    test_accessors();
    test_mutation_while_enumerating();
}
