//! Reads the core's source and writes its C and Python bindings.
//!
//! Whatever the core re-exports with `pub use` is bound, with its own docs. A signature that has no
//! binding stops the build and names the function, so no language can fall behind unnoticed.

pub mod c;
pub mod cpp;
mod exports;
mod model;
pub mod python;
mod read;

pub use model::Api;

use std::path::{Path, PathBuf};

/// The folder that [`Api::read`] reads, for a build script to watch.
pub fn core_source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../core/src")
}

/// Each line behind a prefix, such as a comment marker.
fn prefixed(prefix: &str, text: &str) -> String {
    text.lines().map(|line| format!("{prefix}{line}").trim_end().to_owned() + "\n").collect()
}

fn join(separator: &str, parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().collect::<Vec<_>>().join(separator)
}
