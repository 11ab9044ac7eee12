#!/bin/sh
# deb.sh VERSION BUILD: builds the Debian package. Its dependencies are read from the binary,
# except for libssh and the others that it loads with dlopen.
set -eu
version=$1 build=$2
command -v dpkg-shlibdeps >/dev/null || {
    echo 'make deb needs the Debian package dpkg-dev.' >&2
    exit 1
}
umask 022
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
root=$stage/debian/mazeplay

"${MAKE:-make}" -s install BUILD="$build" DESTDIR="$root" PREFIX=/usr \
    ZSH_COMPLETION=/usr/share/zsh/vendor-completions/_mazeplay
strip -R .comment "$root/usr/bin/mazeplay"
# Debian keeps games in /usr/games, which is not on the path of root or of sshd.
mkdir "$root/usr/games"
ln -s ../bin/mazeplay "$root/usr/games"
gzip -9n "$root"/usr/share/man/man*/*
mkdir -p "$root/DEBIAN" "$root/usr/share/doc/mazeplay"
install -m 644 LICENSE "$root/usr/share/doc/mazeplay/copyright"
install -m 644 README.md man/CHANGELOG.md "$root/usr/share/doc/mazeplay"
maintainer="${DEBFULLNAME:-The mazeplay authors} <${DEBEMAIL:-authors@mazeplay.invalid}>"
gzip -9n >"$root/usr/share/doc/mazeplay/changelog.gz" <<EOF
mazeplay ($version) unstable; urgency=medium

  * Version $version. CHANGELOG.md has the changes and the upgrade steps.

 -- $maintainer  $(date -u -R -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")
EOF
(cd "$root" && find usr -type f | sort | xargs md5sum) >"$root/DEBIAN/md5sums"

echo 'Source: mazeplay' >"$stage/debian/control"
libraries=$(cd "$stage" && dpkg-shlibdeps -O "$root/usr/bin/mazeplay")
loaded='libcairo2 (>= 1.16), libpangocairo-1.0-0 (>= 1.46), fonts-dejavu-core'
icu=$("${PKG_CONFIG:-pkg-config}" --modversion icu-i18n)
loaded="$loaded, libglib2.0-0 (>= 2.66), libicu${icu%%.*}, libssh-4 (>= 0.9.5)"
loaded="$loaded, libwebpdemux2 (>= 0.6.1), librsvg2-2 (>= 2.50), libpoppler-glib8 (>= 20.09)"
# Leptonica's file and package changed their names in 1.83, and the headers decide which is loaded.
leptonica='liblept5 (>= 1.79)'
if "${PKG_CONFIG:-pkg-config}" --atleast-version=1.83 lept; then leptonica=libleptonica6; fi
loaded="$loaded, $leptonica"
architecture=$(dpkg --print-architecture)
cat >"$root/DEBIAN/control" <<EOF
Package: mazeplay
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: ${libraries#shlibs:Depends=}, $loaded
Recommends: man-db
Suggests: ncurses-term
Section: games
Priority: optional
Description: maze game for the terminal
 A campaign of freshly generated mazes with fog, keys, gems, floors, shifting
 walls, a minotaur and puzzles, from above or from inside. It also animates
 its algorithms and solvers, reads and prints mazes in any shape, makes puzzle
 books, and hosts live races over SSH.
EOF
package=$build/mazeplay_${version}_$architecture.deb
dpkg-deb --root-owner-group --build "$root" "$package" >/dev/null
echo "$package"
