#!/bin/sh
# Runs the given test programs and every script in tests/commands, several at a time.
set -u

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

# Much of their time is waiting, so more run than there are cores.
at_once=$(($(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2) + 2))
results=$(mktemp)
trap 'rm -f "$results"' EXIT
printf '%s\n' "$@" tests/commands/*.sh | xargs -P $at_once -n 1 sh "$0" --one | tee "$results"
passed=$(grep -c '^passed ' "$results")
total=$(($# + $(find tests/commands -name '*.sh' | wc -l)))
echo "$passed passed, $((total - passed)) failed"
[ "$passed" -eq "$total" ]
