#!/bin/sh
# Each shell's completion offers commands, options and names.
. tests/commands/common
PATH=$(dirname "$MAZEPLAY"):$PATH

# offers SHELL LINE: what completing the last word of the line gives.
# shellcheck disable=SC2016 # these are the other shell's variables
offers() {
    case $1 in
    bash)
        bash -c '. src/cli/packaging/completion.bash; read -ra COMP_WORDS <<<"$0"; COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _mazeplay mazeplay "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; printf "%s\n" "${COMPREPLY[@]}"' "$2"
        ;;
    zsh)
        zsh -fc 'words=(${=1}); CURRENT=$#words; PREFIX=$words[-1]; _describe() { print -l -- ${(P)2} }
            complete() { . src/cli/packaging/completion.zsh }; complete' zsh "$2"
        ;;
    fish) fish --no-config -c 'source src/cli/packaging/completion.fish; complete -C $argv[1]' "$2" ;;
    esac
}

for shell in bash zsh fish; do
    if ! command -v $shell >/dev/null; then
        echo "Skipped: there is no $shell to complete in."
        continue
    fi
    for pair in 'mazeplay gen=generate' 'mazeplay solve --sol=--solver' 'mazeplay play -a wi=wilson' 'mazeplay list th=themes' \
        'mazeplay watch -a or=origin-shift' 'mazeplay race --cu=--cup' 'mazeplay serve --li=--listen' \
        'mazeplay book --shape he=heart' 'mazeplay book --paper le=letter' 'mazeplay solve --cr=--crop' \
        'mazeplay play --grid he=hex' 'mazeplay list gr=grids'; do
        offers $shell "${pair%=*}" | grep -q -e "^${pair#*=}" || fail "$shell does not complete '${pair%=*}'"
    done
    for command in $(commands); do
        offers $shell "mazeplay ${command%?}" | grep -q "^$command" || fail "$shell does not know $command"
    done
done
