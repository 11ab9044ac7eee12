#!/bin/sh
# Prints a C file that holds every level in the folder $1, in the order of their numbers.
set -eu
export LC_ALL=C

echo '#include <mazeplay/formats/levels.h>'
echo 'const LevelFile BUILT_IN_LEVELS[] = {'
(cd "$1" && printf '%s\n' *.ini) | sort -n | while read -r file; do
    echo "{\"${file%.ini}\", (const unsigned char[]){"
    od -An -v -tu1 "$1/$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0}},'
done
echo '};'
echo 'const size_t BUILT_IN_LEVEL_COUNT = COUNT(BUILT_IN_LEVELS);'
