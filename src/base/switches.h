// The OBJC_* environment variables, with Apple's names and values. They are read once, before anything else
// starts, and never in a set-uid program. None is tested on a fast path.
#pragma once

#include "base/compiler.h"
#include "base/diagnostics.h"

#include <stdbool.h>
#include <stdint.h>

enum switch_state { SWITCH_OFF, SWITCH_ON, SWITCH_FATAL };

// The name after "OBJC_", the state when it is unset, and what it does.
#define SWITCHES(X)                                                                                          \
    X(HELP, OFF, "list these variables")                                                                     \
    X(PRINT_OPTIONS, OFF, "list those that are set")                                                         \
    X(PRINT_IMAGES, OFF, "log each program and library as it is registered")                                 \
    X(PRINT_LOAD_METHODS, OFF, "log each +load")                                                             \
    X(PRINT_INITIALIZE_METHODS, OFF, "log each +initialize")                                                 \
    X(PRINT_RESOLVED_METHODS, OFF, "log methods that a resolver adds")                                       \
    X(PRINT_CLASS_SETUP, OFF, "log classes and categories as they are set up")                               \
    X(PRINT_PROTOCOL_SETUP, OFF, "log protocols as they are registered")                                     \
    X(PRINT_IVAR_SETUP, OFF, "log ivars that move because a superclass has grown")                           \
    X(PRINT_CACHE_SETUP, OFF, "log method caches as they grow or are emptied")                               \
    X(PRINT_FUTURE_CLASSES, OFF, "log future classes as they are reserved and filled")                       \
    X(PRINT_CXX_CTORS, OFF, "log the construction and destruction of ivars")                                 \
    X(PRINT_EXCEPTIONS, OFF, "log each throw, rethrow and catch")                                            \
    X(PRINT_EXCEPTION_THROW, OFF, "log a backtrace of each throw")                                           \
    X(PRINT_ALT_HANDLERS, OFF, "log each call of a handler from objc_addExceptionHandler")                   \
    X(PRINT_REPLACED_METHODS, OFF, "log methods that a category overrides")                                  \
    X(PRINT_DEPRECATION_WARNINGS, OFF, "log calls of deprecated functions")                                  \
    X(PRINT_POOL_HIGHWATER, OFF, "log each time that a thread's autorelease pools double in size")           \
    X(PRINT_CUSTOM_RR, OFF, "log classes that override retain, release or their relatives")                  \
    X(PRINT_CUSTOM_AWZ, OFF, "log classes that override alloc or allocWithZone:")                            \
    X(PRINT_CUSTOM_CORE, OFF,                                                                                \
      "log classes that override new, self, class, isKindOfClass: or respondsToSelector:")                   \
    X(DEBUG_DUPLICATE_CLASSES, ON, "warn when two images define a class of one name")                        \
    X(DEBUG_ALT_HANDLERS, OFF, "log a backtrace when an alt handler is added, or wrongly removed")           \
    X(DEBUG_NIL_SYNC, OFF, "warn of @synchronized(nil), which locks nothing")                                \
    X(DEBUG_SYNC_ERRORS, OFF, "warn when objc_sync_exit fails")                                              \
    X(DEBUG_WEAK_ERRORS, ON, "warn when a weak variable was changed behind the runtime's back")              \
    X(DEBUG_SCAN_WEAK_TABLES, OFF, "check all weak variables from a background thread")                      \
    X(DEBUG_SCAN_WEAK_TABLES_INTERVAL_NANOSECONDS, OFF, "the pause between those checks (default 1000000)")  \
    X(DEBUG_MISSING_POOLS, OFF, "warn when an object is autoreleased with no pool in place")                 \
    X(DEBUG_POOL_DEPTH, OFF, "warn when a thread's autorelease pools fill this many pages")                  \
    X(DEBUG_DONT_CRASH, OFF, "after a fatal error, exit with status 1 and do not abort")                     \
    X(DISABLE_TAGGED_POINTERS, OFF, "make every object in memory")                                           \
    X(DISABLE_TAG_OBFUSCATION, OFF, "leave the payloads of tagged pointers readable")                        \
    X(DISABLE_INITIALIZE_FORK_SAFETY, OFF, "after fork, count a +initialize that was cut short as done")

#define SWITCH_CONSTANT(name, unset, help) OBJC_##name,
enum switch_name { SWITCHES(SWITCH_CONSTANT) SWITCH_COUNT };

INTERNAL uint8_t switch_states[SWITCH_COUNT];

static inline bool switch_is_on(enum switch_name name) { return unlikely(switch_states[name] != SWITCH_OFF); }

// The value of a switch that is a number, or `otherwise` if it is not a positive one.
long switch_number(enum switch_name name, long otherwise);

// Ends the program if the switch is set to FATAL.
void switch_enforce(enum switch_name name);

// Both evaluate the message's arguments only if the switch is on.
#define LOG_IF(name, ...) (switch_is_on(name) ? warn(__VA_ARGS__) : (void)0)
#define COMPLAIN_IF(name, ...) (switch_is_on(name) ? (warn(__VA_ARGS__), switch_enforce(name)) : (void)0)

void switches_start(void);
