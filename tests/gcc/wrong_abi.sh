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
"$SELKIE_CLANG" -fobjc-runtime=gnustep-2.0 "${plugin[@]}" -L"$SELKIE_PREFIXES/gnustep/lib" -lobjc \
    -Wl,-rpath,"$SELKIE_PREFIXES/gnustep/lib" -o for-gnustep.so

for flavour in apple gcc gnustep; do
    if [[ $flavour == "$TEST_FLAVOUR" ]]; then
        expect_status 0 ./host ./for-$flavour.so
    else
        expect_status 134 ./host ./for-$flavour.so
        expect_contains stderr "./for-$flavour.so was compiled for"
        expect_contains stderr "needs the $flavour flavour, but this process runs Selkie's $TEST_FLAVOUR"
    fi
done

if [[ $TEST_FLAVOUR == gnustep ]]; then
    "$SELKIE_CLANG" -fobjc-runtime=gnustep-1.9 "${plugin[@]}" -o old.so
    expect_status 134 ./host ./old.so
    expect_contains stderr "./old.so was compiled for the GNUstep 1"
fi
