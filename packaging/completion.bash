# Bash completion for selkie. Commands and options are read from its help; anything else is a file name.
_selkie() {
    local selkie=${1/#\~/$HOME} current=$2 words=
    if ((COMP_CWORD == 1)); then
        words=$("$selkie" --help | sed -n '/^Commands:/,/^$/p' | awk '/^  / { print $1 }')" --help --version"
    elif [[ $current == -* && " ${COMP_WORDS[*]:0:COMP_CWORD} " != *" -- "* ]]; then
        words=$("$selkie" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -En '/^  -/ { s/^ (.*[^ ])  +.*/\1/; p }' |
            grep -oE ' --?[[:alnum:]][[:alnum:]-]*=?')" --help"
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
    [[ ${COMPREPLY[*]} != *= ]] || compopt -o nospace 2>/dev/null
}
complete -o default -F _selkie selkie
