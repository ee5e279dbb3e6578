//! `f32` as a scalar. Only IEEE operations and `libm`, so every target gives the same bits.

use core::ops::{Add, Mul};

use wide::f32x4;

use super::scalar::{ARCTANGENT, Kernels, SLOPE_SCALE, Scalar};

impl Scalar for f32 {
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;
    // Leaves room to square any sum of inputs.
    const LIMIT: Self = 1e12;

    #[inline(always)]
    fn from_f64(value: f64) -> Self {
        value as f32
    }

    #[inline(always)]
    fn from_int(value: i32) -> Self {
        value as f32
    }

    #[inline(always)]
    fn to_f64(self) -> f64 {
        self.into()
    }

    #[inline(always)]
    fn to_f32(self) -> f32 {
        self
    }

    #[inline]
    fn floor_div(self, divisor: Self) -> i32 {
        let quotient = self / divisor;
        let whole = quotient as i32;
        whole.saturating_sub((whole as f32 > quotient).into())
    }

    #[inline(always)]
    fn abs(self) -> Self {
        f32::abs(self)
    }

    #[inline]
    fn sqrt(self) -> Self {
        libm::sqrtf(self)
    }

    #[inline(always)]
    fn mul_div(self, numerator: Self, denominator: Self) -> Self {
        self * numerator / denominator
    }

    #[inline]
    fn lerp(self, other: Self, t: Self) -> Self {
        if t == 1.0 { other } else { self + (other - self) * t }
    }
}

impl Kernels for f32 {
    const IS_FLOAT: bool = true;
    const SPACING: Self = f32::EPSILON;
    const REST: Self = 1e-6;
    type Share = f32;
    const NO_SHARE: f32 = 0.0;
    const WHOLE_SHARE: f32 = 1.0;
    type Fine = f32;

    #[inline(always)]
    fn fine(self, other: Self) -> f32 {
        self * other
    }

    #[inline(always)]
    fn halved(self, times: u32) -> Self {
        self * (1.0 / (1 << times) as f32)
    }

    #[inline(always)]
    fn from_fine(fine: f32) -> Self {
        fine
    }

    #[inline(always)]
    fn scaled(self, factor: Self) -> Self {
        self * factor
    }

    #[inline(always)]
    fn along<const N: usize>(vector: [Self; N], unit: [Self; N]) -> Self {
        Self::dot(vector, unit)
    }

