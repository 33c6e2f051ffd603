# Drives gdb: the script loads with the library, shows objects and ivars, and steps into methods.
# shellcheck shell=bash
# skip: sanitized emulated
# timeout: 300
. "$TEST_SUPPORT/scenario.sh"
command -v gdb >/dev/null || skip "gdb is not installed"
gdb=(gdb -nx -iex "set debuginfod enabled off" -iex "set debug-file-directory $PWD")
"${gdb[@]}" -batch -ex run true 2>&1 | grep -q 'exited normally' || skip "this machine lets no process be traced"
build program -O0 -fobjc-arc "$FIXTURES/debugged.m"
export LC_ALL=C.UTF-8
trusted=$SELKIE_TREE/share/gdb/auto-load

line_of() { grep -n "// $1\$" "$FIXTURES/debugged.m" | cut -d: -f1; }

# debug COMMENT COMMAND...: runs to the line with that comment, and leaves what the commands print in `said`,
# without addresses and folders.
debug() {
    local command commands=()
    for command in "tbreak debugged.m:$(line_of "$1")" run 'echo ---\n' "${@:2}"; do commands+=(-ex "$command"); done
    "${gdb[@]}" -batch -iex "set auto-load safe-path $trusted" "${commands[@]}" ./program >output 2>&1 || true
    sed -E '1,/^---$/d; s/0x[0-9a-f]{6,}/ADDRESS/g; s/ at .*debugged.m:[0-9]+$//; s/^[0-9]+\t *//' output >said
}

expect_said() { diff - said || fail "gdb said:"$'\n'"$(<output)"; }

show_objects() {
    debug sending 'p vessel' 'p *vessel' 'p number' 'p vessel->_tender->_crew + 1' 'print/x (*vessel)._crew' \
        'p ((Vessel *)agent->_client)->_crew' 'set var vessel->_crew = 9' "output \$ivar(vessel, \"_crew\")" 'echo \n' \
        'p vessel->isa' 'p absent' 'po vessel' 'po vessel->_name' 'po number' 'po nothing' 'po 16'
    expect_said <<'END'
$1 = ADDRESS <Ferry>
$2 = Ferry = {_crew = 7, _isMoored = 1, _trim = -3, _tender = ADDRESS <Vessel>, _name = ADDRESS <__NSCFConstantString>, _fare = 0}
$3 = ADDRESS <__NSCFNumber>
$4 = 3
$5 = 0x7
$6 = 2
9
$7 = ADDRESS <class Ferry>
No symbol "absent" in current context.
the ferry Skíðblaðnir
Skíðblaðnir
42
nil
0x10 is not an object.
END
}

step_through() {
    debug making step
    expect_said <<'END'
-[Vessel init] (self=ADDRESS <Ferry>, _cmd=@selector(init))
_crew = 7;
END
    # A cache miss, super, and a cache hit.
    debug sending step step 'p _fare' 'p self->_crew + knots' step step step
    expect_said <<'END'
-[Ferry sail:] (self=ADDRESS <Ferry>, _cmd=@selector(sail:), knots=5)
_fare = 2.5;
return [super sail:knots];
$1 = 2.5
$2 = 12
-[Vessel sail:] (self=ADDRESS <Ferry>, _cmd=@selector(sail:), knots=5)
return knots + _crew;
main ()
[vessel sail:6];
-[Ferry sail:] (self=ADDRESS <Ferry>, _cmd=@selector(sail:), knots=6)
_fare = 2.5;
END
    # Over nil and Foundation, and into a method that returns through memory.
    debug 'to nil' step step step
    expect_said <<'END'
[list count];
[(Ferry *)vessel unload];
-[Ferry unload] (self=ADDRESS <Ferry>, _cmd=@selector(unload))
return (Cargo){{1}};
END
    debug forwarded step step step
    expect_said <<'END'
-[Vessel sail:] (self=ADDRESS <Vessel>, _cmd=@selector(sail:), knots=8)
return knots + _crew;
main ()
[clerk sail:9];
-[Clerk forwardInvocation:] (self=ADDRESS <Clerk>, _cmd=@selector(forwardInvocation:), call=ADDRESS <NSInvocation>)
call.target = nil;
END
}

show_objects
step_through

# A command that is typed returns before the program stops, unlike one in a script.
printf '%s\n' "break $(line_of sending)" run step 'p knots' >typed
"${gdb[@]}" -iex "set auto-load safe-path $trusted" ./program <typed >output 2>&1
expect_contains output '(gdb) -[Ferry sail:] (self='
expect_contains output ' = 5'

# The same from a copy of the tree whose libraries are stripped, as a package's are.
mkdir -p moved/lib/selkie/apple
cp -a "$SELKIE_TREE/share" moved
cp -a "$SELKIE_TREE/lib/selkie/apple/lib" moved/lib/selkie/apple
strip moved/lib/selkie/apple/lib/lib*-selkie.so.[0-9]
trusted=$PWD/moved/share/gdb/auto-load
export LD_LIBRARY_PATH=$PWD/moved/lib/selkie/apple/lib
debug sending 'info auto-load python-scripts'
expect_contains said "Yes     $LD_LIBRARY_PATH/"
show_objects
step_through
