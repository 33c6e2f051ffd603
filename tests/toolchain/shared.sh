# Classes and categories in shared libraries, from every linker, with their dependencies loading first.
# skip: sanitized
. "$FIXTURES/harbour.bash"

compile_harbour -fPIC -fvisibility=hidden
for linker in bfd gold lld; do
    link=("-fuse-ld=$linker" "-Wl,--gc-sections" -L. "-Wl,-rpath,$PWD")
    build libboat.so -shared "${link[@]}" boat.o
    build libsailing.so -shared "${link[@]}" -s sailing.o ferry.o -lboat
    check_harbour main.o -L. "-Wl,-rpath,$PWD" -lsailing -lboat
done
