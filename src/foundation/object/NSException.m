// NSException, the stack that it records when first thrown, the report of an uncaught one, and the
// handler that turns a failed assertion into one.
#import "foundation/object/call_stack.h"
#import "foundation/support/references.h"
#include "foundation/support/ancestry.h"
#include <objc/objc-exception.h>
#include <objc/runtime.h>
#include <stdatomic.h>

NSExceptionName const NSGenericException = @"NSGenericException";
NSExceptionName const NSRangeException = @"NSRangeException";
NSExceptionName const NSInvalidArgumentException = @"NSInvalidArgumentException";
NSExceptionName const NSInternalInconsistencyException = @"NSInternalInconsistencyException";
NSExceptionName const NSMallocException = @"NSMallocException";
NSExceptionName const NSObjectInaccessibleException = @"NSObjectInaccessibleException";
NSExceptionName const NSObjectNotAvailableException = @"NSObjectNotAvailableException";
NSExceptionName const NSDestinationInvalidException = @"NSDestinationInvalidException";
NSString *const NSAssertionHandlerKey = @"NSAssertionHandler";

static _Atomic(NSUncaughtExceptionHandler *) uncaught_handler;

NSUncaughtExceptionHandler *NSGetUncaughtExceptionHandler(void) { return uncaught_handler; }

void NSSetUncaughtExceptionHandler(NSUncaughtExceptionHandler *handler) { uncaught_handler = handler; }

// Anything can be thrown, and a proxy must not be asked what it is.
static bool is_exception(id thrown) { return descends_from(object_getClass(thrown), [NSException class]); }

// The runtime aborts when this returns.
static void report_uncaught(id thrown) {
    @autoreleasepool {
        NSUncaughtExceptionHandler *handler = uncaught_handler;
        if (handler) handler(thrown);
        if (!is_exception(thrown)) {
            NSLog(@"*** Terminating app due to uncaught exception of class '%s'",
                  object_getClassName(thrown));
            return;
        }
        NSException *exception = thrown;
        NSLog(@"*** Terminating app due to uncaught exception '%@', reason: '%@'\n"
               "*** First throw call stack:\n(\n\t%@\n)",
              exception.name, exception.reason,
              [exception.callStackSymbols componentsJoinedByString:@"\n\t"]);
    }
}

NS_FORMAT_FUNCTION(1, 0) static NSString *formatted(NSString *format, va_list arguments) {
    return format ? [[[NSString alloc] initWithFormat:format arguments:arguments] autorelease] : nil;
}

@implementation NSException {
    _Atomic(CallStack *) _firstThrow;
}

static id record_first_throw(id thrown) {
    NSException *exception = thrown;
    if (!is_exception(thrown) || exception->_firstThrow) return thrown;
    CallStack *stack = call_stack_create();
    CallStack *none = NULL;
    if (!atomic_compare_exchange_strong(&exception->_firstThrow, &none, stack)) free(stack);
    return thrown;
}

__attribute__((constructor)) static void install_exception_hooks(void) {
    objc_setExceptionPreprocessor(record_first_throw);
    objc_setUncaughtExceptionHandler(report_uncaught);
}

+ (NSException *)exceptionWithName:(NSExceptionName)name
                            reason:(NSString *)reason
                          userInfo:(NSDictionary *)userInfo {
    return [[[self alloc] initWithName:name reason:reason userInfo:userInfo] autorelease];
}

- (instancetype)init {
    return [self initWithName:NSGenericException reason:nil userInfo:nil];
}

- (instancetype)initWithName:(NSExceptionName)name
                      reason:(NSString *)reason
                    userInfo:(NSDictionary *)userInfo {
    if (!(self = [super init])) return nil;
    _name = [name copy];
    _reason = [reason copy];
    _userInfo = [userInfo copy];
    return self;
}

STRONG_REFERENCES(_name, _reason, _userInfo)

- (void)dealloc {
    [_name release];
    [_reason release];
    [_userInfo release];
    free(_firstThrow);
    [super dealloc];
}

- (void)raise {
    @throw self;
}

+ (void)raise:(NSExceptionName)name format:(NSString *)format, ... {
    va_list arguments;
    va_start(arguments, format);
    NSString *reason = formatted(format, arguments);
    va_end(arguments);
    [[self exceptionWithName:name reason:reason userInfo:nil] raise];
}

+ (void)raise:(NSExceptionName)name format:(NSString *)format arguments:(va_list)arguments {
    [[self exceptionWithName:name reason:formatted(format, arguments) userInfo:nil] raise];
}

- (NSArray<NSNumber *> *)callStackReturnAddresses {
    return call_stack_addresses(_firstThrow);
}

- (NSArray<NSString *> *)callStackSymbols {
    return call_stack_symbols(_firstThrow);
}

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

- (BOOL)isEqual:(id)other {
    if (!is_exception(other)) return NO;
    NSException *that = other;
    return (_name == that->_name || [_name isEqual:that->_name]) &&
           (_reason == that->_reason || [_reason isEqual:that->_reason]) &&
           (_userInfo == that->_userInfo || [_userInfo isEqual:that->_userInfo]);
}

- (NSUInteger)hash {
    return _name.hash;
}

- (NSString *)description {
    return self.reason ?: self.name;
}

@end

static void fail_assertion(NSString *place, NSString *file, NSInteger line, NSString *reason) {
    NSLog(@"*** Assertion failure in %@, %@:%ld", place, file, (long)line);
    [[NSException exceptionWithName:NSInternalInconsistencyException reason:reason userInfo:nil] raise];
}

@implementation NSAssertionHandler

+ (NSAssertionHandler *)currentHandler {
    static NSAssertionHandler *standard;
    static dispatch_once_t once;
    dispatch_once(&once, ^{ standard = [NSAssertionHandler new]; });
    return NSThread.currentThread.threadDictionary[NSAssertionHandlerKey] ?: standard;
}

- (void)handleFailureInMethod:(SEL)selector
                       object:(id)object
                         file:(NSString *)fileName
                   lineNumber:(NSInteger)line
                  description:(NSString *)format, ... {
    va_list arguments;
    va_start(arguments, format);
    NSString *reason = formatted(format, arguments);
    va_end(arguments);
    NSString *place =
        [NSString stringWithFormat:@"%c[%@ %@]", object_isClass(object) ? '+' : '-',
                                   NSStringFromClass([object class]), NSStringFromSelector(selector)];
    fail_assertion(place, fileName, line, reason);
}

- (void)handleFailureInFunction:(NSString *)functionName
                           file:(NSString *)fileName
                     lineNumber:(NSInteger)line
                    description:(NSString *)format, ... {
    va_list arguments;
    va_start(arguments, format);
    NSString *reason = formatted(format, arguments);
    va_end(arguments);
    fail_assertion(functionName, fileName, line, reason);
}

@end
