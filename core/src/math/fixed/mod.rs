//! Q16.16 as a scalar.

mod functions;
mod kernels;

use core::fmt;
use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use bytemuck::{Pod, Zeroable};
use fixed::types::I16F16;

use super::Scalar;
use super::scalar::Kernels;

const ONE: i32 = 1 << 16;

/// A Q16.16 number: -32768 to 32768 in steps of 1/65536, for chips with no FPU.
///
/// Arithmetic rounds to the nearest step and saturates, division by zero included.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(transparent)]
pub struct Fixed(i32);

impl Fixed {
    /// The number `bits / 65536`.
    #[inline(always)]
    pub const fn from_bits(bits: i32) -> Self {
        Self(bits)
    }

    /// The number times 65536.
    #[inline(always)]
    pub const fn to_bits(self) -> i32 {
        self.0
    }

    /// The nearest value, saturating; NaN gives 0. In a `const` it links no float code.
    #[inline(always)]
    pub const fn from_f64(value: f64) -> Self {
        let steps = value * ONE as f64;
        Self((if steps < 0.0 { steps - 0.5 } else { steps + 0.5 }) as i32)
    }

    /// A whole number, saturating.
    #[inline(always)]
    pub const fn from_int(value: i32) -> Self {
        Self(if value as i16 as i32 == value { value << 16 } else { value >> 31 ^ i32::MAX })
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    const fn saturate(bits: i64) -> Self {
        let narrow = bits as i32;
        Self(if narrow as i64 == bits { narrow } else { (bits >> 63) as i32 ^ i32::MAX })
    }

    /// The nearest value to a Q32.32 number.
    #[inline(always)]
    fn from_product(product: i64) -> Self {
        Self::saturate(product.saturating_add(1 << 15) >> 16)
    }

    /// The signed upper and unsigned lower 16 bits. A Cortex-M0 multiplies such halves in one
    /// instruction, where a 64-bit product is a library call.
    #[inline(always)]
    fn halves(self) -> (i32, i32) {
        (self.0 >> 16, self.0 & 0xffff)
    }

    /// The nearest product, as its whole part and 16 bits of fraction.
    #[cfg_attr(not(feature = "small"), inline(always))]
    fn split(self, other: Self) -> (i32, i32) {
        let ((a_high, a_low), (b_high, b_low)) = (self.halves(), other.halves());
        let carry = ((a_low as u32 * b_low as u32 + (1 << 15)) >> 16) as i32;
        let first = a_high * b_low + carry;
        let second = a_low * b_high + (first & 0xffff);
        let whole = a_high * b_high + (first >> 16) + (second >> 16);
        (whole, second & 0xffff)
    }

    /// The exact product, as Q32.32.
    #[inline(always)]
    fn product(self, other: Self) -> i64 {
        i64::from(self.0) * i64::from(other.0)
    }

    /// The nearest value to a Q32.32 number divided by a Q16.16 one.
    fn quotient(numerator: i64, denominator: Self) -> Self {
        let divisor = u64::from(denominator.0.unsigned_abs());
        let size = functions::capped_quotient(numerator.unsigned_abs() + divisor / 2, divisor);
        let size = size.unwrap_or(u64::from(numerator != 0) << 31) as i64;
        Self::saturate(if (numerator < 0) == (denominator.0 < 0) { size } else { -size })
    }
}

impl Scalar for Fixed {
    const ZERO: Self = Self(0);
    const ONE: Self = Self(ONE);
    const LIMIT: Self = Self(i32::MAX);

    #[inline(always)]
    fn from_f64(value: f64) -> Self {
        Fixed::from_f64(value)
    }

    #[inline(always)]
    fn from_int(value: i32) -> Self {
        Fixed::from_int(value)
    }

    #[inline]
    fn to_f64(self) -> f64 {
        f64::from(self.0) / f64::from(ONE)
    }

    #[inline]
    fn to_f32(self) -> f32 {
        self.0 as f32 * (1.0 / ONE as f32)
    }

    #[inline]
    fn floor_div(self, divisor: Self) -> i32 {
        let (size, step) = (u64::from(self.0.unsigned_abs()), u64::from(divisor.0.unsigned_abs()));
        let is_negative = (self.0 < 0) != (divisor.0 < 0);
        let size = if is_negative { size + step - 1 } else { size };
        match functions::capped_quotient(size, step) {
            Some(steps) if is_negative => (steps as i32).wrapping_neg(),
            Some(steps) => steps.min(i32::MAX as u64) as i32,
            None => (self / divisor).0,
        }
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    #[cfg_attr(feature = "small", inline(never))]
    fn abs(self) -> Self {
        Self(self.0.saturating_abs())
    }

    fn sqrt(self) -> Self {
        Self(functions::root((self.0.max(0) as u64) << 16))
    }

    #[inline]
    fn mul_div(self, numerator: Self, denominator: Self) -> Self {
        Self::quotient(self.product(numerator), denominator)
    }

    fn lerp(self, other: Self, t: Self) -> Self {
        let step = (i64::from(other.0) - i64::from(self.0)) * i64::from(t.0);
        Self::saturate(i64::from(self.0) + ((step + (1 << 15)) >> 16))
    }
}

impl Add for Fixed {
    type Output = Self;

    #[cfg_attr(not(feature = "small"), inline(always))]
    #[cfg_attr(feature = "small", inline(never))]
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Fixed {
    type Output = Self;

    #[cfg_attr(not(feature = "small"), inline(always))]
    #[cfg_attr(feature = "small", inline(never))]
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Neg for Fixed {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(0) - self
    }
}

impl Mul for Fixed {
    type Output = Self;

    // `I16F16::saturating_mul` takes 212 instructions on a Cortex-M0: more than software float.
    #[cfg_attr(not(feature = "small"), inline)]
    #[cfg_attr(feature = "small", inline(never))]
    fn mul(self, other: Self) -> Self {
        // A product with a fraction, such as a frame's time, cannot overflow.
        if !cfg!(feature = "small") && other.0 >> 16 == 0 {
            return self.scaled(other);
        }
        let (whole, fraction) = self.split(other);
        if whole == i32::from(whole as i16) {
            Self(whole << 16 | fraction)
        } else {
            Self(whole >> 31 ^ i32::MAX)
        }
    }
}

impl Div for Fixed {
    type Output = Self;

    #[inline]
    fn div(self, other: Self) -> Self {
        Self::quotient(self.product(Self::ONE), other)
    }
}

impl AddAssign for Fixed {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Fixed {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl From<I16F16> for Fixed {
    fn from(value: I16F16) -> Self {
        Self(value.to_bits())
    }
}

impl From<Fixed> for I16F16 {
    fn from(value: Fixed) -> Self {
        Self::from_bits(value.0)
    }
}

impl fmt::Display for Fixed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&I16F16::from(*self), f)
    }
}

impl fmt::Debug for Fixed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
