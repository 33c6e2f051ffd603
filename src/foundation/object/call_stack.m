// Names return addresses with elfutils, which unlike dladdr sees local symbols, as all methods are.
#import "foundation/object/call_stack.h"
#include <elfutils/libdwfl.h>
#include <execinfo.h>
#include <unistd.h>

enum { MAX_RECORDED_FRAMES = 128, OWN_FRAMES = 2 };

struct CallStack {
    size_t count;
    void *addresses[];
};

CallStack *call_stack_create(void) {
    void *addresses[OWN_FRAMES + MAX_RECORDED_FRAMES];
    size_t count = (size_t)MAX(backtrace(addresses, OWN_FRAMES + MAX_RECORDED_FRAMES) - OWN_FRAMES, 0);
    CallStack *stack = malloc(sizeof *stack + count * sizeof *addresses);
    if (!stack) return NULL;
    stack->count = count;
    memcpy((void *)stack->addresses, (void *)(addresses + OWN_FRAMES), count * sizeof *addresses);
    return stack;
}

NSArray<NSNumber *> *call_stack_addresses(const CallStack *stack) {
    if (!stack) return nil;
    NSMutableArray *addresses = [NSMutableArray arrayWithCapacity:stack->count];
    for (size_t i = 0; i < stack->count; i++) [addresses addObject:@((NSUInteger)stack->addresses[i])];
    return addresses;
}

// The default search may ask a debuginfod server; a crash report must not wait for the network.
static int find_no_debug_file(Dwfl_Module *module, void **data, const char *name, Dwarf_Addr base,
                              const char *file, const char *link, GElf_Word checksum, char **found) {
    return -1;
}

static NSString *describe_frame(Dwfl *process, size_t position, uintptr_t address) {
    // A call that never returns can be its function's last instruction.
    uintptr_t call = address - 1;
    Dwfl_Module *module = dwfl_addrmodule(process, call);
    const char *path = dwfl_module_info(module, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
    const char *slash = path ? strrchr(path, '/') : NULL;
    GElf_Off offset = 0;
    GElf_Sym symbol;
    const char *function =
        module ? dwfl_module_addrinfo(module, call, &offset, &symbol, NULL, NULL, NULL) : NULL;
    return [NSString stringWithFormat:@"%-3zu %-35s 0x%016lx %s + %lu", position, slash ? slash + 1 : "???",
                                      address, function ? function : "???", function ? offset + 1 : 0];
}

NSArray<NSString *> *call_stack_symbols(const CallStack *stack) {
    if (!stack) return nil;
    static const Dwfl_Callbacks callbacks = {.find_elf = dwfl_linux_proc_find_elf,
                                             .find_debuginfo = find_no_debug_file};
    Dwfl *process = dwfl_begin(&callbacks);
    dwfl_linux_proc_report(process, getpid());
    dwfl_report_end(process, NULL, NULL);
    NSMutableArray *lines = [NSMutableArray arrayWithCapacity:stack->count];
    for (size_t i = 0; i < stack->count; i++)
        [lines addObject:describe_frame(process, i, (uintptr_t)stack->addresses[i])];
    dwfl_end(process);
    return lines;
}
