#!/bin/sh
# Pictures that earlier versions wrote, the libraries that draw, and SVG and PDF as others render them.
. tests/commands/common
fixtures=$PWD/tests/fixtures
cd "$scratch"

maze=prim:6x4:1 game=prim:6x4:1+keys=1,gems=1
# Renames the keyword of a PNG's metadata, which is then ignored.
without_metadata() {
    LC_ALL=C sed 's/tEXtmazeplay/tEXtMazeplay/' "$1"
}

# check_pictures FOLDER
check_pictures() {
    same "$("$MAZEPLAY" convert "$1/solved.pbm" -f blocks)" "$("$MAZEPLAY" generate $maze -f blocks)"
    same "$("$MAZEPLAY" convert "$1/maze-answer.svg")" "$("$MAZEPLAY" generate $maze)"
    for picture in maze.png maze-answer.png; do
        same "$("$MAZEPLAY" convert "$1/$picture")" "$("$MAZEPLAY" generate $maze)"
        same "$(without_metadata "$1/$picture" | "$MAZEPLAY" convert -)" "$("$MAZEPLAY" generate $maze)"
    done
    rm -rf copy
    cp -R "$1" copy
    for answer in copy/maze-answer.*; do
        ends 0 "removed $answer" generate prim:6x4:2 -o "copy/maze.${answer##*.}"
    done
}

mkdir now
for format in png svg pdf; do "$MAZEPLAY" generate $maze --answers -o now/maze.$format; done
"$MAZEPLAY" generate $maze --solution -o now/solved.pbm
"$MAZEPLAY" generate $game -o now/game.png
for folder in "$fixtures"/pictures-[123] now; do check_pictures "$folder"; done
# Version 1 wrote no games.
for folder in "$fixtures"/pictures-[23] now; do same "$("$MAZEPLAY" convert "$folder/game.png" -f code)" $game; done

# The answer to a game is matched too, although its route runs under and over pieces.
puzzle=prim:12x9:1+keys=1,gems=1,ice=1,bridges=2,portals=1,levers=1,cracks=2
for format in png svg pdf; do
    "$MAZEPLAY" generate $puzzle --answers -o puzzle.$format
    ends 0 "removed puzzle-answer.$format" generate $maze -o puzzle.$format
done

# With no metadata only --crop reads the walls. No piece is taken for a wall or for an end.
for code in $puzzle wilson:70x50:3+keys=2,gems=3 wilson:12x8:2+keys=4,bull=1,levers=1 \
    prim:28x18:1+keys=3,gems=1,ice=1,bridges=2,portals=3,levers=2,cracks=2; do
    "$MAZEPLAY" generate "$code" -o pieces.png
    without_metadata pieces.png >bare.png
    "$MAZEPLAY" convert bare.png --crop 0,0,9999,9999 -f json 2>err | sed 's/.*"kind"//; s/}$//' >walls
    "$MAZEPLAY" convert "$code" -f json | grep -qFf walls || fail "$code was misread"
done

# With no font, only the formats that cannot do without words are refused.
echo '<fontconfig><cachedir>cache</cachedir></fontconfig>' >no-fonts.conf
(
    export FONTCONFIG_FILE="$scratch/no-fonts.conf"
    for format in png pbm svg; do same "$("$MAZEPLAY" generate $maze -o bare.$format 2>&1)" ''; done
    same "$("$MAZEPLAY" convert bare.png)" "$("$MAZEPLAY" generate $maze)"
    ends 2 'no font is installed' generate $maze -o never.pdf
    ends 2 'no font is installed' watch $maze -o never.gif
)

# loaded ARGUMENT...: which of the two libraries the command loads, as glibc tells it.
loaded() {
    LD_DEBUG=files "$MAZEPLAY" "$@" 2>&1 </dev/null | grep -aoE 'file=lib(cairo|pango-1.0)\.' | sort -u | xargs
}
if [ -n "$(loaded generate -o any.pdf)" ]; then
    same "$(loaded --version)$(loaded play $maze --plain)$(loaded generate)" ''
    same "$(loaded generate -o any.svg)" file=libcairo.
fi

if ! command -v rsvg-convert >/dev/null || ! command -v pdftoppm >/dev/null; then
    echo 'Skipped: there is no rsvg-convert or no poppler to render a drawing.'
    exit
fi
# The second maze is drawn in several tiles.
for code in $maze backtracker:140x135:1; do
    "$MAZEPLAY" generate "$code" -o plain.txt
    "$MAZEPLAY" generate "$code" --solution -f svg | rsvg-convert -o svg.png
    "$MAZEPLAY" convert svg.png | cmp - plain.txt
    "$MAZEPLAY" generate "$code" -f pdf | pdftoppm -r 300 -gray -png - >pdf.png
    "$MAZEPLAY" convert pdf.png | cmp - plain.txt
done
