#!/bin/sh
# run.sh BUILD FLAG...: fuzzes each parser with libFuzzer under the sanitizers, two at a time.
# The inputs that it learns stay in BUILD/fuzz/corpus, and a finding is written to BUILD/fuzz.
# The scanner is far slower than the rest, so $SCAN_RUNS may give it a number of runs of its own.
set -eu
export LC_ALL=C
mazeplay=$1/mazeplay draw=$1/tests/commands/draw out=$1/fuzz
shift
targets='maze scan code game level settings replay unsaved transfer room descent keys lines name broadcast
    authorized_keys'
sanitize='-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'

# Stack depth is left out of the coverage, because it varies with the stack's address.
for target in $targets; do
    "${MAKE:-make}" -s BUILD="$out" CC=clang "$out/tests/fuzz/$target" \
        CFLAGS="-O1 -g $sanitize -fno-sanitize-coverage=stack-depth"
    rm -rf "$out/seeds/$target"
    mkdir -p "$out/seeds/$target" "$out/corpus/$target"
done

# Each target starts from a folder of seed inputs.
seeds=$out/seeds
for code in prim:3x2:1 tiles:7x6:1 wilson:3x3:1:floors=2 prim:5x3:1+keys=1,gems=1 \
    prim:5x5:1:shape=diamond tiles:9x9:1:shape=circle; do
    for format in ascii unicode blocks json png; do
        "$mazeplay" generate $code -f $format --solution -o "$seeds/maze/$code.$format"
    done
done
for code in prim:3x2:1:grid=hex+gems=1 prim:9x5:1:shape=diamond,grid=triangle prim:3x1:1:grid=polar+keys=1; do
    "$mazeplay" generate $code -o "$seeds/maze/$code.json"
    printf %s "${code%+*}" >"$seeds/code/$code"
done
"$mazeplay" generate prim:9x9:1:rooms=2+keys=1 -o "$seeds/maze/rooms.json"
for format in ascii json png; do
    "$mazeplay" generate prim:5x3:1+keys=1,shift -f $format -o "$seeds/maze/shift.$format"
done
for name in a.jpg marked.jpg a.gif marked.gif a.bmp marked.bmp a.webp marked.webp hexagons.gif rings.bmp; do
    "$draw" $name 3 >"$seeds/maze/$name"
done
for settings in 5,0,0 207,0,0 207,20,0 7,0,170 207,0,120 107,0,0; do
    for code in prim:6x5:1 wilson:7x7:1:shape=circle; do
        # shellcheck disable=SC2059 # three bytes in octal
        { printf "$(echo ",$settings" | tr , "\\\\")" && "$mazeplay" generate $code -f blocks; } >"$seeds/scan/$settings,$code"
    done
done
printf '0 0 1 0 1 1\n1 0 1 0 1 0\n2 0 1 1 1 0\n' >"$seeds/maze/cells"
printf '#######\n#o  \360\237\247\200 #\n# ### #\n       \n#######\n' >"$seeds/maze/symbols"
printf '~~~\n{"w\\u0069dth":0.3e1,"height":1,"rows":["2a8"],"x":[{},null]}\n~~~\n' >"$seeds/maze/fenced"
printf ' _ _ _\n| |   |\n|_ _|_|\n' >"$seeds/maze/underscores"
printf 'type octile\nheight 2\nwidth 3\nmap\n.T.\n...\n' >"$seeds/maze/map"
printf '1,1,1,1\n1,S,0,1\n1,1,0,1\n' >"$seeds/maze/digits"
printf '0,0,0,1,0\n1,1,0,1,0\n0,0,0,0,0\n0,1,1,1,\n0,0,0,1,0\n' >"$seeds/maze/no-border"
printf ',0,1,2,3\n0,1,1,1,1\n1,1,0.0,0,1\n2,1,1,1,1\n' >"$seeds/maze/labels"
printf 'cell,E,W,N,S\n"(1, 1)",1,0,0,1\n"(2, 1)",0,0,1,0\n"(1, 2)",0,1,0,1\n"(2, 2)",0,0,1,0' >"$seeds/maze/pyamaze"
printf '6;10;0xa;12\n5;6;1.2e+01;5\n5;1;3;9\n3;A;10;8\n' >"$seeds/maze/bitmasks"
printf 'P1 7 4 1001111 1001001 1000001 1111001' >"$seeds/maze/thin"
printf 'P1\n# mazeplay tiles,3,3,1,1,1,0 door,1,0 start,1,1 goal,1,1\n3 3 101 101 111' >"$seeds/maze/noted"
printf 'P1\n# mazeplay tiles,3,3,1,1,1,0\n3 3 101 101 111' >"$seeds/maze/note-without-ends"
printf 'growing-tree:9x7:3:bias=-5,river=9,braid=20,floors=2,ends=far' >"$seeds/code/all"
printf 'eller:9x9:1:shape=ring,rooms=1' >"$seeds/code/shape"
printf 'division:17x9:1:text=A1' >"$seeds/code/text"
for algorithm in $("$mazeplay" list algorithms | cut -d' ' -f1); do printf '%s:5x4:1' "$algorithm" >"$seeds/code/$algorithm"; done
for game in prim:5x3:1+keys=1,gems=1,shift tiles:9x7:1+fog,minotaur,clock wilson:4x3:1:floors=2+keys=1 \
    prim:8x5:1+ice=1,portals=1,levers=1 prim:6x5:1+bridges=1,cracks=1,bull=1 prim:6x6:1:shape=heart+gems=1 \
    prim:6x5:1:braid=90,grid=hex+fog,minotaur prim:11x4:1:grid=triangle+portals=1 prim:4x1:1:grid=polar+keys=1,gems=1; do
    printf %s $game >"$seeds/game/$game"
    "$mazeplay" convert $game -f json | sed 's/"code":"[^"]*",//' | "$mazeplay" convert - -f code |
        tee "$seeds/game/$game.whole" | sed 's/^board:\(.*\)....$/!\1/' | tr -d '\n' >"$seeds/game/$game.packed"
