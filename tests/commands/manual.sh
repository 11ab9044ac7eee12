#!/bin/sh
# The manual names everything that the program has, and its examples work.
. tests/commands/common
top=$PWD

documented() {
    grep -q -e "$1" "$2" || fail "$2 lacks $1"
}

for command in $(commands); do
    documented "^\.It Cm $command\( \|$\)" man/mazeplay.6
    for option in $("$MAZEPLAY" "$command" --help | grep '^  *-' | grep -o -e '--[a-z-]*'); do
        entry="^\.It .*Fl ${option#-}\( \|$\)"
        case $command in serve | host) ! grep -q -e "$entry" man/mazeplay-host.8 || continue ;; esac
        documented "$entry" man/mazeplay.6
    done
done
for name in $(for list in algorithms solvers grids shapes formats themes rules; do "$MAZEPLAY" list $list; done | cut -d' ' -f1); do
    documented "^\.It Cm $name\( \|$\)" man/mazeplay.6
done
"$(dirname "$MAZEPLAY")/tests/commands/keys" >"$scratch/keys"
[ "$(wc -l <"$scratch/keys")" -gt 30 ]
while read -r action key; do
    documented "^\.It Cm $action\( \|$\)" man/mazeplay-formats.5
    [ -z "$key" ] || sed -n '/^\.Sh KEYS/,/^\.Sh RULES/s/^\.It //p' man/mazeplay.6 | sed 's/\\&//g' | tr ' ' '\n' |
        grep -qixF -e "$key" || fail "the manual lacks the key $key"
done <"$scratch/keys"

# An example that opens a screen gets as far as asking for a terminal, so its arguments are checked too.
mkdir "$scratch/bin" "$scratch/pack"
ln -s "$MAZEPLAY" "$scratch/bin/mazeplay"
cd "$scratch"
example() {
    sed -n "/^\.\\\\\" example: $1/,/^\.Ed/p" "$top"/man/*.[57] | grep -v '^\.'
}
example level >pack/01-example.ini
example board >pack/02-example.ini
example board >garden.ini
example replay >friend.replay
example export | sed 's/\\e/\\/g' | "$MAZEPLAY" import - | grep -q 'export of Zoë' || fail 'the export does not import'
"$(dirname "$MAZEPLAY")/tests/commands/draw" askew.jpg 20 >photo.jpg
mkdir -p .config/mazeplay
example settings >.config/mazeplay/config.ini
{
    sed -n '/^\.Sh EXAMPLES/,/^\.Sh SEE/s/^\.Dl //p' "$top/man/mazeplay.6"
    sed -n 's/^\.Dl //p' "$top/man/mazeplay-guide.7"
    sed -n 's/^\(mazeplay [^#]*\).*/\1/p' "$top/README.md" | grep -v '^mazeplay serve' # tests/terminal/serve.c has it
    for command in $(commands); do "$MAZEPLAY" "$command" --help; done |
        sed -n 's/^  \(mazeplay .*\)/\1/p' | grep -v -e '^mazeplay serve' -e '^mazeplay host' -e '^mazeplay resume'
} >examples
[ "$(wc -l <examples)" -gt 15 ]
while read -r line; do
    PATH=$scratch/bin:$PATH sh -c "$line" >out 2>err </dev/null || grep -q 'needs a terminal' err || fail "$line: $(cat err)"
done <examples

joined() {
    example "$1" | tr -d '\n ' && echo
}
same "$(joined cells | "$MAZEPLAY" convert - -f json)" "$(joined cells)"
same "$(echo south | "$MAZEPLAY" play prim:3x2:1 --json | sed -n 2p)" "$(joined answer)"
joined maze >small.json
same "$("$MAZEPLAY" convert small.json -f json)" "$(cat small.json)"
same "$("$MAZEPLAY" solve small.json --json)" "$(joined solve)"
same "$("$MAZEPLAY" stats small.json --json)" "$(joined stats)"

# The commands for a server, in a folder of our own. tests/terminal/ssh.c runs the block for sshd. Those
# that install, or that change the system's accounts and services, are run by no test.
mkdir data
cp "$top/tests/fixtures/release-1/server.db" data/mazeplay.db
sed -n 's/^ssh .*play@your-server *\([^>]*\).*/\1/p' "$top/man/mazeplay.6" >ssh-commands
[ "$(wc -l <ssh-commands)" -gt 30 ]
echo 'publickey ssh-ed25519 AAAAzed' >key
while read -r line; do
    SSH_USER_AUTH=key SSH_ORIGINAL_COMMAND=$line "$MAZEPLAY" host --data data >out 2>err </dev/null || grep -q 'needs a terminal' err ||
        fail "$line: $(cat err)"
done <ssh-commands
sed -n '/^runuser/{N;s/\\e\n//;s/^runuser -u play -- //;s|/var/lib/mazeplay|data|g;s/NAME/bob/;p;}' "$top/man/mazeplay-host.8" >maintenance
same "$(wc -l <maintenance)" 3
PATH=$scratch/bin:$PATH sh -e maintenance >out

if command -v python3 >/dev/null; then
    example bot >bot.py
    game=wilson:9x7:5:braid=20,floors=2+fog,keys=2,gems=3
    steps=$(PATH=$scratch/bin:$PATH python3 bot.py $game | sed -n 's/^won in \([0-9]*\) steps$/\1/p')
    "$MAZEPLAY" scores --json | grep -q "\"steps\":$steps,.*\"program\":true,\"game\":\"$game\"" ||
        fail "the manual's bot left no score of '$steps' steps"
else
    echo "Skipped: there is no python3 to run the manual's bot."
fi
