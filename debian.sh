#!/bin/sh
# Builds a Debian package of what install.sh installs, and prints its path; see docs/install.md.
set -eu
umask 022

source=$(cd "$(dirname "$0")" && pwd)
output=${1:-${CARGO_TARGET_DIR:-$source/target}}
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$source/Cargo.toml")
architecture=$(dpkg --print-architecture)
maintainer="${DEBFULLNAME:-The xparlor contributors} <${DEBEMAIL:-xparlor@example.org}>"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/xparlor
share=$root/usr/share
docs=$share/doc/xparlor

# Debian keeps games apart, and has another program by the name of flip.
DESTDIR=$root PREFIX=/usr BINDIR=/usr/games "$source/install.sh" >&2
mv "$share/zsh/site-functions" "$share/zsh/vendor-completions"
gzip -9n "$share"/man/man6/*

mkdir -p "$docs" "$root/DEBIAN" "$output"
cp "$source/README.md" "$docs"
cp -R "$source/docs" "$docs"
gzip -9n <"$source/CHANGELOG.md" >"$docs/NEWS.md.gz"
gzip -9n >"$docs/changelog.gz" <<END
xparlor ($version) unstable; urgency=medium

  * NEWS.md.gz tells what has changed, and how to upgrade.

 -- $maintainer  $(date -R -r "$source/CHANGELOG.md")
END
{
    cat "$source/LICENSE"
    printf '\nThe program holds the DejaVu fonts, under the Bitstream Vera licence, and SQLite, which is in the\n'
    printf 'public domain. It is built from the Rust crates below. /usr/share/common-licenses/Apache-2.0 and\n'
    printf '/usr/share/common-licenses/MPL-2.0 have the texts of those two licences.\n\n'
    cargo tree --locked --manifest-path "$source/Cargo.toml" --edges normal,no-proc-macro \
        --prefix none --format '{p}: {l}' | grep -v -e '(\*)$' -e '^xparlor ' | sort -u
} >"$docs/copyright"

# dpkg-shlibdeps works only beside a debian/control, be it empty.
touch "$work/debian/control"
libraries=$(cd "$work" && dpkg-shlibdeps -O "$root/usr/games/xpexeso")
cat >"$root/DEBIAN/control" <<END
Package: xparlor
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: ${libraries#*=}
Recommends: pipewire-bin | pulseaudio-utils | sox | alsa-utils, speech-dispatcher | espeak-ng, libheif-examples
Suggests: fonts-noto-color-emoji, fonts-noto-core, fonts-noto-cjk, gnugo
Section: games
Priority: optional
Description: memory game, 3D checkers, Atari Go and Flip for X11
 Four classic games as native X11 programs, which stay quick over ssh -X.
 .
 Pexeso, the memory game, takes your own photos and word lists. Checkers has
 ten rule sets, lessons and analysis. Atari Go teaches capturing, and leads on
 to Go. Flip shows how hard it is to guess at random.
END
chmod -R u=rwX,go=rX "$root"
(cd "$root" && find usr -type f -exec md5sum {} +) >"$root/DEBIAN/md5sums"

package=$output/xparlor_${version}_$architecture.deb
dpkg-deb --root-owner-group --build "$root" "$package" >&2
echo "$package"
