//! The committed header and stubs are what the core's source gives today.
//!
//! `CAMRIG_REGENERATE=1 cargo test -p camrig-bindgen` rewrites them.

use std::{env, fs, path::Path};

use camrig_bindgen::{Api, c, python};

fn assert_current(path: &str, fresh: &str) {
    let full_path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path);
    if env::var_os("CAMRIG_REGENERATE").is_some() {
        fs::write(&full_path, fresh).unwrap();
    }
    let committed = fs::read_to_string(full_path).unwrap();
    assert!(
        committed.lines().eq(fresh.lines()),
        "{path} is stale: run `CAMRIG_REGENERATE=1 cargo test -p camrig-bindgen`"
    );
}

#[test]
fn the_c_header_is_current() {
    let ffi = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let declarations = Path::new(env!("CARGO_TARGET_TMPDIR")).join("declarations.rs");
    let by_hand = fs::read_to_string(ffi.join("src/error.rs")).unwrap();
    let by_hand =
        by_hand.lines().filter(|line| !line.starts_with("//!")).collect::<Vec<_>>().join("\n");
    fs::write(&declarations, by_hand + "\n" + &c::declarations(&Api::read())).unwrap();

    let config = cbindgen::Config::from_file(ffi.join("cbindgen.toml")).unwrap();
    let mut header = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src(declarations)
        .generate()
        .unwrap()
        .write(&mut header);
    assert_current("include/camrig.h", &String::from_utf8(header).unwrap());
}

#[test]
fn the_python_stubs_are_current() {
    assert_current("python/camrig/_native.pyi", &python::stubs(&Api::read()));
}
