need_packages qemu-system-arm
need_targets thumbv6m-none-eabi
(cd tests/firmware && cargo build -q --release --locked --bin replay &&
    timeout 300 cargo run -q --release --bin replay </dev/null) | diff tests/replay-hashes.txt -
echo "The Cortex-M0 gives the desktop's hashes."
