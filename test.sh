#!/bin/sh
# Installs what the tests need, then checks everything.
set -eu
cd "$(dirname "$0")"

if ! command -v Xvfb >/dev/null; then
    if ! command -v apt-get >/dev/null; then
        echo "The window tests need Xvfb. Install it with your package manager." >&2
        exit 1
    fi
    sudo=$([ "$(id -u)" = 0 ] || echo sudo)
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq xvfb
fi
cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
cargo clippy --version >/dev/null 2>&1 || rustup component add clippy

cargo fmt --check
cargo check --locked --all-targets
cargo clippy --locked --all-targets -- -D warnings
cargo test --locked -- --include-ignored
