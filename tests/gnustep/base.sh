# `selkie run --gnustep` gives ARC with the whole of GNUstep Base, once `make gnustep` has built that.
# shellcheck shell=bash
# flavours: gnustep
# skip: sanitized emulated
# labels: slow
. "$TEST_SUPPORT/scenario.sh"
[[ -d $SELKIE_PREFIXES/gnustep-base ]] || skip "run 'make gnustep' first"
export HOME=$PWD

expect_output "name became Selkie of Sule Skerry
name became Gull
dinghy sank
tender: nil
1.5 2 3
NSInvalidArgumentException
Gull sank" selkie run --gnustep "$FIXTURES/full_foundation.m" -framework Foundation -- Gull

# Base finds its own files, and the program has only Selkie's runtime.
cat >bundle.m <<'END'
#import <Foundation/Foundation.h>
int main(void) {
    @autoreleasepool {
        puts([NSBundle bundleForLibrary:@"gnustep-base"].bundlePath.UTF8String);
    }
}
END
selkie cc --gnustep -fno-objc-arc -fobjc-runtime=gnustep-2.0 bundle.m -o bundle
./bundle >found
expect_contains found "/lib/selkie/gnustep-base/"
ldd bundle | grep libobjc | cut -d ' ' -f 3 >runtimes
expect_output "$SELKIE_PREFIXES/gnustep/lib/libobjc.so.4.6" cat runtimes
