# Sourced by tests/run and tests/benchmark, from the repository's root. Installs what is missing.

venv=$PWD/target/venv
# pyo3 rebuilds when the interpreter changes, so every stage uses this one.
export PYO3_PYTHON=$venv/bin/python

# Debian packages, by name. Elsewhere, install their equivalents yourself.
need_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "Not a Debian system: expecting the equivalents of $*" >&2
        return
    fi
    local package missing=() sudo=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

need_targets() {
    local target
    for target; do
        [[ -d $(rustc --print target-libdir --target "$target") ]] || rustup target add "$target"
    done
}

need_python() {
    [[ -x $venv/bin/pip ]] || python3 -m venv "$venv"
    if ! cmp -s tests/requirements.txt "$venv/requirements.txt"; then
        "$venv/bin/pip" install -q -r tests/requirements.txt
        cp tests/requirements.txt "$venv/"
    fi
    source "$venv/bin/activate"
}

# Builds the Python package as users get it, and installs it.
need_wheel() {
    need_python
    rm -rf target/wheels
    maturin build -q --release --locked -m python/Cargo.toml
    pip install -q --force-reinstall --no-deps target/wheels/camrig-*.whl
}

# Makes a repository at $2 of the working tree at $1, so that uncommitted changes are tested too.
commit_copy() {
    local in_copy=(git --git-dir "$2/.git" --work-tree "$1")
    git init -q -b main "$2"
    "${in_copy[@]}" add -A "$1"
    "${in_copy[@]}" -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false \
        commit -q -m "The working tree"
}
