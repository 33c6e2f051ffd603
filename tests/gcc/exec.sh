# `selkie exec` changes where libobjc.so.4 is found, and nothing else.
# shellcheck shell=bash
# flavours: gcc
# skip: emulated
. "$TEST_SUPPORT/scenario.sh"
ours=$(realpath "$SELKIE_PREFIXES")/gcc/lib

LD_LIBRARY_PATH='' expect_output "$ours" selkie exec printenv LD_LIBRARY_PATH
LD_LIBRARY_PATH=/first expect_output "$ours:/first" selkie exec -- printenv LD_LIBRARY_PATH
expect_output "[--help][two words][--][é]" selkie exec printf '[%s]' --help "two words" -- é
expect_output typed selkie exec cat <<<typed
expect_status 7 selkie exec sh -c 'exit 7'

expect_status 127 selkie exec ./missing
expect_contains stderr ./missing
expect_status 2 selkie exec --
expect_contains stderr "no program to run"
expect_status 2 selkie exec --fast true
expect_contains stderr "unknown option '--fast'"
