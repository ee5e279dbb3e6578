//! A rig's settings to and from TOML in the caller's buffer.

use core::ffi::c_char;
use std::string::ToString;

use camrig::preset::{Preset, PresetError};
use camrig::{Scalar, Settings, refusal};

use super::{CamrigMessage, Explained, explain};
use crate::error::{CamrigError, report};
use crate::pointers::{Checked, array, require, slice, usable, value};

pub unsafe fn load<S: Scalar, T: Settings<S>>(
    settings: *mut T,
    text: *const c_char,
    size: usize,
    message: *mut CamrigMessage,
) -> *const CamrigError {
    let refused = |why: PresetError| {
        let rule = refusal!(OutOfRange, "preset", "is not valid: a CamrigMessage gets the reason");
        Explained(rule, why.to_string())
    };
    unsafe {
        explain(message, || {
            usable(settings, bad_pointer!("settings"))?;
            let text = slice(text.cast::<u8>(), size, bad_pointer!("text"))?;
            // `sizeof` a string literal counts its NUL.
            let preset = Preset::parse(text.strip_suffix(b"\0").unwrap_or(text), "preset");
            settings.write(preset.and_then(|preset| preset.settings()).map_err(refused)?);
            Ok(())
        })
    }
}

pub unsafe fn save<S: Scalar, T: Settings<S> + Checked>(
    settings: *const T,
    text: *mut c_char,
    capacity: usize,
    size: *mut usize,
) -> *const CamrigError {
    report(|| unsafe {
        let settings = value(settings, bad_pointer!("settings"))?;
        array(text, capacity, bad_pointer!("text"))?;
        usable(size, bad_pointer!("size"))?;
        settings.validate()?;
        let preset = Preset::of(settings).to_string();
        if capacity > 0 {
            let full = refusal!(Full, "capacity", "must hold the preset and a NUL");
            require(preset.len() < capacity, full)?;
            text.copy_from(preset.as_ptr().cast(), preset.len());
            text.add(preset.len()).write(0);
        }
        size.write(preset.len());
        Ok(())
    })
}
