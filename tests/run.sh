#!/bin/sh
# Runs the given test programs and scripts, several at a time.
set -u

# run.sh --one TEST runs a single test and prints its result. xargs calls it below.
if [ "${1:-}" = --one ]; then
    log=$(mktemp)
    case $2 in
    *.sh) sh "$2" ;;
    *) "$2" ;;
    esac >"$log" 2>&1 </dev/null
    status=$?
    if [ $status -eq 0 ]; then
        echo "passed $2 $(sed -n 's/^\[  PASSED  \] \(.*\) test.*/(\1 tests)/p' "$log")"
        grep '^Skipped' "$log"
    else
        grep -v -e '^\[ RUN ' -e '^\[  *OK ' "$log"
        echo "FAILED $2"
    fi
    rm -f "$log"
    exit 0
fi

# If the game cannot start, one message says more than every test failing in its own way.
home=$(mktemp -d)
output=$(HOME=$home XDG_DATA_HOME='' XDG_CONFIG_HOME='' "$MAZEPLAY" play prim:3x3:1 --plain 2>&1 </dev/null)
status=$?
rm -rf "$home"
if [ $status -ne 0 ]; then
    printf '%s\nThe game does not start, so no test was run.\n' "$output"
    exit 1
fi

# The tests spend much of their time waiting, so run more of them than there are cores.
jobs=$(($(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2) + 6))
results=$(mktemp)
trap 'rm -f "$results"' EXIT
printf '%s\n' "$@" | xargs -P $jobs -n 1 sh "$0" --one | tee "$results"
passed=$(grep -c '^passed ' "$results")
echo "$passed passed, $(($# - passed)) failed"
[ "$passed" -eq $# ]
