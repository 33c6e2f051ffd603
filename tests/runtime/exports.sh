# The runtime exports exactly what its headers declare, besides the few symbols that only compilers and
# debuggers name.
# shellcheck shell=bash
# skip: sanitized
. "$TEST_SUPPORT/scenario.sh"
prefix=$SELKIE_PREFIXES/apple

for header in "$prefix"/include/{objc/*.h,Block*.h,selkie/{encoding,forward,leaks,swizzle}.h}; do
    echo "#include \"$header\""
done >all.c
grep -h '^#include <' "$prefix"/include/{objc/*.h,Block*.h,selkie/*.h} | grep -v 'objc/\|Block\|selkie/\|Foundation/' >system.c

# The external functions and variables that a file declares for this processor.
declared() {
    build /dev/null -fsyntax-only -fno-color-diagnostics -Xclang -ast-dump "$1" | awk -F " '" '
        /^[|`]-/ { if (name) print name; name = "" }
        /^[|`]-(Function|Var)Decl/ && !/ (static|implicit)/ { name = $1; sub(/.* /, "", name) }
        /^. [|`]-UnavailableAttr/ { name = "" }
        END { if (name) print name }' | sort -u
}
comm -23 <(declared all.c) <(declared system.c) >promised

undeclared='^(OBJC_|_selkie_|__objc_|_objc_empty_cache|objc_ehtype_vtable)'
breakpoints='^objc_(alt_handler_error|autoreleaseNoPool|autoreleasePoolInvalid|initializeAfterForkError|sync_nil)$'
nm -D --defined-only --format=just-symbols "$prefix"/lib/libobjc-*.so.*[0-9] | sort -u >exported
[[ $(grep -cE "$breakpoints" exported) == 5 ]] || fail "a breakpoint that a message names is not exported"
grep -vE "$undeclared|$breakpoints" exported | diff promised - || fail "declared (<) and exported (>) differ"
