# Files load in any order, a plug-in's category replaces a method that is in use, and dlclose leaves it there.
# shellcheck shell=bash
# flavours: gcc
. "$TEST_SUPPORT/scenario.sh"

for file in main parent child category; do build $file.o -c -w "$FIXTURES/loading/$file.m"; done
build plugin.so -w -shared -fPIC "$FIXTURES/loading/plugin.m"

for order in "parent.o child.o category.o" "category.o child.o parent.o" "child.o category.o parent.o -no-pie"; do
    # shellcheck disable=SC2086
    build program -rdynamic main.o $order
    expect_output "Parent loads
Child loads under Parent
Child(Early) loads
plain
Parent(Plugin) loads
told of a category of Parent
replaced" run ./program
done
