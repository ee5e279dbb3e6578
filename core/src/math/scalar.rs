//! The number type that every rig is generic over.

use core::fmt::{Debug, Display};
use core::hint::select_unpredictable;
use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use super::wrap_degrees;

/// Gives a slope the digits in Q16.16 that a narrow lens will magnify.
pub const SLOPE_SCALE: i32 = 128;

/// The odd powers' factors in a least-squares fit of the arctangent of 0..=1, within 3e-6 degrees.
pub const ARCTANGENT: [f64; 8] = [
    57.295_736_5,
    -19.096_418_5,
    11.426_542,
    -7.959_543_7,
    5.501_318_3,
    -3.173_101_3,
    1.232_363_5,
    -0.226_898_6,
];

/// What each scalar computes in its own way. Unnameable outside the crate, which seals [`Scalar`].
pub trait Kernels: Sized {
    /// Whether float code may be linked into a program that uses this scalar.
    const IS_FLOAT: bool;
    /// The spacing of values near 1.
    const SPACING: Self;
    /// A lag shorter than this is dropped once its goal is still.
    const REST: Self;
    /// A fraction of 1 with enough digits for slow smoothing over a short step.
    type Share: Copy;
    const NO_SHARE: Self::Share;
    const WHOLE_SHARE: Self::Share;
    /// A product of two sines or the like, with digits to spare. Sums of a few cannot overflow.
    type Fine: Copy + Add<Output = Self::Fine> + Sub<Output = Self::Fine>;

    /// The product of two numbers under 64 in size, where that is too.
    fn fine(self, other: Self) -> Self::Fine;
    /// The nearest value.
    fn from_fine(fine: Self::Fine) -> Self;
    /// The nearest value to a `fine` product.
    #[cfg_attr(not(feature = "small"), inline(always))]
    fn times(self, other: Self) -> Self {
        Self::from_fine(self.fine(other))
    }

    /// The value over a power of two. Fixed point rounds down.
    fn halved(self, times: u32) -> Self;
    /// The product with a factor known not to overflow it, such as a sine.
    fn scaled(self, factor: Self) -> Self;
    /// The dot product with a vector of length 1 or less.
    fn along<const N: usize>(vector: [Self; N], unit: [Self; N]) -> Self;
    fn dot<const N: usize>(a: [Self; N], b: [Self; N]) -> Self;
    fn length<const N: usize>(vector: [Self; N]) -> Self;
    fn normalized<const N: usize>(vector: [Self; N]) -> Option<[Self; N]>;
    /// `SLOPE_SCALE * side / distance` for a distance above 0, to 3e-5 of its size.
    fn slopes(sides: [Self; 2], distance: Self) -> [Self; 2];
    /// The product as a whole number and a fraction from 0 up to 1, which need not fit the scalar.
    fn split_product(self, factor: Self) -> (i32, Self);
    /// The value modulo 360, in -360..360.
    fn modulo_turn(self) -> Self;
    /// The sine of -90..=90 degrees.
    fn quarter_sine(self) -> Self;
    /// The sines and then the cosines of two angles of -90..=90 degrees.
    fn sines_and_cosines(degrees: [Self; 2]) -> [Self; 4];
    /// Whether these are small enough for `fine` squares.
    fn can_square(parts: [Self; 4]) -> bool;
    /// The cotangent of an angle between 0 and 90 degrees.
    fn cotangent(self) -> Self;
    /// The angle in degrees whose tangent is `rise / run`, for `0 <= rise <= run` and `run > 0`.
    fn octant_angle(rise: Self, run: Self) -> Self;
    /// The angles in degrees of two tangents `rise / run`, each from -1 to 1.
    fn arctangents(rises: [Self; 2], runs: [Self; 2]) -> [Self; 2];
    /// The base-2 logarithm of a positive value.
    fn log_2(self) -> Self;
    /// With `x = rate * dt`: `1 - exp(-x)`, and that divided by `x`. None unless both are above 0
    /// and the step is short enough for a series.
    fn short_decay(rate: Self, dt: Self) -> Option<(Self::Share, Self)>;
    /// The same for a step of any length.
    fn decay(rate: Self, dt: Self) -> (Self::Share, Self);
    /// What is left after removing a share, rounded toward zero.
    fn shrunk(self, share: Self::Share) -> Self;
    /// The mean of (value, weight) pairs, or `None` if they weigh nothing.
    fn weighted_mean(pairs: impl Iterator<Item = (Self, Self)>) -> Option<Self>;
    /// How far rounding may move a position whose largest coordinate is `self`.
    fn position_error(self) -> Self;
}

