//! The one error type, and the checks that raise it.

use core::fmt;

use crate::cause::Cause;

/// The result of a call that checks its input.
pub type Result<T = ()> = core::result::Result<T, Error>;

/// What was wrong with the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum ErrorKind {
    /// A value is NaN, infinite or outside its range.
    OutOfRange = 1,
    /// Two values contradict each other, as when a minimum is above its maximum.
    Conflict = 2,
    /// The viewport has no area, as in a minimised window.
    EmptyViewport = 3,
    /// The host's sweep query gave an impossible answer.
    BadSweep = 4,
    /// A fixed-capacity container has no room.
    Full = 5,
    /// An id or handle names nothing, or something that was removed.
    NotFound = 6,
    /// From C only: a pointer is NULL or misaligned.
    BadPointer = 7,
    /// From C only: storage was never initialised, or holds another type.
    Uninitialized = 8,
}

/// A refused input. The call that returned it changed nothing.
// One pointer, so that a result travels in a register and C can hold it for ever.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Error(#[doc(hidden)] pub &'static Cause);

impl Error {
    /// What was wrong.
    pub fn kind(self) -> ErrorKind {
        self.0.kind()
    }

    /// The name of the setting or argument at fault.
    pub fn field(self) -> &'static str {
        self.0.field().to_str().unwrap_or_default()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.message().to_str().unwrap_or_default())
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.kind())
    }
}

impl core::error::Error for Error {}

/// The error whose message is the field's name followed by its broken rule.
#[doc(hidden)]
#[macro_export]
macro_rules! refusal {
    ($kind:ident, $field:expr, $rule:expr) => {
        $crate::Error(&const { $crate::cause!($kind, $field, $rule) })
    };
}

/// Returns the error unless the condition holds. NaN fails any comparison, so it is refused too.
macro_rules! require {
    ($holds:expr, $kind:ident, $field:expr, $rule:expr) => {
        let holds: bool = $holds;
        if !holds {
            core::hint::cold_path();
            return Err($crate::refusal!($kind, $field, $rule));
        }
    };
}

/// Requires each named number or vector to be finite.
macro_rules! require_finite {
    ($($value:ident),+) => {$(
        require!(
            $crate::math::Numbers::all_finite($value),
            OutOfRange,
            stringify!($value),
            "must be finite and within 1e12 of zero"
        );
    )+};
}

/// Requires each named number or vector to be finite and 0 or more.
macro_rules! require_not_negative {
    ($($value:ident),+) => {$(
        require!(
            $crate::math::Numbers::all_within($value, S::ZERO, S::LIMIT),
            OutOfRange,
            stringify!($value),
            "must be finite and not negative"
        );
    )+};
}

/// Requires each named number to be finite and above 0.
macro_rules! require_positive {
    ($($value:ident),+) => {$(
        require!(
            $value > S::from_f64(1e-9) && $value <= S::LIMIT,
            OutOfRange,
            stringify!($value),
            "must be finite and above 0"
        );
    )+};
}
