# A short, seeded run of libFuzzer over selkie dump's reader and formats. FUZZ_RUNS makes it longer.
# skip: emulated sanitized
. "$TEST_SUPPORT/scenario.sh"

src=$SELKIE_SOURCE/src
"$SELKIE_CLANG" -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -D_GNU_SOURCE \
    -I"$src" -I"$src/abi/apple" -I"$SELKIE_SOURCE/include" -o fuzzer \
    "$FIXTURES/dump.c" "$src"/cli/dump/*.c "$src/base/quote.c" "$src/model/encoding.c" -lelf

# One seed is found through its descriptor, the other through its section headers.
mkdir corpus
sample=("$SELKIE_SOURCE/tests/tools/fixtures/dump_sample.m" -shared -fPIC -fuse-ld=lld -nostdlib -s)
build corpus/linked "${sample[@]}"
"$SELKIE_CLANG" --target=aarch64-linux-gnu -fobjc-runtime=macosx-10.15 -fobjc-arc -fblocks -ffreestanding \
    "${sample[@]}" -Wl,--pack-dyn-relocs=relr,-Bsymbolic -o corpus/plug-in

./fuzzer corpus -seed=1 -runs="${FUZZ_RUNS:-1000}" -timeout=20 -malloc_limit_mb=64 -verbosity=0 \
    -artifact_prefix="$SELKIE_BUILD/dump-"
