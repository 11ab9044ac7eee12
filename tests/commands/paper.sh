#!/bin/sh
# PDF books, single PDF pages and GIFs.
. tests/commands/common
top=$PWD
cd "$scratch"

ends 2 'give -o book.pdf' book
ends 2 'book writes a .pdf' book -o never.png
# Unicode will never assign this character.
ends 2 'no installed font has .*(U+FDD0)' book --title "$(printf 'A\357\267\220')" -o never.pdf
ends 2 'control character U+000A' book --title "$(printf 'A\nB')" -o never.pdf
ends 2 'not UTF-8' book --title "$(printf 'A\377')" -o never.pdf
ends 2 'title is too long' book --title "$(printf '%0300d' 0)" -o never.pdf
ends 2 'choose from 1, 2, 4, 6' book --per-page 3 -o never.pdf
ends 2 'choose from a4, letter' book --paper a5 -o never.pdf
ends 2 'fog needs a screen' book --rules fog -o never.pdf
ends 2 'too fine to print' book -s 200x200 --per-page 6 --count 1 -o never.pdf
ends 2 'too fine to print' generate prim:100000x2:1 -f pdf
same "$(wc -c <out)" 0
ends 2 'watch writes a .gif' watch -o never.png
ends 2 'give -o film.gif' watch --seconds 5
ends 2 'seconds must be' watch --seconds 0 -o never.gif
ends 2 'No such file' replay missing.replay -o never.gif
same "$(find . -name 'never*' -o -name '.?*')" ''

"$MAZEPLAY" watch prim:4x3:1 -o made.gif
"$MAZEPLAY" watch prim:4x3:1 --solver bfs -o solved.gif
"$MAZEPLAY" watch prim:4x3:1 --solver bfs,dfs -o raced.gif
"$MAZEPLAY" generate prim:4x3:1 | "$MAZEPLAY" watch - -o drawn.gif
"$MAZEPLAY" replay "$top/tests/fixtures/version-1.replay" -o run.gif
same "$(for gif in *.gif; do head -c 6 "$gif" && echo; done | uniq -c | xargs)" '5 GIF89a'
same "$(cksum ./*.gif | cut -d' ' -f1 | sort -u | wc -l)" 5

if ! command -v pdftotext >/dev/null; then
    echo 'Skipped: there is no poppler to read a PDF back.'
    exit
fi
about() {
    pdfinfo "$1" | sed -n "s/^$2: *//p"
}
# words FILE FIRST-PAGE LAST-PAGE
words() {
    pdftotext -raw -f "$2" -l "$3" "$1" - | tr '\f' '\n'
}
codes() {
    words "$@" | grep -o '[a-z-]*:[0-9]*x[^ ]*'
}

"$MAZEPLAY" book -o usual.pdf
same "$(about usual.pdf Pages), $(about usual.pdf 'Page size')" '24, 595.276 x 841.89 pts (A4)'
same "$(words usual.pdf 1 20 | grep -o 'Maze [0-9]*' | cut -d' ' -f2 | xargs)" "$(seq 20 | xargs)"
same "$(words usual.pdf 1 20 | grep -c Name)" 20
same "$(codes usual.pdf 21 24)" "$(codes usual.pdf 1 20)"
same "$(codes usual.pdf 1 20 | sort -u | wc -l) $(codes usual.pdf 1 20 | grep -o 'shape=[a-z]*' | sort -u | wc -l)" '20 7'
same "$(codes usual.pdf 1 20 | grep -o 'grid=.*' | sort -u | xargs)" 'grid=hex grid=polar grid=triangle'
codes usual.pdf 1 20 | "$MAZEPLAY" stats - --json | sed 's/.*"difficulty":\([0-9]*\).*/\1/' >difficulties
sort -nc difficulties
same "$(words usual.pdf 1 20 | sed -n 's/.*Difficulty //p')" "$(cat difficulties)"
same "$(pdfimages -list usual.pdf | wc -l)" 2 # only the two heading lines: there are no images
same "$(pdffonts usual.pdf | grep -c ' yes yes yes ') $(TZ=UTC about usual.pdf CreationDate)" \
    '3 Thu Jan  1 00:00:00 1970 UTC'
if command -v qpdf >/dev/null; then qpdf --check usual.pdf >/dev/null; fi
# Counts the routes on a page, each of which is a run of paths. Among square mazes, only a route
# has round line ends.
routes() {
    pdftocairo -svg -f "$2" -l "$2" "$1" - | sed 's/.*stroke-linecap[:="]*round.*/route/' | uniq | grep -cx route || true
}
"$MAZEPLAY" book --grid square -o square.pdf
same "$(routes square.pdf 1) $(routes square.pdf 20) $(routes square.pdf 21) $(routes square.pdf 24)" '0 0 6 2'

"$MAZEPLAY" book --rules ice,portals --count 6 --seed 1 --no-answers -o puzzles.pdf
words puzzles.pdf 1 6 | sed -n 's/.*Grade \([0-5]\), par \([0-9]*\).*/\1 \2/p' >grades
same "$(wc -l <grades) $(words puzzles.pdf 1 6 | grep -c Difficulty)" '6 0'
sort -c -k1,1n -k2,2n grades

"$MAZEPLAY" generate prim:12x9:1+keys=1,gems=1,ice=1,bridges=2,portals=1,levers=1,cracks=2 -o all.pdf
for line in 'a key' 'a door' 'every gem' ice: 'a bridge' 'a portal' 'a lever' 'a closed gate' 'an open gate' 'a crack'; do
    words all.pdf 1 1 | grep -q "$line" || fail "the legend lacks '$line'"
done

title="Zoë’s (1st) \\book [€5] %s Ж"
"$MAZEPLAY" book --title "$title" --count 7 --per-page 4 --paper letter --no-answers --seed 1 \
    --rules keys=1,gems=2,bridges=1 -o small.pdf
same "$(about small.pdf Pages), $(about small.pdf 'Page size'), $(about small.pdf Title)" "2, 612 x 792 pts (letter), $title"
same "$(words small.pdf 1 2 | grep -cF -e "$title")" 2
for line in 'a key opens' 'gather every gem' 'a bridge:'; do same "$(words small.pdf 1 2 | grep -c "$line")" 7; done

# The outer half inch must be blank, which is 10 pixels at 20 dots to the inch.
pdftoppm -r 20 -gray small.pdf page
for page in page-*.pgm; do
    tail -c $((170 * 220)) "$page" | od -An -v -tu1 -w170 | awk '
        { for (i = 1; i <= NF; i++) if ($i < 250) { inked++; if (NR <= 10 || NR > 210 || i <= 10 || i > 160) outside++ } }
        END { exit !(inked > 3000 && !outside) }' || fail "$page is blank, or has ink in its margins"
done

"$MAZEPLAY" generate prim:9x9:1 --answers -o page.pdf
same "$(about page.pdf Pages) $(codes page-answer.pdf 1 1)" '1 prim:9x9:1'
[ "$(wc -c <page-answer.pdf)" -gt "$(wc -c <page.pdf)" ] || fail 'the answer has no route'
