# selkie run passes arguments, input, statuses and signals through, and leaves nothing behind.
. "$TEST_SUPPORT/scenario.sh"

mkdir temporary
export TMPDIR=$PWD/temporary
selkie_run=(selkie run ${TEST_EMULATOR:+--target=aarch64-linux-gnu})

expect_status 3 "${selkie_run[@]}" "$FIXTURES/modes.m" -- "two words" --help --
expect_contains stdout "arc=1 weak=1 [two words] [--help] [--]"

cat >echo.c <<'END'
#define _GNU_SOURCE
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>
int main(int argc, char **argv) {
    printf("%s %c\n", program_invocation_short_name, getchar());
    fflush(stdout);
    if (argc == 2) raise(SIGUSR1);
    if (argc == 3) sleep(100);
}
END
expect_output "echo x" "${selkie_run[@]}" echo.c <<<x
expect_output "program x" "${selkie_run[@]}" -x c - < <(sed "s/getchar()/120/" echo.c)
expect_status 138 "${selkie_run[@]}" echo.c -- die <<<x
expect_contains stderr "User defined signal 1"

mkfifo output
"${selkie_run[@]}" echo.c -- wait long <<<x >output &
read -r <output
kill -TERM $!
expect_status 143 wait $!

echo 'not C' >broken.c
expect_status 1 "${selkie_run[@]}" broken.c
expect_status 2 selkie run absent
expect_contains stderr "cannot read 'absent'"
expect_status 2 selkie run -c echo.c
expect_status 2 selkie run echo.c argument
expect_contains stderr "arguments go after --"
expect_status 2 selkie run temporary
expect_contains stderr "a folder, not a file"

# The command's own message goes to a pipe whose reader has gone.
exec 3> >(true)
wait $!
"${selkie_run[@]}" echo.c -- die <<<x >/dev/null 2>&3 || [[ $? == 138 ]]

expect_output "" ls -A temporary
