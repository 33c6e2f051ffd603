// NSProcessInfo. Everything but the name is read afresh on each call.
#import "foundation/support/clock.h"
#import <Foundation/Foundation.h>
#include <sched.h>
#include <sys/utsname.h>

static char **start_arguments;

// glibc passes main's arguments to constructors. The priority puts this before a static program's own.
__attribute__((constructor(101))) static void note_arguments(int count, char **arguments) {
    start_arguments = arguments;
}

static NSString *string_from_system(const char *bytes) {
    return [NSString stringWithUTF8String:bytes]
               ?: [NSString stringWithCString:bytes encoding:NSISOLatin1StringEncoding];
}

@implementation NSProcessInfo

+ (NSProcessInfo *)processInfo {
    static NSProcessInfo *shared;
    static dispatch_once_t once;
    dispatch_once(&once, ^{ shared = [NSProcessInfo new]; });
    return shared;
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    @autoreleasepool {
        _processName = [string_from_system(program_invocation_short_name) copy];
    }
    return self;
}

- (void)dealloc {
    [_processName release];
    [super dealloc];
}

- (NSArray<NSString *> *)arguments {
    NSMutableArray *arguments = [NSMutableArray array];
    for (char **argument = start_arguments; argument && *argument; argument++)
        [arguments addObject:string_from_system(*argument)];
    return [NSArray arrayWithArray:arguments];
}

- (NSDictionary<NSString *, NSString *> *)environment {
    NSMutableDictionary *variables = [NSMutableDictionary dictionary];
    for (char **entry = environ; entry && *entry; entry++) {
        NSString *assignment = string_from_system(*entry);
        NSUInteger equals = [assignment rangeOfString:@"=" options:NSLiteralSearch].location;
        if (equals == NSNotFound) continue;
        NSString *name = [assignment substringToIndex:equals];
        if (!variables[name]) variables[name] = [assignment substringFromIndex:equals + 1];
    }
    return [NSDictionary dictionaryWithDictionary:variables];
}

- (int)processIdentifier {
    return getpid();
}

- (NSString *)globallyUniqueString {
    return [NSString stringWithFormat:@"%@-%d-%016lX", [NSUUID UUID].UUIDString, getpid(),
                                      (unsigned long)(uptime() * 1e9)];
}

- (NSString *)hostName {
    struct utsname system;
    uname(&system);
    return string_from_system(system.nodename);
}

- (NSString *)operatingSystemVersionString {
    struct utsname system;
    uname(&system);
    return [NSString stringWithFormat:@"%s %s", system.sysname, system.release];
}

- (NSUInteger)processorCount {
    return (NSUInteger)sysconf(_SC_NPROCESSORS_CONF);
}

- (NSUInteger)activeProcessorCount {
    cpu_set_t allowed;
    // This fails on a machine with more processors than the set holds.
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (NSUInteger)CPU_COUNT(&allowed)
                                                               : self.processorCount;
}

- (unsigned long long)physicalMemory {
    return (unsigned long long)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
}
- (NSTimeInterval)systemUptime {
    return uptime();
}

@end
