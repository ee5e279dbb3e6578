#!/usr/bin/env bash
# Installs the Python package as a wheel, from a source distribution and from a git URL, each
# outside the checkout, and runs all five commands. It expects the wheel and tools of tests/run.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
source "$root/tests/setup.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# Unoptimised builds that share their dependencies take seconds, not minutes.
export CARGO_TARGET_DIR=$root/target/install MATURIN_PEP517_ARGS="--profile dev"

try_install() {
    local home=$scratch/$1
    # Cargo would take another copy's build of these crates for this one's.
    (cd "$root" && cargo clean -q -p camrig -p camrig-bindgen -p camrig-level -p camrig-python)
    pip install -q --no-deps --no-build-isolation --no-cache-dir --target "$home" "$2"
    mkdir "$home-work"
    (
        cd "$home-work"
        export PYTHONPATH=$home PATH=$home/bin:$PATH
        [[ $(python -c 'import camrig; print(camrig.__file__)') == "$home"/* ]]
        "$home/bin/camrig" simulate
        camrig tune follow --run zigzag --vary half_life --limit lag=0.1 --generations 2 -o new.toml
        camrig compare follow new.toml --run zigzag
        camrig check new.toml --run zigzag --limit lag=0.1
        camrig export new.toml -o new.h
        [[ -s camrig-example.png && -s new.h ]] || exit 1
    ) >/dev/null
    echo "The $1 installs and runs"
}

try_install wheel "$(echo "$root"/target/wheels/camrig-*.whl)"

maturin sdist -m "$root/python/Cargo.toml" -o "$scratch" 2>"$scratch/log" || { cat "$scratch/log" >&2; exit 1; }
try_install sdist "$(echo "$scratch"/camrig-*.tar.gz)"

commit_copy "$root" "$scratch/camrig"
try_install git-url "git+file://$scratch/camrig#subdirectory=python"
