//! Hands the linker the memory map of the target's board.

use std::{env, fs, path::Path};

fn main() -> std::io::Result<()> {
    let [target, out] = ["TARGET", "OUT_DIR"].map(|key| env::var(key).expect("cargo sets it"));
    println!("cargo::rerun-if-changed=memory");
    println!("cargo::rustc-link-search={out}");
    // cortex-m-rt's script includes the map, and riscv-rt's does not.
    if target.starts_with("riscv") {
        println!("cargo::rustc-link-arg-bins=-Tmemory.x");
    }
    println!("cargo::rustc-link-arg-bins=-Tlink.x");
    fs::copy(format!("memory/{target}.x"), Path::new(&out).join("memory.x")).map(drop)
}
