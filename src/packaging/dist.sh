#!/bin/sh
# dist.sh VERSION BUILD: the source archive. It needs no git, so an archive can make another.
set -eu
name=mazeplay-$1
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

mkdir -p "$2" "$stage/$name"
cp -Rp Makefile README.md LICENSE include src levels man tests .ci .clang-format .clang-tidy .gitignore "$stage/$name"
tar -C "$stage" --owner=0 --group=0 --sort=name -czf "$2/$name.tar.gz" "$name"
echo "$2/$name.tar.gz"
