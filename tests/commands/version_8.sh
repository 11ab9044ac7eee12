#!/bin/sh
# A server's database of version 8 opens whole. 2.0 began it, with ann, bob and their race. Then came
# linked keys, published boards, a like, a ban, a new name, a daily descent and another race.
. tests/commands/common

mkdir "$scratch/data"
cp tests/fixtures/version-8.db "$scratch/data/mazeplay.db"
cd "$scratch"
PREFIX=AAAAC3NzaC1lZDI1NTE5AAAAI
ANN=${PREFIX}C05rWvRPZN8lmPhzxnHdt0cCzGGW27gZbw2FBE05+0B
ANNS_LAPTOP=${PREFIX}NkpxppwXPr6al7v+EwVy1hLOONqm/v81fmFXVbPaU2d
BANNED=${PREFIX}K067cq4rg/Ed5Z6ys1+rvJ3Cqx+je/MPZ4Vc+0kaeYE

# shows KEY COMMAND PATTERN...
shows() {
    echo "publickey ssh-ed25519 $1" >key
    SSH_USER_AUTH=key SSH_ORIGINAL_COMMAND=$2 "$MAZEPLAY" host --data data >out 2>&1 </dev/null || true
    shift 2
    for pattern; do grep -q -e "$pattern" out || fail "no '$pattern' in: $(cat out)"; done
}

shows "$ANN" keys '^1\. SHA256:n+iOoIoOZ.*in use here' '^2\. SHA256:JZGm458r'
shows "$ANNS_LAPTOP" scores '1\. Zoë  *1021 ' '2\. ann (you)  *999  *2  *1' '3\. robert  *980 '
shows "$ANN" 'plain resume' 'Steps 3\. Par 33\.'
shows "$ANN" 'json boards' '"number":1,"title":"Thin ice","author":"ann"' \
    '"number":2,.*"author":"Zoë","solved":1,"likes":1'
same "$(wc -l <out)" 2
shows "$ANN" 'publish wilson:9x7:4+keys=2,gems=3 Again' 'organiser'
shows "$ANN" 'rename bob' 'reserved'
shows "$ANN" export 'mazeplay export'
same "$(grep -c '^race ' out)" 2
"$MAZEPLAY" import out >/dev/null
"$MAZEPLAY" scores | grep -q '^At home and on servers  *999  *2  *1$' || fail 'the imported races are mislabelled'
shows "$BANNED" scores 'banned you'
"$MAZEPLAY" host --data data --ban robert >/dev/null
shows "$ANN" scores '3\. (a banned player)  *980 '
same "$("$MAZEPLAY" host --data data --players | awk 'NR > 1 { printf "%s ", $1 }')" \
    'ann bob robert rudename Zoë 迷路好き '
