#!/bin/sh
# Installs what the tests need, then checks everything.
set -eu
cd "$(dirname "$0")"

missing=
for need in Xvfb:xvfb xauth:xauth setxkbmap:x11-xkb-utils openbox:openbox mandoc:mandoc \
    desktop-file-validate:desktop-file-utils update-mime-database:shared-mime-info \
    heif-enc:libheif-examples pdftotext:poppler-utils dpkg-shlibdeps:dpkg-dev; do
    command -v "${need%:*}" >/dev/null || missing="$missing ${need#*:}"
done
for need in wqy-microhei:fonts-wqy-microhei NotoColorEmoji:fonts-noto-color-emoji; do
    find /usr/share/fonts -name "${need%:*}*" 2>/dev/null | grep -q . || missing="$missing ${need#*:}"
done
if [ -n "$missing" ]; then
    if ! command -v apt-get >/dev/null; then
        echo "Install these for the tests:$missing" >&2
        exit 1
    fi
    sudo=$([ "$(id -u)" = 0 ] || echo sudo)
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing
fi
cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
cargo clippy --version >/dev/null 2>&1 || rustup component add clippy

# A whole build is quicker without the records that only a later one would use.
export CARGO_INCREMENTAL=0
cargo fmt --check
cargo check --locked --all-targets
# The plain build is only linted, since the one with the tools has all the tests.
cargo clippy --locked --all-targets -- -D warnings
cargo clippy --locked --all-targets --features tools -- -D warnings
cargo test --locked --features tools -- --include-ignored
