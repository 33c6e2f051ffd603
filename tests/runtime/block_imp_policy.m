// Block IMPs work where a security policy forbids making data executable.
// skip: emulated
#include "check.h"

#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <objc/runtime.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))

// Refuses a system call of this process that asks for PROT_EXEC and has any of `bits` in an argument.
static bool refuse(unsigned call, unsigned argument, unsigned bits) {
    struct sock_filter steps[] = {
        LOAD(nr),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 5),
        LOAD(args[2]),
        BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, PROT_EXEC, 0, 3),
        LOAD(args[argument]),
        BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, bits, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EACCES),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {sizeof steps / sizeof *steps, steps};
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

int main(void) {
    enum { SKIPPED = 77 };
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || !refuse(SYS_mprotect, 2, PROT_EXEC)) return SKIPPED;
    CHECK(refuse(SYS_mmap, 2, PROT_WRITE) && refuse(SYS_mmap, 3, MAP_ANONYMOUS));
    CHECK_EQ(mmap(NULL, 1, PROT_READ | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), MAP_FAILED);

    for (long i = 0; i < 2000; i++)
        CHECK_EQ(((long (*)(id, SEL))imp_implementationWithBlock(^(id self) { return i; }))(nil, NULL), i);
}
