# Fails each allocation in turn, from launch to exit. The program must either finish with right results, or
# end with one message that names the cause.
# skip: emulated sanitized
# labels: slow
. "$TEST_SUPPORT/scenario.sh"

flags=(-fno-objc-arc -fobjc-weak -I"$SELKIE_SOURCE/tests/runtime" "$FIXTURES/failing_malloc.c")
build runtime "${flags[@]}" "$FIXTURES/hungry_runtime.m"
build foundation "${flags[@]}" "$FIXTURES/hungry_foundation.m"

fail_each_allocation() {
    local number=0 endings=0 status lines
    while ((++number)); do
        status=0
        { FAILING_ALLOCATION=$number "$1" >stdout 2>stderr; } 2>/dev/null || status=$?
        [[ $(<stdout) != "none failed" ]] || break
        mapfile -t lines <stderr
        if [[ $status == 134 && ${#lines[@]} == 1 && ${lines[0]} =~ [Oo]"ut of memory"|"attempt to allocate" ]]; then
            ((++endings))
        elif [[ $status != 0 || ${#lines[@]} != 0 ]]; then
            fail "$1 exited with $status when allocation $number failed:"$'\n'"$(<stderr)"
        fi
    done
    ((status == 0 && endings > 50)) || fail "$1 exited with $status, after $endings endings"
    echo "$1: $((number - 1)) allocations, of which $endings were fatal"
}

fail_each_allocation ./runtime
fail_each_allocation ./foundation
