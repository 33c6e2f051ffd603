# A short, seeded run of libFuzzer over method signatures and key paths. FUZZ_RUNS makes it longer.
# skip: emulated sanitized
# labels: slow
# timeout: 600
. "$TEST_SUPPORT/scenario.sh"

# The fuzzer needs a Foundation that reports its coverage.
flags=(-O0 -g -fno-objc-arc -fobjc-weak -D_GNU_SOURCE -I"$SELKIE_SOURCE/src" -I"$TEST_SUPPORT"
    "-fsanitize=fuzzer,address,undefined" -fno-sanitize-recover=all)
build shared.o -c "${flags[@]}" "$SELKIE_SOURCE/src/model/value_contents.c"
count=0
while IFS= read -rd '' source; do
    build "$((++count)).o" -c "${flags[@]}" "$source"
done < <(find "$SELKIE_SOURCE/src/foundation" -name '*.[cm]' \( ! -path '*/arch/*' -o -path "*/arch/$(uname -m)/*" \) -print0)

mkdir signatures-corpus key_paths-corpus
for seed in 'v@:' '{a=[2d]}@:(u=qD)jf^{b}t' 'Vv40@0:8{s=b3b9}16@?<v@?>24r*32' 'D@:{e=}{n="x"f"y"@"T"}[4c]'; do
    printf %s "$seed" >"$(mktemp -p signatures-corpus)"
done
for seed in next.up.size list.@sum.size set.@distinctUnionOfObjects.up map.a.range list.@count loose.self; do
    printf '\377%s' "$seed" >"$(mktemp -p key_paths-corpus)"
done

for subject in signatures key_paths; do
    build "$subject" "${flags[@]}" "$FIXTURES/$subject.m" ./*.o -lffi -lutf8proc -lpcre2-8 -lpcre2-16 -ldw
    "./$subject" "$subject-corpus" -seed=1 -runs="${FUZZ_RUNS:-5000}" -max_len=300 -timeout=20 -verbosity=0 \
        -artifact_prefix="$SELKIE_BUILD/$subject-"
done
