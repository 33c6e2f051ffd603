# valgrind reports a program's own mistakes, and nothing else.
# skip: emulated sanitized
# labels: slow
# timeout: 300
. "$TEST_SUPPORT/scenario.sh"
command -v valgrind >/dev/null || skip "valgrind is not installed"
. "$FIXTURES/checkers.bash"

memcheck() {
    valgrind --leak-check=full --error-exitcode=9 --fair-sched=yes "$@"
}

build_subjects
expect_output "" memcheck ./correct

expect_status 9 memcheck ./mistakes message_dead_object
expect_contains stderr "Invalid read of size 8"
expect_contains stderr "free'd"

expect_status 9 memcheck ./mistakes "${leaks[@]}"
grep -qE "definitely lost: [0-9,]+ bytes in ${#leaks[@]} blocks" stderr || fail "$(<stderr)"
