# The tools work on Debian's own unar, which is built by GCC on GNUstep Base, and leave its work as it was.
# shellcheck shell=bash
# flavours: gcc
# skip: sanitized emulated
. "$TEST_SUPPORT/scenario.sh"
command -v unar >/dev/null || skip "unar is not installed"
seq 1000 >numbers
tar czf archive.tgz numbers

expect_status 0 selkie trace -o trace -- unar -o traced archive.tgz
cmp numbers traced/numbers
grep -qE '^\[1\] +[-+]\[XAD.*@"archive.tgz"' trace

expect_status 0 selkie swizzles -- unar -o watched archive.tgz
expect_contains stderr '0 faults'
