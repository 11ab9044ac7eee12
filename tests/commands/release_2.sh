#!/bin/sh
# A home folder of version 2.0.0 opens whole. That version wrote the database, and printed the other
# fixtures from it.
. tests/commands/common
old=$PWD/tests/fixtures/release-2
mkdir -p "$HOME/.local/share/mazeplay"
cp "$old/home.db" "$HOME/.local/share/mazeplay/mazeplay.db"
cd "$scratch"

# A line for each member or item of the JSON, after the number of its line.
members() {
    awk -F '[][{},]' '{ for (i = 1; i <= NF; i++) print NR, $i }' | LC_ALL=C sort
}

# still_prints FIXTURE ARGUMENT...: the output has all that 2.0 printed, and may have more.
still_prints() {
    members <"$old/$1" | grep -v '"title":' >wanted # a level's title has changed
    shift
    "$MAZEPLAY" "$@" </dev/null | members >found
    same "$* lacks: $(LC_ALL=C comm -23 wanted found)" "$* lacks: "
}

still_prints scores.json scores --json
still_prints resume.json resume --json
still_prints descent.json descent --json
still_prints board.json convert "$(grep -o 'board:[^"]*' "$old/board.json")" -f json
"$MAZEPLAY" scores --export wilson:9x7:5+ice,levers | cmp - "$old/best.replay"
"$MAZEPLAY" replay "$old/best.replay" -o best.gif
