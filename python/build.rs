//! Writes the classes and functions from the core's source.

use std::{env, fs, path::Path};

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={}", camrig_bindgen::core_source().display());
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(
        Path::new(&out).join("classes.rs"),
        camrig_bindgen::python::module(&camrig_bindgen::Api::read()),
    )
}
