#!/bin/sh
# Installs the missing packages that building and testing need. With arguments it installs those
# Debian packages instead, which is how .ci/run gets its tools.
set -eu
CC=${CC:-cc} PKG_CONFIG=${PKG_CONFIG:-pkg-config}

# Each row is a requirement, then its package for each manager. A dash means that it comes with
# the system's compiler.
MANAGERS='apt-get dnf pacman apk brew'
PACKAGES='
compiler     gcc                 gcc                 gcc           gcc               -
stdio.h      libc6-dev           glibc-devel         glibc         musl-dev          -
pkg-config   pkg-config          pkgconf-pkg-config  pkgconf       pkgconf           pkgconf
ncursesw     libncurses-dev      ncurses-devel       ncurses       ncurses-dev       ncurses
termkey      libtermkey-dev      libtermkey-devel    libtermkey    libtermkey-dev    libtermkey
sqlite3      libsqlite3-dev      sqlite-devel        sqlite        sqlite-dev        sqlite
libpng       libpng-dev          libpng-devel        libpng        libpng-dev        libpng
zlib         zlib1g-dev          zlib-devel          zlib          zlib-dev          zlib
libjpeg      libjpeg-dev         libjpeg-turbo-devel libjpeg-turbo libjpeg-turbo-dev jpeg-turbo
cairo        libcairo2-dev       cairo-devel         cairo         cairo-dev         cairo
pangocairo   libpango1.0-dev     pango-devel         pango         pango-dev         pango
glib-2.0     libglib2.0-dev      glib2-devel         glib2         glib-dev          glib
icu-i18n     libicu-dev          libicu-devel        icu           icu-dev           icu4c
libssh       libssh-dev          libssh-devel        libssh        libssh-dev        libssh
lept         libleptonica-dev    leptonica-devel     leptonica     leptonica-dev     leptonica
libwebpdemux libwebp-dev         libwebp-devel       libwebp       libwebp-dev       webp
librsvg-2.0  librsvg2-dev        librsvg2-devel      librsvg       librsvg-dev       librsvg
poppler-glib libpoppler-glib-dev poppler-glib-devel  poppler-glib  poppler-dev       poppler
fc-list      fontconfig          fontconfig          fontconfig    fontconfig        fontconfig
font         fonts-dejavu-core   dejavu-sans-fonts   ttf-dejavu    font-dejavu       font-dejavu
gif_lib.h    libgif-dev          giflib-devel        giflib        giflib-dev        giflib
cmocka       libcmocka-dev       libcmocka-devel     cmocka        cmocka-dev        cmocka
vterm        libvterm-dev        libvterm-devel      libvterm      libvterm-dev      libvterm'

is_installed() {
    # shellcheck disable=SC2086 # a compiler may come with flags
    case $1 in
    compiler) command -v "${CC%% *}" ;;
    pkg-config) command -v "$PKG_CONFIG" ;;
    fc-list) command -v fc-list ;;
    font) fc-list : family | grep -q DejaVu ;;
    *.h) echo "#include <$1>" | $CC ${HEADER_FLAGS:-} -E - ;;
    *) "$PKG_CONFIG" --exists "$1" ;;
    esac >/dev/null 2>&1
}

# missing COLUMN: prints that column for each requirement that is not installed.
missing() {
    echo "$PACKAGES" | awk -v column="$1" 'NF { print $1, $column }' | while read -r need package; do
        is_installed "$need" || [ "$package" = - ] || echo "$package"
    done
}

not_installed() {
    for package; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || echo "$package"
    done
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    elif command -v doas >/dev/null; then
        doas "$@"
    else
        echo "There is no sudo. As root, run: $*" >&2
        exit 1
    fi
}

column=1 manager=
for candidate in $MANAGERS; do
    column=$((column + 1))
    command -v "$candidate" >/dev/null && manager=$candidate && break
done
[ -n "$manager" ] || column=1
if [ $# -gt 0 ]; then packages=$(not_installed "$@" | xargs); else packages=$(missing $column | xargs); fi
[ -n "$packages" ] || exit 0
if [ -z "$manager" ] || { [ $# -gt 0 ] && [ "$manager" != apt-get ]; }; then
    echo "Please install these, with their development files: $packages" >&2
    exit 1
fi

echo "Installing $packages"
# shellcheck disable=SC2086 # a word for each package
case $manager in
apt-get)
    # The update fails if any one source is unreachable, but the install may still work.
    (as_root apt-get update -qq) || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages
    ;;
dnf) as_root dnf install -y $packages ;;
pacman) as_root pacman -S --needed --noconfirm $packages ;;
apk) as_root apk add --no-cache $packages ;;
brew) brew install $packages ;; # It refuses to run as root.
esac </dev/null
