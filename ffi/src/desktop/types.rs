//! What the desktop functions fill in.

use core::ffi::c_char;

/// Room for the reason why a preset or a value was refused.
#[repr(C)]
pub struct CamrigMessage {
    /// UTF-8 that ends in a NUL. It is empty after a success.
    pub text: [c_char; 512],
}

/// What a setting holds, and so which widget edits it.
#[repr(u32)]
#[derive(Clone, Copy)]
pub enum CamrigSettingKind {
    /// One value: 0 for off, 1 for on.
    Flag,
    /// One whole number.
    Count,
    /// One number.
    Number,
    /// One number, or none if it is unset.
    Optional,
    /// The parts of a vector or quaternion.
    Vector,
    /// Up to 16 numbers.
    List,
    /// One value: an index into `choices`.
    Choice,
}

/// One setting and its value, the same in both scalars. Text is UTF-8 that ends in a NUL.
#[repr(C)]
pub struct CamrigSetting {
    /// Its key in a preset.
    pub name: [c_char; 64],
    /// What it does, for a tooltip.
    pub help: [c_char; 512],
    /// A short label such as "deg", or "" for a pure number.
    pub unit: [c_char; 16],
    /// What it holds.
    pub kind: CamrigSettingKind,
    /// How many of `values` count.
    pub count: u32,
    /// Its value, as `kind` describes.
    pub values: [f64; 16],
    /// The least that each value may be, or minus infinity.
    pub min: f64,
    /// The most that each value may be, or infinity.
    pub max: f64,
    /// How many of `choices` count.
    pub choice_count: u32,
    /// The names of a choice's options.
    pub choices: [[c_char; 32]; 32],
}
