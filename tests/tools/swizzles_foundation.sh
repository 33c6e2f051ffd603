# selkie swizzles knows Foundation's class clusters, and does not hold Foundation's own changes against a program.
# shellcheck shell=bash
# skip: emulated
. "$TEST_SUPPORT/scenario.sh"
build cluster "$FIXTURES/swizzles_cluster.m"

expect_status 1 selkie swizzles ./cluster NSArray
expect_contains stderr 'NSArray is the abstract class of a class cluster'
expect_contains stderr 'cure: hook each concrete class'

expect_status 0 selkie swizzles ./cluster __NSArrayI
expect_contains stderr 'category NSArray(Checked) in cluster replaces -[NSArray lastObject]'
expect_contains stderr '1 change to methods, 0 faults; '
