#!/bin/sh
# Installs what building and testing lack, and nothing else. With arguments it installs those
# Debian packages instead, which is how .ci/run gets its tools.
set -eu

lacking() {
    command -v "${CC%% *}" >/dev/null || echo gcc
    echo '#include <stdio.h>' | $CC -E - >/dev/null 2>&1 || echo libc6-dev
    command -v "$PKG_CONFIG" >/dev/null || echo pkg-config
    for pair in ncursesw:libncurses-dev termkey:libtermkey-dev inih:libinih-dev \
        sqlite3:libsqlite3-dev libpng:libpng-dev zlib:zlib1g-dev libjpeg:libjpeg-dev \
        cmocka:libcmocka-dev vterm:libvterm-dev; do
        "$PKG_CONFIG" --exists "${pair%:*}" 2>/dev/null || echo "${pair#*:}"
    done
    for pair in hpdf.h:libhpdf-dev gif_lib.h:libgif-dev; do
        echo "#include <${pair%:*}>" | $CC -E - >/dev/null 2>&1 || echo "${pair#*:}"
    done
}

not_installed() {
    for package; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || echo "$package"
    done
}

CC=${CC:-cc} PKG_CONFIG=${PKG_CONFIG:-pkg-config}
if [ $# -gt 0 ]; then packages=$(not_installed "$@" | xargs); else packages=$(lacking | xargs); fi
[ -n "$packages" ] || exit 0

if ! command -v apt-get >/dev/null; then
    cat >&2 <<EOF
Please install what Debian calls: $packages
  Fedora:  gcc pkgconf ncurses-devel libtermkey-devel inih-devel sqlite-devel libpng-devel
           zlib-devel libjpeg-turbo-devel libharu-devel giflib-devel libcmocka-devel libvterm-devel
  Arch:    gcc pkgconf ncurses libtermkey libinih sqlite libpng zlib libjpeg-turbo libharu
           giflib cmocka libvterm
  others:  the development files of ncursesw, libtermkey, inih, SQLite, libpng, zlib,
           libjpeg-turbo, libharu, giflib, cmocka, libvterm
EOF
    exit 1
fi

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo. As root, run: apt-get install $packages" >&2
        exit 1
    fi
}

echo "Installing $packages"
# One unreachable source need not stop the rest; the install itself decides.
as_root apt-get update -qq || true
# shellcheck disable=SC2086 # a word for each package
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages </dev/null
