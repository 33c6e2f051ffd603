# Foundation is linked when it is used, even if only through its categories, and not otherwise.
. "$TEST_SUPPORT/scenario.sh"

build category_only.o -c -ffunction-sections -fdata-sections "$FIXTURES/category_only.m"
build modes.o -c "$FIXTURES/modes.m"
for linker in bfd gold lld; do
    build program "-fuse-ld=$linker" -Wl,--gc-sections category_only.o
    expect_output 1 run ./program

    build program "-fuse-ld=$linker" modes.o
    expect_status 0 readelf --dynamic program
    expect_contains stdout libobjc-selkie.so
    expect_lacks stdout libFoundation
done

build program -framework Foundation "$FIXTURES/greeting.m"
expect_output "Hello, Mac" run ./program Mac
