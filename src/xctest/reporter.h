// The observer that prints progress in Xcode's form and keeps the ledger. It may be told things on any
// thread.
#pragma once

#import "xctest/ledger.h"
#import <XCTest/XCTest.h>

@interface _XCTReporter : NSObject <XCTestObservation>
- (instancetype)initWithLedger:(_XCTLedger *)ledger;

// If not 0, SIGALRM ends the process when a test, or a suite's own code, takes more seconds than this.
@property unsigned timeout;

// Fails whatever the ledger shows to have been running when the process before this one ended. Returns NO
// if that has happened there before, so that running on would get no further.
- (BOOL)reportDeathWithStatus:(int)status;

// Prints the totals of the results from `first` on.
- (void)summarize:(NSString *)suite from:(NSUInteger)first duration:(NSTimeInterval)duration;
@end