/// `f32`, or `Fixed` with the `fixed` feature. Both give the same bits on every target.
pub trait Scalar:
    Kernels
    + bytemuck::Pod
    + Debug
    + Display
    + Default
    + PartialOrd
    + Send
    + Sync
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
    + AddAssign
    + SubAssign
{
    /// 0.
    const ZERO: Self;
    /// 1.
    const ONE: Self;
    /// The largest magnitude that an input may have: 1e12 in `f32`, just under 32768 in `Fixed`.
    const LIMIT: Self;

    /// The nearest value. `Fixed` saturates, and turns NaN into 0.
    fn from_f64(value: f64) -> Self;
    /// The nearest value to a whole number. `Fixed` saturates.
    fn from_int(value: i32) -> Self;
    /// The exact value.
    fn to_f64(self) -> f64;
    /// The nearest `f32`.
    fn to_f32(self) -> f32;
    /// The quotient rounded down to a whole number, saturating.
    fn floor_div(self, divisor: Self) -> i32;
    /// The magnitude.
    fn abs(self) -> Self;
    /// The square root of a value that is not negative.
    fn sqrt(self) -> Self;
    /// `self * numerator / denominator`, with no overflow in between.
    fn mul_div(self, numerator: Self, denominator: Self) -> Self;
    /// The value `t` of the way to `other`, with no overflow in between.
    fn lerp(self, other: Self, t: Self) -> Self;

    /// The lesser of the two.
    #[inline(always)]
    fn at_most(self, max: Self) -> Self {
        if self < max { self } else { max }
    }

    /// The greater of the two.
    #[inline(always)]
    fn at_least(self, min: Self) -> Self {
        if self > min { self } else { min }
    }

    /// The nearest value in `min..=max`.
    #[cfg_attr(not(feature = "small"), inline(always))]
    #[cfg_attr(feature = "small", inline(never))]
    fn clamped(self, min: Self, max: Self) -> Self {
        self.at_least(min).at_most(max)
    }

    /// Half the value.
    #[inline(always)]
    fn half(self) -> Self {
        self.halved(1)
    }

    /// The sine and cosine of an angle in degrees.
    #[inline]
    fn sin_cos_degrees(self) -> (Self, Self) {
        let angle = wrap_degrees(self);
        let folded = angle.abs().at_most(Self::from_int(180) - angle.abs());
        let sine = if angle < Self::ZERO { -folded } else { folded }.quarter_sine();
        (sine, (Self::from_int(90) - angle.abs()).quarter_sine())
    }

    /// The angle of the point `(x, self)` in degrees, in -180..=180. The origin gives 0.
    #[cfg_attr(not(feature = "small"), inline(always))]
    fn atan2_degrees(self, x: Self) -> Self {
        let (rise, run) = (self.abs(), x.abs());
        // By selection, since a turning camera makes branches here hard to predict.
        let (low, high) = (rise.at_most(run), rise.at_least(run));
        let angle = if low == Self::ZERO { Self::ZERO } else { Self::octant_angle(low, high) };
        let angle = select_unpredictable(rise <= run, angle, Self::from_int(90) - angle);
        let angle = select_unpredictable(x < Self::ZERO, Self::from_int(180) - angle, angle);
        select_unpredictable(self < Self::ZERO, -angle, angle)
    }

    /// The angle in degrees with this sine. Values beyond 1 either way count as 1.
    fn asin_degrees(self) -> Self {
        let sine = self.clamped(-Self::ONE, Self::ONE);
        sine.atan2_degrees((Self::ONE - sine).sqrt() * (Self::ONE + sine).sqrt())
    }

    /// The angle in degrees with this cosine. Values beyond 1 either way count as 1.
    fn acos_degrees(self) -> Self {
        Self::from_int(90) - self.asin_degrees()
    }
}
