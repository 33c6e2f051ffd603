# A C host, which knows nothing of the runtime, opens and closes an Objective-C plug-in.
# skip: sanitized
. "$TEST_SUPPORT/scenario.sh"

build plugin.so -shared -fPIC "$FIXTURES/plugin.m"
build host.o -c "$FIXTURES/host.c"
if [[ -n $TEST_EMULATOR ]]; then
    "$SELKIE_CLANG" --target=aarch64-linux-gnu -Wl,-rpath,/usr/aarch64-linux-gnu/lib host.o -o host
else
    "$SELKIE_CLANG" host.o -o host
fi
expect_output $'load Plugin\n42\n42' run ./host "$PWD/plugin.so"
