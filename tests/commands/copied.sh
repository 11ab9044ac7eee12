#!/bin/sh
# Files that have lost a part on their way, and tables with a route in them.
# shellcheck source=tests/commands/common
. tests/commands/common
cd "$scratch"

steps() {
    "$MAZEPLAY" solve "$@" --json | sed 's/.*"length":\([0-9]*\).*/\1/'
}

for rules in gems=1 keys=2 ice=2 portals=2 levers=1 cracks=2 bull bridges=1; do
    for maze in wilson:8x6:1:braid=30/ascii wilson:8x6:2/unicode tiles:13x11:1/blocks; do
        code=${maze%/*}+$rules
        "$MAZEPLAY" generate "$code" -f "${maze#*/}" | sed '$d' >with_par
        same "$code $(steps with_par)" "$code $(steps "$code")"
        sed '$d' with_par >bare
        ends 2 "may be a piece .* add the line 'mazeplay play'" solve bare
        echo 'mazeplay play' >>bare
        same "$code $(steps bare)" "$code $(steps "$code")"
    done
done

# Labels that no game has are only labels, and a trail of ~ is a route.
"$MAZEPLAY" generate wilson:4x3:1+gems=1 | head -n 7 >gem
for label in 1 K T; do
    tr '$' $label <gem >labelled
    same "$(steps labelled)" 5
done
sed 's/ \$ /$  /' gem >labelled
same "$(steps labelled)" 5
for format in ascii blocks; do
    "$MAZEPLAY" generate wilson:8x6:1 -f $format --solution >solved
    tr '*' '~' <solved >trail
    same "$(steps trail)" "$(steps solved)"
done

for code in wilson:8x6:1 tiles:13x11:1 prim:9x9:1:ends=far; do
    "$MAZEPLAY" generate $code -f csv --solution >route.csv
    "$MAZEPLAY" generate $code -f blocks >blocks.txt
    same "$(steps route.csv 2>err)" "$(steps blocks.txt)"
    same "$code $(grep -c 'which end is the start' err)" "$code $(echo $code | grep -c far)"
done
printf '1,1,1,1,1\n1,0,2,2,1\n1,1,1,1,1\n' >route.csv
same "$(steps route.csv --start 3,1 2>err)" 1
printf '1,1,1,1,1\n1,2,0,2,1\n1,0,2,0,1\n1,1,1,1,1\n' >scattered.csv
ends 2 "'2' does not belong" solve scattered.csv

# A PNG whose metadata was dropped. The keyword is changed, so its chunk fails its check and is skipped.
without_metadata() {
    "$MAZEPLAY" generate "$@" -f png | LC_ALL=C sed 's/tEXtmazeplay/tEXtmazeplaz/' >bare.png
}
for rules in gems=1 keys=1 ice=1 portals=1 levers=1 cracks=1 bridges=1 bull minotaur; do
    without_metadata wilson:8x6:1:braid=30+$rules
    ends 2 'lost the metadata that places its pieces' solve bare.png --json
done
same "$(steps bare.png --crop 0,0,9999,9999)" "$(steps wilson:8x6:1:braid=30)"
without_metadata wilson:8x6:1 --solution
same "$(steps bare.png)" "$(steps wilson:8x6:1)"

# A bad line of a stream is named by its number, counting blank lines.
{ "$MAZEPLAY" generate prim:3x3:1 -f json && printf '\nnonsense\n'; } >stream
"$MAZEPLAY" solve stream --json >out 2>err && fail "a bad line was accepted"
same "$(sed -n 's/.*"line"://p' out)" '3}'
