// The JUnit report: a <testsuite> for each suite with results of its own, in the order in which they ran.
#import "xctest/ledger.h"
#include "base/quote.h"

static void write_attribute(FILE *out, const char *name, NSString *value) {
    fprintf(out, " %s=\"", name);
    quote_xml(out, utf8_of(value));
    fputc('"', out);
}

static const char *element_for(_XCTResult *result) {
    return result.errorCount       ? "error"
           : result.failures.count ? "failure"
           : result.skipReason     ? "skipped"
                                   : NULL;
}

static void write_totals(FILE *out, NSArray<_XCTResult *> *results) {
    NSCountedSet<NSString *> *outcomes = [NSCountedSet set];
    NSTimeInterval time = 0;
    for (_XCTResult *result in results) {
        [outcomes addObject:@(element_for(result) ?: "")];
        time += result.duration;
    }
    fprintf(out, " tests=\"%lu\" failures=\"%lu\" errors=\"%lu\" skipped=\"%lu\"", results.count,
            [outcomes countForObject:@"failure"], [outcomes countForObject:@"error"],
            [outcomes countForObject:@"skipped"]);
    write_attribute(out, "time", [NSString stringWithFormat:@"%.3f", time]);
    fputs(">\n", out);
}

static void write_case(FILE *out, _XCTResult *result) {
    NSString *cls, *method;
    split_test_name(result.name, &cls, &method);
    fputs("    <testcase", out);
    write_attribute(out, "classname", cls ?: result.suite);
    write_attribute(out, "name", method);
    write_attribute(out, "time", [NSString stringWithFormat:@"%.3f", result.duration]);
    const char *element = element_for(result);
    if (!element) {
        fputs("/>\n", out);
        return;
    }
    fprintf(out, ">\n      <%s", element);
    NSString *message = result.failures.firstObject ?: result.skipReason;
    write_attribute(out, "message", [message componentsSeparatedByString:@"\n"][0]);
    fputc('>', out);
    quote_xml(out, utf8_of([result.failures componentsJoinedByString:@"\n"]));
    fprintf(out, "</%s>\n    </testcase>\n", element);
}

void write_junit(FILE *out, NSArray<_XCTResult *> *results) {
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites", out);
    write_totals(out, results);
    for (NSUInteger first = 0, end = 0; first < results.count; first = end) {
        NSString *suite = results[first].suite;
        while (end < results.count && [results[end].suite isEqual:suite]) end++;
        NSArray<_XCTResult *> *cases = [results subarrayWithRange:NSMakeRange(first, end - first)];
        fputs("  <testsuite", out);
        write_attribute(out, "name", suite);
        write_totals(out, cases);
        for (_XCTResult *result in cases) write_case(out, result);
        fputs("  </testsuite>\n", out);
    }
    fputs("</testsuites>\n", out);
}
