# What selkie trace does with mistakes, crashes, terminals and long runs.
# shellcheck shell=bash
# flags: -fno-objc-arc -O2 -pthread
# skip: sanitized emulated
. "$TEST_SUPPORT/scenario.sh"
build many "$FIXTURES/trace_many.m"

refused() {
    expect_status 2 selkie trace "${@:2}"
    expect_contains stderr "$1"
}
refused "no program to run" --lookup
refused "unknown format 'xml'" --format xml ./many 1
refused "'Dock' can match no message" -m Dock ./many 1
refused "cannot run './absent'" ./absent
refused "a folder, not a file" ./
refused "saw nothing" true
refused "cannot write all" -o /dev/full ./many 1

expect_status 3 selkie trace sh -c './many 1; ./many 1; exit 3'
grep -qE '^\[2\] -\[Counter next:0\]' stderr
grep -qE '^\[[0-9]+:2\] -\[Counter next:0\]' stderr
expect_lacks stderr $'\033'
expect_status 0 selkie trace -o - sh -c 'exec ./many 1'
expect_contains stdout '[2] -[Counter next:0]'
TERM=xterm NO_COLOR='' script -qec 'selkie trace ./many 1' terminal >/dev/null
expect_contains terminal $'\033[1m+[Counter(Root) make]'

# A hundred times the messages take no more memory, and none is lost.
few=$(selkie trace -o /dev/null ./many 2000)
lines=$(selkie trace ./many 200000 2>&1 >peak | grep -c 'Counter next:')
((lines == 400000)) || fail "$lines of 400000 messages were shown"
(($(<peak) < few + 1024)) || fail "the peak grew from $few to $(<peak) kB"
