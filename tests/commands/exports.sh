#!/bin/sh
# Maps for Tiled, solids, the rooms and doors in JSON, and the options of pictures.
. tests/commands/common
cd "$scratch"

dungeon='backtracker:16x10:4:braid=30,floors=2,rooms=3+keys=2,gems=2'
ends 2 'tmx is made of squares' generate --grid hex -o never.tmx
ends 2 'tmx cannot hold a route' solve prim:5x5:1 -o never.tmx
ends 2 'stl cannot hold the rules keys=1' generate prim:9x9:1+keys=1 -o never.stl
ends 2 'stl cannot hold stairs' generate --floors 2 -o never.stl
ends 2 'stl takes at most' generate -s 201x200 -o never.stl
ends 2 'ink is for a png or an svg' generate --ink navy -o never.pdf
ends 2 'wall is not for --json' solve prim:5x5:1 --wall 3 --json
ends 2 'no-code is for a picture or a pdf' generate --no-code -o never.txt
ends 2 'no-code is not for --json' solve prim:5x5:1 --no-code --json
ends 2 "'nvy' is not a colour" generate --ink nvy -o never.png
ends 2 'too light' generate --ink white -o never.png
ends 2 'wall must be' generate --wall 0 -o never.png
ends 2 'tile maze' generate -a tiles --wall 3 -o never.png
ends 2 'too wide' generate prim:100000x1:1:floors=32 --cell 500 -o never.svg
same "$(find . -name 'never*' -o -name '*.png' -o -name '.?*')" ''

