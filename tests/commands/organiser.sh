#!/bin/sh
# The hosted commands of an account, and the organiser's, with no terminal.
. tests/commands/common
data=$scratch/data
export LC_ALL=C SSH_CONNECTION='192.0.2.7 50000 127.0.0.1 22'

# A key made by ssh-keygen, and the fingerprint that it shows.
real_key=AAAAC3NzaC1lZDI1NTE5AAAAIOO0s53SMYx2b8MFIbJiZkyVH66zOUyhqpQROeS2JJPu
fingerprint=SHA256:jWySQb3ulTzETNRwNquVeJpZ9uhOEpsJRBQ17YTcs5Y

# as KEY COMMAND: the next `host` is that visitor's.
as() {
    echo "publickey ssh-ed25519 $1" >"$scratch/auth"
    export SSH_USER_AUTH="$scratch/auth" SSH_ORIGINAL_COMMAND="$2"
}
host() {
    "$MAZEPLAY" host --data "$data" "$@" </dev/null
}
visit() {
    as "$1" "$2" && host
}
refused() {
    as "$1" "$2" && ends 2 "$3" host --data "$data" </dev/null
}

ends 2 'no database' host --data "$data" --players
SSH_ORIGINAL_COMMAND='rename ann' ends 2 'without an SSH key' host --data "$data"
same "$(host --players)" 'No players yet.'
mkdir -p "$HOME/.local/share/mazeplay"
ln -s "$data" "$HOME/.local/share/mazeplay/server" # where `serve` keeps its data by default
same "$("$MAZEPLAY" host --players)" 'No players yet.'
refused first link 'no player yet'
same "$(visit first 'rename 山田')" 'Your name is now 山田.'
same "$(visit "$real_key" 'rename Zoë')" 'Your name is now Zoë.'
refused laptop 'rename ZOË' 'taken. If it is yours, run link'
refused laptop "rename $(printf 'a\033]0;b')" 'only letters'
code=$(visit "$real_key" link | tail -n 1)
same "$(visit laptop "link $code")" "This key is now one of Zoë's."
refused other "link $code" 'wrong, used'
visit laptop keys | grep -q -F "1. $fingerprint ssh-ed25519, added" || fail 'wrong fingerprint'
refused laptop 'unlink 3' "key's number"
refused first 'unlink 1' 'only key'
visit phone "link $(visit laptop link | tail -n 1)" >/dev/null
same "$(visit laptop 'unlink 3')" 'The key is removed.'
refused phone keys 'no player yet'

ends 2 'OLD,NEW' host --data "$data" --rename Zoë
ends 2 'taken' host --data "$data" --rename Zoë,山田
ends 2 'no board 1' host --data "$data" --hide 1
for option in kick ban unban remove; do ends 2 'no player is called' host --data "$data" --$option nobody; done
for option in kick ban remove; do ends 2 'no account.*serve --keys' host --data "$data" --$option 'guest 1'; done
host --rename ZOË,zed --ban zed >/dev/null
for command in scores who boards ladder export keys link 'link 2222-2222' 'rename x' 'json daily' plain; do
    refused laptop "$command" 'has banned you'
done
same "$(host --players)" 'Name              Keys  Last played  Now
zed                  2  -            banned
Zoë                  -  -            name reserved
山田                 1  -'
host --unban zed >/dev/null
visit "$real_key" 'publish wilson:5x5:1 A title' | grep -q 'command: boards 1$' || fail 'publish does not say how to play it'
host --hide 1 >/dev/null
! visit first boards | grep -q 'A title' || fail 'the board is not hidden'

host --log >"$scratch/log"
for line in 'a guest came for rename' '山田 is a new player' 'Zoë linked a key' 'the organiser renamed Zoë to zed' \
    'the organiser banned zed' 'zed came for daily, and was refused' 'the organiser hid board 1'; do
    grep -q "^[-0-9]*T[:0-9]*Z $line" "$scratch/log" || fail "the log lacks: $line"
done
! grep -e "$code" -e 192.0.2.7 "$scratch/log" || fail 'the log tells too much'
as first scores && host --log-addresses >/dev/null
same "$(host --log | tail -n 1 | cut -d ' ' -f 2-)" '山田 came from 192.0.2.7 for scores'
same "$(host --remove 山田 | head -n 1)" 'Removed 山田, with all their games, scores and boards.'

# Visits push out older visits, but nothing that the organiser did.
for _ in 1 2; do
    head -c 524288 /dev/zero | tr '\0' '\n' >>"$data/visits.log"
    visit laptop scores >/dev/null
done
host --log >"$scratch/log"
! grep 'a guest came' "$scratch/log" || fail 'the log keeps every visit'
grep -q 'the organiser banned zed' "$scratch/log" || fail 'visits have pushed out a ban'
