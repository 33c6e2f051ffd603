// The test program's entry point: reads its options, chooses the tests and runs them.
//
// `selkie test` gives it a journal, which it removes when it is done. If the journal is still there when the
// process ends, the command starts another with --died, which carries on from the journal.
#import "xctest/internal.h"
#import "xctest/reporter.h"
#include <err.h>
#include <getopt.h>

enum { EXIT_USAGE = 2 };

struct options {
    NSMutableArray<NSRegularExpression *> *filters, *skips;
    const char *junit, *journal;
    bool lists;
    unsigned timeout;
    int death; // The status of the process before this one, or -1.
};

static NSRegularExpression *parse_pattern(const char *pattern) {
    NSRegularExpression *expression = [NSRegularExpression regularExpressionWithPattern:@(pattern) ?: @"("
                                                                                options:0
                                                                                  error:NULL];
    if (!expression) errx(EXIT_USAGE, "'%s' is not a regular expression", pattern);
    return expression;
}

static int parse_number(const char *text) {
    char *end;
    long number = strtol(text, &end, 10);
    if (end == text || *end || number < 0 || number > INT_MAX)
        errx(EXIT_USAGE, "'%s' is not a whole number", text);
    return (int)number;
}

static struct options parse_options(int argc, char **argv) {
    static const struct option known[] = {
        {"filter", required_argument, NULL, 'f'}, {"skip", required_argument, NULL, 's'},
        {"junit", required_argument, NULL, 'x'},  {"timeout", required_argument, NULL, 't'},
        {"list", no_argument, NULL, 'l'},         {"journal", required_argument, NULL, 'j'},
        {"died", required_argument, NULL, 'd'},   {0},
    };
    struct options options = {
        .filters = [NSMutableArray array], .skips = [NSMutableArray array], .death = -1};
    for (int option; (option = getopt_long(argc, argv, "+", known, NULL)) != -1;) {
        switch (option) {
        case 'f': [options.filters addObject:parse_pattern(optarg)]; break;
        case 's': [options.skips addObject:parse_pattern(optarg)]; break;
        case 'x': options.junit = optarg; break;
        case 't': options.timeout = (unsigned)parse_number(optarg); break;
        case 'l': options.lists = true; break;
        case 'j': options.journal = optarg; break;
        case 'd': options.death = parse_number(optarg); break;
        default:
            errx(EXIT_USAGE,
                 "the options are --filter, --skip, --list, --junit and --timeout; see 'selkie test --help'");
        }
    }
    optind = 0; // The code under test may use getopt too.
    return options;
}

// "Class/method", which is what patterns are matched with.
static NSString *identifier_of(XCTest *test) {
    NSString *cls, *method;
    split_test_name(test.name, &cls, &method);
    return [NSString stringWithFormat:@"%@/%@", cls ?: NSStringFromClass([test class]), method];
}

static bool matches_any(NSArray<NSRegularExpression *> *patterns, NSString *text) {
    for (NSRegularExpression *pattern in patterns)
        if ([pattern firstMatchInString:text options:0 range:NSMakeRange(0, text.length)]) return true;
    return false;
}

static XCTestSuite *chosen_tests(const struct options *options) {
    XCTestSuite *all = [XCTestSuite
        testSuiteWithName:options->filters.count || options->skips.count ? @"Selected tests" : @"All tests"];
    [all addTest:XCTestSuite.defaultTestSuite];
    [all _keepTestsPassing:^BOOL(XCTest *test) {
        if ([test isKindOfClass:[XCTestSuite class]]) return YES;
        NSString *identifier = identifier_of(test);
        bool chosen = (!options->filters.count || matches_any(options->filters, identifier)) &&
                      !matches_any(options->skips, identifier);
        if (chosen && options->lists) puts(utf8_of(identifier));
        return chosen;
    }];
    return all;
}

// Leaves out the tests that have a result, and does not set up again a suite that crashed in doing so.
static void drop_finished_tests(XCTestSuite *all, _XCTLedger *ledger) {
    NSCountedSet<NSString *> *finished = [NSCountedSet set], *broken = [NSCountedSet set];
    for (_XCTResult *result in ledger.results) {
        [finished addObject:result.name];
        if (result.errorCount) [broken addObject:result.name];
    }
    [all _keepTestsPassing:^BOOL(XCTest *test) {
        if ([broken containsObject:name_of_fixture(test.name, "setUp")])
            test._obstacle = [NSException exceptionWithName:@"Not run"
                                                     reason:@"its suite crashed in setting up"
                                                   userInfo:nil];
        BOOL remains = ![finished containsObject:test.name];
        [finished removeObject:test.name];
        return remains;
    }];
}

static void run_tests(const struct options *options, _XCTLedger *ledger) {
    static XCTestSuite *all; // As in Xcode, test cases are never deallocated.
    _XCTReporter *reporter = [[_XCTReporter alloc] initWithLedger:ledger];
    reporter.timeout = options->timeout;
    if (options->death >= 0 && ![reporter reportDeathWithStatus:options->death])
        return [reporter summarize:@"All tests" from:0 duration:0];
    XCTestObservationCenter *center = XCTestObservationCenter.sharedTestObservationCenter;
    [center addTestObserver:reporter];
    all = chosen_tests(options);
    drop_finished_tests(all, ledger);
    if (!options->lists && (all.testCaseCount || ledger.results.count)) [all runTest];
    [center removeTestObserver:reporter];
    if (options->timeout) alarm(0);
}

static int status_of(NSArray<_XCTResult *> *results, const struct options *options) {
    for (_XCTResult *result in results)
        if (result.failures.count) return EXIT_FAILURE;
    if (results.count || options->lists) return EXIT_SUCCESS;
    warnx(options->filters.count || options->skips.count
              ? "no test matches the options"
              : "there are no tests: no subclass of XCTestCase has a method -test...");
    return EXIT_USAGE;
}

int XCTestMain(int argc, char **argv) {
    setlinebuf(stdout); // What a test prints must outlive its crash.
    @autoreleasepool {
        struct options options = parse_options(argc, argv);
        // Both files are found now, since a test may change the working directory.
        FILE *junit = options.junit ? fopen(options.junit, "we") : NULL;
        if (options.junit && !junit) err(EXIT_USAGE, "cannot write '%s'", options.junit);
        char journal[PATH_MAX];
        _XCTLedger *ledger = [[_XCTLedger alloc] initWithJournal:options.journal];
        if (!ledger || (options.journal && !realpath(options.journal, journal)))
            err(EXIT_USAGE, "cannot write '%s'", options.journal);

        run_tests(&options, ledger);

        if (options.journal) unlink(journal);
        if (junit) write_junit(junit, ledger.results);
        if (junit && (ferror(junit) || fclose(junit) != 0))
            err(EXIT_FAILURE, "cannot write '%s'", options.junit);
        return status_of(ledger.results, &options);
    }
}

// A program's own main() comes before the first. `selkie test` links with --wrap=main to start at the
// second regardless, since the sources under test may include an application's.
FOUNDATION_EXPORT __attribute__((weak, alias("XCTestMain"))) int main(int argc, char **argv);
FOUNDATION_EXPORT __attribute__((alias("XCTestMain"))) int __wrap_main(int argc, char **argv);
