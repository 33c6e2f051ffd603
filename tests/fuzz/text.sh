# A short, seeded run of libFuzzer over formats, patterns and Unicode. FUZZ_RUNS makes it longer.
# skip: emulated sanitized
. "$TEST_SUPPORT/scenario.sh"

# The parsers are compiled afresh with coverage, and take the place of the archive's copies.
src=$SELKIE_SOURCE/src
lib=$SELKIE_PREFIXES/apple/lib
build fuzzer -fno-objc-arc -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -D_GNU_SOURCE -I"$src" \
    "$FIXTURES/text.m" "$src"/foundation/text/{buffer,conversion,encoding,folding,format,search,specifier}.m \
    "$src"/foundation/regex/{engine,syntax}.m -Wl,--allow-multiple-definition \
    -Wl,--whole-archive "$lib/libFoundation-selkie.a" -Wl,--no-whole-archive "$lib/libFoundation.a"

mkdir corpus
printf '%s' '0%@ %-08.3lld %#x %.2f %Le %5s %S %C %%' >corpus/plain
printf '%s' "1%2\$@ %3\$*1\$.*1\$f" >corpus/positional
printf '%s' 'D^[\w-.&&[^a]]+(?<n>\u00e9|\Q[\E)$ #' >corpus/pattern
printf '%s' 'qßé ́ ̣ 한ＡΣ😀' >corpus/unicode

./fuzzer corpus -seed=1 -runs="${FUZZ_RUNS:-5000}" -max_len=128 -timeout=20 -malloc_limit_mb=64 -verbosity=0 \
    -artifact_prefix="$SELKIE_BUILD/text-"
