//! Writes the exported functions from the core's source, and names the shared library.

use std::{env, fs, path::Path};

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={}", camrig_bindgen::core_source().display());

    // Without a name of its own, programs would look for the library where it was built.
    let target = |key| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    if target("VENDOR") == "apple" {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/libcamrig_ffi.dylib");
    } else if target("FAMILY") == "unix" {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libcamrig_ffi.so");
    }

    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(
        Path::new(&out).join("exports.rs"),
        camrig_bindgen::c::library(&camrig_bindgen::Api::read()),
    )
}
