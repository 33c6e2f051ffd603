# The examples are sound: under selkie leaks and selkie zombies they print what they always do, and exit 0.
# shellcheck shell=bash
# skip: sanitized emulated
# labels: slow
. "$TEST_SUPPORT/scenario.sh"

for expected in "$SELKIE_SOURCE"/examples/expected/*.txt; do
    source=$SELKIE_SOURCE/examples/$(basename "$expected" .txt).m
    read -ra flags < <(sed -n 's|^// flags: ||p' "$source") || flags=()
    build program "${flags[@]}" "$source"
    for tool in leaks zombies; do expect_output "$(<"$expected")" selkie $tool -- ./program; done
done
