#!/bin/sh
# generate, convert, solve and stats on games with rules, one at a time and as a stream.
. tests/commands/common
top=$PWD
cd "$scratch"

maze=wilson:9x5:5:braid=20
game=$maze+keys=2,gems=2
json=$("$MAZEPLAY" generate $game -f json)
echo "$json" | grep -q '"rules":"keys=2,gems=2","par":42,"pieces":\[{"kind":"door","id":0,"at":\[3,2\],"needed":false}'

# Every way to name it, and every format that is read back, gives the same game.
same "$("$MAZEPLAY" convert "$maze gems=2,keys=2" -f json)" "$json"
same "$("$MAZEPLAY" convert $maze keys=2,gems=2 -f json)" "$json"
same "$("$MAZEPLAY" generate -a wilson -s 9x5 --seed 5 --braid 20 --rules keys,gems=2 -f json)" "$json"
printf 'algorithm = wilson\nsize = 9x5\nbraid = 20\nkeys = 2\ngems = 2\n' >level.ini
same "$("$MAZEPLAY" convert level.ini --seed 5 -f json)" "$json"
for format in ascii unicode json png; do
    "$MAZEPLAY" generate $game --solution -f $format -o file
    same "$format $("$MAZEPLAY" convert file -f json)" "$format $json"
done
same "$("$MAZEPLAY" generate $game -f code | "$MAZEPLAY" convert - -f json)" "$json"
"$MAZEPLAY" generate $game -f svg | grep -qF ">$game<"
"$MAZEPLAY" convert "$top/levels/14-lost-property.ini" -f code | grep -q '^growing-tree:14x8:.*+fog,keys=1$'
"$MAZEPLAY" generate prim:3x3:1 >drawing.ini
"$MAZEPLAY" solve drawing.ini --json | grep -q '"length":4,'

# A piece that is moved by hand makes another board, with a code of its own.
echo "$json" | sed 's/"at":\[0,4\]/"at":[1,0]/' >moved.json
packed=$("$MAZEPLAY" convert moved.json -f code)
case $packed in board:*) ;; *) fail "a changed board kept the code $packed" ;; esac
same "$("$MAZEPLAY" generate "$packed" -f json)" "$("$MAZEPLAY" convert moved.json -f json)"
ends 2 'bad code' solve "$(echo "$packed" | sed 's/^\(.\{12\}\)./\1/')"
echo "$json" | sed 's/"at":\[3,0\]/"at":[7,4]/' >shut.json
ends 1 'no route wins under the rules keys=2,gems=2' solve shut.json --json
same "$("$MAZEPLAY" convert prim:4x4:1 --start 1,1 -f code | "$MAZEPLAY" convert - -f json)" \
    "$("$MAZEPLAY" convert prim:4x4:1 --start 1,1 -f json)"

"$MAZEPLAY" solve $game --json | grep -q '"par":42,"solver":"planner".*"length":42,"moves":"[NESW]\{42\}"'
"$MAZEPLAY" solve $maze+fog --solver dfs --json | grep -q '"rules":"fog","par":16,"solver":"dfs"'
"$MAZEPLAY" stats $game | grep -qx 'par        42'
"$MAZEPLAY" solve $maze -f svg >routed.svg
[ "$("$MAZEPLAY" convert $maze -f svg | grep -c '<path')" -lt "$(grep -c '<path' routed.svg)" ] || fail 'no route in the SVG'

# Seeds whose mazes have no room for the pieces are skipped, and none comes twice.
"$MAZEPLAY" generate prim:3x3:1+keys=1,gems=1 --count 12 -f code >codes
same "$(sort -u codes | wc -l)" 12
"$MAZEPLAY" generate -s 4x3 --seed 1 --rules minotaur=fast --count 12 -f code >chases
same "$(sort -u chases | wc -l)" 12
[ "$(tail -n 1 chases | cut -d: -f3)" -gt 12 ] || fail 'no seed was skipped'

