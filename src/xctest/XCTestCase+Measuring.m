// Times a block. There are no stored baselines, so a measurement never fails a test.
#import "xctest/internal.h"
#import "foundation/support/clock.h"

XCTPerformanceMetric const XCTPerformanceMetric_WallClockTime =
    @"com.apple.XCTPerformanceMetric_WallClockTime";

enum { ITERATIONS = 10 };

static void require(BOOL condition, NSString *rule) {
    if (!condition) [NSException raise:NSInternalInconsistencyException format:@"API violation - %@", rule];
}

static void print_times(XCTestCase *test, const double *times) {
    double mean = 0, variance = 0;
    for (int i = 0; i < ITERATIONS; i++) mean += times[i] / ITERATIONS;
    for (int i = 0; i < ITERATIONS; i++) variance += pow(times[i] - mean, 2) / ITERATIONS;
    printf("Test Case '%s' measured [Time, seconds] average: %.3f, relative standard deviation: %.3f%%, "
           "values: [",
           test.name.UTF8String, mean, mean > 0 ? 100 * sqrt(variance) / mean : 0);
    for (int i = 0; i < ITERATIONS; i++) printf("%.6f%s", times[i], i + 1 < ITERATIONS ? ", " : "]\n");
}

@implementation XCTestCase (Measuring)

+ (NSArray<XCTPerformanceMetric> *)defaultPerformanceMetrics {
    return @[ XCTPerformanceMetric_WallClockTime ];
}

- (void)measureBlock:(NS_NOESCAPE void (^)(void))block {
    [self measureMetrics:[[self class] defaultPerformanceMetrics]
        automaticallyStartMeasuring:YES
                           forBlock:block];
}

- (void)measureMetrics:(NSArray<XCTPerformanceMetric> *)metrics
    automaticallyStartMeasuring:(BOOL)automaticallyStartMeasuring
                       forBlock:(NS_NOESCAPE void (^)(void))block {
    require([metrics isEqual:@[ XCTPerformanceMetric_WallClockTime ]],
            @"only wall-clock time can be measured.");
    double times[ITERATIONS];
    for (int i = 0; i < ITERATIONS; i++) {
        @autoreleasepool {
            self._measuringSince = self._measuringUntil = 0;
            if (automaticallyStartMeasuring) [self startMeasuring];
            block();
            if (self._measuringUntil == 0) [self stopMeasuring];
            times[i] = self._measuringUntil - self._measuringSince;
        }
    }
    print_times(self, times);
}

- (void)startMeasuring {
    require(self._measuringSince == 0, @"-startMeasuring may be sent once in each run of the block.");
    self._measuringSince = uptime();
}

- (void)stopMeasuring {
    require(self._measuringSince != 0 && self._measuringUntil == 0,
            @"measuring must start once, and then stop once.");
    self._measuringUntil = uptime();
}

@end
