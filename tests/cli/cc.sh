# selkie cc stands in for clang.
# skip: emulated sanitized
. "$TEST_SUPPORT/scenario.sh"

cp "$FIXTURES/modes.m" "naïve modes.m"
selkie cc -Werror "naïve modes.m"
expect_output "arc=1 weak=1" ./a.out
selkie cc -Werror -fno-objc-arc "naïve modes.m" -o manual
expect_output "arc=0 weak=1" ./manual

# Whatever the stage, none of our arguments draws a warning.
selkie cc -Werror -c -MD -MF modes.d "naïve modes.m" -o modes.o
expect_contains modes.d "objc/NSObject.h"
for stage in -E -S -fsyntax-only -MM; do selkie cc -Werror "$stage" "naïve modes.m" >/dev/null; done
echo '#import <objc/runtime.h>' >prefix.h
selkie cc -Werror -x objective-c-header prefix.h -o prefix.pch
echo '-include-pch prefix.pch "naïve modes.m" -o responded' >arguments
selkie cc -Werror @arguments
expect_output "arc=1 weak=1" ./responded
expect_status 0 selkie cc -v
expect_status 0 selkie cc --version
expect_contains stdout "clang version"

# C, C++ and standard input; libm and the C++ library come unasked, as on a Mac.
echo '#include <math.h>
int main(int argc, char **argv) { return ^{ return (int)cbrt(argc * 27); }(); }' | selkie cc -Werror -x c - -o root
expect_status 3 ./root
echo '#import <objc/NSObject.h>
#include <iostream>
int main() { std::cout << [[NSObject new] isKindOfClass:NSObject.class] + 1; }' >mixed.mm
selkie cc -Werror -c mixed.mm
selkie cc -Werror mixed.o -o mixed
expect_output 2 ./mixed
selkie cc -Werror -fsanitize=undefined mixed.mm -o mixed
expect_output 2 ./mixed

expect_status 0 make --file /dev/null CC="selkie cc" modes
expect_output "arc=1 weak=1" ./modes

echo 'int main(void) { return undeclared; }' >broken.m
expect_status 1 selkie cc broken.m
expect_contains stderr "undeclared identifier"
expect_lacks stderr "SELKIE_CLANG"

# refuses TEXT ARGS...
refuses() {
    expect_status 2 selkie cc "${@:2}"
    expect_contains stderr "$1"
}
refuses "cannot read 'absent.m': No such file" absent.m
refuses "it is one of the input files" broken.m -o ./broken.m
refuses "-o needs a value" broken.m -o
refuses "another runtime's ABI" -fobjc-runtime=gnustep-2.0 broken.m
refuses "no runtime for 'riscv64-linux-gnu'" --target=riscv64-linux-gnu broken.m
refuses "no runtime for 'arm64-apple-macos'" -target arm64-apple-macos broken.m
refuses "64-bit" -m32 broken.m

SELKIE_CLANG=no-such-clang expect_status 127 selkie cc modes.o
expect_contains stderr "cannot run 'no-such-clang'"
cat >old-clang <<'END'
#!/bin/sh
[ "$1" = -dumpversion ] && echo 13.0.1
END
chmod +x old-clang
SELKIE_CLANG=./old-clang expect_status 1 selkie cc modes.o
expect_contains stderr "not clang 14 or later"
