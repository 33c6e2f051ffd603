# Each of the runtime's headers stands alone, and all compile together without a warning in every language.
# shellcheck shell=bash
# skip: sanitized emulated
. "$TEST_SUPPORT/scenario.sh"
include=$SELKIE_PREFIXES/apple/include
check=(build /dev/null -fsyntax-only -Wall -Wextra --no-system-header-prefix=objc/ -Werror)

for header in "$include"/objc/*.h; do
    echo "#include <objc/${header##*/}>" | tee -a all.h >"alone-${header##*/}.m"
done
"${check[@]}" alone-*.m

strictest=(-Wc++98-compat-pedantic -Wno-c++98-compat -Wobjc-interface-ivars)
for language in "c -std=c99" "c++ -std=c++98" "c++ -std=c++20" "objective-c -fno-objc-arc" objective-c++; do
    # shellcheck disable=SC2086
    "${check[@]}" "${strictest[@]}" -x $language all.h
done

cat >old.m <<'END'
#include <objc/objc-runtime.h>
id send(id object, SEL sel, IMP imp, int spare __unused) { return objc_msgSend(imp(object, sel), sel); }
END
"${check[@]}" -DOBJC_OLD_DISPATCH_PROTOTYPES=1 old.m
expect_status 1 "${check[@]}" old.m
