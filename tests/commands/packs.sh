#!/bin/sh
# Progress in a level pack follows the folder when it moves, and is lost for a level whose board changes.
. tests/commands/common
cd "$scratch"

won() {
    "$MAZEPLAY" scores --levels "$1" --json | sed -n 's/^{"table":"level".*"level":"\([^"]*\)".*/\1/p' | xargs
}
# win LEVEL OPTION...: wins the level, by solving the board that it deals.
win() {
    level=$1
    shift
    mkfifo moves replies
    "$MAZEPLAY" campaign --levels pack --level "$level" --json "$@" <moves >replies &
    exec 3>moves 4<replies
    read -r reply <&4
    echo "$reply" | sed 's/.*"board":{"code":"\([^"]*\)".*/\1/' | "$MAZEPLAY" solve - --json |
        sed 's/.*"moves":"\([^"]*\)".*/\1/' | fold -w 1 >&3
    exec 3>&-
    cat <&4 >/dev/null
    wait $!
    rm moves replies
}

mkdir pack
printf '[board]\nS.$.G\n' >pack/1.ini
printf 'size = 4x3\nseed = 5\npar = 9-99\n' >pack/2.ini
printf 'size = 4x4\nkeys = 1\n' >pack/3.ini
printf 'file = four.txt\nclock = on\n' >pack/4.ini
"$MAZEPLAY" generate prim:3x3:1 -o pack/four.txt
for level in 1 2 4; do win $level; done
win 3 --algorithm tiles
same "$(won pack)" '1 2 3 4'

cp -R pack copy
same "$(won copy)" ''
mv pack moved
same "$(won moved)" '1 2 3 4'

printf 'name = Another name\n[board]\nS.$.G\n' >moved/1.ini
same "$(won moved)" '1 2 3 4'
printf '[board]\nS$..G\n' >moved/1.ini
printf 'size = 4x3\nseed = 1\n' >moved/2.ini
printf 'size = 5x4\nkeys = 1\n' >moved/3.ini
"$MAZEPLAY" generate prim:3x3:2 -o moved/four.txt
same "$(won moved)" ''
"$MAZEPLAY" campaign --levels moved --plain </dev/null | grep -q 'Level 1'
cp copy/1.ini moved
"$MAZEPLAY" campaign --levels moved --plain </dev/null | grep -q 'Level 2'

# A range of par that no maze meets is refused. One that few mazes meet is met, at any size.
mkdir range
printf 'size = 5x5\npar = 500-600\n' >range/1.ini
ends 2 'range/1.ini: par = 500-600 cannot be met: .* from 8 to' list levels --levels range
ends 2 'range/1.ini: par = 500-600 cannot be met' generate range/1.ini
printf 'size = 5x5\nseed = 1\npar = 16-24\n' >range/1.ini
same "$("$MAZEPLAY" convert range/1.ini -f code)" "$("$MAZEPLAY" convert range/1.ini -f code --rules none)"
printf 'size = 51x50\nalgorithm = wilson\npar = 100-170\n' >range/2.ini
"$MAZEPLAY" list levels --levels range >out
for _ in 1 2 3 4; do
    par=$("$MAZEPLAY" solve range/2.ini --json | sed 's/.*"length":\([0-9]*\).*/\1/')
    [ "$par" -le 170 ] || fail "par $par is outside the range"
done
