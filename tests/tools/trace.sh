# selkie trace changes no call of any shape, shows each with its values, and filters and formats them.
# shellcheck shell=bash
# flavours: apple gcc gnustep
# flags: -fno-objc-arc -O2 -pthread
. "$TEST_SUPPORT/scenario.sh"
read -ra emulator <<<"$TEST_EMULATOR"
build calls "$FIXTURES/trace_calls.m"

# Leaves the trace in the file trace, without addresses and without the counting that only some flavours send.
trace() {
    expect_status 0 selkie trace -o raw "$@" -- "${emulator[@]}" ./calls
    sed -E 's/0x[0-9a-f]{6,}/0x/g' raw >trace
}

trace -M '* retain]' -M '* release]'
diff -u "$FIXTURES/trace_calls.txt" trace

trace -m '-[Pier *]' -m '*sum:?' -M '+*'
expect_output $'[1] -[Dock(Pier) depth] on 0x\n[1] = 4\n[1] -[Dock sum:10] on 0x\n[1] = 55' cat trace

trace --lookup -m '-[Dock swapErrno]' -m '+[Root *]'
expect_contains trace '[1] ? +[Dock make] cache: miss
[1] ? +[Dock make] metaclass Dock: no
[1] ? +[Dock make] metaclass Pier: no
[1] ? +[Dock make] metaclass Root: found
[1] +[Dock(Root) make]'
expect_contains trace '[1] ? -[Dock swapErrno] cache: hit'

trace --format chrome --startup --lookup
python3 - raw <<'END'
import collections, json, sys

stacks = collections.defaultdict(list)
calls = {}
for event in json.load(open(sys.argv[1]))["traceEvents"]:
    if event["ph"] == "B":
        stacks[event["tid"]].append(event)
    if event["ph"] == "E":
        start = stacks[event["tid"]].pop()
        assert start["ts"] <= event["ts"]
        calls.setdefault(start["name"], start["args"] | event.get("args", {}))
assert len(stacks) == 2 and not any(stacks.values())
assert calls["-[Dock last]"]["end"] == "= 5"
assert r'text:"a \"b\"\n\x1b"' in calls["-[Dock object:class:selector:text:]"]["call"]
END
