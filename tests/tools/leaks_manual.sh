# selkie leaks without ARC: what an ivar or a block owns is inferred, and unretained references are no edges.
# ThreadSanitizer's frames hide who called retain.
# shellcheck shell=bash
# skip: emulated thread
. "$TEST_SUPPORT/scenario.sh"
export ASAN_OPTIONS=${ASAN_OPTIONS:-}:detect_leaks=0
build manual -O0 -fno-objc-arc "$FIXTURES/leaks_manual.m"

expect_status 1 selkie leaks -- ./manual property
expect_contains stderr 'Node._owned -> Node'
expect_lacks stderr inferred
expect_status 1 selkie leaks -- ./manual capture
expect_contains stderr 'Node._action -> block[capture] -> Node'
for case in bare outsider; do
    expect_status 1 selkie leaks -- ./manual $case
    expect_contains stderr 'Node._child -> Node._parent -> Node'
    expect_contains stderr 'That it owns _parent is inferred'
done
expect_status 0 selkie leaks -- ./manual sound

# SELKIE_RECORD_OBJECTS needs no tool, and makes no report at exit.
expect_output 1 ./manual ask
[[ $(grep -c 'Node._owned -> Node' stderr) == 1 ]] || fail "not one report: $(<stderr)"

if [[ -z $TEST_TRAITS ]]; then
    build static -static -fno-objc-arc "$FIXTURES/leaks_manual.m" 2>warnings
    expect_status 1 selkie leaks -- ./static property
    expect_contains stderr 'Node._owned -> Node'
fi
