# One cycle of a million objects is found on a small stack, and takes a few lines to report.
# shellcheck shell=bash
# skip: emulated sanitized
# labels: slow
. "$TEST_SUPPORT/scenario.sh"
build arc -fobjc-arc -Wno-arc-retain-cycles "$FIXTURES/leaks_arc.m"
ulimit -s 512
RING=1000000 expect_status 1 selkie leaks --dot graph -- ./arc ring
expect_contains stderr 'Dock._boat -> Marina._boat (999998 in a row) -> Marina._boat -> Dock'
(($(cat stderr graph | wc -l) < 40)) || fail "the report is long"
