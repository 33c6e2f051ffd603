# selkie dump shows the same declarations however a file was linked and stripped, and they compile.
# skip: thread
. "$TEST_SUPPORT/scenario.sh"

expect_sample() {
    expect_status 0 selkie dump "$1"
    tail -n +2 stdout | diff -u "$FIXTURES/dump_sample.txt" - || fail "$1 was dumped wrongly"
}

expect_sample_however_stripped() {
    expect_sample "$1"
    llvm-objcopy --strip-sections "$1" "$1-bare"
    expect_sample "$1-bare"
}

build libbase.so -shared -fPIC "$FIXTURES/dump_base.m"
build sample.o -c -fPIC "$FIXTURES/dump_sample.m"
for linker in bfd gold lld; do
    build "library-$linker" -fuse-ld=$linker -shared sample.o -s
    build "pie-$linker" -fuse-ld=$linker -pie sample.o libbase.so -Wl,--gc-sections
    build "fixed-$linker" -fuse-ld=$linker -no-pie sample.o libbase.so
    for kind in library pie fixed; do expect_sample_however_stripped "$kind-$linker"; done
done
build packed -fuse-ld=lld -shared sample.o -Wl,--pack-dyn-relocs=relr,-Bsymbolic
llvm-readelf --dynamic packed >dynamic
expect_contains dynamic "(RELR)"
expect_sample_however_stripped packed

# Code that is not position-independent makes the loader copy an imported class into the executable.
cat >copy.c <<'SOURCE'
extern void *harbour __asm__("OBJC_CLASS_$_Harbour");
void *harbour_metaclass(void) { return harbour; }
SOURCE
build copied -fno-pic -no-pie copy.c sample.o libbase.so
llvm-readelf --relocs copied >relocations
grep -q '_COPY .*OBJC_CLASS_._Harbour' relocations
expect_sample copied

# Either processor's files on any machine; these are plug-ins, linked without -lobjc.
apple=("$SELKIE_CLANG" -fobjc-runtime=macosx-10.15 -fobjc-arc -fblocks -fsigned-char -ffreestanding)
for processor in x86_64 aarch64; do
    "${apple[@]}" --target=$processor-linux-gnu -fuse-ld=lld -nostdlib -shared -fPIC -s \
        "$FIXTURES/dump_sample.m" -o "plug in é"
    expect_sample "plug in é"
    expect_contains stdout "// plug in é (${processor/_/-})"
done

expect_output "" selkie dump pie-lld -o sample.h
expect_output "$(<sample.h)" selkie dump pie-lld -o -
"${apple[@]}" -Werror -fsyntax-only -x objective-c -include "$FIXTURES/dump_base.h" sample.h

selkie dump --json pie-bfd >sample.json
python3 - <<'PYTHON'
import json

dump = json.load(open("sample.json", encoding="utf-8"))
assert dump["file"] == "pie-bfd"
assert [(c["name"], c["superclass"], c["superclass_imported"]) for c in dump["classes"]] == [
    ("Boat", "Harbour", True), ("Ferry", "Boat", False), ("Buoy", None, False)]
assert [(c["class"], c["name"], c["class_imported"], c["protocols"]) for c in dump["categories"]] == [
    ("Harbour", "Tides", True, ["Sailing"]), ("Boat", "Paint", False, [])]
boat = dump["classes"][0]
assert boat["instance_size"] == 80
assert boat["ivars"][2] == {
    "name": "_flag", "encoding": '@"Flag"', "offset": 24, "size": 8, "declaration": "Flag *_flag;"}
assert boat["properties"][3] == {
    "name": "cargo", "attributes": "T@,D", "class": False, "optional": False,
    "declaration": "@property (assign) id cargo;"}
assert dump["protocols"][1]["methods"][-1] == {
    "selector": "fleetSize", "encoding": "q16@0:8", "class": True, "optional": True,
    "declaration": "+ (long)fleetSize;"}
PYTHON

expect_status 0 selkie dump --dot pie-gold
expect_contains stdout '"class Harbour" [label="Harbour", shape=box, style=dashed];'
expect_contains stdout '"class Ferry" -> "class Boat";'
expect_contains stdout '"class Ferry" -> "metaclass Ferry" [style=dotted'
expect_contains stdout '"metaclass Ferry" -> "metaclass Boat";'
expect_contains stdout '"metaclass Ferry" -> "metaclass Thing" [style=dotted'
expect_contains stdout '"metaclass Buoy" -> "metaclass Buoy" [style=dotted'
expect_contains stdout '"metaclass Buoy" -> "class Buoy"'

# A program that uses the runtime but declares nothing.
echo 'int main(void) { return 0; }' >empty.m
build empty empty.m
expect_status 0 selkie dump empty
expect_contains stdout "It defines no class"

# A weak import is named in a library. An executable's linker may drop the name.
cat >weak.m <<'SOURCE'
__attribute__((objc_root_class, weak_import)) @interface Later @end
@implementation Later (Extras)
- (void)extra {}
@end
SOURCE
build weak.so -shared -fPIC weak.m
expect_status 0 selkie dump weak.so
expect_contains stdout "@interface Later (Extras)"
build weak -fuse-ld=lld -no-pie weak.m empty.m
expect_status 0 selkie dump weak
grep -Eq '^@interface (Later|MissingWeakClass) \(Extras\)' stdout

# The name of a C++ template has commas, as a property's list of attributes does.
cat >template.mm <<'SOURCE'
template <class A, class B> struct Pair { A first; B second; };
struct N {};
__attribute__((objc_root_class)) @interface Holder
@property (readonly) Pair<int, N> pair;
@end
@implementation Holder
@end
SOURCE
build template.so -shared -fPIC template.mm
expect_status 0 selkie dump template.so
expect_contains stdout "@property (readonly) struct Pair<int, N> pair; // in _pair"
