// Exceptions, the names of the standard ones, the handler of uncaught ones, and the NSAssert family.
#pragma once

#import <Foundation/NSObject.h>
#import <Foundation/NSString.h>
#include <stdarg.h>

@class NSArray<__covariant ObjectType>, NSDictionary<__covariant KeyType, __covariant ObjectType>, NSNumber;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSExceptionName const NSGenericException;
FOUNDATION_EXPORT NSExceptionName const NSRangeException;
FOUNDATION_EXPORT NSExceptionName const NSInvalidArgumentException;
FOUNDATION_EXPORT NSExceptionName const NSInternalInconsistencyException;
FOUNDATION_EXPORT NSExceptionName const NSMallocException;
FOUNDATION_EXPORT NSExceptionName const NSObjectInaccessibleException;
FOUNDATION_EXPORT NSExceptionName const NSObjectNotAvailableException;
FOUNDATION_EXPORT NSExceptionName const NSDestinationInvalidException;

FOUNDATION_EXPORT __attribute__((objc_exception))
@interface NSException : NSObject<NSCopying>
+ (NSException *)exceptionWithName:(NSExceptionName)name
                            reason:(nullable NSString *)reason
                          userInfo:(nullable NSDictionary *)userInfo;
- (instancetype)initWithName:(NSExceptionName)name
                      reason:(nullable NSString *)reason
                    userInfo:(nullable NSDictionary *)userInfo NS_DESIGNATED_INITIALIZER;

@property (readonly, copy) NSExceptionName name;
@property (nullable, readonly, copy) NSString *reason;
@property (nullable, readonly, copy) NSDictionary *userInfo;

// The stack at the first throw; nil until then.
@property (nullable, readonly, copy) NSArray<NSNumber *> *callStackReturnAddresses;
@property (nullable, readonly, copy) NSArray<NSString *> *callStackSymbols;

- (void)raise;
+ (void)raise:(NSExceptionName)name format:(NSString *)format, ... NS_FORMAT_FUNCTION(2, 3);
+ (void)raise:(NSExceptionName)name
       format:(NSString *)format
    arguments:(va_list)arguments NS_FORMAT_FUNCTION(2, 0);
@end

#define NS_DURING @try {
#define NS_HANDLER                                                                                           \
    }                                                                                                        \
    @catch (NSException * localException) {
#define NS_ENDHANDLER }
#define NS_VALUERETURN(value, type) return (value)
#define NS_VOIDRETURN return

typedef void NSUncaughtExceptionHandler(NSException *exception);

FOUNDATION_EXPORT NSUncaughtExceptionHandler *_Nullable NSGetUncaughtExceptionHandler(void);
FOUNDATION_EXPORT void NSSetUncaughtExceptionHandler(NSUncaughtExceptionHandler *_Nullable handler);

// Under this key, a thread's dictionary may hold a handler for that thread alone.
FOUNDATION_EXPORT NSString *const NSAssertionHandlerKey;

FOUNDATION_EXPORT
@interface NSAssertionHandler : NSObject
@property (class, readonly, strong) NSAssertionHandler *currentHandler;
- (void)handleFailureInMethod:(SEL)selector
                       object:(id)object
                         file:(NSString *)fileName
                   lineNumber:(NSInteger)line
                  description:(nullable NSString *)format, ... NS_FORMAT_FUNCTION(5, 6);
- (void)handleFailureInFunction:(NSString *)functionName
                           file:(NSString *)fileName
                     lineNumber:(NSInteger)line
                    description:(nullable NSString *)format, ... NS_FORMAT_FUNCTION(4, 5);
@end

NS_ASSUME_NONNULL_END

#ifdef NS_BLOCK_ASSERTIONS
#define NSAssert(condition, ...)                                                                             \
    do {                                                                                                     \
    } while (0)
#define NSCAssert(condition, ...)                                                                            \
    do {                                                                                                     \
    } while (0)
#else
#define NSAssert(condition, ...)                                                                             \
    do {                                                                                                     \
        if (__builtin_expect(!(condition), 0))                                                               \
            [[NSAssertionHandler currentHandler] handleFailureInMethod:_cmd                                  \
                                                                object:self                                  \
                                                                  file:@__FILE__                             \
                                                            lineNumber:__LINE__                              \
                                                           description:__VA_ARGS__];                         \
    } while (0)
#define NSCAssert(condition, ...)                                                                            \
    do {                                                                                                     \
        if (__builtin_expect(!(condition), 0))                                                               \
            [[NSAssertionHandler currentHandler]                                                             \
                handleFailureInFunction:(NSString *_Nonnull)[NSString                                        \
                                            stringWithUTF8String:__PRETTY_FUNCTION__]                        \
                                   file:@__FILE__                                                            \
                             lineNumber:__LINE__                                                             \
                            description:__VA_ARGS__];                                                        \
    } while (0)
#endif

#define NSParameterAssert(condition)                                                                         \
    NSAssert((condition), @"Invalid parameter not satisfying: %@", @ #condition)
#define NSCParameterAssert(condition)                                                                        \
    NSCAssert((condition), @"Invalid parameter not satisfying: %@", @ #condition)

#define NSAssert1 NSAssert
#define NSAssert2 NSAssert
#define NSAssert3 NSAssert
#define NSAssert4 NSAssert
#define NSAssert5 NSAssert
#define NSCAssert1 NSCAssert
#define NSCAssert2 NSCAssert
#define NSCAssert3 NSCAssert
#define NSCAssert4 NSCAssert
#define NSCAssert5 NSCAssert
