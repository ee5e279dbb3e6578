//! The C ABI of camrig. `include/camrig.h` states its rules.
//!
//! `camrig-bindgen` writes the exported functions. This crate holds what they share: the checks
//! that turn C's pointers into Rust's references.

#![no_std]

// Unwinding needs std's runtime, whatever the features say.
#[cfg(any(feature = "std", panic = "unwind"))]
extern crate std;

#[macro_use]
mod error;

#[cfg(feature = "presets")]
mod desktop;
mod fixed;
mod obstacles;
mod pointers;
mod storage;
mod version;

#[doc(hidden)]
pub use exports::LAYOUTS;

#[allow(unused, missing_debug_implementations, missing_docs, clippy::all, reason = "generated")]
mod exports {
    use core::ffi::c_char;

    use camrig::{Fixed as CamrigFixed, Result, Rig, Settings};

    #[cfg(feature = "presets")]
    use crate::desktop::{CamrigMessage, CamrigSetting, inspector, presets};
    use crate::error::{CamrigError, report};
    use crate::obstacles;
    use crate::pointers::{Checked, below, flags, optional, slice, usable, value};
    use crate::storage::{object, object_mut, store};

    type CamrigObstacles = obstacles::Obstacles<f32, CamrigShape>;
    type CamrigFixedObstacles = obstacles::Obstacles<CamrigFixed, CamrigFixedShape>;

    include!(concat!(env!("OUT_DIR"), "/exports.rs"));
}

#[cfg(not(any(feature = "std", panic = "unwind")))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        // Defined nowhere: a program links only if the optimiser left no path to a panic.
        safe fn camrig_has_a_path_to_a_panic() -> !;
    }
    camrig_has_a_path_to_a_panic()
}
