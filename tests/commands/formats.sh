#!/bin/sh
# A format that cannot hold the whole game is refused, and a start or a goal is never guessed.
. tests/commands/common
top=$PWD
cd "$scratch"

ends 2 'csv cannot hold the rules keys=1' generate prim:9x9:1+keys=1 -f csv
ends 2 'csv cannot hold the rules fog' convert prim:9x9:1+fog -f csv
ends 2 'csv cannot hold stairs' generate prim:4x4:1:floors=2 -f csv
ends 2 'csv cannot hold this start and goal' convert prim:4x4:1 --start 1,1 -f csv
ends 2 'csv cannot hold this start and goal' generate prim:9x9:1:ends=far --answers -o never.csv
ends 2 'with --start 4,0 --goal 4,8$' convert prim:9x9:1:shape=diamond --start 4,4 -f csv
"$MAZEPLAY" convert prim:9x9:1:shape=diamond --start 4,0 --goal 4,8 -f csv >out
ends 2 'cannot hold the rules minotaur' generate prim:9x9:1:braid=50+minotaur -f blocks
for format in blocks pbm; do ends 2 'cannot hold the rules ice' generate prim:7x7:1+ice -f $format; done
for format in code checksum; do ends 2 'cannot hold a route' solve prim:4x4:1 -f $format; done
"$MAZEPLAY" generate prim:7x7:1+keys=1 -f pbm | "$MAZEPLAY" convert - -f json | grep -q '"kind":"door"'

room='{"width":2,"height":2,"rows":["6c","39"]}'
same "$(echo "$room" | "$MAZEPLAY" convert - -f csv | sed -n 3p)" 1,0,0,0,1
same "$(echo "$room" | "$MAZEPLAY" convert - -f blocks | sed -n 3p)" '#   #'
same "$(echo "$room" | "$MAZEPLAY" convert - -f pbm | "$MAZEPLAY" convert - -f blocks | sed -n 3p)" '#   #'

"$MAZEPLAY" convert prim:4x4:1 --start 1,1 -f json | grep -q '^{"code":null,'
"$MAZEPLAY" convert prim:4x4:1 --goal 1,1 -f checksum | grep -q '^- '
if "$MAZEPLAY" stats prim:4x4:1 --goal 1,1 | grep -q prim; then fail 'stats names another game'; fi

printf '%s\n' '+--+  +--+' '|        |' '+  +--+  +' '|     |  |' '+--+--+--+' >one.txt
printf '%s\n' '+--+  +--+' '          ' '+  +--+  +' '|     |  |' '+--+--+--+' >three.txt
printf '%s\n' '### ###' '#     #' '# ### #' '#   # #' '#######' >tiles.txt
for command in solve stats convert 'play --json'; do
    # shellcheck disable=SC2086 # one has an option
    ends 2 'unclear: its outer wall has 1 opening, at 1,0; give --start X,Y and --goal' $command one.txt </dev/null
done
ends 2 'has 1 opening, at 3,0;' solve tiles.txt
ends 2 'has 3 openings, at 1,0 and 2,0 and 0,0; give --start' solve three.txt
ends 2 'the goal is unclear.*give --goal X,Y$' solve three.txt --start 1,1
ends 2 'the goal is unclear' solve one.txt --start 1,0
"$MAZEPLAY" solve one.txt --start 1,1 --json | grep -q '"start":\[1,1\],"goal":\[1,0\]'
"$MAZEPLAY" solve three.txt --start 0,0 --goal 2,1 --json | grep -q '"length":3,'
"$MAZEPLAY" edit three.txt 2>&1 | grep -q 'edit needs a terminal' || fail 'the editor refuses it'

# Metadata that lacks the start or the goal is refused.
for items in '' ' door,1,0' ' start,1,1' ' goal,5,3' ' start,1,1 goal,5,3 goa,3,3'; do
    printf 'P1\n# mazeplay tiles,7,5,1,1,1,0%s\n7 5 1011111 1000001 1110101 1000101 1111101' "$items" >cut.pbm
    ends 2 'note of its start and goal is damaged' solve cut.pbm
done

# A board that is too hard for the search has no par, but can be exported and played.
cracks=$top/tests/fixtures/beyond-the-search.ini
"$MAZEPLAY" convert "$cracks" | grep -q '^Par unknown'
code=$("$MAZEPLAY" convert "$cracks" -f code)
"$MAZEPLAY" convert "$code" -f json | grep -q '"par":null'
"$MAZEPLAY" convert "$code" -o page.pdf
ends 1 'the search gave up' solve "$code" --json
grep -q '"reason":"gave up"' out
sed -n 's/^; wins: //p' "$cracks" | fold -w 1 | "$MAZEPLAY" play "$code" --json | tail -n 1 >out
grep -q '"outcome":"won"' out
"$MAZEPLAY" scores --json | grep -q '"stars":1,"steps":[0-9]*,"par":null,'
"$MAZEPLAY" scores --export "$code" >run.replay
"$MAZEPLAY" replay run.replay -o run.gif
