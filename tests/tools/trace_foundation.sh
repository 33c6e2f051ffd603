# Tracing leaves resolving, forwarding and ARC's handshake as they were, and shows strings and numbers.
# shellcheck shell=bash
# flags: -O2
. "$TEST_SUPPORT/scenario.sh"
read -ra emulator <<<"$TEST_EMULATOR"
build harbour "$FIXTURES/trace_harbour.m"

run ./harbour >untraced
# ThreadSanitizer's code at the end of a method prevents the handshake.
[[ $TEST_TRAITS == *thread* ]] || expect_contains untraced $'a boat sinks\nthe pool is still open'
expect_output "$(<untraced)" selkie trace --lookup -o raw "${emulator[@]}" ./harbour

sed -E 's/ on 0x.*//; s/ 0x[0-9a-f]+//; s/^\[1\] +//' raw >trace
expect_contains trace $'? -[Dock tide] class NSObject: no\n? -[Dock tide] resolver: asking +resolveInstanceMethod:'
expect_contains trace $'= 1\n? -[Dock tide] class Dock: found\n-[Dock tide]\n= 3'
expect_contains trace '? -[Dock berth] cache: known to have no method
-[Dock berth]
? -[Dock berth] fast forwarding: to <Boat>
? -[Boat berth] cache: hit
-[Boat berth]
= {2, 3}'
expect_contains trace '? -[Dock outline:] fast forwarding: no target
? -[Dock outline:] full forwarding: to forwardInvocation:'
expect_contains trace $'-[Boat outline:4]\n= {{0, 0}, {4, 8}}'
expect_contains trace '-[Dock name:@"Séal 🦭" length:@12.5]'
expect_contains trace '= @"Séal 🦭 of Mull"'
expect_contains trace '+[Boat(NSObject) new]'

expect_status 0 selkie trace --startup "${emulator[@]}" ./harbour
[[ $(grep -c 'with image libFoundation' stderr) == 1 ]] || fail "Foundation's categories are not one line"

build vectors -fno-objc-arc "$SELKIE_SOURCE/tests/runtime/wide_vectors.m"
expect_status 0 selkie trace "${emulator[@]}" ./vectors
