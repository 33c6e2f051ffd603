# Each assertion holds and fails when it should, in Xcode's words, and compiles in every dialect.
. "$TEST_SUPPORT/scenario.sh"
cp "$FIXTURES/Assertions.m" .
strict=(-Wall -Wextra -Werror -fobjc-arc-exceptions)

build Tests "${strict[@]}" Assertions.m -lXCTest
expect_status 1 run ./Tests
expect_contains stdout "-[Failing testExceptions] + "
sed -E -e '/^\t[0-9]/d' -e 's/ at [-0-9]{10} [:0-9]{8}\.[0-9]{3}/ at DATE/' -e 's/[0-9]+\.[0-9]{3}\b/TIME/g' stdout |
    diff -u "$FIXTURES/assertions.txt" -

build /dev/null "${strict[@]}" -fsyntax-only -fno-objc-arc Assertions.m
build /dev/null "${strict[@]}" -fsyntax-only -x objective-c++ Assertions.m
