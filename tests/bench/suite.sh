#!/bin/bash
# The benchmarks build for the apple flavour, and each row passes its own check in each of its modes.
# Nothing is asserted of the times.
# skip: sanitized emulated
# timeout: 300
. "$TEST_SUPPORT/scenario.sh"

bench() {
    "$SELKIE_SOURCE/bench/run.py" --tree "$SELKIE_TREE" --work "$SELKIE_BUILD/bench/test" \
        --clang "$SELKIE_CLANG" --runtimes apple "$@"
}

expect_status 0 bench --quick --modes headline,single,own,shared,mingled
for row in start_time send_instance weak_load view_tree_blocks order_book; do
    expect_contains stdout "$row"
done
expect_contains stdout "Two threads on one object"

expect_status 2 bench --rows no_such_row
expect_contains stderr "no row matches 'no_such_row'"
