#!/usr/bin/env bash
# Packages the core, and runs the README's Rust example outside the checkout: from that package, and
# from a git URL.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
source "$root/tests/setup.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CARGO_TARGET_DIR=$root/target/crate

try_dependency() {
    cargo new -q --vcs none "$scratch/$1"
    (
        cd "$scratch/$1"
        cargo add -q camrig "${@:2}"
        sed -n '/^```rust$/,/^```$/{/^```/!p}' "$root/README.md" >src/main.rs
        cargo run -q
    )
    echo "A Rust project runs $1"
}

rm -rf "$CARGO_TARGET_DIR/package"
cargo package -q --locked --allow-dirty --all-features --manifest-path "$root/core/Cargo.toml"
tar -C "$scratch" -xf "$CARGO_TARGET_DIR"/package/camrig-*.crate
try_dependency from-the-package --path "$scratch"/camrig-*/

commit_copy "$root" "$scratch/repository"
try_dependency from-a-git-url --git "file://$scratch/repository"
