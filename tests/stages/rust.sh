need_packages build-essential git
cargo test -q --locked -p camrig -p camrig-bindgen
cargo test -q --locked -p camrig-tests --test behaviour --test endurance --test reference
cargo test -q --locked -p camrig-tests --doc
tests/crate.sh