done
"$mazeplay" convert levels/39-the-doorstop.ini -f code | sed 's/^board:\(.*\)....$/!\1/' | tr -d '\n' >"$seeds/game/texts"
printf '\37run north\nplain play a:1 keys\n\n\211n\033[1;2C\tq' >"$seeds/lines/all"
printf '?%031d' 0 >"$seeds/lines/long"
printf '\37race den a:1 --bots 2 --cup\n' >"$seeds/lines/race"
printf '\37descent --seed=1 --grade 2\n\26use hammer e\ntake 1 rich\n' >"$seeds/lines/descent"
head -c 150 tests/catalogue/descents.txt >"$seeds/descent/start"
for name in ann_1 Zoë Дима 山田たろう लक्ष्मी محمد; do printf %s "$name" >"$seeds/name/$(printf %s "$name" | cksum | cut -d' ' -f1)"; done
cp tests/fixtures/room.log "$seeds/room"
cp levels/*.ini "$seeds/level"
printf '[display]\ntheme = paper ; x\nmouse = off\n[keys]\nundo = z, tab\nmap = none\n' >"$seeds/settings/all"
cp tests/fixtures/version-1.unsaved "$seeds/unsaved"
sed '1d; $d' tests/fixtures/version-1.export | split -l 1 - "$seeds/transfer/"
printf '\0\37\033]11;rgb:d\033\\\033P>|x\033\033[C\033[200~\033Ov\5\033[1;2R\321\206' >"$seeds/keys/all"
cp tests/fixtures/*.replay "$seeds/replay"
printf 'mazeplay replay 1\nmaze {"width":3,"height":2,"rows":["6ac","129"]}\nrules shift,gems=1,clock\nmoves E 5e z ? . f\nend\n' >"$seeds/replay/drawn"
printf 'game 1 2 A title\nmazeplay replay 2\nmaze prim:5x1:1\nrules clock,fog\nmoves E\nend\nmoves 90E 5z ?\ntime 20000 paused\n' >"$seeds/broadcast/game"
printf 'descent 1 mazeplay descent 1 3 1 N\ndeeds S^-+\n' >"$seeds/broadcast/descent"
key='ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAfqc4YT7MB8671hVXZu8hjUSXOQQLuDh62RltFX9mh'
printf '# A comment\n%s ann\r\n' "$key" >"$seeds/authorized_keys/plain"
printf 'restrict,pty,from="192.0.2.0/24,!*.7,2001:db8::/32",expiry-time="20991231Z",command="a \\"b" %s\n' "$key" \
    >"$seeds/authorized_keys/options"

# libFuzzer reads a folder in the file system's order, which differs between machines and changes
# the run. So it gets the seeds as a sorted list, separated by commas. A name must not have one.
for seed in "$seeds"/*/*,*; do mv "$seed" "$(echo "$seed" | tr , _)"; done

# shellcheck disable=SC2016,SC2086 # the inner shell expands these; a line for each target
printf '%s\n' $targets | xargs -P 2 -I {} sh -c '
    out=$1 target=$2; shift 2
    [ "$target" != scan ] || set -- "$@" ${SCAN_RUNS:+"-runs=$SCAN_RUNS"}
    seed_list=$(printf %s, "$out/seeds/$target"/*)
    if "$out/tests/fuzz/$target" -max_len=2000 -timeout=60 -artifact_prefix="$out/$target-" "$@" \
        -seed_inputs="${seed_list%,}" "$out/corpus/$target" >"$out/$target.log" 2>&1; then
        echo "$target: $(tail -n 1 "$out/$target.log")"
    else
        tail -n 40 "$out/$target.log"
        exit 1
    fi' sh "$out" {} "$@"
