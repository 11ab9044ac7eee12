#!/bin/sh
# check.sh COMPILER [EMULATOR]: builds the engine and the catalogue, and compares its lines.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$1" -std=c11 -O1 -D_XOPEN_SOURCE=700 -Iinclude ${2:+-static} -o "$scratch/print" \
    src/base/*.c src/engine/*/*.c tests/catalogue/*.c -lm
${2:-} "$scratch/print" >"$scratch/found"
diff tests/catalogue/expected.txt "$scratch/found"
echo "The catalogue's $(wc -l <"$scratch/found") lines hold under $*"
