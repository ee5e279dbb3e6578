need_packages build-essential
need_targets thumbv6m-none-eabi
need_python
cargo fmt --all --check
cargo clippy -q --locked --workspace --all-targets --all-features -- -D warnings
# Alone, since other members turn the core's features back on.
cargo clippy -q --locked -p camrig --no-default-features --target thumbv6m-none-eabi -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc -q --locked --no-deps -p camrig --all-features
(cd tests/fuzz && cargo fmt --check)
(cd tests/bench && cargo fmt --check && cargo clippy -q --locked -- -D warnings)
(cd tests/firmware && cargo fmt --check && cargo clippy -q --locked --all-features --lib --bins --examples -- -D warnings)
(cd tests/firmware/starter && cargo fmt --check && cargo clippy -q --locked -- -D warnings)
ruff check -q
ruff format -q --check
mypy --strict python/camrig tests/firmware/*.py tests/bench
