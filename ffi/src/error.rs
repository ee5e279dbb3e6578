//! Errors as C sees them: a pointer to a constant, or NULL for none.

use core::{ffi::c_char, ptr};

use camrig::{Cause, Error, Result};

use crate::exports::CamrigErrorKind;

/// A refused input. It lives as long as the program: never free it.
#[derive(Debug)]
pub struct CamrigError;

#[inline(always)]
pub(crate) fn report(call: impl FnOnce() -> Result) -> *const CamrigError {
    call().err().map_or(ptr::null(), |Error(cause)| ptr::from_ref(cause).cast())
}

/// `error` must be NULL or come from `report`.
unsafe fn cause(error: *const CamrigError) -> Option<&'static Cause> {
    unsafe { error.cast::<Cause>().as_ref() }
}

/// What was wrong. NULL gives 0. It cannot fail.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn camrig_error_kind(error: *const CamrigError) -> CamrigErrorKind {
    unsafe { cause(error) }.map_or(0, |cause| cause.kind() as u32)
}

/// The name of the setting or argument at fault. NULL gives "". It cannot fail.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn camrig_error_field(error: *const CamrigError) -> *const c_char {
    unsafe { cause(error) }.map_or(c"", Cause::field).as_ptr()
}

/// A sentence that names the field and its broken rule. NULL gives "no error". It cannot fail.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn camrig_error_message(error: *const CamrigError) -> *const c_char {
    unsafe { cause(error) }.map_or(c"no error", Cause::message).as_ptr()
}

macro_rules! bad_pointer {
    ($name:literal) => {
        camrig::refusal!(BadPointer, $name, "must not be NULL or misaligned")
    };
}

macro_rules! uninitialized {
    ($name:literal) => {
        camrig::refusal!(Uninitialized, $name, "was never initialised, or holds another type")
    };
}

macro_rules! bad_choice {
    ($name:literal) => {
        camrig::refusal!(OutOfRange, $name, "must be one of its enum's values")
    };
}

macro_rules! bad_bool {
    ($name:literal) => {
        camrig::refusal!(OutOfRange, $name, "holds a bool that is neither 0 nor 1")
    };
}
