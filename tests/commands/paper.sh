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
ends 2 'choose from a4, letter, a5, 6x9' book --paper a3 -o never.pdf
ends 2 'choose from classic, children, adults' book --style kids -o never.pdf
ends 2 'author cannot be printed' book --author "$(printf '\357\267\220')" -o never.pdf
ends 2 'text cannot be drawn: .*(U+FDD0)' generate --text "$(printf 'A\357\267\220')"
printf '[level]\nname = A\357\267\220\nsize = 4x4\n' >unprintable.ini
ends 2 'unprintable.ini: its name cannot be printed: .*(U+FDD0)' book unprintable.ini -o never.pdf
ends 2 'prim:5x5:1+fog: the rule fog needs a screen' book prim:4x4:1 prim:5x5:1+fog -o never.pdf
ends 2 'minotaur needs a screen' book --rules minotaur -o never.pdf
ends 2 'count is 1, but 2 games were named' book prim:4x4:1 prim:4x4:2 --count 1 -o never.pdf
ends 2 'count must be' book --designed --count 999 -o never.pdf
ends 2 'designed brings its own' book --designed -s 9x9 -o never.pdf
printf '+-+-+\n|S|G|\n+-+-+\n' >shut.txt
ends 2 'shut.txt: no route' book shut.txt -o never.pdf
ends 2 'too fine to print in a book' book prim:5000x5000:1 -o never.pdf
ends 2 'fog needs a screen' book --rules fog -o never.pdf
ends 2 'too fine to print' book -s 200x200 --per-page 6 --count 1 -o never.pdf
ends 2 'too fine to print' generate prim:100000x2:1 -f pdf
same "$(wc -c <out)" 0
ends 2 'watch writes a .gif' watch -o never.png
ends 2 'give -o FILE.gif' watch --seconds 5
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

# Prints the words under each maze's stars, with the first of them as the number of stars.
ratings() {
    words "$1" 1 999 | grep -oE '(Very easy|Easy|Medium|Hard|Very hard)(, [0-9]+ moves)?$' |
        sed 's/Very easy/1/;s/Easy/2/;s/Medium/3/;s/Hard/4/;s/Very hard/5/;s/,//;s/ moves//'
}

# has FILE FIRST-PAGE LAST-PAGE PATTERN...: prints how many lines match each pattern.
has() {
    words "$1" "$2" "$3" >words.txt
    shift 3
    for pattern; do grep -c -e "$pattern" words.txt || true; done | xargs
}

"$MAZEPLAY" book --seed 1 -o usual.pdf
same "$(about usual.pdf Pages), $(about usual.pdf 'Page size')" '26, 595.276 x 841.89 pts (A4)'
same "$(words usual.pdf 1 1 | xargs)" 'Mazes 20 mazes, with answers'
same "$(has usual.pdf 2 2 'How to play' 'Find the way' 'Other shapes' Keys Ice Floors)" '1 1 1 0 0 0'
same "$(words usual.pdf 3 22 | grep -o 'Maze [0-9]*' | cut -d' ' -f2 | xargs)" "$(seq 20 | xargs)"
same "$(words usual.pdf 23 26 | grep -o 'Answer [0-9][0-9]*' | cut -d' ' -f2 | xargs)" "$(seq 20 | xargs)"
same "$(has usual.pdf 1 26 Name)" 20
same "$(codes usual.pdf 3 22 | sort -u | wc -l) $(codes usual.pdf 3 22 | grep -o 'shape=[a-z]*' | sort -u | wc -l)" '20 7'
same "$(codes usual.pdf 3 22 | grep -o 'grid=.*' | sort -u | xargs)" 'grid=hex grid=polar grid=triangle'
codes usual.pdf 3 22 | "$MAZEPLAY" stats - --json | sed 's/.*"difficulty":\([0-9]*\).*/\1/' >difficulties
sort -nc difficulties
same "$(ratings usual.pdf)" "$(awk '{ print $1 < 24 ? 1 : 2 + int(($1 - 24) / 14) }' difficulties)"
# The rules shrink a little, so that their last lines do not stand alone on a page.
"$MAZEPLAY" book --style children --rules keys=1 --count 3 --seed 3 -o rules.pdf
same "$(has rules.pdf 2 3 'How to play' 'Other shapes' 'Keys and doors' 'On a computer')" '1 1 1 1'
"$MAZEPLAY" generate -s 30x30 --seed 1 | "$MAZEPLAY" book - --style children -o drawn.pdf
same "$(has drawn.pdf 2 2 'the mouse' 'the dot' 'On a computer')" '1 0 0'
# A child's name has cells of about 6 mm, and runs from its first letter to its last. With Max some
# seeds do so, and with Zoe none.
for name in Max Zoe; do
    "$MAZEPLAY" book --text $name --style children --count 8 --seed 1 -o name.pdf
    words name.pdf 3 10 | grep -e ^board: -e :text= | "$MAZEPLAY" convert - -f json |
        sed 's/.*"width":\([0-9]*\).*"start":.\([0-9]*\).*"goals":..\([0-9]*\).*/\1 \2 \3/' >name.txt
    same "$(awk '$1 <= 29 && $2 < $1 / 3 && $3 > $1 * 2 / 3' name.txt | wc -l)" 8
