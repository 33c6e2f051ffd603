# A short, seeded run of libFuzzer over formats, patterns and Unicode. FUZZ_RUNS makes it longer.
# skip: emulated sanitized
. "$TEST_SUPPORT/scenario.sh"

# The parsers are compiled afresh, with coverage; the rest of Foundation comes from the build's objects.
parsers='/(buffer|conversion|encoding|engine|folding|format|search|specifier|syntax|utf8)\.m$'
inputs=("$SELKIE_SOURCE/src/model/value_contents.c")
while IFS= read -r source; do
    object=$SELKIE_BUILD/src/foundation/CMakeFiles/foundation_objects.dir/$source.o
    if [[ $source =~ ^(text|regex)$parsers ]]; then
        inputs+=("$SELKIE_SOURCE/src/foundation/$source")
    elif [[ -f $object ]]; then
        inputs+=("$object")
    fi
done < <(find "$SELKIE_SOURCE/src/foundation" -type f -printf '%P\n')
build fuzzer -fno-objc-arc -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -D_GNU_SOURCE \
    -I"$SELKIE_SOURCE/src" "$FIXTURES/text.m" "${inputs[@]}" "$SELKIE_PREFIXES/apple/lib/libFoundation.a"

mkdir corpus
printf '%s' '0%@ %-08.3lld %#x %.2f %Le %5s %S %C %%' >corpus/plain
printf '%s' "1%2\$@ %3\$*1\$.*1\$f" >corpus/positional
printf '%s' 'D^[\w-.&&[^a]]+(?<n>\u00e9|\Q[\E)$ #' >corpus/pattern
printf '%s' 'qßé ́ ̣ 한ＡΣ😀' >corpus/unicode

./fuzzer corpus -seed=1 -runs="${FUZZ_RUNS:-5000}" -max_len=128 -timeout=20 -malloc_limit_mb=64 -verbosity=0 \
    -artifact_prefix="$SELKIE_BUILD/text-"
