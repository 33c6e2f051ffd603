// NSError, which is immutable. Its texts come from the user info, and are in English otherwise.
#import "foundation/support/references.h"

#import <Foundation/Foundation.h>

NSErrorDomain const NSCocoaErrorDomain = @"NSCocoaErrorDomain";
NSErrorDomain const NSPOSIXErrorDomain = @"NSPOSIXErrorDomain";
NSErrorDomain const NSOSStatusErrorDomain = @"NSOSStatusErrorDomain";
NSErrorDomain const NSMachErrorDomain = @"NSMachErrorDomain";

NSErrorUserInfoKey const NSUnderlyingErrorKey = @"NSUnderlyingError";
NSErrorUserInfoKey const NSMultipleUnderlyingErrorsKey = @"NSMultipleUnderlyingErrorsKey";
NSErrorUserInfoKey const NSLocalizedDescriptionKey = @"NSLocalizedDescription";
NSErrorUserInfoKey const NSLocalizedFailureErrorKey = @"NSLocalizedFailure";
NSErrorUserInfoKey const NSLocalizedFailureReasonErrorKey = @"NSLocalizedFailureReason";
NSErrorUserInfoKey const NSLocalizedRecoverySuggestionErrorKey = @"NSLocalizedRecoverySuggestion";
NSErrorUserInfoKey const NSLocalizedRecoveryOptionsErrorKey = @"NSLocalizedRecoveryOptions";
NSErrorUserInfoKey const NSRecoveryAttempterErrorKey = @"NSRecoveryAttempter";
NSErrorUserInfoKey const NSHelpAnchorErrorKey = @"NSHelpAnchor";
NSErrorUserInfoKey const NSDebugDescriptionErrorKey = @"NSDebugDescription";
NSErrorUserInfoKey const NSStringEncodingErrorKey = @"NSStringEncoding";
NSErrorUserInfoKey const NSURLErrorKey = @"NSURL";
NSErrorUserInfoKey const NSFilePathErrorKey = @"NSFilePath";

// The description that the error's maker gave it, whole or in two parts.
static NSString *given_description(NSError *error) {
    NSString *whole = error.userInfo[NSLocalizedDescriptionKey];
    if (whole) return whole;
    NSString *failure = error.userInfo[NSLocalizedFailureErrorKey], *reason = error.localizedFailureReason;
    return failure && reason ? [NSString stringWithFormat:@"%@ %@", failure, reason] : failure;
}

@implementation NSError

+ (instancetype)errorWithDomain:(NSErrorDomain)domain code:(NSInteger)code userInfo:(NSDictionary *)userInfo {
    return [[[self alloc] initWithDomain:domain code:code userInfo:userInfo] autorelease];
}

- (instancetype)init {
    return [self initWithDomain:@"" code:0 userInfo:nil];
}

- (instancetype)initWithDomain:(NSErrorDomain)domain code:(NSInteger)code userInfo:(NSDictionary *)userInfo {
    if (!(self = [super init])) return nil;
    if (!domain) {
        [self release];
        [NSException raise:NSInvalidArgumentException format:@"Invalid parameter not satisfying: domain"];
        return nil;
    }
    _domain = [domain copy];
    _code = code;
    _userInfo = [userInfo ?: @{} copy];
    return self;
}

STRONG_REFERENCES(_domain, _userInfo)

- (void)dealloc {
    [_domain release];
    [_userInfo release];
    [super dealloc];
}

- (NSString *)localizedDescription {
    NSString *given = given_description(self);
    if (given) return given;
    NSString *reason = self.localizedFailureReason;
    if (!reason) {
        NSString *domain = self.domain, *debug = self.userInfo[NSDebugDescriptionErrorKey];
        if ([domain isEqual:NSCocoaErrorDomain]) domain = @"Cocoa";
        if ([domain isEqual:NSOSStatusErrorDomain]) domain = @"OSStatus";
        reason = debug ? [NSString stringWithFormat:@"(%@ error %ld - %@)", domain, (long)self.code, debug]
                       : [NSString stringWithFormat:@"(%@ error %ld.)", domain, (long)self.code];
    }
    return [@"The operation couldn’t be completed. " stringByAppendingString:reason];
}

- (NSString *)localizedFailureReason {
    NSString *reason = self.userInfo[NSLocalizedFailureReasonErrorKey];
    if (reason || ![self.domain isEqual:NSPOSIXErrorDomain]) return reason;
    const char *text = strerrordesc_np((int)self.code);
    return text ? @(text) : nil;
}

- (NSString *)localizedRecoverySuggestion {
    return self.userInfo[NSLocalizedRecoverySuggestionErrorKey];
}

- (NSArray<NSString *> *)localizedRecoveryOptions {
    return self.userInfo[NSLocalizedRecoveryOptionsErrorKey];
}

- (id)recoveryAttempter {
    return self.userInfo[NSRecoveryAttempterErrorKey];
}

- (NSString *)helpAnchor {
    return self.userInfo[NSHelpAnchorErrorKey];
}

- (NSArray<NSError *> *)underlyingErrors {
    NSError *single = self.userInfo[NSUnderlyingErrorKey];
    NSArray *several = self.userInfo[NSMultipleUnderlyingErrorsKey] ?: @[];
    return single ? [@[ single ] arrayByAddingObjectsFromArray:several] : several;
}

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

- (BOOL)isEqual:(id)other {
    if (![other isKindOfClass:[NSError class]]) return NO;
    NSError *that = other;
    return self.code == that.code && [self.domain isEqual:that.domain] &&
           [self.userInfo isEqual:that.userInfo];
}

- (NSUInteger)hash {
    return self.domain.hash + (NSUInteger)self.code;
}

- (NSString *)description {
    NSDictionary *info = self.userInfo;
    NSString *summary = given_description(self) ?: self.localizedFailureReason ?: info[NSDebugDescriptionErrorKey];
    NSString *head =
        [NSString stringWithFormat:@"Error Domain=%@ Code=%ld \"%@\"", self.domain, (long)self.code, summary];
    if (info.count == 0) return head;

    NSMutableArray *entries = [NSMutableArray array];
    for (id key in info) {
        id value = info[key];
        if ([value isKindOfClass:[NSError class]])
            value = [NSString stringWithFormat:@"%p {%@}", (void *)value, value];
        [entries addObject:[NSString stringWithFormat:@"%@=%@", key, value]];
    }
    return [head stringByAppendingFormat:@" UserInfo={%@}", [entries componentsJoinedByString:@", "]];
}

@end
