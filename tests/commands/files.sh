#!/bin/sh
# Output files: their names, failed writes, and limits on size and memory.
. tests/commands/common
cd "$scratch"
mkdir to

"$MAZEPLAY" generate prim:4x4:1 --count 10 -o to/maze.PNG
same "$("$MAZEPLAY" convert to/maze-10.PNG)" "$("$MAZEPLAY" generate prim:4x4:10)"
same "$(find to -type f | sort | head -n 1)" to/maze-01.PNG
ends 2 'a file each' generate -f svg --count 2
rm to/*

# An extension that does not match the format is refused, unless -f gives the format.
for name in w.gif w.JPG w.docx; do ends 2 "cannot write a ${name#w} file" generate -o to/$name; done
ends 2 'cannot write a .gif' solve prim:4x4:1 -o to/w.gif
ends 2 'prints text' solve prim:4x4:1 --json -o to/w.png
ends 2 'prints text' stats prim:4x4:1 -o to/w.svg
ends 2 'prints text' scores -o to/w.pdf
same "$(find to -type f)" ''
"$MAZEPLAY" generate prim:2x2:1 -o to/w.maze
"$MAZEPLAY" generate prim:2x2:1 -f ascii -o to/w.pdf
same "$(head -n 1 to/w.maze) $(head -n 1 to/w.pdf)" '+---+---+ +---+---+'
rm to/*

# A failed write leaves the old file whole, and no temporary file beside it.
echo precious >to/old.txt
chmod 640 to/old.txt
(
    ulimit -f 1
    ends 2 'cannot write to/old.txt: File too large' generate -s 90x90 -o to/old.txt
)
same "$(cat to/old.txt) $(find to -type f | wc -l)" 'precious 1'
ln -s old.txt to/link
"$MAZEPLAY" generate prim:2x2:1 -o to/link
same "$(head -n 1 to/old.txt) $(find to -type l) $(find to -perm 640)" '+---+---+ to/link to/old.txt'
ends 2 'No such file' generate -o nowhere/maze.txt

mkfifo pipe
"$MAZEPLAY" generate prim:2x2:1 -o pipe &
same "$(head -n 1 pipe)" '+---+---+'
wait $!
[ -p pipe ]

if [ -w /dev/full ]; then
    for format in $("$MAZEPLAY" list formats | cut -d' ' -f1); do
        ends 2 'No space left' generate -s 60x60 -f "$format" -o /dev/full
    done
    if "$MAZEPLAY" --help >/dev/full 2>err; then fail 'a lost --help went unnoticed'; fi
fi
{ "$MAZEPLAY" generate --count 2000000000 || echo "status $?" >&2; } 2>err | head -n 1 >out
same "$(cat err)" ''

dd if=/dev/null of=huge bs=1 seek=600000000 2>err
ends 2 'limit of 512 MB' solve huge

# A sanitizer needs far more address space than this for itself.
# shellcheck disable=SC3045 # every sh that we know has -v
if (ulimit -v 60000 && "$MAZEPLAY" --version) >out 2>err; then
    (
        ulimit -v 60000
        ends 2 'out of memory' generate -s 10000x10000 -f checksum
    )
fi

# A relative XDG path is ignored, and an absolute one is used.
mkdir -p data/mazeplay
echo 'no database' >data/mazeplay/mazeplay.db
XDG_DATA_HOME=data "$MAZEPLAY" scores | grep -q 'No scores yet'
(XDG_DATA_HOME=$scratch/data && export XDG_DATA_HOME && ends 2 damaged scores)

# A level that cannot be dealt is refused before the first is played.
mkdir pack
echo 'size = 5x5' >pack/1.ini
printf 'size = 2x2\nkeys = 4\n' >pack/2.ini
ends 2 'pack/2.ini: the maze is too small for that many keys' campaign --levels pack
printf '#####\n#S#G#\n#####\n' >pack/shut.txt
printf '\nfile = shut.txt\n' >pack/2.ini
ends 2 'pack/2.ini: line 2: shut.txt has no route' list levels --levels pack