ends 2 'has its own rules, keys=2,gems=2' solve $game --rules fog
ends 2 'dfs sees only walls' solve $game --solver dfs
ends 2 "unknown rule 'kees'" solve $maze+kees=2
ends 2 'does not expect' solve $maze other.txt
ends 2 'minotaur needs loops' generate prim:9x9:1+minotaur
ends 2 'drawn maze has none' generate "$packed" --count 2
ends 2 'only names a maze' solve drawn:3x3:0123456789abcdef
ends 2 'already names one' solve level.ini -s 5x5
printf 'P1\n# mazeplay tiles,3,3,1,1,1,0 a,2,1 goal,1,1\n3 3 111 000 111' >keyed.pbm
ends 2 'names no game' solve keyed.pbm
printf 'sise = 3x3\n' >bad.ini
ends 2 "line 1: unknown key 'sise'" solve bad.ini

# Streams: an answer for each line, in order.
"$MAZEPLAY" generate $game --count 3 -f json >lines
answers=$(for seed in 5 6 7; do "$MAZEPLAY" solve wilson:9x5:$seed:braid=20+keys=2,gems=2 --json; done)
same "$("$MAZEPLAY" solve - --json <lines)" "$answers"
same "$("$MAZEPLAY" convert lines -f code | "$MAZEPLAY" solve - --json)" "$answers"
same "$(sed 's/$/\r\n/' lines | iconv -t UTF-16 | "$MAZEPLAY" solve - --json)" "$answers"
same "$("$MAZEPLAY" stats lines --json | grep -c '"par":[0-9]*,"perfect"')" 3
same "$("$MAZEPLAY" convert lines)" "$("$MAZEPLAY" generate $game --count 3)"
ends 2 'a file holds one' convert lines -o one.png
cat lines shut.json >some
ends 1 'in 1 of 4 mazes' solve some --json

for first in 'junk' '{"rows":7}'; do
    status=0
    { echo "$first" && cat lines && printf '\n%s\n%s\n' '{"rows":[' prim:3x3:1; } |
        "$MAZEPLAY" solve - --json >out 2>err || status=$?
    same "$status $(sed 's/^{"error":".*","line":\([0-9]*\)}$/\1/; s/.*"solved":true.*/ok/' out | xargs)" '2 1 ok ok ok 6 ok'
    same "$(cut -d: -f3 err | xargs) $(tail -n 1 err)" 'line 1 line 6 mazeplay: 2 of 6 lines were refused'
done
printf '%s\n' junk prim:3x3:1 prim:3x3:2 | "$MAZEPLAY" solve - --json 2>err | grep -c '"solved":true' | grep -qx 2
echo '{"rows":7}' >lone
ends 2 'lone: no maze' solve lone --json
[ ! -s out ] || fail 'a bad file got an answer'
printf '%s\n' prim:3x3:1 'prim:3x3:2+a\b"' | "$MAZEPLAY" solve - --json 2>err | grep -qF "rule 'a\\\\b\\\"'"

# A program that waits for each answer before it asks again.
mkfifo questions replies
"$MAZEPLAY" solve - --json <questions >replies &
exec 3>questions 4<replies
while read -r line; do
    echo "$line" >&3
    read -r reply <&4
    echo "$reply"
done <lines >out
exec 3>&-
wait $!
same "$(cat out)" "$answers"

# A drawn route skips the cells that it jumps over. scores --export finds a run by the code that was
# played, although the deal added a rule.
printf '[board]\nS~~1..1..G\n' >"$scratch/slide.ini"
"$MAZEPLAY" solve "$scratch/slide.ini" | grep -qxF 'S~~1..1**G' || fail 'the route does not jump'
game=wilson:7x5:1+cracks=1
"$MAZEPLAY" solve $game --json | sed 's/.*"moves":"\([^"]*\)".*/\1/' | fold -w 1 |
    "$MAZEPLAY" play $game --json >/dev/null
"$MAZEPLAY" scores --export $game | grep -q '^rules gems=2,cracks=1$' || fail "no run of $game"
