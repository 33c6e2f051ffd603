# Help, the version, and mistakes on the command line.
# skip: emulated
. "$TEST_SUPPORT/scenario.sh"

expect_status 0 selkie --version
grep -Eqx 'selkie [0-9]+\.[0-9]+\.[0-9]+' stdout

expect_status 0 selkie --help
expect_contains stdout "  run "
expect_status 0 selkie run --help
expect_contains stdout "Usage: selkie run"

expect_status 2 selkie
expect_status 2 selkie frobnicate
expect_contains stderr "unknown command 'frobnicate'"
expect_status 2 selkie run
expect_contains stderr "Usage: selkie run"

for command in dump leaks run test trace; do
    expect_status 0 selkie "$command" -o file --help
    expect_contains stdout "Usage: selkie $command"
done
