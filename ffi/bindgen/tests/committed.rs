//! The committed header and stubs are what the core's source gives today.
//!
//! `CAMRIG_REGENERATE=1 cargo test -p camrig-bindgen` rewrites them.

use std::{env, fs, path::Path};

use camrig_bindgen::{Api, c, cpp, python};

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

/// The Rust that cbindgen reads: the few exports that are written out, and the generated ones.
fn c_source(api: &Api) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../src");
    let read = |name| fs::read_to_string(folder.join(name)).unwrap();
    let written = ["error.rs", "version.rs", "fixed.rs", "desktop/types.rs"].map(read).concat();
    let lines = written.lines().filter(|line| !line.starts_with("//!"));
    lines.collect::<Vec<_>>().join("\n") + "\n" + &c::declarations(api)
}

#[test]
fn the_c_header_is_current() {
    let ffi = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let declarations = Path::new(env!("CARGO_TARGET_TMPDIR")).join("declarations.rs");
    fs::write(&declarations, c_source(&Api::read())).unwrap();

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
fn the_cpp_header_is_current() {
    assert_current("include/camrig.hpp", &cpp::header(&Api::read()));
}

#[test]
fn the_cpp_header_wraps_every_function_of_the_c_header() {
    let api = Api::read();
    let (c, cpp) = (c_source(&api), cpp::header(&api));
    let names = c.split("extern \"C\" fn ").skip(1).filter_map(|rest| rest.split_once('('));
    let missing = names.filter(|(name, _)| !cpp.contains(&format!("{name}(")));
    // `Fixed` has constexpr constructors instead.
    let missing: Vec<_> = missing.map(|(name, _)| name).collect();
    assert_eq!(missing, ["camrig_fixed_from_int", "camrig_fixed_from_float"]);
}

#[test]
fn a_function_lists_the_errors_of_its_callees_and_no_others() {
    let source = c::declarations(&Api::read());
    let docs = |name: &str| {
        let (before, _) = source.split_once(&format!(" fn {name}(")).unwrap();
        before.rsplit_once("}\n").unwrap().1
    };
    for (name, line) in [
        ("camrig_follow_cut", "Errors: BAD_POINTER, UNINITIALIZED."),
        ("camrig_follow_init", "Errors: BAD_POINTER, CONFLICT, OUT_OF_RANGE."),
        ("camrig_follow_update", "Errors: BAD_POINTER, BAD_SWEEP, OUT_OF_RANGE, UNINITIALIZED."),
        ("camrig_follow_update", "`dt` must be finite and not negative."),
        ("camrig_follow_rebase", "`shift` must be finite"),
        ("camrig_camera_view", "Errors: BAD_POINTER, CONFLICT, EMPTY_VIEWPORT, OUT_OF_RANGE."),
        ("camrig_scene_remove", "Errors: BAD_POINTER, NOT_FOUND, UNINITIALIZED."),
        ("camrig_scene_add", "FULL, NOT_FOUND"),
    ] {
        assert!(docs(name).contains(line), "{name} lacks {line:?}:\n{}", docs(name));
    }
}

#[test]
fn the_python_stubs_are_current() {
    assert_current("python/camrig/_native.pyi", &python::stubs(&Api::read()));
}
