#!/bin/sh
# `make deps` with each package manager. Each is a stub that only records its arguments.
# shellcheck source=tests/commands/common
. "$(dirname "$0")/common"
root=$PWD
cd "$scratch"

# try MANAGER USER_ID: prints the command that is run on a system that lacks libtermkey,
# Leptonica, giflib and a font.
try() {
    rm -rf bin calls
    mkdir bin
    for tool in awk xargs env grep; do ln -s "$(command -v $tool)" bin; done
    ln -s /bin/echo bin
    ln -s /bin/echo bin/fc-list
    printf '#!/bin/sh\necho %s\n' "$2" >bin/id
    # shellcheck disable=SC2016 # the stubs expand these
    {
        printf '#!/bin/sh\n[ "$2" != termkey ] && [ "$2" != lept ]\n' >bin/pkg-config
        printf '#!/bin/sh\nread -r line; [ "$line" != "#include <gif_lib.h>" ]\n' >bin/cc
        for tool in "$1" sudo; do printf '#!/bin/sh\necho %s "$*" >>calls\n' "$tool" >"bin/$tool"; done
    }
    chmod +x bin/id bin/pkg-config bin/cc bin/sudo "bin/$1"
    PATH=$PWD/bin CC=cc PKG_CONFIG=pkg-config /bin/sh "$root/src/cli/packaging/deps.sh" >calls.said 2>&1 || cp calls.said calls
    tail -n 1 calls
}

same "$(try apt-get 0)" 'apt-get install -y -qq --no-install-recommends libtermkey-dev libleptonica-dev fonts-dejavu-core libgif-dev'
same "$(try dnf 1000)" 'sudo dnf install -y libtermkey-devel leptonica-devel dejavu-sans-fonts giflib-devel'
same "$(try pacman 0)" 'pacman -S --needed --noconfirm libtermkey leptonica ttf-dejavu giflib'
same "$(try apk 1000)" 'sudo apk add --no-cache libtermkey-dev leptonica-dev font-dejavu giflib-dev'
same "$(try brew 1000)" 'brew install libtermkey leptonica font-dejavu giflib'
same "$(try unheard-of 0)" 'Please install these, with their development files: termkey lept font gif_lib.h'
