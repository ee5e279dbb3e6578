chips=(thumbv6m-none-eabi thumbv7em-none-eabihf riscv32imac-unknown-none-elf)
need_packages build-essential cmake gcc-arm-none-eabi qemu-system-arm qemu-system-misc
need_targets "${chips[@]}"
need_python

(
    cd tests/firmware
    small=(--profile small --features small)
    replay() {
        cargo build -q --locked --bin replay "$@"
        timeout 600 cargo run -q --bin replay "$@" </dev/null | diff ../replay-hashes.txt -
        echo "The replay has the desktop's hashes: $*"
    }
    for chip in "${chips[@]}"; do
        replay --target "$chip" --release
    done
    replay --target thumbv7em-none-eabihf "${small[@]}"
    cargo build -q --locked "${chips[@]/#/--target=}" "${small[@]}" --bin costs --example entries
)

for chip in "${chips[@]}"; do
    cargo rustc -q --locked -p camrig-ffi --lib --crate-type staticlib --profile bare \
        --no-default-features --features small --target "$chip"
done
python tests/firmware/figures.py

(
    for kind in desktop cortex-m0; do
        options=(--no-warn-unused-cli -DCAMRIG_CARGO_TARGET_DIR="$PWD/target" -DCMAKE_C_STANDARD=99 -DCMAKE_COMPILE_WARNING_AS_ERROR=ON)
        [[ $kind == desktop ]] || options+=(--toolchain $kind.cmake)
        cmake -S ffi/examples/bare -B target/patrol-$kind "${options[@]}" >/dev/null
        CARGO_TERM_QUIET=true cmake --build target/patrol-$kind >/dev/null
    done
    cd target
    patrol-desktop/patrol >patrol-desktop.txt
    timeout 60 qemu-system-arm -M microbit -display none -semihosting -kernel patrol-cortex-m0/patrol 2>patrol-cortex-m0.txt
    [[ -s patrol-desktop.txt ]]
    diff patrol-desktop.txt patrol-cortex-m0.txt
    echo "The C firmware prints what the desktop does."
    arm-none-eabi-size patrol-cortex-m0/patrol

    cd ../tests/firmware/starter
    cargo build -q --release --locked
    timeout 120 cargo run -q --release </dev/null
    mv frames.pgm target/
    python ../starter_frame.py target/frames.pgm
    echo "The starter draws its hero where the arithmetic says."
    arm-none-eabi-size target/thumbv6m-none-eabi/release/camrig-starter
)
python tests/firmware/symbols.py target/patrol-cortex-m0/patrol \
    tests/firmware/starter/target/thumbv6m-none-eabi/release/camrig-starter
