# Code of another ABI is refused, with its file's name and the flavour that it needs.
# shellcheck shell=bash
# flavours: apple gcc gnustep
# skip: sanitized emulated
. "$TEST_SUPPORT/scenario.sh"
plugin=(-shared -fPIC "$FIXTURES/stranger.m")

build host "$FIXTURES/host.m"
selkie cc "${plugin[@]}" -o for-apple.so
"$SELKIE_CLANG" -fobjc-runtime=gcc "${plugin[@]}" -L"$SELKIE_PREFIXES/gcc/lib" -lobjc \
    -Wl,-rpath,"$SELKIE_PREFIXES/gcc/lib" -o for-gcc.so
"$SELKIE_CLANG" -fobjc-runtime=gnustep-2.0 "${plugin[@]}" -o for-gnustep.so

for flavour in apple gcc gnustep; do
    if [[ $flavour == "$TEST_FLAVOUR" ]]; then
        expect_status 0 ./host ./for-$flavour.so
    else
        expect_status 134 ./host ./for-$flavour.so
        expect_contains stderr "./for-$flavour.so was compiled for"
        expect_contains stderr "needs the $flavour flavour, but this process runs Selkie's $TEST_FLAVOUR"
    fi
done
