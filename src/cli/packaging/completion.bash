# shellcheck shell=bash
# Commands, options and most names are read from mazeplay's own output, so they stay up to date.
_mazeplay() {
    local program=$1 current=$2 previous=$3 words=''
    case $previous in
    -a | --algorithm) words=$("$program" list algorithms | cut -d' ' -f1) ;;
    -f | --format) words=$("$program" list formats | cut -d' ' -f1) ;;
    --solver) words=$("$program" list solvers | cut -d' ' -f1) ;;
    --shape) words=$("$program" list shapes | cut -d' ' -f1) ;;
    --grid) words=$("$program" list grids | cut -d' ' -f1) ;;
    --difficulty) words='easy medium hard' ;;
    --paper) words='a4 letter a5 6x9' ;;
    --style) words='classic children adults' ;;
    --per-page) words='1 2 4 6' ;;
    --ends) words='corners far' ;;
    --view) words='first top' ;;
    --graphics) words='auto text sixel kitty' ;;
    --rules) words=$("$program" list rules | cut -d' ' -f1) ;;
    list) words='algorithms solvers shapes grids formats rules levels themes' ;;
    *)
        if [[ $current == -* ]]; then
            words=$("$program" "${COMP_WORDS[@]:1:COMP_CWORD>1}" --help 2>/dev/null | grep '^  *-' | grep -o -e '--[a-z-]*')
        elif ((COMP_CWORD == 1)); then
            words=$("$program" --help | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p')
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _mazeplay mazeplay
