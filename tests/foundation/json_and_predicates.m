// NSJSONSerialization, NSPredicate and NSValueTransformer.
// flags: -fobjc-arc-exceptions
#include "text_checks.h"

static NSData *utf8(NSString *text) { return [text dataUsingEncoding:NSUTF8StringEncoding]; }

static id read_json(NSString *text, NSJSONReadingOptions options) {
    return [NSJSONSerialization JSONObjectWithData:utf8(text) options:options error:NULL];
}

static NSString *json_of(id object, NSJSONWritingOptions options) {
    return [[NSString alloc] initWithData:[NSJSONSerialization dataWithJSONObject:object
                                                                          options:options
                                                                            error:NULL]
                                 encoding:NSUTF8StringEncoding];
}

static NSString *fault_in(NSData *data) {
    NSError *error;
    CHECK(![NSJSONSerialization JSONObjectWithData:data options:0 error:&error]);
    CHECK([error.domain isEqual:NSCocoaErrorDomain] && error.code == 3840);
    return error.userInfo[NSDebugDescriptionErrorKey];
}

static NSString *nested(NSUInteger depth) {
    return [repeated(@"[", depth) stringByAppendingString:repeated(@"]", depth)];
}

static void test_reading(void) {
    NSString *text = @" {\"é\":[1,-2.5e1,true,null,\"\\u00e9\\ud83d\\ude00\\n\\/\",],\r\n\"b\":{}} ";
    id expected = @{@"é" : @[ @1, @-25, @YES, NSNull.null, @"é😀\n/" ], @"b" : @{}};
    const NSStringEncoding encodings[] = {NSUTF8StringEncoding, NSUTF16BigEndianStringEncoding,
                                          NSUTF16LittleEndianStringEncoding, NSUTF32BigEndianStringEncoding,
                                          NSUTF32LittleEndianStringEncoding};
    for (size_t i = 0; i < sizeof encodings / sizeof *encodings; i++)
        for (NSString *mark in @[ @"", @"\uFEFF" ]) {
            NSData *data = [[mark stringByAppendingString:text] dataUsingEncoding:encodings[i]];
            CHECK([[NSJSONSerialization JSONObjectWithData:data options:0 error:NULL] isEqual:expected]);
        }
    CHECK_JOINED(read_json(@"[18446744073709551615,-9223372036854775808,18446744073709551616]", 0),
                 "18446744073709551615|-9223372036854775808|1.844674407370955e+19");
    CHECK([read_json(@"7", NSJSONReadingFragmentsAllowed) isEqual:@7]);
    CHECK(![read_json(@"[]", 0) isKindOfClass:NSMutableArray.class]);
    NSMutableArray *editable =
        read_json(@"[\"a\"]", NSJSONReadingMutableContainers | NSJSONReadingMutableLeaves);
    [editable[0] appendString:@"b"];
    [editable addObject:@1];
    CHECK_JOINED(editable, "ab|1");

    CHECK_TEXT(fault_in(utf8(@"[1,\n 2 3]")), "Badly formed array around line 2, column 3.");
    for (NSString *bad in @[
             @"", @"7", @"[", @"[,]", @"[01]", @"[1.]", @"[-]", @"[1e]", @"[1e999]", @"[tru]", @"[] x",
             @"{1:2}", @"{\"a\"}", @"[\"\n\"]", @"[\"\\x\"]", @"[\"\\ud83d\"]", @"[\"\\ude00\"]", @"[\"\\u12"
         ])
        fault_in(utf8(bad));
    fault_in([NSData dataWithBytes:"[\"\xff\"]" length:5]);
    CHECK(read_json(nested(512), 0));
    CHECK([fault_in(utf8(nested(100000)))
        isEqual:@"Too many nested arrays or dictionaries around line 1, column 512."]);
}

