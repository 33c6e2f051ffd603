# With Selkie built as usual, AddressSanitizer reports a program's own mistakes, and nothing else.
# skip: emulated sanitized
. "$TEST_SUPPORT/scenario.sh"
. "$FIXTURES/checkers.bash"

build_subjects -fsanitize=address,undefined -fno-sanitize-recover=all
expect_output "" ./correct
[[ ! -s stderr ]] || fail "$(<stderr)"

for mistake in read_dead_ivar {message,retain,release,drain}_dead_object call_dead_block; do
    expect_status 1 ./mistakes "$mistake"
    expect_contains stderr "AddressSanitizer: heap-use-after-free"
done

# The histories of the memory lead back to the program's own code.
expect_status 1 ./mistakes message_dead_object
sed -n '/^freed by/,/^$/p' stderr >freed
expect_contains freed "in dead_parcel"
sed -n '/^previously allocated by/,/^$/p' stderr >allocated
expect_contains allocated "in dead_parcel"

export ASAN_OPTIONS=symbolize=0
expect_status 1 ./mistakes overrun_an_object
expect_contains stderr "AddressSanitizer: heap-buffer-overflow"
expect_status 1 ./mistakes message_garbage
expect_contains stderr "AddressSanitizer: SEGV"

for mistake in "${leaks[@]}"; do
    expect_status 1 ./mistakes "$mistake"
    expect_contains stderr "leaked in 1 allocation(s)"
done
