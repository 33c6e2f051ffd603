#!/bin/bash
# Usage: run-test.sh TEST COMPILER...
# Runs one test (see discover.cmake) in an empty temporary folder. COMPILER builds its programs.
set -euo pipefail
test=$1
shift

export TEST_SUPPORT=$SELKIE_SOURCE/tests/support FIXTURES=${test%/*}/fixtures
export TEST_COMPILER=${*@Q} PATH=$SELKIE_TREE/bin:$PATH
export UBSAN_OPTIONS=${UBSAN_OPTIONS:-print_stacktrace=1} TSAN_OPTIONS=${TSAN_OPTIONS:-halt_on_error=1}
ulimit -c 0

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

if [[ $test == *.sh ]]; then
    bash "$test"
    exit
fi

# shellcheck source=tests/support/scenario.sh
. "$TEST_SUPPORT/scenario.sh"
if [[ -d $test ]]; then
    mapfile -t sources < <(find "$test" -maxdepth 1 -regex '.*\.\(c\|m\|mm\)' | LC_ALL=C sort)
    expected=$test/expected.txt
    [[ ! -f $test/leaks.txt ]] || export LSAN_OPTIONS="suppressions='$test/leaks.txt'"
else
    sources=("$test")
    expected=${test%/*}/expected/$(basename "${test%.*}").txt
fi

build program "${sources[@]}"
if [[ -f $expected ]]; then
    run ./program | diff -u "$expected" -
else
    run ./program
fi
