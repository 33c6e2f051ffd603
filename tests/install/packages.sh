# tools/install-packages installs exactly what is missing, and says so. apt and dpkg are mocked.
# skip: sanitized emulated
. "$TEST_SUPPORT/scenario.sh"
unset SELKIE_INSTALL_PACKAGES

mkdir bin tools packaging
cp "$SELKIE_SOURCE/tools/install-packages" tools
printf '%s\n' 'build: present absent' 'test: present' 'cross: present:arm64' >packaging/packages.txt
for program in bash env sed tr sort; do ln -s "$(command -v "$program")" bin; done

# mock NAME SCRIPT
mock() {
    printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
}
install() { : >log && PATH=$PWD/bin tools/install-packages "$@"; }

expect_status 0 install build
expect_contains stderr "equivalents of these Debian packages: absent present"

mock sudo 'exec "$@"'
mock dpkg 'echo "dpkg $*" >>log; echo amd64'
mock dpkg-query 'echo installed present:amd64; echo config-files absent:amd64'
mock apt-get 'echo "apt-get $*" >>log'

expect_status 0 install test
expect_lacks log apt-get

expect_status 0 install build cross
expect_contains stderr "Installing the missing packages: absent present:arm64"
expect_contains log "dpkg --add-architecture arm64"
grep -q '^apt-get install .*[a-z] absent present:arm64$' log

SELKIE_INSTALL_PACKAGES=no expect_status 0 install build
expect_lacks log apt-get

mock apt-get 'exit 100'
expect_status 100 install build
expect_contains stderr "Could not install: absent"
