# Classes and categories wait for the images that they depend on; a plug-in stays loaded, and may reload a class.
# shellcheck shell=bash
# flavours: gnustep
. "$TEST_SUPPORT/scenario.sh"
family=$FIXTURES/loading

build libearly.so -shared -fPIC "$family/early.m"
build main -rdynamic "$family/main.m" "$PWD/libearly.so"
build plugin.so -shared -fPIC -Wl,-Bsymbolic "$family/plugin.m"

start=$'Parent\nChild is 24 bytes\nParent (Early)\nloaded Parent\nloaded Grandchild'
expect_output "$start"$'\nold old' run ./main ./plugin.so
expect_contains stderr "class Parent is implemented in both ./main and ./plugin.so"
expect_output "$start"$'\nnew new' run ./main ./plugin.so developer
[[ ! -s stderr ]] || fail "reloading complained: $(<stderr)"
