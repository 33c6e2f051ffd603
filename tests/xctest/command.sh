# selkie test builds a library as it lies in its repository, and chooses tests by name.
# skip: emulated
. "$TEST_SUPPORT/scenario.sh"

root="My Café"
mkdir -p "$root"/{Sources/{Core,Legacy,.hidden},Tests,Demo}
cd "$root" || exit
echo '#import <Pebble/Counted.h>' >Sources/Core/Pebble.h
echo 'int legacy_uses_arc(void), modern_uses_arc(void);' >Sources/Legacy/Counted.h
echo '#import "Pebble.h"
int legacy_uses_arc(void) { return __has_feature(objc_arc); }' >Sources/Legacy/Counted.m
echo 'int modern_uses_arc(void) { return __has_feature(objc_arc); }' >Sources/Legacy/Modern.m
echo 'int main(void) { return 9; }' >Sources/Core/main.c
echo '#error left out' | tee Sources/.hidden/a.m >Demo/App.m
cat >Tests/Counted.mm <<'END'
#import <XCTest/XCTest.h>
extern "C" {
#import <Pebble/Pebble.h>
}
@interface PebbleTests : XCTestCase @end
@implementation PebbleTests
- (void)testCounting { XCTAssertTrue(__has_feature(objc_arc) && modern_uses_arc() && !legacy_uses_arc()); }
- (void)testFlags { XCTAssertTrue(WEIGHT == 3 && __cplusplus == 201402); }
- (void)testArguments { XCTAssertEqualObjects(NSProcessInfo.processInfo.arguments.lastObject, @"--own"); }
- (void)testThrowing { throw 1; }
@end
END
cd "$OLDPWD" || exit

project=("$root" --no-arc "$root/Sources/Legacy" --flag="$root/Sources/Legacy/Modern.m=-fobjc-arc"
    --exclude "$root/Demo" -D WEIGHT=3 -std=c++14)
expect_status 0 selkie test "${project[@]}" --skip Throwing -o kept -- --own
expect_contains stdout "Executed 3 tests, with 0 failures"

expect_status 1 selkie test "${project[@]}" --filter 'Flags$' --filter Tests/testThrow
expect_contains stdout '-[PebbleTests testThrowing] : failed: caught "C++ exception"'
expect_contains stdout "Executed 2 tests, with 1 failure (1 unexpected)"
[[ -x kept ]]

echo 'int unused;' >nothing.c
build tests.o -c "$FIXTURES/Greeting.m"
expect_output GreetingTests/testCapitals selkie test tests.o --list
expect_status 2 selkie test tests.o --filter Absent
expect_contains stderr "no test matches"
expect_status 2 selkie test tests.o --filter '('
expect_contains stderr "'(' is not a regular expression"
expect_status 2 selkie test tests.o --junit absent/report.xml
expect_contains stderr "cannot write 'absent/report.xml'"
expect_status 2 selkie test nothing.c
expect_contains stderr "there are no tests"
for option in -o --junit; do
    expect_status 2 selkie test . "$option" nothing.c
    expect_contains stderr "it is one of the input files"
done
expect_status 2 selkie test absent
expect_contains stderr "cannot read 'absent'"
expect_status 2 selkie test tests.o --filter
expect_status 1 selkie test "$root/Demo" nothing.c
expect_contains stderr "App.m:1:2: error: left out"
expect_lacks stdout "Test Suite"
