#!/bin/sh
# host --backup writes a complete, private copy, or no file at all.
. tests/commands/common
mkdir "$scratch/data" "$scratch/to"
cp tests/fixtures/version-1.db "$scratch/data/mazeplay.db"
cp tests/fixtures/version-1.db "$scratch/before"
cd "$scratch/to"

(
    # This leaves room for SQLite's -shm file, but not for the copy.
    ulimit -f 66
    ends 2 'no backup in full.db: disk' host --data ../data --backup full.db
)
same "$(find . -type f)" ''

for name in plain.db :memory: 'file:x?mode=memory' -; do
    "$MAZEPLAY" host --data ../data --backup="$name" >../out
    same "$(cat ../out)" '' # for cron
    mkdir -p ../restored/mazeplay
    cp "./$name" ../restored/mazeplay/mazeplay.db
    XDG_DATA_HOME=$scratch/restored "$MAZEPLAY" scores | grep -q 'First steps' || fail "$name is no backup"
done
same "$(find . -type f -perm 600 | wc -l)" 4
umask 022
SSH_ORIGINAL_COMMAND=scores "$MAZEPLAY" host --data .. >../out
same "$(find ../mazeplay.db -perm 600)" ../mazeplay.db
ends 2 'already exists' host --data ../data --backup plain.db
ends 2 'already exists' host --data ../data --backup /dev/null
ends 2 'No such file' host --data ../data --backup nowhere/x.db
# A backup is taken before an upgrade, so making one must not upgrade the database.
cmp ../before ../data/mazeplay.db
