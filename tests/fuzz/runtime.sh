# A short, seeded run of libFuzzer over type encodings and property attributes. FUZZ_RUNS makes it longer.
# skip: emulated sanitized
. "$TEST_SUPPORT/scenario.sh"

# The parsers are compiled in, so that they report their coverage.
src=$SELKIE_SOURCE/src
build fuzzer "-fsanitize=fuzzer,address,undefined" -fno-sanitize-recover=all -D_GNU_SOURCE \
    -I"$src" -I"$src/abi/apple" "$FIXTURES/metadata.c" "$src"/model/{encoding,method_types,attributes}.c

mkdir corpus
for seed in 'Vv40@0:8{s=b3b9}16@?<v@?>24r*32' '{n="x"Aj^f"y"@"T""z"[4(u=tD)]}' '{v<(a)\x27}\x27>=![16,16f]b0i3}' \
    'v32@0:816' 'T@"NSString",C,N,V_name' 'T{a=ii},"long name"value,Gget'; do
    printf %b "$seed" >"$(mktemp -p corpus)"
done
./fuzzer corpus -seed=1 -runs="${FUZZ_RUNS:-20000}" -max_len=400 -timeout=20 -verbosity=0 \
    -artifact_prefix="$SELKIE_BUILD/metadata-"
