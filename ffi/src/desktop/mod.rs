//! Presets and settings by name. They allocate inside a call, and hand back nothing to free.
//!
//! Each unsafe function here needs pointers that are NULL, misaligned, or as the header describes.

pub mod inspector;
pub mod presets;
mod types;

use core::ffi::{CStr, c_char};
use std::string::{String, ToString};

use camrig::{Error, Result};
pub use types::{CamrigMessage, CamrigSetting};

use crate::error::{CamrigError, report};
use crate::pointers::usable;

/// An error, with the words that a constant cannot hold.
struct Explained(Error, String);

impl From<Error> for Explained {
    fn from(error: Error) -> Self {
        Self(error, error.to_string())
    }
}

/// `report`, which also fills in the caller's message if there is one.
unsafe fn explain(
    message: *mut CamrigMessage,
    call: impl FnOnce() -> core::result::Result<(), Explained>,
) -> *const CamrigError {
    report(|| {
        let result = call();
        if !message.is_null() {
            let words = result.as_ref().err().map_or("", |Explained(_, words)| words);
            unsafe { message.write(CamrigMessage { text: c_text(words) }) };
        }
        result.map_err(|Explained(error, _)| error)
    })
}

/// As many whole characters as fit before a NUL.
fn c_text<const N: usize>(text: &str) -> [c_char; N] {
    let kept = &text.as_bytes()[..text.floor_char_boundary(N - 1)];
    core::array::from_fn(|index| kept.get(index).map_or(0, |&byte| byte as c_char))
}

unsafe fn rust_text(text: *const c_char, bad: Error) -> Result<String> {
    usable(text, bad)?;
    Ok(unsafe { CStr::from_ptr(text) }.to_string_lossy().into())
}
