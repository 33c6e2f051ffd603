# Classes, categories and +load survive every compiler, linker and kind of link.
# skip: sanitized
. "$FIXTURES/harbour.bash"

try_linkers() {
    compile_harbour -fPIC -ffunction-sections -fdata-sections
    for linker in bfd gold lld; do
        link=("-fuse-ld=$linker" "${objects[@]}")
        check_harbour "${link[@]}"
        check_harbour "${link[@]}" -Wl,--gc-sections,--as-needed -s -lobjc
        check_harbour "${link[@]}" -no-pie
    done
    check_harbour -fuse-ld=lld -Wl,--icf=all "${objects[@]}"
}
for_each_compiler try_linkers

# Position-dependent code copies the runtime's data into the executable.
compile_harbour -fno-pic
check_harbour -no-pie "${objects[@]}"

for linker in bfd gold lld; do
    build merged.o -r "-fuse-ld=$linker" boat.o sailing.o ferry.o
    check_harbour -no-pie -Wl,--gc-sections main.o merged.o
done
