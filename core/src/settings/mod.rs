//! How a setting is declared, checked and visited.

#[macro_use]
mod declare;
mod curves;
mod field;
mod list;
mod optional;
#[cfg(feature = "presets")]
pub mod preset;
mod space;
mod visit;

pub use curves::{Easing, Smoothing, ease};
pub use list::List;
pub use optional::Optional;
pub use space::{Handedness, Space, UpAxis};

pub use visit::{SettingInfo, Slot, Unit};

pub(crate) use field::Field;

use crate::{Result, math::Scalar};

/// A plain struct of tuning values, each with a default, a unit and a range.
pub trait Settings<S: Scalar>: Copy + Default + PartialEq + core::fmt::Debug {
    /// The struct's name in snake case, such as `follow_settings`.
    const NAME: &'static str;

    /// The defaults for a host's space: lengths are in its unit.
    fn for_space(space: &Space<S>) -> Self;

    /// Checks every field, and names the first that is wrong.
    fn validate(&self) -> Result;

    /// Shows each setting to `visitor`, which may change it. Nested structs are flattened.
    ///
    /// Nothing is checked: visit a copy, and hand that to the rig's `set_settings`.
    fn visit(&mut self, visitor: &mut dyn FnMut(&SettingInfo, Slot<'_, S>));
}
