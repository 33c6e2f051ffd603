# An installation can be moved, stands on its own, shadows nothing, and serves pkg-config and CMake.
# skip: sanitized emulated
. "$FIXTURES/consumer.bash"

expect_status 0 cmake --install "$SELKIE_BUILD" --prefix "$PWD/first" --component selkie
mv first moved
prefix=$PWD/moved

# Only the command's own name appears where compilers and the loader look.
expect_output $'bin/selkie\nlib/cmake\nlib/pkgconfig\nlib/selkie' bash -c 'cd moved && ls -d bin/* lib/*'
[[ ! -e moved/include ]] || fail "headers were installed outside lib/selkie"

# Debug information may name the checkout; text files, links and run paths may not.
expect_status 1 grep -rIlF -e "$SELKIE_SOURCE/" -e "$SELKIE_BUILD/" moved
expect_output "" find moved -lname '/*'

# uses_prefix PROGRAM
uses_prefix() {
    expect_status 0 ldd "$1"
    expect_contains stdout "libobjc-selkie.so.0 => $prefix/"
    expect_lacks stdout "$SELKIE_TREE/"
}

ln -s "$prefix/bin/selkie" linked-selkie
./linked-selkie cc "$programs/greeting.m" -o driven
expect_output "Hello, driver" ./driven driver
uses_prefix driven

# with_module MODULE ARGS...: plain clang.
with_module() {
    read -ra flags < <(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs "$1")
    "$SELKIE_CLANG" -Werror -fobjc-arc "${@:2}" "${flags[@]}"
    uses_prefix a.out
}
with_module selkie "$programs/modes.m" "$FIXTURES/consumer/plain.c" -fuse-ld=lld -Wl,--gc-sections
expect_output "arc=1 weak=1" ./a.out
with_module selkie-foundation "$programs/greeting.m"
expect_output "Hello, pkg-config" ./a.out pkg-config
with_module selkie-xctest "$SELKIE_SOURCE/tests/xctest/fixtures/Greeting.m"
expect_status 0 ./a.out
expect_contains stdout "Executed 1 test, with 0 failures"

check_consumer "-DCMAKE_PREFIX_PATH=$prefix" -DCMAKE_EXE_LINKER_FLAGS="-fuse-ld=lld -Wl,--gc-sections"
uses_prefix consumer/greeting

mv moved "with space"
expect_output "Hello, space" "with space/bin/selkie" run "$programs/greeting.m" -- space
