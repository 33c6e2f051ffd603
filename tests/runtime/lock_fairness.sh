# A thread that keeps taking one of the runtime's locks cannot shut another out.
# shellcheck shell=bash
# skip: sanitized emulated
. "$TEST_SUPPORT/scenario.sh"

build program -D_GNU_SOURCE -I"$SELKIE_SOURCE/src" "$FIXTURES/starving_waiter.c" "$SELKIE_SOURCE/src/base/lock.c"
run ./program
