//! A short list with a layout that C can share.

use macro_rules_attribute::apply;

use crate::math::Scalar;

/// Up to 16 numbers.
#[apply(value)]
#[repr(C)]
pub struct List<S: Scalar = f32> {
    /// How many of `values` count.
    pub count: u32,
    /// The numbers.
    pub values: [S; 16],
}

impl<S: Scalar> List<S> {
    /// A list of these numbers. One of more than 16 fails its settings' validation.
    #[inline]
    pub fn new(numbers: &[S]) -> Self {
        let values = core::array::from_fn(|index| numbers.get(index).copied().unwrap_or(S::ZERO));
        Self { count: numbers.len().try_into().unwrap_or(u32::MAX), values }
    }

    /// The numbers, or none if `count` is above 16.
    #[inline]
    pub fn as_slice(&self) -> &[S] {
        self.values.get(..self.count as usize).unwrap_or_default()
    }
}
