# A test that ends the process is named, the others still run, and the JUnit report has them all.
# skip: emulated
. "$TEST_SUPPORT/scenario.sh"

build mishaps.o -c "$FIXTURES/Mishaps.m"
expect_status 1 selkie test mishaps.o --skip Hanging --junit report.xml
expect_contains stdout $'last words\n<unknown>:0: error: -[Crashing test2Aborts] : crashed: Aborted (SIGABRT)'
expect_contains stdout "-[Crashing test3Exits] : crashed: the process exited with status 0"
expect_contains stdout "-[Crashing test4IsKilled] : crashed: Killed (SIGKILL)"
expect_contains stdout "+[Doomed setUp] : crashed"
expect_contains stdout "+[Untidy tearDown] : crashed"
expect_lacks stdout "it ran"
expect_output 1 grep -c "test1Passes]' passed" <<<"$(tee all <stdout)"
expect_contains all "Executed 5 tests, with 1 test skipped and 4 failures (3 unexpected)"
[[ $(tail -n 1 all) == *"Executed 7 tests, with 1 test skipped and 7 failures (6 unexpected)"* ]]

cat >read.py <<'END'
from xml.etree import ElementTree
root = ElementTree.parse("report.xml").getroot()
print(*(root.get(total) for total in ("tests", "failures", "errors", "skipped")))
for case in root.iter("testcase"):
    print(case.get("classname"), case.get("name"), *(outcome.tag for outcome in case))
print(root.find(".//error").text.split(" - ")[1].split("\n<unknown>")[0])
END
expect_output '9 0 6 1
Crashing test1Passes
Crashing test2Aborts error
Crashing test3Exits error
Crashing test4IsKilled error
Crashing test5Skips skipped
Doomed +[Doomed setUp] error
Doomed testNeverRuns error
Untidy testPasses
Untidy +[Untidy tearDown] error
<"é" & \x01 ]]> \xef\xbf\xbf
second line' env PYTHONIOENCODING=utf-8 python3 read.py

expect_status 1 selkie test mishaps.o --filter Hanging --timeout 1
expect_contains stdout "timed out after 1 second"

echo '#include <stdlib.h>
__attribute__((constructor)) static void early(void) { abort(); }' >early.c
expect_status 1 selkie test mishaps.o early.c
expect_contains stderr "ended before it reached a test"
