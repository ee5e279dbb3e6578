//! How a setting is declared and checked.

#[macro_use]
mod declare;
mod field;
mod list;
mod optional;
mod space;

pub use list::List;
pub use optional::Optional;
pub use space::{Handedness, Space, UpAxis};

pub(crate) use field::{Field, Unit};

use crate::{Result, math::Scalar};

/// A plain struct of tuning values, each with a default, a unit and a range.
pub trait Settings<S: Scalar>: Copy + Default + PartialEq + core::fmt::Debug {
    /// The defaults for a host's space: lengths are in its unit.
    fn for_space(space: &Space<S>) -> Self;

    /// Checks every field, and names the first that is wrong.
    fn validate(&self) -> Result;
}
