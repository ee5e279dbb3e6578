#!/usr/bin/env bash
# Both headers and the C and C++ tests, with gcc and clang, under AddressSanitizer and UBSan.
set -euo pipefail
source tests/c/manual.sh
cargo build -q --release --locked -p camrig-ffi
out=target/c-tests
rm -rf $out && mkdir -p $out

strict=(-Wall -Wextra -Wpedantic -Werror -Iinclude -isystem /usr/include/bullet)
c=(-std=c99 "${strict[@]}")
cpp=(-std=c++17 -fno-exceptions -fno-rtti "${strict[@]}")

# Builds and runs one program. The arguments are a compiler's command line.
play() {
    echo "$1 ${*: -1}"
    "$@" -fsanitize=address,undefined -fno-sanitize-recover=all target/release/libcamrig_ffi.a -lm -o $out/program
    $out/program >/dev/null
}

for pair in "gcc g++" "clang clang++"; do
    read -r cc cxx <<<"$pair"
    for bare in -UCAMRIG_BARE -DCAMRIG_BARE; do
        $cc "${c[@]}" $bare -fsyntax-only -x c - <<<'#include "camrig.h"'
        $cxx "${cpp[@]}" $bare -fsyntax-only -x c++ - <<<'#include "camrig.h"'
        # windows.h defines these as macros.
        $cxx "${cpp[@]}" $bare -std=c++20 -Wshadow -Wconversion -Dnear= -Dfar= -fsyntax-only -x c++ - <<<'#include "camrig.hpp"'
    done
    for scalar in -UFIXED -DFIXED; do
        for program in abi by_name replay; do
            play $cc "${c[@]}" $scalar tests/c/$program.c
        done
        play $cxx "${cpp[@]}" $scalar tests/c/wrappers.cpp
    done
    play $cxx "${cpp[@]}" tests/c/conventions.cpp
done

g++ "${cpp[@]}" -O2 -fkeep-inline-functions -c -x c++ include/camrig.hpp -o $out/every-wrapper.o
nm -u $out/every-wrapper.o >$out/needs.txt
grep -q camrig_follow_update $out/needs.txt
if grep -E ' (_Zn[wa]|malloc)' $out/needs.txt; then
    echo "camrig.hpp uses the heap." >&2
    exit 1
fi

# Success must not pass for the answer.
if g++ "${cpp[@]}" -fsyntax-only -x c++ - 2>$out/refusal.txt <<<'#include "camrig.hpp"
    bool sees(const camrig::Frustum &frustum) { return bool(frustum.sees_point({})); }'; then
    exit 1
fi
grep -q "test for success, not the answer" $out/refusal.txt

extract_examples cpp $out README.md docs/*.md
for example in $out/example-*.cpp; do
    play g++ "${cpp[@]}" "$example"
done