done
same "$(pdfimages -list usual.pdf | wc -l)" 2 # only the two heading lines: there are no images
same "$(pdffonts usual.pdf | sed 1,2d | grep -vc ' yes yes yes ') $(TZ=UTC about usual.pdf CreationDate)" \
    '0 Thu Jan  1 00:00:00 1970 UTC'
# Counts the routes on a page, each of which is a run of paths. Among square mazes, only a route
# has round line ends.
routes() {
    pdftocairo -svg -f "$2" -l "$2" "$1" - | sed 's/.*stroke-linecap[:="]*round.*/route/' | uniq | grep -cx route || true
}
"$MAZEPLAY" book --grid square --seed 1 -o square.pdf
same "$(routes square.pdf 3) $(routes square.pdf 22) $(routes square.pdf 23) $(routes square.pdf 26)" '0 0 6 2'

for left_off in '--no-code 0 2 2' '--no-name 2 0 2' '--no-difficulty 2 2 0'; do
    "$MAZEPLAY" book --count 2 --seed 1 --no-cover "${left_off%% *}" -o less.pdf
    same "$(has less.pdf 1 3 backtracker: Name) $(ratings less.pdf | wc -l)" "${left_off#* }"
done

# A hard maze fills its page, and so does its answer.
"$MAZEPLAY" book --difficulty hard --count 2 --seed 1 --no-cover -o hard.pdf
same "$(about hard.pdf Pages) $(codes hard.pdf 1 2 | cut -d: -f2 | xargs)" '4 60x71 60x71'
"$MAZEPLAY" book --style children --count 3 --seed 1 -o children.pdf
same "$(has children.pdf 3 5 'mouse find the cheese' 'rocket to the planet' Name)" '1 1 3'
cheese=$(pdftoppm -r 40 -f 3 -l 3 children.pdf | od -An -v -tx1 | tr -d '\n' | grep -o 'ff cf 33' | wc -l)
[ "$cheese" -gt 100 ] || fail 'there is no cheese at the goal'
# The cartoons take the place of the dot, so only the arrow at the start is green.
green=$(pdftocairo -svg -f 3 -l 3 children.pdf - | grep -c 'rgb(18.0[0-9]*%, *74.5')
same "$green" 1
"$MAZEPLAY" book --style adults --count 2 --seed 1 -o adults.pdf
same "$(has adults.pdf 3 4 Name 'Medium\|[Hh]ard')" '0 2'

