# Blocks work whichever library's symbols the program is bound to, and wherever their storage ends up.
# shellcheck shell=bash
. "$TEST_SUPPORT/scenario.sh"

user=("$FIXTURES/rival_blocks_user.m" -fno-objc-arc -L. -lrival "-Wl,-rpath,$PWD")
build rival.o -c -fPIC "$FIXTURES/rival_blocks.c"
build librival.so -shared -nostdlib rival.o
build program "${user[@]}"
expect_output 0 run ./program

# A definition in the executable comes first, as one in a library named before -lobjc does.
build rival_first "$FIXTURES/rival_blocks_user.m" -fno-objc-arc rival.o
expect_output 1 run ./rival_first

build old_rival "$FIXTURES/rival_blocks_user.m" -fno-objc-arc -DOLD "$FIXTURES/rival_blocks.c"
expect_status 134 run ./old_rival
expect_contains stderr "Link without -lBlocksRuntime"

# The linker gives such an executable its own copies of the classes of stack and global blocks.
build fixed_address -fno-pic -no-pie "${user[@]}"
expect_output 0 run ./fixed_address
