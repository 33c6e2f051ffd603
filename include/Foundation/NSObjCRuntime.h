// The macros, types and functions that every other Foundation header builds on. Valid in C and
// C++ too, where the parts that need objects are left out.
#pragma once

#include <Foundation/NSAvailability.h>
#include <limits.h>
#include <objc/NSObjCRuntime.h>
#include <objc/objc.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define FOUNDATION_EXTERN extern "C"
#else
#define FOUNDATION_EXTERN extern
#endif
// Marks a public function, variable or @interface.
#define FOUNDATION_EXPORT FOUNDATION_EXTERN __attribute__((visibility("default")))
#define FOUNDATION_IMPORT FOUNDATION_EXTERN
#define FOUNDATION_STATIC_INLINE static __inline__
#define NS_INLINE static __inline__ __attribute__((always_inline))

#define NS_FORMAT_FUNCTION(string, first) __attribute__((format(__NSString__, string, first)))
#define NS_FORMAT_ARGUMENT(string) __attribute__((format_arg(string)))
#define NS_REQUIRES_NIL_TERMINATION __attribute__((sentinel(0, 1)))
#define NS_REQUIRES_SUPER __attribute__((objc_requires_super))
#define NS_REQUIRES_PROPERTY_DEFINITIONS __attribute__((objc_requires_property_definitions))
#define NS_PROTOCOL_REQUIRES_EXPLICIT_IMPLEMENTATION                                                         \
    __attribute__((objc_protocol_requires_explicit_implementation))
#define NS_ROOT_CLASS __attribute__((objc_root_class))
#define NS_NOESCAPE __attribute__((noescape))
#define NS_WARN_UNUSED_RESULT __attribute__((warn_unused_result))
#define NS_NO_TAIL_CALL __attribute__((not_tail_called))
#define NS_RETURNS_RETAINED __attribute__((ns_returns_retained))
#define NS_RETURNS_NOT_RETAINED __attribute__((ns_returns_not_retained))
#define NS_RETURNS_INNER_POINTER __attribute__((objc_returns_inner_pointer))
#define NS_RELEASES_ARGUMENT __attribute__((ns_consumed))
#define NS_REPLACES_RECEIVER __attribute__((ns_consumes_self)) NS_RETURNS_RETAINED
#define NS_VALID_UNTIL_END_OF_SCOPE __attribute__((objc_precise_lifetime))
#define NS_AUTOMATED_REFCOUNT_WEAK_UNAVAILABLE __attribute__((objc_arc_weak_reference_unavailable))
#define NS_NONATOMIC_IOSONLY atomic
#define NS_BLOCKS_AVAILABLE 1
#ifndef NS_DESIGNATED_INITIALIZER
#define NS_DESIGNATED_INITIALIZER __attribute__((objc_designated_initializer))
#endif

#ifdef __clang__
#if __has_feature(objc_arc)
#define NS_AUTOMATED_REFCOUNT_UNAVAILABLE                                                                    \
    __attribute__((unavailable("not available in automatic reference counting mode")))
#endif
#endif
#ifndef NS_AUTOMATED_REFCOUNT_UNAVAILABLE
#define NS_AUTOMATED_REFCOUNT_UNAVAILABLE
#endif

#define NS_ASSUME_NONNULL_BEGIN _Pragma("clang assume_nonnull begin")
#define NS_ASSUME_NONNULL_END _Pragma("clang assume_nonnull end")
#define NS_HEADER_AUDIT_BEGIN(...) NS_ASSUME_NONNULL_BEGIN
#define NS_HEADER_AUDIT_END(...) NS_ASSUME_NONNULL_END

// The form below is Objective-C's; in C and C++ clang accepts it only with this diagnostic off.
#ifndef __OBJC__
#pragma clang diagnostic ignored "-Welaborated-enum-base"
#endif

// NS_ENUM(Type, Name) continues a typedef; NS_ENUM(Type) declares constants only.
#define NS_ENUM_NAMED_(attributes, type, name)                                                               \
    enum attributes name : type name;                                                                        \
    enum name : type
#define NS_ENUM_ANONYMOUS_(attributes, type) enum attributes : type
#define NS_ENUM_FORM_(type, name, form, ...) form
#define NS_ENUM_WITH_(attributes, ...)                                                                       \
    NS_ENUM_FORM_(__VA_ARGS__, NS_ENUM_NAMED_, NS_ENUM_ANONYMOUS_, )(attributes, __VA_ARGS__)
#define NS_ENUM(...) NS_ENUM_WITH_(__attribute__((enum_extensibility(open))), __VA_ARGS__)
#define NS_CLOSED_ENUM(...) NS_ENUM_WITH_(__attribute__((enum_extensibility(closed))), __VA_ARGS__)
#define NS_ERROR_ENUM_NAMED_(domain, name) NS_ENUM(NSInteger, name)
#define NS_ERROR_ENUM_ANONYMOUS_(domain) NS_ENUM(NSInteger)
#define NS_ERROR_ENUM(...)                                                                                   \
    NS_ENUM_FORM_(__VA_ARGS__, NS_ERROR_ENUM_NAMED_, NS_ERROR_ENUM_ANONYMOUS_, )(__VA_ARGS__)