"$MAZEPLAY" book -s 30x20 --rooms 5 --braid 20 --rules keys=2 --count 6 --seed 1 -o doors.pdf
same "$(codes doors.pdf 3 8 | "$MAZEPLAY" convert - -f json | grep -o '"needed":[a-z]*' | uniq -c | xargs)" '12 needed:true'

in_order_of_stars() {
    ratings "$1" >stars
    same "$(grep -c ' ' stars)" "$2"
    sort -c -k1,1n -k2,2n stars
}
"$MAZEPLAY" book --rules ice,portals --count 6 --seed 1 --no-answers -o puzzles.pdf
in_order_of_stars puzzles.pdf 6
"$MAZEPLAY" book --designed --per-page 2 -o designed.pdf
in_order_of_stars designed.pdf "$(grep -l '^idea' "$top"/levels/*.ini | wc -l)"
same "$(cut -c1 stars | uniq | xargs)" '1 2 3 4 5'
"$MAZEPLAY" book --designed --count 12 -o twelve.pdf
same "$(ratings twelve.pdf | sed -n '1p;12,$p')" "$(sed -n '1p;$p' stars)"
same "$(has designed.pdf 2 3 '^Keys and' '^Gems' '^Ice' '^Bridges' '^Portals' '^Levers' '^Cracks' '^The bull')" '1 1 1 1 1 1 1 1'

# Games that are named keep their order and their texts. The moves under an answer are the planner's.
printf '[level]\nname = Пещера\nauthor = Łucja\ntext = Mind the tide.\nsize = 5x4\nseed = 4\n' >cave.ini
matador=$top/levels/130-matador.ini hexagons=prim:6x5:1:grid=hex+portals=1
printf 'prim:3x3:2\n%s\n' "$hexagons" | "$MAZEPLAY" book wilson:20x20:1 cave.ini - "$matador" --no-cover -o chosen.pdf
same "$(words chosen.pdf 1 5 | grep -oE '^(Maze|Puzzle) [0-9](: [^ ]*)?' | xargs)" \
    'Maze 1 Maze 2: Пещера Maze 3 Puzzle 4 Puzzle 5: Matador'
