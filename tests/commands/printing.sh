#!/bin/sh
# The output and the errors of the commands that need no terminal.
. tests/commands/common

small='{"width":3,"height":2,"rows":["6ac","129"]}'
same "$(echo "$small" | "$MAZEPLAY" convert - -f json)" \
    '{"code":null,"kind":"walls","width":3,"height":2,"start":[0,0],"goals":[[2,1]],"rows":["6ac","129"]}'
same "$(echo "$small" | "$MAZEPLAY" solve - --json)" \
    '{"kind":"walls","width":3,"height":2,"solver":"bfs","start":[0,0],"goal":[2,1],"solved":true,"length":3,"moves":"EES","visited":5}'
same "$(echo "$small" | "$MAZEPLAY" stats - --json)" \
    '{"kind":"walls","width":3,"height":2,"perfect":true,"loops":0,"dead_ends":2,"junctions":0,"river":3.0,"bias":0.2,"solution_length":3,"turns":1,"twist":1.0,"difficulty":0}'
same "$(echo "$small" | "$MAZEPLAY" solve - --start 0,1 --goal 1,0)" '+---+---+---+
| * * G     |
+ * +---+   +
| S |       |
+---+---+---+'
echo "$small" | "$MAZEPLAY" stats - | grep -q '^route      3 steps, 1 turn$'
"$MAZEPLAY" solve prim:3x3:1:floors=2 --json | grep -q '"start":\[0,0,0\],"goal":\[2,2,1\].*"moves":"[NESW]*U'

same "$("$MAZEPLAY" generate -a PRIM -s 20x20 --seed 7 --braid 25 --bias 60 --count 2 -f checksum | tail -n 1)" \
    "$("$MAZEPLAY" generate prim:20x20:8:bias=60,braid=25 -f checksum)"
[ "$("$MAZEPLAY" generate)" != "$("$MAZEPLAY" generate)" ] || fail 'two fresh mazes are alike'
same "$("$MAZEPLAY" stats --compare --json | sed 's/{"algorithm":"\([a-z-]*\)".*"river":\([0-9.]*\).*/\2 \1/' | head -n 5 |
    sort -rn | cut -d' ' -f2 | sed 's/wilson/fair/; s/aldous-broder/fair/' | xargs)" 'backtracker fair fair kruskal prim'
"$MAZEPLAY" stats --compare --braid 10 -s 9x9 --ascii | grep -c -e '^prim .*###' -e '^Left out: tiles' | grep -qx 2
same "$(for what in algorithms solvers formats themes; do "$MAZEPLAY" list $what | wc -l; done | xargs)" '15 12 13 8'
"$MAZEPLAY" list levels | grep -q '^01-first-steps '
"$MAZEPLAY" --version | grep -qx 'mazeplay [0-9.]*'
"$MAZEPLAY" scores | grep -q 'No scores yet'

ends 0 'no terminal'
grep -q '^+---+' "$scratch/out"
printf '#####\n#S#G#\n#####\n' >"$scratch/shut"
ends 1 'no route' solve "$scratch/shut" --json
grep -q '"solved":false,"reason":"no route"' "$scratch/out"
printf '#######\n#S    #\n#     #\n#  G  #\n#     #\n#     #\n#######\n' >"$scratch/island"
ends 1 'gave up' solve "$scratch/island" --json --solver wall-follower
grep -q '"reason":"gave up"' "$scratch/out"

ends 2 'choose from play, campaign' paly
ends 2 'generate has no option --sise; see mazeplay generate --help' generate --sise 3x3
ends 2 'generate has no option -x;' generate -x
ends 2 'there is no option --sise; see mazeplay --help' --sise=3x3
ends 2 'host has no option --list;' host --list
ends 2 'generate has no option --json;' --json generate
ends 2 "'--sol' is ambiguous: it could be --solution or --solver$" solve prim:3x3:1 --sol
ends 2 "'--s' is ambiguous: it could be --size or --seed" generate --s=3
ends 2 'needs a value' generate -s
ends 2 'takes no value' solve --json=1
ends 2 'has no option --json' generate --json
ends 2 'needs a command' -a prim
ends 2 'choose from backtracker, prim' generate -a prime
ends 2 'choose from bfs, dfs' solve prim:3x3:1 --solver fast
ends 2 'choose from ascii, unicode' generate -f gif
ends 2 'too large' generate -s 100000x100000
ends 2 'seed must be' generate --seed -1
ends 2 'count must be' generate --count 0
ends 2 'only growing-tree' generate --river 5
ends 2 'already names one' generate prim:3x3:1 --seed 2
ends 2 'bad code' generate prim:3x3
ends 2 'needs a maze' solve
ends 2 'No such file' solve missing.txt
ends 2 'Is a directory' solve "$scratch"
ends 2 'outside' solve prim:3x3:1 --goal 3,3
ends 2 'must be X,Y' solve prim:3x3:1 --goal 3
ends 2 'level must be' campaign --level 999
ends 2 'needs FILE' replay
ends 2 'needs --data' host
for command in play campaign daily resume watch; do ends 2 'needs a terminal' $command; done
