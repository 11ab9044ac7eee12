#!/bin/sh
# check.sh COMPILER [EMULATOR]: builds the catalogue with only the C library, and compares it.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

{
    find src/base src/engine src/formats/image src/formats/scan src/formats/import src/formats/export tests/catalogue -name '*.c' \
        ! -name 'png_*' ! -name 'gif_*' ! -name jpeg.c ! -name pdf.c ! -name book.c ! -name plate.c ! -name pdf_pen.c ! -name ini.c
    echo -lm
} | xargs "$1" -std=c11 -O1 -D_XOPEN_SOURCE=700 -Iinclude ${2:+-static} -o "$scratch/print"
${2:-} "$scratch/print" >"$scratch/found"
diff tests/catalogue/expected.txt "$scratch/found"
echo "The catalogue's $(wc -l <"$scratch/found") lines hold under $*"