    #[inline(always)]
    fn dot<const N: usize>(a: [Self; N], b: [Self; N]) -> Self {
        (1..N).fold(a[0] * b[0], |sum, i| sum + a[i] * b[i])
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    fn length<const N: usize>(vector: [Self; N]) -> Self {
        libm::sqrtf(Self::dot(vector, vector))
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    fn normalized<const N: usize>(mut vector: [Self; N]) -> Option<[Self; N]> {
        let mut length = Self::length(vector);
        if !(length > 1e-15 && length < 1e18) {
            // The squares were out of range, so divide by the largest part first.
            core::hint::cold_path();
            let largest = vector.iter().fold(0.0, |most, part| part.abs().at_least(most));
            if largest <= 0.0 {
                return None;
            }
            vector = vector.map(|part| part / largest);
            length = Self::length(vector);
        }
        for part in &mut vector {
            *part /= length;
        }
        Some(vector)
    }

    #[inline(always)]
    fn slopes(sides: [Self; 2], distance: Self) -> [Self; 2] {
        let factor = SLOPE_SCALE as f32 / distance.at_least(1e-20);
        sides.map(|side| side * factor)
    }

    #[inline]
    fn split_product(self, factor: Self) -> (i32, Self) {
        let whole = (self * factor).floor_div(1.0);
        (whole, (self * factor - whole as f32).clamped(0.0, 1.0))
    }

    fn modulo_turn(self) -> Self {
        libm::fmodf(self, 360.0)
    }

    #[inline(always)]
    fn quarter_sine(self) -> Self {
        sine(self)
    }

    #[inline(always)]
    fn sines_and_cosines([a, b]: [Self; 2]) -> [Self; 4] {
        sine(f32x4::from_array([a, b, 90.0 - a.abs(), 90.0 - b.abs()])).to_array()
    }

    #[inline(always)]
    fn can_square(_: [Self; 4]) -> bool {
        true
    }

    #[inline(always)]
    fn cotangent(self) -> Self {
        let [sine, _, cosine, _] = Self::sines_and_cosines([self, self]);
        cosine / sine
    }

    #[inline(always)]
    fn octant_angle(rise: Self, run: Self) -> Self {
        arctangent(rise / run)
    }

    #[inline(always)]
    fn arctangents([a, b]: [Self; 2], [c, d]: [Self; 2]) -> [Self; 2] {
        let tangents = f32x4::from_array([a, b, a, b]) / f32x4::from_array([c, d, c, d]);
        let [first, second, ..] = arctangent(tangents).to_array();
        [first, second]
    }

    fn log_2(self) -> Self {
        libm::log2f(self)
    }

    #[inline(always)]
    fn short_decay(rate: Self, dt: Self) -> Option<(f32, Self)> {
        let x = rate * dt;
        if !(rate.at_most(dt) > 0.0 && x < 0.5) {
            return None;
        }
        // The series of (1 - exp(-x)) / x, grouped so that its terms compute side by side.
        let square = x * x;
        let low = (1.0 - x * 0.5) + square * (1.0 / 6.0 - x * (1.0 / 24.0));
        let high = (1.0 / 120.0 - x * (1.0 / 720.0)) + square * (1.0 / 5040.0);
        let carried = low + square * square * high;
        Some((x * carried, carried))
    }

    #[inline]
    fn decay(rate: Self, dt: Self) -> (f32, Self) {
        Self::short_decay(rate, dt).unwrap_or_else(|| {
            let closed = 1.0 - libm::expf(-rate * dt);
            (closed, closed / (rate * dt))
        })
    }

    #[inline(always)]
    fn shrunk(self, share: f32) -> Self {
        self - self * share
    }

    #[inline]
    fn weighted_mean(pairs: impl Iterator<Item = (Self, Self)>) -> Option<Self> {
        let add = |(sum, total), (value, weight)| (sum + value * weight, total + weight);
        let (sum, total): (f32, f32) = pairs.fold((0.0, 0.0), add);
        (total > 0.0).then(|| sum / total)
    }

    #[inline]
    fn position_error(self) -> Self {
        self.at_least(1.0) * (4.0 * f32::EPSILON)
    }
}

/// The sine of -90..=90 degrees, of one number or of several side by side.
// libm's works in f64, which costs thousands of instructions on a microcontroller.
// This least-squares fit is within 2e-7, and exact at 0, 30 and 90 degrees.
#[inline(always)]
fn sine<T: Copy + From<f32> + Add<Output = T> + Mul<Output = T>>(degrees: T) -> T {
    let square = degrees * degrees;
    let fourth = square * square;
    let pair = |low: f32, high: f32| T::from(low) + T::from(high) * square;
    let high = pair(1.349_555_3e-11, -9.772_525_5e-17) + fourth * T::from(3.914_963_7e-22);
    degrees * (pair(0.017_453_292, -8.860_956e-7) + fourth * high)
}

/// The arctangent of -1..=1 in degrees, of one number or of several side by side.
// Grouped so that its terms compute side by side, which libm's branches do not allow.
#[inline(always)]
fn arctangent<T: Copy + From<f32> + Add<Output = T> + Mul<Output = T>>(tangent: T) -> T {
    let [a, b, c, d, e, f, g, h] = ARCTANGENT.map(|term| T::from(term as f32));
    let square = tangent * tangent;
    let fourth = square * square;
    let low = (a + b * square) + fourth * (c + d * square);
    tangent * (low + fourth * fourth * ((e + f * square) + fourth * (g + h * square)))
}
