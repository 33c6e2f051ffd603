# The tools on Objective-C++, with a class whose name is not ASCII.
# shellcheck shell=bash
# skip: emulated
. "$TEST_SUPPORT/scenario.sh"
export ASAN_OPTIONS=${ASAN_OPTIONS:-}:detect_leaks=0
build mixed -O0 -fobjc-arc -Wno-arc-retain-cycles "$FIXTURES/mixed.mm"

expect_status 1 selkie leaks ./mixed
expect_contains stderr ' harbour::open(int) (mixed.mm:'
expect_contains stderr 'with the code __harbour::open(int)_block_invoke (mixed.mm:'

expect_status 0 selkie trace -m '-[Caf? seat:*]' ./mixed
expect_contains stderr '-[Café seat:2 at:? for:?]'

# The original is in a category and the hook is not, and their names say nothing.
expect_status 1 selkie swizzles ./mixed
expect_contains stderr 'Café inherits description from NSObject'

strip mixed
expect_status 1 selkie leaks ./mixed
expect_contains stderr ' mixed+0x'
expect_lacks stderr __libc_start
