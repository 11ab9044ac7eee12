#!/bin/sh
# A hosted `export` imports at home, however the file was saved.
. tests/commands/common
fixtures=$PWD/tests/fixtures
sample=$fixtures/version-1.export
database=.local/share/mazeplay/mazeplay.db
cd "$scratch"
mkdir data

# visit KEY COMMAND
visit() {
    echo "publickey ssh-ed25519 $1" >auth
    SSH_USER_AUTH=auth SSH_ORIGINAL_COMMAND=$2 "$MAZEPLAY" host --data data
}

(export SSH_ORIGINAL_COMMAND=export && ends 2 'a guest has nothing to export' host --data data)
[ ! -s out ]

printf 'ann\nrun east\n' | visit SECRETKEY 'plain play prim:4x1:1' >out
echo east | visit SECRETKEY 'plain play prim:9x1:1' >out
visit SECRETKEY export >ann.txt </dev/null
! grep -q SECRETKEY ann.txt || fail 'the export holds the key'
same "$("$MAZEPLAY" import - <ann.txt)" 'Added from the export of ann:
  1 score
  1 unfinished game'
same "$("$MAZEPLAY" import ann.txt)" 'Nothing in the export of ann is new here.'
"$MAZEPLAY" scores --export prim:4x1:1 | grep -q '^moves' || fail 'the score has no run'
echo 'run east' | "$MAZEPLAY" resume --json | grep -q '"won"' || fail 'the game does not go on'
"$MAZEPLAY" import ann.txt >out
ends 2 'no saved game' resume --json </dev/null

# Into an empty home, from standard input.
imported() {
    HOME=$(mktemp -d "$scratch/home.XXXXXX") "$MAZEPLAY" import -
}
expected=$(imported <"$sample")
with_crlf() {
    awk '{ printf "%s\r\n", $0 }'
}
same "$({ echo 'Welcome to the club!' && cat "$sample" && echo 'Connection to club closed.'; } | with_crlf | imported)" "$expected"
same "$({ printf '\357\273\277' && cat "$sample"; } | imported)" "$expected"
same "$({ printf 'A banner with no line end: ' && cat "$sample"; } | imported)" "$expected"
same "$(printf %s "$(cat "$sample")" | imported)" "$expected"
same "$({ printf '\377\376' && with_crlf <"$sample" | iconv -f UTF-8 -t UTF-16LE; } | imported)" "$expected"

export HOME="$scratch/untouched"
# refused CAUSE: reads the file from standard input.
refused() {
    cat >bad.txt
    ends 2 "bad.txt: $1" import bad.txt
    [ ! -e "$HOME/$database" ] || fail "'$1' made a database"
}
sed '$d' "$sample" | refused 'the export is cut short'
sed 3d "$sample" | refused 'the export is damaged'
sed '1s/1/2/' "$sample" | refused 'an export of version 2 needs a newer mazeplay'
cat "$sample" ann.txt | refused 'a second export starts on line'
refused 'not an export' </dev/null
refused 'not an export' <"$fixtures/version-2.replay"
refused 'not an export' <"$fixtures/version-2.db"
ends 2 'missing.txt' import missing.txt
ends 2 'import needs FILE' import