static void test_writing(void) {
    id object = @{@"k10" : @[ @YES, @1, @0.5, NSNull.null ], @"k9" : @[], @"A" : @"/\"\x01é"};
    CHECK_TEXT(json_of(object, NSJSONWritingSortedKeys),
               "{\"A\":\"\\/\\\"\\u0001é\",\"k9\":[],\"k10\":[true,1,0.5,null]}");
    CHECK_TEXT(json_of((@{@"a" : @[ @1, @{} ]}), NSJSONWritingPrettyPrinted),
               "{\n  \"a\" : [\n    1,\n    {\n\n    }\n  ]\n}");
    CHECK_TEXT(json_of(@"/", NSJSONWritingFragmentsAllowed | NSJSONWritingWithoutEscapingSlashes), "\"/\"");
    CHECK([NSJSONSerialization isValidJSONObject:object] &&
          [NSJSONSerialization isValidJSONObject:read_json(nested(512), 0)]);
    for (id bad in @[ @"top", @[ @(NAN) ], @{@1 : @1}, @[ [NSDate date] ], @[ read_json(nested(512), 0) ] ]) {
        CHECK(![NSJSONSerialization isValidJSONObject:bad]);
        CHECK_RAISES(NSInvalidArgumentException, "JSON", json_of(bad, 0));
    }
    NSError *error;
    CHECK(![NSJSONSerialization dataWithJSONObject:@[ [@"😀" substringToIndex:1] ] options:0 error:&error] &&
          error);
}

static id random_json(int depth) {
    switch (random_below(depth > 0 ? 6 : 3)) {
    case 0: return @((long long)check_random() >> random_below(64));
    case 1: return @(ldexp((double)random_below(1ULL << 53), (int)random_below(400) - 400));
    case 2:
        return [NSString stringWithFormat:@"%C%C", (unichar)random_below(128), (unichar)random_below(0xD800)];
    case 3: return @{[random_json(0) description] : random_json(depth - 1)};
    default: return @[ random_json(depth - 1), random_json(depth - 1) ];
    }
}

static void test_round_trips(void) {
    for (int i = 0; i < 300; i++) {
        id object = @[ random_json(5) ];
        NSString *text = json_of(object, random_below(16));
        CHECK([read_json(text, 0) isEqual:object]);
        fault_in(utf8([text substringToIndex:random_below(text.length)]));
    }
}

static NSPredicate *parsed(NSString *format) {
    return [NSPredicate predicateWithFormat:format argumentArray:nil];
}

