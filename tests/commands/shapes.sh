#!/bin/sh
# Shapes, masks, difficulty and answer files, from the command line.
. tests/commands/common
cd "$scratch"

same "$("$MAZEPLAY" list shapes | cut -d' ' -f1 | xargs)" 'circle ring diamond triangle heart star cross'
same "$("$MAZEPLAY" generate -a prim -s 21x15 --seed 2 --shape HEART --rooms 2 -f code)" prim:21x15:2:shape=heart,rooms=2
"$MAZEPLAY" generate prim:9x9:1:shape=diamond -f json | grep -q '"shaped":true.*"rows":\["####[0-9a-f]####"'
"$MAZEPLAY" generate --text 'Hi there' | "$MAZEPLAY" stats - --json | grep -q '"perfect":true'
same "$(echo '{"width":2,"height":1,"rows":["28"]}' | "$MAZEPLAY" convert - -f csv | xargs)" '1,1,1,1,1 1,0,0,0,1 1,1,1,1,1'
ends 2 'choose from circle' generate --shape blob
ends 2 'too small for a star' generate --shape star -s 3x3
ends 2 'one shape' generate --shape star --text A
ends 2 'would fit' generate --rooms 50 -s 9x9

printf 'P1 3 2 110 011' >mask.pbm
"$MAZEPLAY" generate --mask mask.pbm -s 6x4 --seed 1 -f json | sed 's/.*"rows"://; s/[0-9a-f]/o/g' >rows
same "$(cat rows)" '["oooo##","oooo##","##oooo","##oooo"]}'
# A masked maze has no short code, but its packed code gives the same game.
"$MAZEPLAY" generate --mask mask.pbm --seed 1 --rules gems=2 -o masked.txt
"$MAZEPLAY" convert "$("$MAZEPLAY" generate --mask mask.pbm --seed 1 --rules gems=2 -f code)" | cmp - masked.txt
printf 'P1 2 1 00' >blank.pbm
"$MAZEPLAY" generate prim:40x40:1 -o lines.png
ends 2 'mask is empty' generate --mask blank.pbm -o never.png
ends 2 'too fine for this size' generate --mask lines.png -s 10x10 -o never.png
ends 2 'masked.txt: this is no picture' generate --mask masked.txt -o never.png
ends 2 'No such file' book --mask missing.png -o never.pdf

difficulties() {
    "$MAZEPLAY" generate -s 12x16 --seed 1 --count 10 --difficulty "$1" -f code | tee "$1" |
        "$MAZEPLAY" stats - --json | sed 's/.*"difficulty":\([0-9]*\).*/\1/' | sort -n
}
[ "$(difficulties easy | tail -n 1)" -lt "$(difficulties hard | head -n 1)" ] || fail 'easy is no easier than hard'
same "$(sort -u easy hard | wc -l)" 20
ends 2 'choose from easy, medium, hard' generate --difficulty cruel
"$MAZEPLAY" stats --compare solvers -s 9x9 --braid 50 --json | sed 's/{"solver":"\([a-z-]*\)".*"length":\([0-9.]*\).*/\2 \1/' >lengths
same "$(wc -l <lengths) $(sort -sn lengths | head -n 2 | cut -d' ' -f2 | xargs)" '12 bfs astar'

# With no seed given, each answer still belongs to its puzzle.
"$MAZEPLAY" generate --count 2 --answers --shape ring -o sheet.png
for sheet in sheet-1 sheet-2; do
    same "$("$MAZEPLAY" convert $sheet-answer.png)" "$("$MAZEPLAY" convert $sheet.png)"
    ! cmp -s $sheet.png $sheet-answer.png || fail "$sheet has no answer"
done
"$MAZEPLAY" generate prim:4x3:1 --answers -o one.txt
"$MAZEPLAY" generate prim:4x3:1 --solution | cmp - one-answer.txt
ends 2 'give -o FILE' generate --answers

if command -v xmllint >/dev/null; then
    "$MAZEPLAY" generate prim:1100x1100:1 -o large.svg
    xmllint --noout --stream large.svg
else
    echo 'Skipped: there is no xmllint to open a large SVG.'
fi
same "$(find . -name 'never*' -o -name '.?*')" ''

# Letters that a code cannot hold are drawn in a font, and the maze counts as drawn.
"$MAZEPLAY" generate --text 'Zoë' --seed 1 -f json >"$scratch/name.json"
grep -q '"code":null.*"shaped":true' "$scratch/name.json" || fail 'a name with a dieresis gives no shape'
"$MAZEPLAY" stats "$scratch/name.json" --json | grep -q '"perfect":true' || fail 'its letters are not joined'
# The bars of a Π are joined at the top, and those of a Ш at the bottom.
top_and_bottom() {
    "$MAZEPLAY" generate --text "$1" -f json | sed 's/.*"rows":\["\([^"]*\)".*"\([^"]*\)"\].*/\1\n\2/' |
        sed 's/.*#.*/broken/;/broken/!s/.*/whole/' | xargs
}
same "$(top_and_bottom Π), $(top_and_bottom Ш)" 'whole broken, broken whole'
ends 2 'too small for this text' generate --text 'Zoë' -s 12x5
ends 2 'one shape' generate --text 'Zoë' --shape heart
ends 2 'text in a code cannot contain' generate 'prim:40x20:1:text=Zoë'
