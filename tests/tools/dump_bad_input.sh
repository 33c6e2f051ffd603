# selkie dump refuses foreign and damaged files by name, and keeps strange names as text.
# skip: emulated thread
. "$TEST_SUPPORT/scenario.sh"

# expect_refusal FILE REASON
expect_refusal() {
    expect_status 2 timeout 20 selkie dump "$1"
    expect_contains stderr "'$1': $2"
    [[ ! -s stdout ]] || fail "$1 was refused after some output"
}

plain() { "$SELKIE_CLANG" -w -fPIC -shared -nostdlib "$@"; }
forge() { plain "$FIXTURES/dump_forged.c" -o forged "$@"; }
repeat() { printf "%$2s" "" | tr " " "$1"; }

# patch_copy OFFSET BYTES: makes `patched` from `sound`.
patch_copy() {
    cp sound patched
    printf '%b' "$2" | dd of=patched bs=1 seek="$1" conv=notrunc status=none
}

build sound -shared -fPIC "$FIXTURES/dump_base.m"

# Usage and output.
expect_status 2 selkie dump
expect_status 2 selkie dump sound sound
expect_status 2 selkie dump --json --dot sound
expect_status 2 selkie dump sound -o
expect_status 2 selkie dump --yaml sound
expect_contains stderr "unknown option '--yaml'"
expect_status 2 selkie dump sound -o absent/out.h
expect_contains stderr "cannot write 'absent/out.h'"
expect_status 2 selkie dump sound -o /dev/full
expect_contains stderr "No space left"
expect_status 2 selkie dump sound -o ./sound
expect_status 0 selkie dump sound
echo kept >out.h
expect_status 2 selkie dump "$FIXTURES/dump_base.m" -o out.h
expect_output kept cat out.h

# Foreign files.
expect_refusal absent "No such file"
mkdir folder
expect_refusal folder "a folder"
mkfifo pipe
expect_refusal pipe "not a regular file"
touch empty
expect_refusal empty "an empty file"
expect_refusal "$FIXTURES/dump_base.m" "not an ELF"
echo 'int answer = 42;' >plain.c
"$SELKIE_CLANG" --target=arm64-apple-macos11 -c plain.c -o mach-o
expect_refusal mach-o "a Mach-O file"
"$SELKIE_CLANG" -c plain.c
expect_refusal plain.o "an object file"
ar rc plain.a plain.o
expect_refusal plain.a "a static archive"
plain plain.c -o plain.so
expect_refusal plain.so "it holds no Objective-C"
plain -fobjc-runtime=gcc "$FIXTURES/dump_base.m" -o gcc.so
expect_refusal gcc.so "compiled for GCC's"
plain -fobjc-runtime=gnustep-2.0 "$FIXTURES/dump_base.m" -o gnustep.so
expect_refusal gnustep.so "compiled for GNUstep's"
plain -fobjc-runtime=macosx-10.15 "$FIXTURES/dump_base.m" -o plug-in.so
llvm-objcopy --strip-sections plug-in.so
expect_refusal plug-in.so "linked without -lobjc"
patch_copy 4 '\x01'
expect_refusal patched "built for a processor other"
patch_copy 18 '\xf3'
expect_refusal patched "built for a processor other"

# Damaged ELF.
for length in 4 63 64 500 5000 -1; do
    head -c $length sound >short
    expect_refusal short truncated
done
llvm-objcopy --strip-sections sound bare
head -c -1 bare >short
expect_refusal short truncated
patch_copy 32 '\x41'
expect_refusal patched "corrupt: its headers are misaligned"
patch_copy 56 '\xff\xff'
expect_refusal patched "corrupt: it has over 256 segments"

# Damaged metadata.
forge
expect_status 0 selkie dump forged
expect_contains stdout "- (void)Forged;"
forge '-DSUPERCLASS=&cls'
expect_refusal forged "corrupt: a class inherits from itself"
forge -DSUPERCLASS=stranger
expect_refusal forged "corrupt: the symbol"
forge -DLISTED=stranger
expect_refusal forged "corrupt: the pointer"
forge -DLISTED=0
expect_refusal forged "corrupt: a null pointer"
forge '-DLISTED=(void *)-8'
expect_refusal forged "corrupt: it has no data at"
forge -DENTRY_SIZE=0
expect_refusal forged "corrupt: the list"
forge -DCLAIMED_METHODS=0xffffffff
expect_refusal forged "corrupt: the list"
forge -DCLASSES=1000 -DMETHODS=1000
expect_refusal forged "corrupt: the list"
forge -DMETHODS=1000 "-DTYPES=\"$(repeat i 50000)\""
expect_refusal forged "corrupt: its names come to"

# A malformed encoding costs only its own types.
for types in "$(repeat ^ 50000)i" '{unclosed=i' '[99999999999999999999i]' ''; do
    forge "-DTYPES=\"$types\""
    expect_status 0 selkie dump forged
    expect_contains stdout "- (UnknownType)Forged;"
done

# Quotes, controls, a good character, then a stray byte, an overlong form, a surrogate and a cut character.
forge '-DNAME="q\"\\&\n\033\302\233é\377\300\200\355\240\200\342\202"'
expect_status 0 selkie dump forged
expect_contains stdout '@interface q"\&\x0a\x1b\xc2\x9bé\xff\xc0\x80\xed\xa0\x80\xe2\x82'
expect_status 0 selkie dump --dot forged
expect_contains stdout '[label="q\"\\&amp;\\x0a\\x1b\\xc2\\x9bé\\xff\\xc0\\x80\\xed\\xa0\\x80\\xe2\\x82", shape'
expect_status 0 selkie dump --json forged
python3 - <<'PYTHON'
import json

name = json.load(open("stdout", encoding="utf-8"))["classes"][0]["name"]
assert name == 'q"\\&\n\x1b\x9b\xe9' + "\ufffd" * 8, ascii(name)
PYTHON
