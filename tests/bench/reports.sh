#!/bin/bash
# The benchmark runner's arithmetic, verdicts and published page, on a saved run with made-up figures.
# skip: sanitized emulated
. "$TEST_SUPPORT/scenario.sh"
bench=$SELKIE_SOURCE/bench/run.py

expect_status 0 "$bench" --load "$FIXTURES/run.json"
tr -s ' ' <stdout >report
expect_contains report "send_instance ns 2.00 4.00 1.00 0.50"
expect_contains report "alloc_release ns 5.00 40.0 50.0 8.00"
expect_contains report "MISSED mean of 2.0 over the best peer 1.00 over 3 rows"
expect_contains report "MISSED no row under 0.8 of a sound peer send_instance 0.50"$'\n'
expect_contains report "holds alloc and release in half of GCC's time alloc_release 8.00"
expect_contains report "MISSED apple: flat at ten times the size scale_weak/1000 10.00"
expect_contains report "not run mean of 3.0 over libobjc2"
expect_contains report "at its floor fastest warm send send_instance 0.50"

sed 's/1\.8/1.7/' "$FIXTURES/run.json" >lower_floor.json
expect_status 0 "$bench" --load lower_floor.json
tr -s ' ' <stdout >report
expect_contains report "MISSED fastest warm send send_instance 0.50"

printf 'Before.\n<!-- begin figures -->\nStale.\n<!-- end figures -->\nAfter.\n' >"my page.md"
expect_status 0 "$bench" --load "$FIXTURES/run.json" --publish "my page.md"
expect_contains "my page.md" "Before."
expect_contains "my page.md" "After."
expect_lacks "my page.md" "Stale."
expect_contains "my page.md" "| alloc & release | ns | 5.00 | 40.0 | 50.0 | 8.00 |"
expect_contains "my page.md" "have no figure: GCC on throw_catch."
expect_contains "my page.md" "(my%20page.svg)"
expect_contains "my page.svg" "alloc &amp; release"

echo "No markers." >plain.md
expect_status 2 "$bench" --load "$FIXTURES/run.json" --publish plain.md
expect_contains stderr "plain.md has no place for the figures"
expect_status 2 "$bench" --load plain.md
expect_contains stderr "plain.md is not a saved benchmark run"
expect_status 2 "$bench" --objfw .
expect_contains stderr "it has no lib/libobjfwrt.so"
