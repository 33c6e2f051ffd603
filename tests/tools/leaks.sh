# selkie leaks names each planted cycle, and passes programs that have none.
# shellcheck shell=bash
# skip: emulated
. "$TEST_SUPPORT/scenario.sh"
export ASAN_OPTIONS=${ASAN_OPTIONS:-}:detect_leaks=0
build arc -O0 -fobjc-arc -Wno-arc-retain-cycles "$FIXTURES/leaks_arc.m"

# expect_cycles CASE CHAIN...: the report has these chains, and no other.
expect_cycles() {
    expect_status 1 selkie leaks -- ./arc "$1"
    diff <(printf '%s\n' "${@:2}" | sort) <(grep -e ' -> ' stderr | sort) || fail "$1:"$'\n'"$(<stderr)"
}

expect_cycles ivars 'Dock._boat -> Boat._dock -> Dock'
expect_contains stderr 'selkie leaks: 1 retain cycle among'
expect_contains stderr "ivars (leaks_arc.m:$(grep -n "the boat's line" "$FIXTURES/leaks_arc.m" | cut -d: -f1))"
expect_lacks stderr $'\033'
expect_cycles array_ivar 'Dock._berths -> Dock'
expect_cycles capture 'Dock._onTide -> block[capture] -> Dock'
expect_contains stderr 'with the code __capture_block_invoke (leaks_arc.m:'
expect_cycles wide_capture 'Dock._onTide -> block[capture] -> Dock'
expect_cycles byref 'Dock._onTide -> block[capture] -> __block variable[value] -> Dock'
expect_cycles byref_struct 'Dock._onTide -> block[capture] -> __block variable[value] -> Dock'
expect_cycles recursive_block 'block[capture] -> __block variable[value] -> block'
expect_cycles association 'Dock._boat -> Boat[association'{' owner_key',' dock',}'] -> Dock'
expect_cycles tangle 'Dock._boat -> Boat._dock -> Dock' 'Dock._onTide -> block[capture] -> Dock'
expect_cycles alike 'Dock._boat -> Boat._dock -> Dock'
expect_contains stderr 'One of 100 such cycles'
expect_cycles stuck_search 'Dock._boat -> Boat._dock -> Dock'
expect_cycles threads 'Dock._boat -> Boat._dock -> Dock'

expect_status 1 selkie leaks -- ./arc holders
expect_contains stderr "selkie leaks: $(<stdout) retain cycles"
expect_contains stderr 'Dock._boat -> __NSArrayM[element] -> Dock'
expect_contains stderr 'Dock._boat -> NSError._userInfo -> __NSSingleEntryDictionaryI[element] -> Dock'

expect_status 0 selkie leaks -- ./arc sound
expect_contains stderr 'selkie leaks: no retain cycles among'

# The C function.
expect_output '0 1 0' selkie leaks -- ./arc ask
expect_contains stderr 'Dock._boat -> Boat._dock -> Dock'
expect_output '-1 -1 -1' ./arc ask
expect_contains stderr 'objects are not being recorded'

# Files, other processes, and mistakes.
expect_status 1 selkie leaks -o 'the repört' --dot 'the gräph' -- sh -c './arc ivars; ./arc capture; true'
[[ ! -s stderr ]] || fail "the report went to standard error too"
expect_contains 'the repört' 'in process'
[[ $(head -1 'the gräph') == 'digraph cycles {' && $(tail -1 'the gräph') == '}' ]] || fail "not one digraph"
[[ $(grep -c -e ' -> ' 'the gräph') == 4 ]] || fail "not four edges: $(<'the gräph')"
expect_contains 'the gräph' '[label="._dock"]'
expect_contains 'the gräph' '[label="Boat\nleaks_arc.m:'
expect_status 2 selkie leaks --dot arc -- ./arc sound
expect_status 2 selkie leaks --dot missing/graph -- ./arc sound
expect_contains stderr missing/graph
expect_status 2 selkie leaks -- ./arc vanish
expect_contains stderr 'ended without calling exit'
expect_status 2 selkie leaks -- ./arc vanish_after_child
expect_status 0 selkie leaks -- ./arc start_again
expect_lacks stderr 'in process'
expect_status 2 selkie leaks -o both --dot both -- ./arc sound
expect_status 2 selkie leaks -- true
expect_status 2 selkie leaks
