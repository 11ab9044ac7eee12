#!/bin/sh
# The binary under test gives the catalogue's mazes, and the library its deals.
. tests/commands/common

"$(dirname "$MAZEPLAY")/tests/catalogue/print" | diff tests/catalogue/expected.txt -
grep '^[a-z-]*:30x15' tests/catalogue/expected.txt | while read -r code sum _; do
    same "$("$MAZEPLAY" generate "$code" -f checksum)" "$code $sum"
done
for algorithm in $("$MAZEPLAY" list algorithms | cut -d' ' -f1); do
    grep -q "^$algorithm:" tests/catalogue/expected.txt || fail "$algorithm is not in the catalogue"
done
