// Turns events into results. In the journal an event is its character, its text and a NUL, written at once.
#import "xctest/ledger.h"
#include <err.h>

NSString *name_of_fixture(NSString *suite, const char *method) {
    return [NSString stringWithFormat:@"+[%@ %s]", suite, method];
}

void split_test_name(NSString *name, NSString **cls, NSString **method) {
    NSUInteger space = [name rangeOfString:@" "].location;
    bool is_method = [name hasPrefix:@"-["] && [name hasSuffix:@"]"] && space != NSNotFound;
    *cls = is_method ? [name substringWithRange:NSMakeRange(2, space - 2)] : nil;
    *method = is_method ? [name substringWithRange:NSMakeRange(space + 1, name.length - space - 2)] : name;
}

const char *utf8_of(NSString *text) {
    __autoreleasing NSMutableData *data = [NSMutableData data];
    [data appendData:[text dataUsingEncoding:NSUTF8StringEncoding allowLossyConversion:YES] ?: [NSData data]];
    char *bytes = data.mutableBytes;
    for (NSUInteger i = 0, length = data.length; i < length; i++)
        if (!bytes[i]) bytes[i] = '?';
    [data increaseLengthBy:1];
    return data.bytes;
}

@implementation _XCTResult

- (instancetype)init {
    if ((self = [super init])) _failures = [NSMutableArray array];
    return self;
}

@end

@implementation _XCTLedger {
    FILE *_journal;
    BOOL _settingUp;
}

- (instancetype)initWithJournal:(const char *)path {
    if (!(self = [super init])) return nil;
    _results = [NSMutableArray array];
    _openSuites = [NSMutableArray array];
    if (!path) return self;
    if (!(_journal = fopen(path, "a+e"))) return nil;
    char *entry = NULL;
    size_t capacity = 0;
    while (getdelim(&entry, &capacity, '\0', _journal) > 1) [self apply:entry[0] text:@(entry + 1) ?: @""];
    free(entry);
    return self;
}

- (void)apply:(Event)event text:(NSString *)text {
    switch (event) {
    case EVENT_SUITE_BEGAN:
        [_openSuites addObject:text];
        _settingUp = YES;
        break;
    case EVENT_SUITE_ENDED:
        if (_openSuites.count) [_openSuites removeLastObject];
        _settingUp = NO;
        break;
    case EVENT_TEST_BEGAN:
        _openResult = [_XCTResult new];
        _openResult.suite = _openSuites.lastObject ?: @"";
        _openResult.name = text;
        [_results addObject:_openResult];
        _settingUp &= [text hasPrefix:@"+"];
        break;
    case EVENT_TEST_ENDED:
        _openResult.duration = text.doubleValue;
        _openResult = nil;
        break;
    case EVENT_ERROR: _openResult.errorCount++; __attribute__((fallthrough));
    case EVENT_FAILURE: [_openResult.failures addObject:text]; break;
    case EVENT_SKIP: _openResult.skipReason = text; break;
    case EVENT_RESTART: [_openSuites removeAllObjects]; break;
    }
}

- (void)record:(Event)event text:(NSString *)text {
    const char *bytes = utf8_of(text);
    [self apply:event text:@(bytes)];
    if (_journal && (fprintf(_journal, "%c%s%c", event, bytes, '\0') < 0 || fflush(_journal) != 0))
        err(EXIT_FAILURE, "cannot write the journal of results");
}

- (NSString *)fixtureName {
    return name_of_fixture(_openSuites.lastObject ?: @"XCTest", _settingUp ? "setUp" : "tearDown");
}

@end
