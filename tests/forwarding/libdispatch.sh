# The real libdispatch works in either link order, with a pool around queue work, and the main
# run loop serves its main queue.
# Debian does not package it: set LIBDISPATCH_PREFIX to an installation, such as conda-forge's.
# skip: emulated thread
. "$TEST_SUPPORT/scenario.sh"

prefix=${LIBDISPATCH_PREFIX:-/usr/local}
[[ -f $prefix/include/dispatch/queue.h ]] || skip "libdispatch is not in $prefix"

for search in -I -isystem -idirafter; do
    for libraries in "-ldispatch -lFoundation" "-lFoundation -ldispatch"; do
        read -ra order <<<"$libraries"
        build queues "$FIXTURES/queues.m" "$search" "$prefix/include" -L"$prefix/lib" -Wl,-rpath,"$prefix/lib" "${order[@]}"
        expect_output $'autoreleased: freed\nautoreleased: freed\ncaptured: freed\nonce: 1\nmain queue: 1' run ./queues
    done
done
