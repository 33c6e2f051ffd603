# This folder's programs, as GCC compiles them with its own headers, pass on its library and on ours. And ours
# exports, and our headers declare, all that its headers do.
# shellcheck shell=bash
# flavours: gcc
# skip: sanitized emulated
. "$TEST_SUPPORT/scenario.sh"
prefix=$SELKIE_PREFIXES/gcc
command -v gcc >/dev/null || skip "gcc is not installed"
theirs=$(gcc -print-file-name=include/objc)
[[ -d $theirs ]] || skip "gobjc is not installed"

for source in "$FIXTURES"/../*.m; do
    echo "${source##*/}"
    gcc -std=gnu11 -w -fobjc-exceptions -fexceptions -I"$TEST_SUPPORT" "$source" -lobjc -o program
    ./program
    selkie exec ./program
done

exports_of() { nm -D --defined-only --format=just-symbols "$1" | sort -u; }
exports_of "$prefix/lib/libobjc.so.4" >ours
for header in "$theirs"/*.h; do echo "#include <objc/${header##*/}>"; done >all.m
words_of_headers() { gcc -E -P -dD "$@" all.m | grep -oE '\w+' | sort -u; }

comm -12 <(words_of_headers) <(exports_of "$(gcc -print-file-name=libobjc.so)") >public
(($(wc -l <public) > 100)) || fail "GCC's public interface was not found"
expect_output "" comm -23 public ours
expect_output "" comm -23 public <(words_of_headers -isystem "$prefix/include")

for language in "objective-c -std=gnu89" "objective-c -std=c11 -pedantic" objective-c; do
    # shellcheck disable=SC2086
    gcc -fsyntax-only -Wall -Wextra -Werror -I"$prefix/include" -x $language all.m
done
build /dev/null -fsyntax-only -Wall -Wextra -Werror --no-system-header-prefix=objc/ -x objective-c++ all.m
