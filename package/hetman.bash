# shellcheck shell=bash
# Completion for hetman. Commands, options, questions and facts all come from the program's own help.

# _hetman_listed SED_SCRIPT ARGUMENT...
_hetman_listed() {
    LANGUAGE=en "${COMP_WORDS[0]/#\~/$HOME}" "${@:2}" 2>/dev/null </dev/null | sed -nE "$1"
}

# The words that may follow a command and its operands.
_hetman_operands() {
    local usage
    usage=$(_hetman_listed 2p "$@" --help)
    case $usage in
    *'hetman ask '*)
        if ((${#operands[@]} == 0)); then
            _hetman_listed 's/^([a-z]+\.[a-z_]+) .*/\1/p' ask
        else
            _hetman_listed 's/^  ([a-z_.]+)( = .*| \(.*)?$/\1=/p' ask "${operands[0]}" --help
        fi
        ;;
    *' rules '*) _hetman_listed 's/^([a-z]+)  .*/\1/p' rules ;;
    *\|*FILE...) if ((${#operands[@]} == 0)); then grep -oE '\S+\|\S+' <<<"$usage" | tr '|' ' '; else echo "@EXAMPLES@"; fi ;;
    *SCENARIO*) ((${#operands[@]} > 0)) || echo "@EXAMPLES@" ;;
    esac
}

_hetman() {
    local current=$2 previous=$3 command=() operands=() word words
    local actions='/^Example:/q; /^Options:/q; /^  hetman /d; s/^  ([a-z]+) .*/\1/p'
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word != -* ]] || break
        if ((${#operands[@]} == 0)) && _hetman_listed "$actions" "${command[@]}" --help | grep -qxF -- "$word"; then
            command+=("$word")
        else
            operands+=("$word")
        fi
    done

    if [[ $previous == --lang ]]; then
        words='en pl ru'
    elif [[ $current == = || $previous == = ]] ||
        _hetman_listed 's/^  (-., )?(--[a-z-]+)=.*/\2/p' "${command[@]}" --help | grep -qxF -- "$previous"; then
        return # an option's value, for which the shell offers files
    elif [[ $current == -* ]]; then
        words=$(_hetman_listed 's/^  (-., )?(--[a-z-]+).*/\2/p' "${command[@]}" --help)
    else
        words=$(_hetman_listed "$actions" "${command[@]}" --help)
        if [[ -z $words ]]; then
            words=$(_hetman_operands "${command[@]}")
            # A scenario is an example or a file.
            [[ $words != "@EXAMPLES@" ]] || { compopt -o filenames 2>/dev/null; mapfile -t COMPREPLY < <(compgen -f -- "$current"); }
        fi
    fi
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$words" -- "$current")
    [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace 2>/dev/null
}

complete -o default -F _hetman hetman
