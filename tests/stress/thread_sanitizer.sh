# With Selkie built as usual, ThreadSanitizer reports a program's own race, and nothing else.
# skip: emulated sanitized
. "$TEST_SUPPORT/scenario.sh"
. "$FIXTURES/checkers.bash"

build_subjects -fsanitize=thread
expect_output "" ./correct

expect_status 66 ./mistakes race
expect_contains stderr "ThreadSanitizer: data race"
expect_contains stderr "-[Parcel addWeight]"
