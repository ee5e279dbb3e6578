//! `Option` with a layout that C can share.

use macro_rules_attribute::apply;

use crate::math::Scalar;

/// A number that may be left unset.
#[apply(value)]
#[derive(Default)]
#[repr(C)]
pub struct Optional<S: Scalar = f32> {
    /// Whether `value` counts.
    pub is_set: bool,
    /// The number, if it is set.
    pub value: S,
}

impl<S: Scalar> Optional<S> {
    /// Unset.
    pub const NONE: Self = Self { is_set: false, value: S::ZERO };

    /// Set to a number.
    pub const fn some(value: S) -> Self {
        Self { is_set: true, value }
    }

    /// The number, if it is set.
    #[inline(always)]
    pub fn get(self) -> Option<S> {
        self.is_set.then_some(self.value)
    }
}

impl<S: Scalar> From<Option<S>> for Optional<S> {
    fn from(option: Option<S>) -> Self {
        option.map_or(Self::NONE, Self::some)
    }
}
