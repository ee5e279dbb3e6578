need_packages build-essential clang libclang-rt-dev cmake git pkgconf libbullet-dev libglm-dev
cargo test -q --locked -p camrig-tests --test c_abi
tests/c/compilers.sh
tests/c/packages.sh
