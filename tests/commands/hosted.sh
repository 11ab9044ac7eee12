#!/bin/sh
# An SSH visitor gets the commands and options of the allow-list, and no others.
. tests/commands/common
mkdir "$scratch/data" "$scratch/work"
cd "$scratch/work"
"$MAZEPLAY" generate prim:3x3:1 -o maze.txt

# refused CAUSE COMMAND
refused() {
    export SSH_ORIGINAL_COMMAND="$2"
    (ends 2 "$1" host --data ../data </dev/null) || fail "that was for '$2'"
}
# plays COMMAND: prints the game's first output.
plays() {
    SSH_ORIGINAL_COMMAND=$1 "$MAZEPLAY" host --data ../data </dev/null
}

# Each option that any local command has, with each hosted command. --NAME=VALUE is used for those
# that take a value, so that the parser accepts them and only the allow-list can refuse.
for command in '' $(commands); do "$MAZEPLAY" ${command:+"$command"} --help; done |
    sed -n 's/^  ....--\([a-z-]*\) [A-Z].*/\1=maze.txt/p; s/^  ....--\([a-z-]*\)  .*/\1/p' | sort -u >../options
[ "$(wc -l <../options)" -gt 50 ]
while IFS='|' read -r command allowed; do
    while read -r option; do
        case " $allowed " in *" ${option%=*} "*) continue ;; esac
        refused '\(knows only\| takes \)' "$command --$option"
    done <../options
done <<END
|view graphics plain json
daily|view graphics plain json puzzle date calendar
puzzle|view graphics plain json date calendar
campaign|view graphics plain json
resume|view graphics plain json
scores|view graphics plain date
play prim:3x3:1|view graphics plain json
edit|view graphics
rename ann|view graphics plain
link|view graphics plain
keys|view graphics plain
unlink 1|view graphics plain
race den|view graphics plain json bots cup
spectate den|view graphics plain json
descent|view graphics plain json seed grade daily
END

# An option is refused however it is spelt, and wherever it stands.
for command in 'campaign --levels .' 'campaign --levels=.' '--levels . campaign' 'edit -o x.ini' 'edit -ox.ini' \
    'edit --outp x.ini' 'play --mask maze.txt prim:3x3:1' 'play prim:3x3:1 --gh maze.txt' 'daily -h'; do
    refused 'knows only' "$command"
done
for command in 'daily x' 'daily -- x'; do refused 'takes no other word' "$command"; done
refused 'the command is: boards 12' 'play 12'
for command in $(commands); do
    case $command in help | play | campaign | daily | descent | resume | race | edit | scores | watch) ;; *) refused 'knows only' "$command" ;; esac
done
for command in 'play maze.txt' 'play -- maze.txt' 'edit maze.txt' 'race den maze.txt' 'play -- prim:3x3:1 -o x'; do
    refused 'bad code' "$command"
done
refused 'A name has only' 'spectate -- ../x'
refused 'choose one of --plain and --json' 'plain daily --json'
refused 'brings its own seed' 'descent --daily --seed 1'
refused 'choose from top, first' 'daily --view=side'
refused 'knows only' "$(yes a | head -n 8192 | xargs)"
same "$(find . ../data -type f)" ./maze.txt

# An option means what it does at home, wherever it stands.
for options in '--seed 5 --grade 2' '--grade=2 --seed=5' '--see 5 --grad 2'; do
    # shellcheck disable=SC2086 # several words
    at_home=$(HOME=$scratch/$options "$MAZEPLAY" descent $options --json </dev/null)
    for command in "json descent $options" "descent $options --json" "--json $options descent"; do
        same "$(plays "$command" | sed 's/"notice":"Playing as[^"]*",//; s/,"notice":"Playing as[^"]*"//')" "$at_home"
    done
done
same "$(plays ' play  --view first prim:5x5:1  keys=1 --plain')" "$(plays 'plain play prim:5x5:1+keys=1')"
plays '--puzzle daily --json' | grep -q '"title":"Puzzle ' || fail 'no daily puzzle'

# help has a line for each command, which fits 80 columns, and says truly which need a terminal.
plays help >../help
same "$(awk 'length > 80' ../help)" ''
same "$(grep -c '^  [a-z]' ../help)" 22
# shellcheck disable=SC2013 # single words
for command in $(sed -n '1,/^These only print/s/^  \([a-z][a-z]*\) .*/\1/p' ../help); do
    case $command in play) command='play prim:3x3:1' ;; watch) command='watch ann' ;; esac
    refused 'connect with ssh -t' "$command"
done
# shellcheck disable=SC2013 # single words
for command in $(sed -n '/^These only print/,$s/^  \([a-z][a-z]*\) .*/\1/p' ../help); do
    ! plays "$command" 2>&1 | grep -e 'needs a terminal' -e 'no command .[a-z]' || fail "help is wrong about $command"
done

unset SSH_ORIGINAL_COMMAND SSH_CONNECTION
ends 2 'see mazeplay host --help' host --data ../data </dev/null
SSH_CONNECTION='192.0.2.7 50000 127.0.0.1 22' ends 2 'connect with ssh -t' host --data ../data </dev/null
