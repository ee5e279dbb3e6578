//! Whether a header and a library belong together.

use core::ffi::c_char;

use crate::error::{CamrigError, report};
use crate::exports::CAMRIG_ABI;
use crate::pointers::require;

/// The library's version, such as "1.2.3". It cannot fail.
#[unsafe(no_mangle)]
pub extern "C" fn camrig_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Checks that the library was built for this header: call `camrig_check_abi(CAMRIG_ABI)` once.
///
/// Errors: CONFLICT.
#[unsafe(no_mangle)]
pub extern "C" fn camrig_check_abi(abi: u32) -> *const CamrigError {
    let mismatch = camrig::refusal!(
        Conflict,
        "abi",
        "differs between camrig.h and the library: take both from one build"
    );
    report(|| require(abi == CAMRIG_ABI, mismatch))
}
