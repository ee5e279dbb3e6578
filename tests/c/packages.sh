#!/usr/bin/env bash
# Builds the manual's first C++ program in projects outside the checkout, in each way that it offers.
set -euo pipefail
source tests/setup.sh
source tests/c/manual.sh
root=$PWD
outside=$(mktemp -d "${TMPDIR:-/tmp}/camrig outside.XXXXXX")
trap 'rm -rf "$outside"' EXIT
extract_examples cpp "$outside" docs/cpp.md
extract_examples cmake "$outside" docs/cpp.md
cd "$outside"

quietly() {
    "$@" >log.txt 2>&1 || { cat log.txt >&2 && return 1; }
}

# An installed copy must work where cargo and rustc do not.
mkdir no-rust
ln -s "$(type -P false)" no-rust/cargo
ln -s "$(type -P false)" no-rust/rustc
without_rust() {
    PATH=$outside/no-rust:$PATH "$@"
}

# The default pivot is 0.5 to the right, and the arm stops at the wall less its probe and margin.
expect_output() {
    diff <(echo "The eye is at 0.50, 1.60, 2.26.") <("$@")
}

# project FOLDER CMAKELISTS
project() {
    mkdir "$1"
    cp example-1.cpp "$1/main.cpp"
    sed "s|/path/to/camrig|\"file://$outside/camrig.git\"|" "$2" >"$1/CMakeLists.txt"
}

echo "FetchContent, from a git URL"
commit_copy "$root" "$outside/camrig.git"
project fetched example-1.cmake
cargo_dir=$root/target/c-fetched
quietly cmake -S fetched -B fetched/build -DCAMRIG_CARGO_TARGET_DIR="$cargo_dir"
quietly cmake --build fetched/build
expect_output fetched/build/game
ls "$cargo_dir/release/deps" >built.txt
grep -q libcamrig_ffi built.txt
if grep -E 'wgpu|pyo3' built.txt; then
    echo "A C++ project built more than the core and the ABI." >&2
    exit 1
fi

for shared in OFF ON; do
    echo "find_package and pkg-config, from a moved install with CAMRIG_SHARED=$shared"
    quietly cmake -S "$root/ffi" -B build-$shared -DCAMRIG_SHARED=$shared -DCAMRIG_CARGO_TARGET_DIR="$root/target" \
        -DCMAKE_INSTALL_LIBDIR=lib
    quietly cmake --build build-$shared
    quietly cmake --install build-$shared --prefix staged
    mv staged prefix-$shared
    rm -r build-$shared

    project found-$shared example-2.cmake
    quietly without_rust cmake -S found-$shared -B found-$shared/build -DCMAKE_PREFIX_PATH="$outside/prefix-$shared"
    quietly without_rust cmake --build found-$shared/build
    expect_output found-$shared/build/game
    ldd found-$shared/build/game >libraries.txt
    [[ $(grep -c "prefix-ON/lib/libcamrig_ffi" libraries.txt) == $([[ $shared == ON ]] && echo 1 || echo 0) ]]

    c++ -std=c++17 example-1.cpp $(PKG_CONFIG_PATH=prefix-$shared/lib/pkgconfig pkg-config --cflags --libs camrig) -o game
    expect_output env LD_LIBRARY_PATH=prefix-$shared/lib ./game
done

echo "add_subdirectory, with Bullet"
quietly cmake -S "$root/ffi/examples/bullet" -B bullet -DCAMRIG_CARGO_TARGET_DIR="$root/target" \
    -DCMAKE_CXX_FLAGS="-Wall -Wextra -Wpedantic -Werror -fsanitize=address,undefined -fno-sanitize-recover=all"
quietly cmake --build bullet
bullet/corridors "$root/target/corridors.csv" | tee walk.txt
# A format line, a header, and a row a frame.
(($(wc -l <"$root/target/corridors.csv") == $(awk 'NR == 1 { print $1 }' walk.txt) + 2))
