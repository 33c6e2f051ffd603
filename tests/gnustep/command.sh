# What `selkie cc --gnustep` refuses, and how it says that GNUstep Base is not built.
# shellcheck shell=bash
# skip: sanitized emulated
. "$TEST_SUPPORT/scenario.sh"
echo 'int main(void) {}' >main.m

expect_status 2 selkie cc main.m -fobjc-runtime=gnustep-2.2
expect_contains stderr "or add --gnustep"
expect_status 2 selkie cc main.m -fobjc-runtime=gnustep-1.9 --gnustep
expect_contains stderr "--gnustep builds for gnustep-2.0 to 2.2"
expect_status 2 selkie cc --gnustep -static main.m
expect_contains stderr "leave out -static"

mkdir -p bare/{bin,lib/selkie}
cp "$SELKIE_TREE/bin/selkie" bare/bin
expect_status 2 bare/bin/selkie run --gnustep main.m
expect_contains stderr "build it with 'make gnustep'"
