//! The Q16.16 form of each kernel. Intermediates are wide, so only an answer can saturate.

use core::num::Wrapping;

use super::{Fixed, functions};
use crate::math::scalar::{Kernels, Scalar};

impl Kernels for Fixed {
    const IS_FLOAT: bool = false;
    const SPACING: Self = Self(1);
    // Rounding toward zero already brings a lag to rest.
    const REST: Self = Self(0);
    /// Q0.32.
    type Share = u32;
    const NO_SHARE: u32 = 0;
    const WHOLE_SHARE: u32 = u32::MAX;
    /// Q8.24.
    type Fine = Wrapping<i32>;

    #[cfg_attr(not(feature = "small"), inline(always))]
    #[cfg_attr(feature = "small", inline(never))]
    fn fine(self, other: Self) -> Wrapping<i32> {
        let (high, low, other) =
            (Wrapping(self.0 >> 8), Wrapping(self.0 & 0xff), Wrapping(other.0));
        high * other + ((low * other) >> 8)
    }

    #[inline(always)]
    fn halved(self, times: u32) -> Self {
        Self(self.0 >> times)
    }

    #[inline(always)]
    fn from_fine(fine: Wrapping<i32>) -> Self {
        Self(fine.0.wrapping_add(1 << 7) >> 8)
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    #[cfg_attr(feature = "small", inline(never))]
    fn scaled(self, factor: Self) -> Self {
        let ((high, low), (factor_high, factor_low)) = (self.halves(), factor.halves());
        let carry = ((low as u32 * factor_low as u32 + (1 << 15)) >> 16) as i32;
        Self(self.0.wrapping_mul(factor_high).wrapping_add(high * factor_low + carry))
    }

    #[inline(always)]
    fn along<const N: usize>(vector: [Self; N], unit: [Self; N]) -> Self {
        if cfg!(feature = "small") {
            return along(&vector, &unit);
        }
        // By parts, so that the usual case need not put them in memory.
        let exact = || dot(&vector.map(|part| Self(part.0)), &unit.map(|part| Self(part.0)));
        near_along(&vector, &unit).unwrap_or_else(exact)
    }

    #[inline(always)]
    fn dot<const N: usize>(a: [Self; N], b: [Self; N]) -> Self {
        dot(&a, &b)
    }

    #[inline(always)]
    fn length<const N: usize>(vector: [Self; N]) -> Self {
        length(&vector)
    }

    #[inline(always)]
    fn normalized<const N: usize>(mut vector: [Self; N]) -> Option<[Self; N]> {
        normalize(&mut vector).then_some(vector)
    }

    // Two divisions would be a third of a frame on a Cortex-M0, which has no instruction for them.
    #[cfg_attr(not(feature = "small"), inline(always))]
    fn slopes(sides: [Self; 2], distance: Self) -> [Self; 2] {
        // Shifts the distance to between SLOPE_SCALE and twice that, and the sides alike.
        let zeros = functions::leading_zeros(distance.0 as u32 | 1).max(1);
        let factor = Self(functions::reciprocal((((distance.0 as u32) << zeros >> 15) + 1) >> 1));
        let shift = |side: i32| {
            let Some(left) = zeros.checked_sub(8) else {
                core::hint::cold_path();
                return side >> (8 - zeros);
            };
            if side << left >> left == side { side << left } else { side >> 31 ^ i32::MAX }
        };
        [Self(shift(sides[0].0)).scaled(factor), Self(shift(sides[1].0)).scaled(factor)]
    }

    #[inline]
    fn split_product(self, factor: Self) -> (i32, Self) {
        let (whole, fraction) =
            if factor == Self::from_int(1) { self.halves() } else { self.split(factor) };
        (whole, Self(fraction))
    }

    fn modulo_turn(self) -> Self {
        // At most 91 turns fit, and `%` would link the run-time library's division.
        let (mut rest, mut turns) = (self.0.unsigned_abs(), 360 << 22);
        while turns >= 360 << 16 {
            rest = rest.checked_sub(turns).unwrap_or(rest);
            turns >>= 1;
        }
        Self(if self.0 < 0 { (rest as i32).wrapping_neg() } else { rest as i32 })
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    #[cfg_attr(feature = "small", inline(never))]
    fn quarter_sine(self) -> Self {
        let size = ((functions::sine(self.0.unsigned_abs()) + (1 << 5)) >> 6) as i32;
        Self(if self.0 < 0 { -size } else { size })
    }

    #[inline(always)]
    fn sines_and_cosines([a, b]: [Self; 2]) -> [Self; 4] {
        let cosine = |angle: Self| {
            Self((90 << 16) - angle.0.unsigned_abs().min(90 << 16) as i32).quarter_sine()
        };
        [a.quarter_sine(), b.quarter_sine(), cosine(a), cosine(b)]
    }

    #[inline(always)]
    fn can_square([a, b, c, d]: [Self; 4]) -> bool {
        let lifted = |part: Self| part.0.wrapping_add(2 << 16);
        (lifted(a) | lifted(b) | lifted(c) | lifted(d)) >> 18 == 0
    }

    fn cotangent(self) -> Self {
        let sine = |degrees: Self| Self(functions::sine(degrees.0.unsigned_abs()) as i32);
        sine(Self::from_int(90) - self) / sine(self)
    }

    fn octant_angle(rise: Self, run: Self) -> Self {
        Self(functions::arctangent(Self::quotient(i64::from(rise.0) << 30, run).0))
    }

    fn arctangents(rises: [Self; 2], runs: [Self; 2]) -> [Self; 2] {
        core::array::from_fn(|at| {
            let (rise, run) = (rises[at], runs[at]);
            let angle = rise.atan2_degrees(run.abs());
            if run < Self::ZERO { -angle } else { angle }
        })
    }

    fn log_2(self) -> Self {
        Self(functions::log_2(self.0.max(1) as u32))
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    fn short_decay(rate: Self, dt: Self) -> Option<(u32, Self)> {
        // For a step under a second, two 16-bit products make the exact one, as Q0.32.
        let ((high, low), step) = (rate.halves(), dt.0 as u32);
        let (whole, fraction) = ((high as u32).wrapping_mul(step), (low as u32).wrapping_mul(step));
        if step >> 16 != 0 || rate.0 <= 0 || step == 0 || (whole + (fraction >> 16)) >> 15 != 0 {
            return None;
        }
        let (closed, carried) = functions::short_decay((whole << 16) + fraction);
        Some((closed, Self(carried as i32)))
    }

    #[inline]
    fn decay(rate: Self, dt: Self) -> (u32, Self) {
        let (closed, carried) = functions::decay(rate.product(dt) as u64);
        (closed, Self(carried as i32))
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    #[cfg_attr(feature = "small", inline(never))]
    fn shrunk(self, share: u32) -> Self {
        let size = self.0.unsigned_abs();
        let left = size.saturating_sub(functions::share_rounded_up(size, share)) as i32;
        Self(if self.0 < 0 { left.wrapping_neg() } else { left })
    }

    fn weighted_mean(pairs: impl Iterator<Item = (Self, Self)>) -> Option<Self> {
        let (sum, total) = pairs.fold((0i64, 0i64), |(sum, total), (value, weight)| {
            (sum.saturating_add(value.product(weight) >> 16), total + i64::from(weight.0))
        });
        // Whole and fraction apart, since the sum has no room to be shifted.
        (total > 0).then(|| Self::saturate(((sum / total) << 16) + ((sum % total) << 16) / total))
    }

    #[inline]
    fn position_error(self) -> Self {
        Self(16)
    }
}

// These take slices, so that a firmware holds one copy for vectors of all sizes.

#[inline(never)]
fn along(vector: &[Fixed], unit: &[Fixed]) -> Fixed {
    near_along(vector, unit).unwrap_or_else(|| dot(vector, unit))
}

/// `dot`, for a vector within 4096: two 32-bit sums then hold the exact answer.
#[inline(always)]
fn near_along(vector: &[Fixed], unit: &[Fixed]) -> Option<Fixed> {
    let (mut high, mut low, mut lifted) = (Wrapping(2), Wrapping(0), 0);
    for (part, unit) in vector.iter().zip(unit) {
        lifted |= part.0.wrapping_add(1 << 28);
        high += (part.0 >> 14).wrapping_mul(unit.0);
        low += (part.0 & 0x3fff).wrapping_mul(unit.0);
    }
    if lifted >> 29 != 0 {
        core::hint::cold_path();
        return None;
    }
    Some(Fixed((high + (low >> 14)).0 >> 2))
}

#[inline(never)]
fn dot(a: &[Fixed], b: &[Fixed]) -> Fixed {
    let products = a.iter().zip(b).map(|(a, b)| a.product(*b));
    Fixed::from_product(products.fold(0, i64::saturating_add))
}

#[inline]
fn length(vector: &[Fixed]) -> Fixed {
    let squares = vector.iter().map(|part| part.product(*part) as u64);
    Fixed(functions::root(squares.fold(0, u64::saturating_add)))
}

/// Says whether the vector has a direction.
#[inline]
fn normalize(vector: &mut [Fixed]) -> bool {
    let bits = vector.iter().fold(0, |bits, part| bits | part.0.unsigned_abs());
    if bits == 0 {
        return false;
    }
    // Scaling the largest part to 29 bits gives a short vector digits and a long one room.
    let zeros = functions::leading_zeros(bits);
    for part in vector.iter_mut() {
        part.0 = if zeros < 3 { part.0 >> (3 - zeros) } else { part.0 << (zeros - 3) };
    }
    let length = length(vector);
    vector.iter_mut().for_each(|part| *part = *part / length);
    true
}
