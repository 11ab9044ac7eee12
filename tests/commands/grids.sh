#!/bin/sh
# Hexagons, triangles and rings, from the command line and in files.
. tests/commands/common
cd "$scratch"

same "$("$MAZEPLAY" list grids | cut -d' ' -f1 | xargs)" 'square hex triangle polar'
same "$("$MAZEPLAY" generate -a wilson --grid polar -s 8x1 --seed 5 -f code)" wilson:8x1:5:grid=polar
same "$("$MAZEPLAY" generate prim:3x3:1:grid=square -f code)" prim:3x3:1
same "$("$MAZEPLAY" generate prim:2x1:1:grid=hex -f json)" \
    '{"code":"prim:2x1:1:grid=hex","kind":"walls","grid":"hex","width":2,"height":1,"start":[0,0],"goals":[[1,0]],"cells":[{"at":[0,0],"centre":[0.57735,0.5],"links":[1]},{"at":[1,0],"centre":[1.443376,1.0],"links":[0]}]}'
"$MAZEPLAY" generate prim:2x1:1:grid=hex -f ascii >drawing
cmp - drawing <<'END'
 ___
/ S \___
\___  G \
    \___/
mazeplay play prim:2x1:1:grid=hex
END
ends 2 'cannot be read back.*prim:2x1:1:grid=hex' solve drawing

without_code() {
    sed 's/"code":"[^"]*",//; s/"code":null,//'
}
for game in wilson:9x6:1:grid=hex+keys=2,gems=2 prim:25x12:2:shape=heart,grid=triangle+portals=1 \
    kruskal:6x1:3:braid=60,grid=polar+minotaur=slow,gems=1; do
    "$MAZEPLAY" generate $game -o game.json
    same "$("$MAZEPLAY" convert game.json -f code)" "$("$MAZEPLAY" generate $game -f code)"
    without_code <game.json >bare.json
    "$MAZEPLAY" convert "$("$MAZEPLAY" convert bare.json -f code)" -f json | without_code | cmp - bare.json
    same "$("$MAZEPLAY" solve bare.json --json | without_code)" "$("$MAZEPLAY" solve $game --json | without_code)"
    for format in svg png pdf; do "$MAZEPLAY" solve $game -o answer.$format; done
    ends 2 "its code is" solve answer.png
    ends 2 'blocks is made of squares' generate $game -f blocks
done

# A picture of a bare maze is solved as any other picture is.
"$MAZEPLAY" generate wilson:6x1:1:grid=polar -o rings.png
"$MAZEPLAY" solve rings.png --json | grep -q '"solved":true'

printf 'P1 3 2 110 011' >mask.pbm
for grid in hex triangle; do
    "$MAZEPLAY" generate --mask mask.pbm --grid $grid -s 18x8 -o masked.json
    grep -q '"shaped":true' masked.json
    "$MAZEPLAY" stats masked.json --json | grep -q '"perfect":true'
done

cells() {
    echo '{"grid":"hex","width":3,"height":1,"cells":['"$1"']}' >cells.json
}
cells '{"at":[0,0],"links":[1]},{"at":[1,0],"links":[]},{"at":[2,0],"links":[]}'
ends 2 'has none back' solve cells.json
cells '{"at":[0,0],"links":[2]},{"at":[1,0],"links":[]},{"at":[2,0],"links":[0]}'
ends 2 'no neighbour' solve cells.json
cells '{"at":[0,0],"links":[7]}'
ends 2 'no cell with this index' solve cells.json
cells '{"at":[0,0],"links":[]},{"at":[0,0],"links":[]}'
ends 2 'listed twice' solve cells.json
cells '{"at":[2,0],"links":[2]},{"at":[0,0],"links":[2]},{"at":[1,0],"links":[0,1]}'
"$MAZEPLAY" solve cells.json --json | grep -q '"length":2,"moves":"39"'

for algorithm in eller sidewinder binary-tree division tiles; do
    ends 2 "$algorithm .*hex grid" generate -a $algorithm --grid hex
done
for rule in ice bridges bull shift first-person; do
    ends 2 "rule $rule needs squares" play --grid triangle --rules $rule --json
done
for option in bias floors rooms; do ends 2 "$option" generate --grid hex --$option 2; done
ends 2 'shape' generate --grid polar --shape star
ends 2 'RINGSx1' generate --grid polar -s 8x8
ends 2 'at most 2000 rings' generate --grid polar -s 2001x1
ends 2 'too large' generate --grid hex -s 5000x5000
ends 2 'choose from square' generate --grid round
ends 2 'editor needs squares' edit prim:5x5:1:grid=hex
ends 2 'hex grid cannot have a bias' stats --compare --grid hex --bias 50 --json
