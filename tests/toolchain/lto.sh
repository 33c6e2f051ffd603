# Link-time optimisation works where clang allows it, and the driver explains where it does not.
# skip: sanitized emulated
. "$FIXTURES/harbour.bash"

try_lto() {
    compile_harbour -flto=thin -fno-objc-arc
    check_harbour -flto=thin -fuse-ld=lld -Wl,--gc-sections "${objects[@]}"

    compile_harbour -flto -O0
    rm -f libharbour.a
    ar rcS libharbour.a boat.o sailing.o ferry.o
    check_harbour -flto -fuse-ld=lld -ObjC main.o libharbour.a

    if (($("$SELKIE_CLANG" -dumpversion | cut -d. -f1) >= 20)); then
        compile_harbour -flto
        check_harbour -flto -O2 -fuse-ld=lld "${objects[@]}"
    else
        expect_status 2 build main.o -c -flto -O2 "$FIXTURES/main.m"
        expect_contains stderr "-fno-lto"
    fi
}
for_each_compiler try_lto
