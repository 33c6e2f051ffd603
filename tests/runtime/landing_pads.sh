# On arm64, sends, forwarding and block trampolines work with BTI enforced, and with 64 KB pages.
# shellcheck shell=bash
. "$TEST_SUPPORT/scenario.sh"
[[ $TEST_EMULATOR ]] || skip "needs an emulator, to choose the processor's features"

for name in send forwarding block_imps; do
    build $name -w -fno-objc-arc "$FIXTURES/../$name.m" "$FIXTURES/guarded_pages.c"
    # The stub of lazy binding has no pad either.
    LD_BIND_NOW=1 QEMU_CPU=max QEMU_PAGESIZE=65536 expect_status 0 run ./$name
done
