#!/bin/sh
# dist.sh VERSION BUILD: the source archive. It needs no git, so an archive can make another.
set -eu
name=mazeplay-$1
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

mkdir -p "$2" "$stage/$name"
cp -Rp Makefile README.md LICENSE include src levels man tests .ci .clang-format .clang-tidy .gitignore "$stage/$name"
if tar --version 2>/dev/null | grep -q GNU; then tidy='--owner=0 --group=0 --sort=name'; else tidy=; fi
# shellcheck disable=SC2086 # a word for each option
tar -C "$stage" $tidy -czf "$2/$name.tar.gz" "$name"
echo "$2/$name.tar.gz"