# JSON
json=$("$MAZEPLAY" generate "$dungeon" -f json)
same "$(echo "$json" | grep -o '"rooms":[^"]*\("at"[^}]*}[^"]*\)*')" \
    '"rooms":[{"at":[9,4,0],"width":5,"height":5},{"at":[1,1,1],"width":3,"height":5},{"at":[0,3,0],"width":6,"height":4}],'
same "$(echo "$json" | grep -o '"needed":[a-z]*' | xargs)" 'needed:false needed:true'
same "$(echo "$json" | "$MAZEPLAY" convert - -f json)" "$json"
"$MAZEPLAY" generate prim:9x9:1:rooms=1 -f json | sed 's/"code":"[^"]*"/"code":null/' >room.json
same "$("$MAZEPLAY" convert room.json -f json)" "$(cat room.json)"
sed 's/"height":[0-9]}/"height":40}/' room.json >bad.json
ends 2 'room is empty, or reaches outside' convert bad.json
for theirs in 3 '["hall"]' '[{"name":"hall"}]'; do
    sed "s/\"rooms\":.*/\"rooms\":$theirs}/" room.json | "$MAZEPLAY" convert - -f json >theirs.json
    same "$(grep -c rooms theirs.json)" 0
done
doors() {
    "$MAZEPLAY" generate -s 30x20 --rooms 5 --braid 20 --rules keys=2 --count 10 -f json "$@"
}
same "$(doors | grep -c '"needed":false')" 0
same "$(doors --seed 1 | sed 's/[^:]*:[^:]*:[^:]*:\([0-9]*\).*/\1/' | xargs)" "$(seq 10 | xargs)"
# In play that holds for the first maze, and for each new one.
yes new | head -n 9 | "$MAZEPLAY" play -s 30x20 --rooms 5 --braid 20 --rules keys=2 --json |
    grep -o 'backtracker:[^"]*+keys=2' | sort -u | "$MAZEPLAY" convert - -f json >played.json
same "$(wc -l <played.json) $(grep -c '"needed":false' played.json)" '10 0'

# Pictures
"$MAZEPLAY" generate prim:10x5:1 --wall 4 --cell 20 --ink '#1a3c8f' -o blue.svg
same "$(grep -o ' width="[0-9]*" height="[0-9]*">' blue.svg)" ' width="316" height="196">'
grep -q 'rgb(10.19[0-9]*%, *23.52[0-9]*%, *56.07[0-9]*%)' blue.svg || fail 'the SVG lacks its ink'
for options in '--ink red' '--ink 3d8bfd --cell 2' '--ink gold --wall 12 --cell 8' '--cell 1'; do
    # shellcheck disable=SC2086 # several words
    "$MAZEPLAY" solve prim:12x8:1:rooms=1 $options -o inked.png
    same "$("$MAZEPLAY" convert inked.png)" "$("$MAZEPLAY" convert prim:12x8:1:rooms=1)"
done
"$MAZEPLAY" convert prim:12x9:1+ice=1 --ink c0e8f8 -o icy.png
same "$("$MAZEPLAY" convert icy.png)" "$("$MAZEPLAY" convert prim:12x9:1+ice=1)"

# With --no-code a picture looks like that of a maze with no code, and a game still keeps its rules.
game=prim:6x5:1+keys=1
for format in png svg pdf; do "$MAZEPLAY" convert $game --no-code -o hidden.$format; done
same "$("$MAZEPLAY" convert hidden.png -f code) $(grep -c '<text' hidden.svg)" "$game 0"
for file in hidden.svg hidden.pdf; do ends 2 'a game cannot be read back' convert $file; done
"$MAZEPLAY" convert prim:6x5:1 | "$MAZEPLAY" solve - -o drawn.png
"$MAZEPLAY" solve prim:6x5:1 --no-code -f png | cmp - drawn.png

# Tiled
mkdir maps
"$MAZEPLAY" generate "$dungeon" -o maps/dungeon.tmx
same "$(find maps -type f | sort | xargs)" 'maps/dungeon.tmx maps/mazeplay-tiles.png'
same "$(sed -n 's/.*<object .* type="\([a-z]*\)" [gx].*/\1/p' maps/dungeon.tmx | sort | uniq -c | xargs)" \
    '2 door 2 gem 1 goal 2 key 3 room 6 stairs 1 start'
same "$(grep -c '<layer ' maps/dungeon.tmx) $(grep -o 'nextobjectid="[0-9]*"' maps/dungeon.tmx)" '2 nextobjectid="18"'
grep -q 'type="room" x="608" y="288" width="288" height="288"' maps/dungeon.tmx || fail 'a room has moved'
grep -q 'type="goal" gid="4" x="994" y="638"' maps/dungeon.tmx || fail 'the goal has moved'
"$MAZEPLAY" generate prim:14x9:2:rooms=2 -f tmx 2>err | sed -n '/^[0-9]/{s/,$//;y/12/01/;p;}' >tiles.csv
grep -q 'needs mazeplay-tiles.png' err || fail 'nothing says that the tileset is missing'
same "$(cat tiles.csv)" "$("$MAZEPLAY" generate prim:14x9:2:rooms=2 -f csv)"
"$MAZEPLAY" generate prim:9x7:1+levers=1 -o maps/gates.tmx
same "$(sed -n 's/.*name="\([a-z]*\) gate".*value="\([a-z]*\)".*/\1 \2/p' maps/gates.tmx | sort -u | xargs)" 'closed false open true'
if command -v tmxrasterizer >/dev/null && command -v pngtopnm >/dev/null; then
    "$MAZEPLAY" generate prim:2x1:1 -o maps/small.tmx
    QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=$scratch tmxrasterizer maps/small.tmx small.png
    # The top left tile must be the tileset's wall, and not Tiled's sign for a missing picture.
    same "$(pngtopnm small.png | pamcut 0 0 32 32 | cksum)" \
        "$(pngtopnm maps/mazeplay-tiles.png | pamcut 32 0 32 32 | cksum)"
else
    echo 'Skipped: there is no tmxrasterizer or netpbm to open a map.'
fi
echo repainted >maps/mazeplay-tiles.png
"$MAZEPLAY" generate --count 2 -o maps/level.tmx
same "$(cat maps/mazeplay-tiles.png)" repainted

if ! command -v admesh >/dev/null; then
    echo 'Skipped: there is no admesh to check a solid.'
    exit
fi
for code in prim:9x7:1:rooms=1 tiles:15x15:1:shape=ring prim:9x7:1:grid=hex prim:9x7:1:grid=triangle prim:7x1:1:grid=polar; do
    "$MAZEPLAY" generate "$code" -o solid.stl
    same "$code $(admesh solid.stl | sed -n 's/^\(Total disc\|Number of parts\|Degen\|Facets rev\|Backw\|Normals\)[^:]*: *\([0-9]*\).*/\2/p' | xargs)" \
        "$code 0 1 0 0 0 0"
done
