// A slot that a program has kept can be called at any moment of an exchange.
// The exchange is stopped half-way by a fault on its store to a copy of a Method in a read-only page.
// flags: -fno-objc-arc
// flavours: gnustep
// skip: sanitized
#include "../runtime/runtime_check.h"

#include <signal.h>
#include <sys/mman.h>

enum { METHOD_SIZE = 3 * sizeof(void *) };

static void *page;
static struct objc_slot2 *slot;
static volatile int answer_half_way;

static int call_slot(void) { return ((int (*)(id, SEL))slot->method)(nil, @selector(one)); }

static void call_half_way(int signal) {
    answer_half_way = call_slot();
    CHECK_EQ(mprotect(page, METHOD_SIZE, PROT_READ | PROT_WRITE), 0);
}

int main(void) {
    Class cls = new_subclass([NSObject class]);
    class_addMethod(cls, @selector(one), (IMP)return_one, "i@:");
    class_addMethod(cls, @selector(two), (IMP)return_two, "i@:");
    slot = objc_get_slot2(cls, @selector(one), NULL);

    page = mmap(NULL, METHOD_SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    memcpy(page, class_getInstanceMethod(cls, @selector(two)), METHOD_SIZE);
    CHECK_EQ(mprotect(page, METHOD_SIZE, PROT_READ), 0);
    sigaction(SIGSEGV, &(struct sigaction){.sa_handler = call_half_way, .sa_flags = SA_RESETHAND}, NULL);

    method_exchangeImplementations(page, class_getInstanceMethod(cls, @selector(one)));
    CHECK_EQ(answer_half_way, 1);
    CHECK_EQ(call_slot(), 2);
}