#ifdef __cplusplus
// In C++ `a | b` is no longer of the enumeration's type, so the name stands for the integer.
#define NS_OPTIONS(type, name)                                                                               \
    type name;                                                                                               \
    enum __attribute__((flag_enum)) : name
#else
#define NS_OPTIONS(type, name)                                                                               \
    NS_ENUM_NAMED_(__attribute__((flag_enum, enum_extensibility(open))), type, name)
#endif

// Each argument is evaluated once, into a variable whose name no nested use shares.
#define NS_PASTE_(a, b) a##b
#define NS_CHOOSE_(a, test, b, n)                                                                            \
    __extension__({                                                                                          \
        __typeof__(a) NS_PASTE_(ns_a_, n) = (a);                                                             \
        __typeof__(b) NS_PASTE_(ns_b_, n) = (b);                                                             \
        NS_PASTE_(ns_a_, n) test NS_PASTE_(ns_b_, n) ? NS_PASTE_(ns_b_, n) : NS_PASTE_(ns_a_, n);            \
    })
#define NS_ABS_(a, n)                                                                                        \
    __extension__({                                                                                          \
        __typeof__(a) NS_PASTE_(ns_a_, n) = (a);                                                             \
        NS_PASTE_(ns_a_, n) < 0 ? -NS_PASTE_(ns_a_, n) : NS_PASTE_(ns_a_, n);                                \
    })
#ifndef MIN
#define MIN(a, b) NS_CHOOSE_(a, >=, b, __COUNTER__)
#endif
#ifndef MAX
#define MAX(a, b) NS_CHOOSE_(a, <, b, __COUNTER__)
#endif
#ifndef ABS
#define ABS(a) NS_ABS_(a, __COUNTER__)
#endif
#ifndef TRUE
#define TRUE 1
#endif
#ifndef FALSE
#define FALSE 0
#endif

typedef double NSTimeInterval;

static const NSInteger NSNotFound = NSIntegerMax;

typedef NS_CLOSED_ENUM(NSInteger, NSComparisonResult) {
    NSOrderedAscending = -1,
    NSOrderedSame,
    NSOrderedDescending,
};

typedef NS_OPTIONS(NSUInteger, NSEnumerationOptions) {
    NSEnumerationConcurrent = 1UL << 0,
    NSEnumerationReverse = 1UL << 1,
};

typedef NS_OPTIONS(NSUInteger, NSSortOptions) {
    NSSortConcurrent = 1UL << 0,
    NSSortStable = 1UL << 4,
};

// Advice about urgency, which Linux's scheduler is not given.
typedef NS_ENUM(NSInteger, NSQualityOfService) {
    NSQualityOfServiceUserInteractive = 0x21,
    NSQualityOfServiceUserInitiated = 0x19,
    NSQualityOfServiceUtility = 0x11,
    NSQualityOfServiceBackground = 0x09,
    NSQualityOfServiceDefault = -1,
};

#ifdef __OBJC__
@class NSString, Protocol;

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSExceptionName;
typedef NSComparisonResult (^NSComparator)(id obj1, id obj2);

FOUNDATION_EXPORT NSString *NSStringFromSelector(SEL selector);
FOUNDATION_EXPORT SEL NSSelectorFromString(NSString *name);
FOUNDATION_EXPORT NSString *NSStringFromClass(Class cls);
FOUNDATION_EXPORT Class _Nullable NSClassFromString(NSString *name);
FOUNDATION_EXPORT NSString *NSStringFromProtocol(Protocol *protocol);
FOUNDATION_EXPORT Protocol *_Nullable NSProtocolFromString(NSString *name);

// Measures the first type in an encoding, and returns what follows it.
FOUNDATION_EXPORT const char *NSGetSizeAndAlignment(const char *type, NSUInteger *_Nullable size,
                                                    NSUInteger *_Nullable alignment);

// Writes "date time program[pid:thread] message" to stderr as one line.
FOUNDATION_EXPORT void NSLog(NSString *format, ...) NS_FORMAT_FUNCTION(1, 2);
FOUNDATION_EXPORT void NSLogv(NSString *format, va_list arguments) NS_FORMAT_FUNCTION(1, 0);

// A file may use Foundation only through its categories, which no symbol stands for. This reference keeps
// the library in the link all the same, under --as-needed and --gc-sections too.
__attribute__((used, retain)) static __typeof__(&NSLogv) const _NSKeepFoundationLinked = NSLogv;

NS_ASSUME_NONNULL_END
#endif