same "$(ratings chosen.pdf | sed -n '5s/. //p')" "$("$MAZEPLAY" solve "$matador" --json | sed 's/.*"par":\([0-9]*\).*/\1/')"
same "$(codes chosen.pdf 1 4 | xargs)" "wilson:20x20:1 backtracker:5x4:4 prim:3x3:2 $hexagons"
same "$(has chosen.pdf 2 6 'by Łucja' 'Mind the tide' 'the bull: two steps' 'Wait at the south edge')" '1 1 1 1'
same "$(words chosen.pdf 5 5 | grep '^board:' | "$MAZEPLAY" convert -)" "$("$MAZEPLAY" convert "$matador" | sed '$d')
mazeplay play $(words chosen.pdf 5 5 | grep '^board:')"
printed_moves=$(words chosen.pdf 6 6 | grep -e ↑ -e ↓ | sed 's/↑/N/g;s/→/E/g;s/↓/S/g;s/←/W/g;s/•/./g;s/↗/9/g;s/↘/3/g;s/↙/1/g;s/↖/7/g' | tr -dc 'NESW.1379')
same "$printed_moves" "$(for game in "$hexagons" "$matador"; do "$MAZEPLAY" solve "$game" --json; done | sed 's/.*"moves":"\([^"]*\).*/\1/' | tr -d '\n')"

# --count adds new mazes after them, and only those take the options.
"$MAZEPLAY" book wilson:20x20:1 cave.ini --count 4 -a prim -s 6x6 --rules keys=1 --seed 1 --no-cover -o filled.pdf 2>err
same "$(cat err)$(codes filled.pdf 1 9 | sed 's/:[0-9]*+/+/' | xargs)" 'wilson:20x20:1 backtracker:5x4:4 prim:6x6+keys=1 prim:6x6+keys=1'

"$MAZEPLAY" generate prim:12x9:1+keys=1,gems=1,ice=1,bridges=2,portals=1,levers=1,cracks=2 -o all.pdf
for line in 'a key' 'a door' 'a gem' ice: 'a bridge' 'a portal' 'a lever' 'a closed gate' 'an open gate' 'a crack'; do
    words all.pdf 1 1 | grep -q "$line" || fail "the legend lacks '$line'"
done

title="Zoë’s (1st) \\book [€5] %s Ж"
"$MAZEPLAY" book --title "$title" --author 'Σοφία' --count 7 --per-page 4 --paper letter --no-answers --seed 1 \
    --rules keys=1,gems=2,bridges=1 -o small.pdf
same "$(about small.pdf Pages), $(about small.pdf 'Page size'), $(about small.pdf Title), $(about small.pdf Author)" \
    "4, 612 x 792 pts (letter), $title, Σοφία"
same "$(words small.pdf 2 4 | grep -cF -e "$title") $(has small.pdf 1 1 Σοφία)" '3 1'
same "$(has small.pdf 3 4 'a door:' 'a gem:' 'a bridge:')" '7 7 7'

# Prints the blank margins at the left, the right, the top and the bottom, in tenths of an inch.
margins() {
    pdftoppm -r 40 -gray -f "$2" -l "$2" "$1" >page.pgm
    size=$(sed -n 2p page.pgm)
    tail -c $((${size% *} * ${size#* })) page.pgm | od -An -v -tu1 -w"${size% *}" | awk '
        { for (i = 1; i <= NF; i++) if ($i < 250) { if (!l || i < l) l = i; if (i > r) r = i; if (!t) t = NR; b = NR } }
        END { print int(l / 4), int((NF - r + 1) / 4), int(t / 4), int((NR - b + 1) / 4) }'
}
for page in 1 2 3 4; do
    margins small.pdf $page | awk '{ exit !($1 >= 5 && $2 >= 5 && $3 >= 5 && $4 >= 5 && $1 < 9) }' ||
        fail "page $page is blank, or has ink in its margins"
done
for paper in 'a5 419.528 x 595.276' '6x9 432 x 648'; do
    "$MAZEPLAY" book --paper "${paper%% *}" --count 2 --seed 1 -o bound.pdf
    same "$(about bound.pdf 'Page size' | cut -d' ' -f1-3)" "${paper#* }"
    same "$(margins bound.pdf 3 | cut -d' ' -f1,2), $(margins bound.pdf 4 | cut -d' ' -f1,2)" '7 5, 5 7'
done
# However fine a maze is, its dot holds a black square of 8 points.
"$MAZEPLAY" book prim:43x43:1:shape=star --style adults --paper a5 --no-cover --no-difficulty -o fine.pdf
pdftoppm -r 72 -gray -l 1 fine.pdf | tail -c $((420 * 596)) | od -An -v -tu1 -w420 | awk '
    { run = 0; for (i = 1; i <= NF; i++) { run = $i < 60 ? run + 1 : 0; rows[i] = run >= 8 ? rows[i] + 1 : 0; if (rows[i] >= 8) found = 1 } }
    END { exit !found }' || fail 'the start is a speck'
if command -v qpdf >/dev/null; then
    for book in usual children adults designed chosen small; do qpdf --check $book.pdf >/dev/null; done
fi

"$MAZEPLAY" generate prim:9x9:1 --answers -o page.pdf
same "$(about page.pdf Pages) $(codes page-answer.pdf 1 1)" '1 prim:9x9:1'
[ "$(wc -c <page-answer.pdf)" -gt "$(wc -c <page.pdf)" ] || fail 'the answer has no route'
"$MAZEPLAY" generate prim:9x9:1 --no-code -o bare.pdf
same "$(has bare.pdf 1 1 prim: goal)" '0 1'
