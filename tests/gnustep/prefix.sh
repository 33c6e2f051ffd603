# The prefix serves where libobjc2's does: its headers, its library, pkg-config, CMake and newer compilers.
# shellcheck shell=bash
# flavours: gnustep
# skip: sanitized emulated
. "$TEST_SUPPORT/scenario.sh"
prefix=$SELKIE_PREFIXES/gnustep

for header in "$prefix"/include/{,objc/}*.h; do
    [[ $header == */type-layout.h ]] || echo "#include \"$header\"" >"$(basename "$header" .h).m"
done
build /dev/null -fsyntax-only -Wall -Wextra -Werror -Wsystem-headers -Wno-nullability-extension ./*.m
grep -hv 'Object\.h\|Protocol\.h' ./*.m >all.c
"$SELKIE_CLANG" -fsyntax-only -Wall -Werror -I"$prefix/include" -x c++ all.c

# Everything that the headers declare is exported.
"$SELKIE_CLANG" -fsyntax-only -fno-color-diagnostics -Xclang -ast-dump -I"$prefix/include" all.c |
    awk -F " '" '/^[|`]-(Function|Var)Decl/ && !/ (static|implicit)/ { sub(/.* /, "", $1); print $1 }' |
    grep -v '^p\?select$' | sort -u >declared
nm -D --defined-only --format=just-symbols "$prefix/lib/libobjc.so.4.6" | sort -u >exported
(($(wc -l <declared) > 150)) || fail "the declarations were not found"
expect_output "" comm -23 declared exported

cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.21)
project(User NONE)
find_package(libobjc REQUIRED)
get_target_property(library objc LOCATION)
message("found ${library}")
END
expect_status 0 cmake -S . -B out -G Ninja -DCMAKE_PREFIX_PATH="$prefix"
expect_contains stderr "found $prefix/lib/libobjc.so.4.6"

command -v clang-19 >/dev/null || skip "direct methods need clang 19"
read -ra flags < <(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs libobjc)
clang-19 -fobjc-runtime=gnustep-2.2 "$FIXTURES/direct.m" "${flags[@]}" -o direct
LD_LIBRARY_PATH=$prefix/lib ./direct
