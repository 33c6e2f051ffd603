# selkie zombies stops at each use of a freed object, with its three stacks, and leaves a sound program alone.
# shellcheck shell=bash
# skip: emulated
. "$TEST_SUPPORT/scenario.sh"
build program -O0 -fno-objc-arc "$FIXTURES/zombies.m"

# expect_stop CASE HEADLINE
expect_stop() {
    expect_status 1 selkie zombies -- ./program "$1"
    expect_contains stderr "selkie zombies: $2 at 0x"
    expect_contains stdout started
}

expect_stop message 'message to a freed object: -[Boat unload:]'
stacks=$(tail -n +2 stderr | sed -E 's/ \(zombies.m:[0-9]+\)$//' | grep -E '^ +([A-Z].*:|launch|sink|use|main)$' | xargs)
[[ $stacks == 'Allocated: launch main Freed: sink main Used: use main' ]] || fail "$(<stderr)"
expect_stop release 'over-release of a freed object: -[Boat release]'
expect_stop pool 'over-release of a freed object: -[Boat release]'
expect_stop retain 'message to a freed object: -[Boat retain]'
expect_stop class 'message to a freed object: -[Boat isKindOfClass:]'
expect_stop weak 'weak reference to a freed object: Boat'
expect_stop dispose 'second deallocation of a freed object: Boat'
expect_stop array 'message to a freed object: -[__NSArrayM addObject:]'
expect_stop thread 'message to a freed object: -[Boat unload:]'
expect_stop 'disposed class' 'message to a freed object: -[Raft unload:]'
expect_stop block 'over-release of a freed block: __NSMallocBlock__'
expect_stop call 'call of a freed block: __NSMallocBlock__'
expect_contains stderr '__main_block_invoke (zombies.m:'

expect_status 1 selkie zombies -o report -- ./program message
expect_contains report '-[Boat unload:]'
expect_output started selkie zombies -- ./program sound
[[ ! -s stderr ]] || fail "a sound program got a report: $(<stderr)"
expect_status 3 selkie zombies -- ./program sound with three more
expect_status 2 selkie zombies -- ./missing

# A sanitizer reserves terabytes of addresses.
if [[ -z $TEST_TRAITS ]]; then
    ulimit -v 800000
    expect_status 0 selkie zombies -- ./program churn
fi
