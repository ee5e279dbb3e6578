//! The replay's promise, for every call: the same input gives the same bits in any build.
//!
//! `CAMRIG_REGENERATE=1` rewrites the hashes, for when a camera's output is meant to change.

use std::collections::BTreeMap;
use std::{env, fs, sync::Mutex};

use crate::prelude::*;

static FILE: Mutex<&str> = Mutex::new(concat!(env!("CARGO_MANIFEST_DIR"), "/fingerprints.json"));

pub fn check<S: Scalar>(subject: &str, hash: u32) {
    let key = format!("{subject} {}", if is_fixed::<S>() { "fixed" } else { "f32" });
    let path = FILE.lock().unwrap();
    let mut hashes: BTreeMap<String, u32> =
        serde_json::from_slice(&fs::read(*path).unwrap()).unwrap();
    if env::var_os("CAMRIG_REGENERATE").is_some() {
        hashes.insert(key.clone(), hash);
        fs::write(*path, serde_json::to_string_pretty(&hashes).unwrap() + "\n").unwrap();
    }
    drop(path);
    assert_eq!(hashes.get(&key), Some(&hash), "{key} has changed");
}
