# Debian's own GNUstep tools write the same files and messages on our library as on GCC's.
# shellcheck shell=bash
# flavours: gcc
# skip: sanitized emulated
. "$TEST_SUPPORT/scenario.sh"
[[ -d /usr/include/GNUstep/Foundation ]] || skip "libgnustep-base-dev is not installed"

for tool in unar lsar autogsdoc plparse plser plmerge; do
    path=$(command -v $tool) || skip "$tool is not installed"
    expect_status 0 selkie exec ldd "$path"
    expect_contains stdout "libobjc.so.4 => $(realpath "$SELKIE_PREFIXES")/gcc/lib/libobjc.so.4"
done

"$SELKIE_SOURCE/bench/gnustep_tools.py" --tree "$SELKIE_TREE" --rounds 1
