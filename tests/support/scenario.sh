# shellcheck shell=bash
# The vocabulary of scenarios, which begin with:  . "$TEST_SUPPORT/scenario.sh"
#
# A scenario runs in an empty folder with `selkie` on its PATH, and fails at its first failing command.
# $FIXTURES is its area's fixtures folder, $SELKIE_SOURCE the checkout, $SELKIE_TREE the folder with bin/
# and lib/, $SELKIE_PREFIXES that of the flavours under test, and $TEST_FLAVOUR the flavour.
set -Eeuo pipefail
trap 'echo "${BASH_SOURCE[0]}:$LINENO: status $? from: $BASH_COMMAND" >&2' ERR

fail() {
    echo "${BASH_SOURCE[-1]}:${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

skip() {
    echo "skipped: $*"
    exit 77
}

# build OUTPUT ARGS...: compiles for the flavour, processor and sanitizers under test.
build() {
    eval "$TEST_COMPILER" '"${@:2}" -o "$1"'
}

# run PROGRAM ARGS...: runs what `build` made, under the emulator if there is one.
run() {
    $TEST_EMULATOR "$@"
}

# expect_status STATUS COMMAND...: leaves the command's output in the files stdout and stderr.
expect_status() {
    local status=0
    "${@:2}" >stdout 2>stderr || status=$?
    [[ $status == "$1" ]] || fail "'${*:2}' exited with $status, not $1:"$'\n'"$(cat stdout stderr)"
}

# expect_output TEXT COMMAND...: the command succeeds and prints exactly TEXT, final newlines aside.
expect_output() {
    expect_status 0 "${@:2}"
    [[ $(<stdout) == "$1" ]] || fail "'${*:2}' printed otherwise:"$'\n'"$(diff <(echo "$1") stdout)"
}

# expect_contains FILE TEXT
expect_contains() {
    [[ $(<"$1") == *"$2"* ]] || fail "$1 lacks '$2':"$'\n'"$(<"$1")"
}

# expect_lacks FILE TEXT
expect_lacks() {
    [[ -f $1 && $(<"$1") != *"$2"* ]] || fail "$1 contains '$2':"$'\n'"$(<"$1")"
}
