// Known failures, which are reported but do not fail their test.
#pragma once

#import <XCTest/XCTIssue.h>

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT
@interface XCTExpectedFailureOptions : NSObject
+ (XCTExpectedFailureOptions *)nonStrictOptions;
// Chooses the issues that are expected; by default, all.
@property (copy) BOOL (^issueMatcher)(XCTIssue *issue);
@property (getter=isEnabled) BOOL enabled;
// If YES, the default, the test fails unless an issue matches.
@property (getter=isStrict) BOOL strict;
@end

FOUNDATION_EXPORT
@interface XCTExpectedFailure : NSObject
@property (nullable, readonly, copy) NSString *failureReason;
@property (readonly, strong) XCTIssue *issue;
@end

// These two hold for the rest of the test.
FOUNDATION_EXPORT void XCTExpectFailure(NSString *_Nullable reason);
FOUNDATION_EXPORT void XCTExpectFailureWithOptions(NSString *_Nullable reason,
                                                   XCTExpectedFailureOptions *options);

FOUNDATION_EXPORT void XCTExpectFailureInBlock(NSString *_Nullable reason, NS_NOESCAPE void (^block)(void));
FOUNDATION_EXPORT void XCTExpectFailureWithOptionsInBlock(NSString *_Nullable reason,
                                                          XCTExpectedFailureOptions *options,
                                                          NS_NOESCAPE void (^block)(void));

NS_ASSUME_NONNULL_END
