#!/bin/sh
# The commands on scans, on pictures with no grid, and on pictures whose ends have to be guessed.
. tests/commands/common
cd "$scratch"

for name in askew.jpg clean.png marked.gif marked.bmp askew.webp marked.webp hexagons.png \
    oddly-marked.png pebbles.jpg; do
    "$(dirname "$MAZEPLAY")/tests/commands/draw" $name 20 >out
    mv out $name
done
for name in askew.jpg clean.png marked.gif marked.bmp askew.webp marked.webp; do
    same "$name $("$MAZEPLAY" convert $name 2>&1)" "$name $("$MAZEPLAY" generate prim:7x5:1)"
done
ends 2 'no maze' solve pebbles.jpg
ends 0 'oddly-marked.png: .*from 0,0 to 6,4; --start' solve oddly-marked.png --json
grep -q '"solved":true' out
"$MAZEPLAY" solve oddly-marked.png --start 1,1 --goal 2,2 >out 2>err
same "$(cat err)" ''

# The width, the height and the colour type of a PNG.
header() {
    od -An -tu1 -j16 -N10 "$1" | awk '{ print $3 * 256 + $4 "x" $7 * 256 + $8, $10 }'
}

# solve draws its route on the picture, unless mazeplay drew that. convert always redraws.
"$MAZEPLAY" convert clean.png --solution -o anew.png
"$MAZEPLAY" solve clean.png -o over.png
"$MAZEPLAY" convert clean.png -o own.png
"$MAZEPLAY" solve own.png -o own-answer.png
"$MAZEPLAY" solve own.png --overlay -o own-over.png
cmp own-answer.png anew.png
if cmp -s own-over.png anew.png; then fail '--overlay was ignored'; fi
"$MAZEPLAY" solve hexagons.png -o hexagons-answer.png
"$MAZEPLAY" solve askew.jpg -o askew-answer.png
"$MAZEPLAY" convert askew.jpg -o askew-anew.png
same "$(header over.png)" "$(header clean.png)"
same "$(header hexagons-answer.png)" "$(header hexagons.png)"
same "$(header askew-anew.png)" "$(header anew.png)"
[ "$(header anew.png)" != "$(header clean.png)" ] || fail 'convert drew an overlay'
[ "$(header askew-answer.png)" != "$(header anew.png)" ] || fail 'a scan got no overlay'
ends 2 'on that floor is outside' solve clean.png --start 40,40,1
ends 2 'overlay writes a PNG' solve clean.png --overlay
ends 2 'needs a maze in a picture' solve prim:4x4:1 --overlay -o none.png
[ ! -e none.png ]

# With no grid the answer is in pixels, and the game is in tiles.
"$MAZEPLAY" solve hexagons.png --json >out
grep -q "^{\"kind\":\"pixels\",\"width\":$(header hexagons.png | sed 's/x/,"height":/; s/ .*//'),.*\"solved\":true" out
ends 2 '0,0px is outside the maze' solve hexagons.png --start 0,0
"$MAZEPLAY" convert hexagons.png -f json -o tiles.json
moves=$("$MAZEPLAY" solve tiles.json --json | sed 's/.*"moves":"\([NESW]*\)".*/\1/')
echo "$moves" | fold -w 1 | tr NESW nesw | "$MAZEPLAY" play hexagons.png --json >out
grep -q '"won"' out || fail "the route did not win: $(tail -n 1 out)"

for size in 100000x3 3x100000; do
    "$MAZEPLAY" generate prim:$size:1 -f blocks -o long.txt
    "$MAZEPLAY" convert long.txt -f blocks | cmp - long.txt
done
