# Trampolines can be mapped after the runtime's file has been replaced, and with large pages.
# shellcheck shell=bash
. "$TEST_SUPPORT/scenario.sh"

build program "$FIXTURES/block_imp_later.m"
runtime=libobjc-selkie.so.0
for size in 0 8M; do
    cp "$SELKIE_PREFIXES/apple/lib/$runtime" .
    truncate --size $size replacement
    LD_LIBRARY_PATH=$PWD expect_status 0 run ./program $runtime replacement
done

if [[ $TEST_EMULATOR ]]; then
    for size in 16384 65536; do
        QEMU_PAGESIZE=$size expect_output $size run ./program
    done
fi
