#!/bin/sh
# A command never overwrites its input, a failed one keeps old files, and a file's format fits its extension.
. tests/commands/common
top=$PWD
cd "$scratch"

state() {
    find . -type f ! -name out ! -name err -exec cksum {} + | sort
}
# refused STATUS CAUSE ARGUMENT...: as `ends`, and no file has changed.
refused() {
    before=$(state)
    ends "$@"
    same "$(state)" "$before"
}

"$MAZEPLAY" generate prim:6x6:1 -o a.png
"$MAZEPLAY" generate prim:6x6:1 -o a.txt
cp "$top/tests/fixtures/version-1.replay" v.replay
cp v.replay film.gif
printf 'file = a.txt\n' >l.ini
ln -s a.png soft.png
ln a.png hard.png
for name in a.png ./a.png "$scratch/a.png" soft.png hard.png; do
    refused 2 'is an input' solve a.png -o "$name"
done
refused 2 'is an input' replay v.replay -o v.replay
refused 2 'is an input' replay film.gif -o film.gif
refused 2 'is an input' convert l.ini -o l.ini
refused 2 'is an input' convert l.ini -o a.txt
# shellcheck disable=SC2094 # that is the mistake
refused 2 'is an input' stats - -o a.txt <a.txt
refused 2 'is an input' scores --levels . -o a.txt
printf 'P1 2 2 1111' >m-1.pbm
refused 2 'is an input' generate --mask m-1.pbm -s 4x4 --count 2 -o m.pbm

printf '#####\n#S#G#\n#####\n' >shut.txt
printf '%s\n' prim:3x3:1 prim:3x3:2 junk >lines
before=$(state)
if "$MAZEPLAY" convert lines -o a.txt 2>err; then fail 'a bad line was taken'; fi
grep -q 'lines were refused; a.txt is left as it was' err
same "$(state)" "$before"
"$MAZEPLAY" convert lines -f code -o new.txt 2>err || same "$(xargs <new.txt)" 'prim:3x3:1 prim:3x3:2'
refused 1 'no route.*a.txt is left as it was' solve shut.txt -o a.txt
echo old >facts.json
ends 1 'no route' solve shut.txt --json -o facts.json
grep -q '"solved":false' facts.json
echo old >n-1.svg
mkdir n-2.svg
refused 2 'n-2.svg' generate --count 2 -o n.svg

for name in x.obj x.dxf x.ini x.tar.gz; do refused 2 "cannot write a .${name##*.} file" generate -o $name; done
refused 2 'cannot write a .stl' stats a.txt -o x.stl
refused 2 'cannot write a .json' stats a.txt -o x.json
refused 2 'cannot write a .stl' book -o x.stl
refused 2 'cannot write a .mp4' watch -o x.mp4
mkdir v1.0
for name in v1.0/maze .hidden x.TEXT; do "$MAZEPLAY" generate prim:6x6:1 -o $name && cmp $name a.txt; done
"$MAZEPLAY" generate prim:6x6:1 -f ascii -o x.stl

# In every format, an answer file is replaced or removed only together with its own maze.
for pair in ascii:txt unicode:txt blocks:txt json:json csv:csv svg:svg png:png pbm:pbm pdf:pdf; do
    format=${pair%:*} maze=m.${pair#*:} answer=m-answer.${pair#*:}
    echo 'my own' >"$answer"
    refused 2 "$answer exists, and is not the answer" generate -f "$format" --answers -o "$maze"
    "$MAZEPLAY" generate prim:5x5:1 -f "$format" -o "$maze"
    same "$(cat "$answer")" 'my own'
    "$MAZEPLAY" generate prim:5x5:9 -f "$format" --solution -o "$answer"
    refused 2 'is not the answer' generate prim:5x5:2 -f "$format" --answers -o "$maze"
    rm "$answer"
    for seed in 1 2; do "$MAZEPLAY" generate prim:5x5:$seed -f "$format" --answers -o "$maze"; done
    "$MAZEPLAY" generate prim:5x5:2 -f "$format" -o "$maze"
    "$MAZEPLAY" generate prim:5x5:2 -f "$format" --solution | cmp - "$answer"
    ends 0 "removed $answer" convert prim:5x5:3 -f "$format" -o "$maze"
    [ ! -e "$answer" ] || fail "$answer outlived its maze"
    rm "$maze"
done
# So it is in any ink and grid, and for mazes that differ only above the first floor.
for options in '--shape heart --ink pink' '--grid hex --ink orange' '-s 2x1 --floors 6' '--cell 3 --ink 3d8bfd'; do
    # shellcheck disable=SC2086 # several words
    set -- generate $options -o m.png
    for seed in 1 2; do "$MAZEPLAY" "$@" --seed $seed --answers; done
    cp m-answer.png kept.png
    ends 0 'removed m-answer.png' "$@" --seed 3
    mv kept.png m-answer.png
    refused 2 'is not the answer' "$@" --seed 1 --answers
    rm m.png m-answer.png
done
ends 1 'no route' generate shut.txt --answers -o s.txt
same "$(echo s*.txt)" 's.txt shut.txt'
ends 1 'no route' generate shut.txt --solution

"$MAZEPLAY" book a.txt --count 3 --title "Zoe's \$1" --rules keys=1 --no-cover --no-answers -o book.pdf 2>err
same "$(sed 's/ --seed.*//' err)" 'Wrote book.pdf: 3 mazes on 3 pages.
To make the same book again: mazeplay book'
mv book.pdf first.pdf
eval "\"\$MAZEPLAY\" $(sed -n 's/.*again: mazeplay //p' err)"
cmp book.pdf first.pdf
