# Fully static programs, with and without Foundation.
# skip: sanitized
. "$FIXTURES/harbour.bash"

compile_harbour -fPIE
for linker in bfd gold lld; do
    check_harbour -static "-fuse-ld=$linker" -Wl,--gc-sections "${objects[@]}"
done
expect_status 0 readelf --dynamic harbour
expect_lacks stdout NEEDED
check_harbour -static-pie "${objects[@]}"

build greeting -static "$SELKIE_SOURCE/tests/cli/fixtures/greeting.m"
expect_output "Hello, static world" run ./greeting static world
