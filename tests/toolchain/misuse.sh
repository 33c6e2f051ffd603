# An image that was linked without the runtime, or compiled for another ABI, is named along with the fix.
# skip: sanitized emulated
. "$FIXTURES/harbour.bash"

compile_harbour -fPIC
here=(-L. "-Wl,-rpath,$PWD")

# dies_naming FILE FIX ARGS...: links the program, which must stop with a message that has both.
dies_naming() {
    build harbour "${@:3}"
    expect_status 134 ./harbour
    expect_contains stderr "$1"
    expect_contains stderr "$2"
}

"$SELKIE_CLANG" -shared boat.o -o libunlinked.so
dies_naming libunlinked.so -lobjc main.o sailing.o ferry.o "${here[@]}" -lunlinked

# This library has no class, only a selector.
echo '#import <objc/NSObject.h>
int ask(id object) { return [object hash] != 0; }' >sender.m
echo '#import <objc/NSObject.h>
int ask(id object);
int main(void) { return ask([NSObject new]); }' >caller.m
build sender.o -c -fPIC sender.m
"$SELKIE_CLANG" -shared sender.o -o libsender.so
dies_naming libsender.so -lobjc caller.m "${here[@]}" -lsender

echo '__attribute__((objc_root_class)) @interface Stranger @end
@implementation Stranger @end' >stranger.m
"$SELKIE_CLANG" -shared -fPIC -fobjc-runtime=gcc stranger.m -o libgcc-abi.so
dies_naming libgcc-abi.so "gcc flavour" "${objects[@]}" "${here[@]}" -lgcc-abi
"$SELKIE_CLANG" -shared -fPIC -fobjc-runtime=gnustep-2.0 stranger.m -o libgnustep-abi.so
dies_naming libgnustep-abi.so "gnustep flavour" "${objects[@]}" "${here[@]}" -lgnustep-abi

# A linker that discards the class lists must fail, not make a program without classes.
expect_status 1 build harbour -fuse-ld=bfd -Wl,--gc-sections,-z,start-stop-gc "${objects[@]}"
expect_contains stderr __start_objc_classlist