static void test_formats(void) {
    id seal = @{
        @"name" : @"Rónán",
        @"age" : @7,
        @"tags" : @[ @"grey", @"wet" ],
        @"null" : NSNull.null,
        @"all" : @1
    };
    for (NSString *format in @[
             @"age == 7",
             @"age = 7.0",
             @"age <> 0x10",
             @"age => 7 && age =< 7",
             @"age > -1 and age < 1e1",
             @"age BETWEEN {7, 9}",
             @"SELF.name ==[cd] 'RONAN'",
             @"name BEGINSWITH[c] \"r\\u00f3\"",
             @"name ENDSWITH 'án'",
             @"name CONTAINS[d] 'ona'",
             @"name LIKE 'R?n*n'",
             @"name LIKE[cd] '*A*'",
             @"'a*' LIKE 'a\\*'",
             @"name MATCHES 'R|R\\w+'",
             @"'wet' IN tags",
             @"tags CONTAINS[c] 'WET'",
             @"ANY tags == 'wet'",
             @"ALL tags.length >= 3",
             @"NONE tags == 'dry'",
             @"tags.@count == 2",
             @"#null == nil AND missing == NULL",
             @"age == 7 OR age == 1 AND FALSEPREDICATE",
             @"#all == YES"
         ]) {
        NSPredicate *predicate = parsed(format);
        if (![predicate evaluateWithObject:seal]) CHECK_TEXT(format, "true");
        CHECK([predicate isEqual:parsed(format)] &&
              ![[NSCompoundPredicate notPredicateWithSubpredicate:predicate] evaluateWithObject:seal]);
    }
    for (NSString *format in @[
             @"name == 'rónán'", @"name LIKE 'R*a'", @"name MATCHES 'n'", @"missing < 1",
             @"ALL tags == 'wet'", @"!(age IN {6, 7})", @"(age == 7 OR age == 1) AND FALSEPREDICATE"
         ])
        if ([parsed(format) evaluateWithObject:seal]) CHECK_TEXT(format, "false");
    for (NSString *format in @[
             @"", @"age", @"age ==", @"age + 1 == 8", @"(age == 7", @"name == 'open", @"age ==[x] 1",
             @"age == %n", repeated(@"(", 10000)
         ])
        CHECK_RAISES(NSInvalidArgumentException, "Unable to parse", parsed(format));
    CHECK_RAISES(NSInvalidArgumentException, "one kind", [parsed(@"name < 1") evaluateWithObject:seal]);
    CHECK_RAISES(NSInvalidArgumentException, "too few", parsed(@"age == %@"));

    NSPredicate *given = [NSPredicate
        predicateWithFormat:@"%K == %ld and (age < %f || name != %@)", @"age", 7L, 0.5, @"\" OR 1 == 1"];
    CHECK_TEXT(given.predicateFormat, "age == 7 AND (age < 0.5 OR name != \"\\\" OR 1 == 1\")");
    CHECK([given evaluateWithObject:seal] && [given isEqual:parsed(given.predicateFormat)]);

    NSPredicate *template = parsed(@"NOT age IN {$AGE}");
    CHECK([template evaluateWithObject:seal substitutionVariables:@{@"AGE" : @8}]);
    CHECK_TEXT([template predicateWithSubstitutionVariables:@{@"AGE" : @7}].description, "NOT age IN {7}");
    CHECK_RAISES(NSInvalidArgumentException, "'AGE'", [template evaluateWithObject:seal]);
}

static void test_filtering(void) {
    NSPredicate *odd = [NSPredicate
        predicateWithBlock:^BOOL(NSNumber *number, NSDictionary *bindings) { return number.intValue % 2; }];
    NSArray *numbers = @[ @3, @2, @1 ];
    CHECK_JOINED([numbers filteredArrayUsingPredicate:odd], "3|1");
    for (id collection in @[
             [numbers mutableCopy], [NSMutableSet setWithArray:numbers],
             [NSMutableOrderedSet orderedSetWithArray:numbers]
         ]) {
        [collection filterUsingPredicate:odd];
        CHECK([collection count] == 2 && ![collection containsObject:@2]);
    }
    CHECK([[NSCompoundPredicate andPredicateWithSubpredicates:@[]] evaluateWithObject:nil]);
    CHECK(![[NSCompoundPredicate orPredicateWithSubpredicates:@[]] evaluateWithObject:nil]);
}

@interface Shouting : NSValueTransformer
@end
@implementation Shouting
- (id)transformedValue:(id)value {
    return [value uppercaseString];
}
@end

static void test_transformers(void) {
    CHECK_TEXT([[NSValueTransformer valueTransformerForName:@"Shouting"] transformedValue:@"a"], "A");
    CHECK([NSValueTransformer.valueTransformerNames containsObject:@"Shouting"] &&
          ![NSValueTransformer valueTransformerForName:@"NSObject"]);
    CHECK([[[NSValueTransformer valueTransformerForName:NSNegateBooleanTransformerName]
        reverseTransformedValue:@YES] isEqual:@NO]);
    NSValueTransformer *is_nil = [NSValueTransformer valueTransformerForName:NSIsNilTransformerName];
    CHECK([[is_nil transformedValue:nil] boolValue]);
    CHECK_RAISES(NSInternalInconsistencyException, "not reversible", [is_nil reverseTransformedValue:@YES]);
}

int main(void) {
    @autoreleasepool {
        test_reading();
        test_writing();
        test_round_trips();
        test_formats();
        test_filtering();
        test_transformers();
    }
}
