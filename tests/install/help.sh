# The man page and the completion know every command in the table, and their options.
# skip: sanitized emulated
. "$TEST_SUPPORT/scenario.sh"
. "$SELKIE_TREE/share/bash-completion/completions/selkie"

# completions WORD...: prints what Tab offers for the last word.
completions() {
    local COMP_WORDS=(selkie "$@") COMP_CWORD=$#
    _selkie selkie "${*: -1}" || true
    printf '%s\n' "${COMPREPLY[@]}"
}

manual=$SELKIE_TREE/share/man/man1/selkie.1
mapfile -t commands < <(sed -En 's/^ +X\((\w+)\).*/\1/p' "$SELKIE_SOURCE/src/cli/command.h")
((${#commands[@]} >= 2)) || fail "the table of commands was not found"
for command in "${commands[@]}"; do
    grep -qx ".SS $command" "$manual"
    grep -qx "$command" <(completions "$command")
    for option in $(selkie "$command" --help | grep -oE '^  (-., )?--?[[:alpha:]-]+' | tr -d ,); do
        expect_contains "$manual" "${option//-/\\-}"
        grep -qE -e "^$option=?$" <(completions "$command" -)
    done
done

expect_output "-ObjC" completions cc -Ob
expect_output "" completions run tour.m -- --t

if command -v man >/dev/null; then
    expect_status 0 man --warnings --local-file "$manual"
    [[ ! -s stderr ]] || fail "$(<stderr)"
fi
