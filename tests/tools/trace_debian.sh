# The tools work on Debian's own unar and on GNUstep Base, and leave their work as it was.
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

[[ -d /usr/include/GNUstep/Foundation ]] || skip "libgnustep-base-dev is not installed"
gcc -O2 -I/usr/include/GNUstep -fobjc-exceptions -fconstant-string-class=NSConstantString \
    "$FIXTURES/trace_base.m" -lgnustep-base -lobjc -o base
expect_output $'1 3\nNSRangeException' selkie trace --lookup -o trace ./base
for text in '-[Echo rangeOfString:] full forwarding' '-[Echo rangeOfString:@"bour"]' '= {3, 4}' '-[Echo take:@700]' \
    '-[Echo take:@"Séal 🦭"]' '! left by an exception'; do
    grep -qF -- "$text" trace || fail "the trace lacks '$text'"
done
