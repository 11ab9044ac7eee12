#!/bin/sh
# --crop, and --start and --goal in px: what they accept, and that they need a picture.
. tests/commands/common
cd "$scratch"
"$MAZEPLAY" generate prim:7x5:1 -o maze.txt
"$MAZEPLAY" generate prim:7x5:1 -o maze.json
"$MAZEPLAY" generate prim:7x5:1 -o maze.png
printf '[level]\nname = One\n' >level.ini

for command in play watch convert solve stats; do
    for game in prim:7x5:1 '-s 7x5' maze.txt maze.json level.ini; do
        # shellcheck disable=SC2086 # a game may be two words
        {
            ends 2 '--crop needs a maze in a picture' $command $game --crop 0,0,9,9
            ends 2 'px need a maze in a picture' $command $game --start 1,1px --goal 2,2
            ends 2 'px need a maze in a picture' $command $game --start 1,1 --goal 200,200PX
        }
    done
done
ends 2 'it takes no maze.*--crop' stats --compare --crop 0,0,9,9
ends 2 '--ghost brings its own' play --ghost run.replay --crop 0,0,9,9
"$MAZEPLAY" convert maze.png --crop 0,0,9999,9999px | cmp - maze.txt

for crop in 1,2,3 1,2,3,4,5 5,2,3,4 1,4,3,4 -1,2,3,4 1,2,3,x px ''; do
    ends 2 '--crop must be X,Y,X,Y' solve maze.png --crop "$crop"
done
for place in px 1px 1,2,0px 1px,2px 1,-2px; do
    ends 2 '--goal in pixels must be X,Ypx' solve maze.png --goal $place
done
ends 2 'pixels, which have no floor' solve maze.png --start 1,1,1 --goal 2,2px
