#!/bin/sh
# Installs the programs, man pages, desktop entries, file types, icons and completions; see docs/install.md.
set -eu
umask 022

prefix=${PREFIX:-$HOME/.local}
programs=${BINDIR:-$prefix/bin}
for folder in "$prefix" "$programs"; do
    case $#:$folder in
    0:*[\"\`\$\\%]* | 0:[!/]* | [1-9]*)
        echo 'Usage: [PREFIX=/folder] [BINDIR=/folder] [DESTDIR=folder] [BUILT=folder] install.sh' >&2
        echo 'A desktop entry cannot name a PREFIX or BINDIR that holds one of " ` $ \ %' >&2
        exit 2
        ;;
    esac
done
source=$(dirname "$0")
bin=${DESTDIR:-}$programs
share=${DESTDIR:-}$prefix/share
icons=$share/icons/hicolor/scalable/apps

if [ -z "${BUILT:-}" ]; then
    target=${CARGO_TARGET_DIR:-$source/target}
    cargo build --release --locked --bin xpexeso --manifest-path "$source/Cargo.toml" --target-dir "$target"
    BUILT=$target/release
fi

mkdir -p "$bin" "$icons" "$share/man/man6" "$share/applications" "$share/mime/packages" \
    "$share/bash-completion/completions" "$share/zsh/site-functions" \
    "$share/fish/vendor_completions.d"

# xpexeso is each of the programs, according to the name by which it is started.
install -m 755 "$BUILT/xpexeso" "$bin"

for page in "$source"/man/*.6; do
    program=$(basename "$page" .6)
    [ "$program" = xpexeso ] || ln -sf xpexeso "$bin/$program"
    install -m 644 "$page" "$share/man/man6"
    XPARLOR_COMPLETE=bash "$bin/$program" >"$share/bash-completion/completions/$program"
    XPARLOR_COMPLETE=zsh "$bin/$program" >"$share/zsh/site-functions/_$program"
    XPARLOR_COMPLETE=fish "$bin/$program" >"$share/fish/vendor_completions.d/$program.fish"
done

for entry in "$source"/desktop/*.desktop; do
    program=$(basename "$entry" .desktop)
    install -m 644 "$source/src/${program#x}/view/icon.svg" "$icons/$program.svg"
    arguments=$(sed -n 's/^Exec=[a-z]*//p' "$entry")
    # The desktop's PATH may lack the prefix.
    {
        grep -v '^Exec=' "$entry"
        printf 'Exec="%s"%s\n' "$programs/$program" "$arguments"
    } >"$share/applications/$program.desktop"
done
install -m 644 "$source/desktop/xparlor.xml" "$share/mime/packages"

# File managers read only these caches. A staged package leaves them to its package manager.
if [ -z "${DESTDIR:-}" ]; then
    if command -v update-mime-database >/dev/null; then
        update-mime-database "$share/mime" || echo 'File managers may not know PDN files.' >&2
    fi
    if command -v update-desktop-database >/dev/null; then
        update-desktop-database "$share/applications" || echo 'File managers may not offer the games.' >&2
    fi
fi
echo "Installed in ${DESTDIR:-}$prefix"
