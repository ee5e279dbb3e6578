need_packages build-essential
cargo test -q --locked -p camrig-tests --test c_abi
c++ -std=c++17 -Wall -Wextra -Wpedantic -Werror -fsyntax-only -x c++ include/camrig.h
