//! The Q16.16 form of each kernel. Intermediates are wide, so only an answer can saturate.

use super::{Fixed, functions};
use crate::math::scalar::Kernels;

impl Kernels for Fixed {
    const IS_FLOAT: bool = false;
    const SPACING: Self = Self(1);
    // Rounding toward zero already brings a lag to rest.
    const REST: Self = Self(0);
    /// Q0.32.
    type Share = u32;
    const NO_SHARE: u32 = 0;
    const WHOLE_SHARE: u32 = u32::MAX;

    #[cfg_attr(not(feature = "small"), inline(always))]
    #[cfg_attr(feature = "small", inline(never))]
    fn scaled(self, factor: Self) -> Self {
        let ((high, low), (factor_high, factor_low)) = (self.halves(), factor.halves());
        let carry = ((low as u32 * factor_low as u32 + (1 << 15)) >> 16) as i32;
        Self(self.0.wrapping_mul(factor_high).wrapping_add(high * factor_low + carry))
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    #[cfg_attr(feature = "small", inline(never))]
    fn along<const N: usize>(vector: [Self; N], unit: [Self; N]) -> Self {
        Self::saturate(vector.iter().zip(&unit).map(|(a, b)| i64::from(a.scaled(*b).0)).sum())
    }

    fn dot<const N: usize>(a: [Self; N], b: [Self; N]) -> Self {
        // Dropping two bits of each product leaves room for the sum.
        let quarter: i64 = a.iter().zip(&b).map(|(a, b)| a.product(*b) >> 2).sum();
        Self::saturate((quarter + (1 << 13)) >> 14)
    }

    fn length<const N: usize>(vector: [Self; N]) -> Self {
        let squares = vector.iter().map(|part| part.product(*part) as u64);
        Self::saturate(functions::root(squares.fold(0, u64::saturating_add)) as i64)
    }

    fn normalized<const N: usize>(vector: [Self; N]) -> Option<[Self; N]> {
        // Scaling the largest part to 29 bits gives a short vector digits and a long one room.
        let bits = vector.iter().fold(0, |bits, part| bits | part.0.unsigned_abs());
        (bits != 0).then(|| {
            let shift = bits.leading_zeros();
            let vector = vector.map(|part| Self((i64::from(part.0) << shift >> 3) as i32));
            let length = Self::length(vector);
            vector.map(|part| part / length)
        })
    }

    // Two divisions would be a third of a frame on a Cortex-M0, which has no instruction for them.
    #[cfg_attr(not(feature = "small"), inline(always))]
    fn slopes(sides: [Self; 2], distance: Self) -> [Self; 2] {
        // Shifts the distance to between SLOPE_SCALE and twice that, and the sides alike.
        let zeros = (distance.0 | 1).leading_zeros().max(1);
        let factor = Self(functions::reciprocal((((distance.0 as u32) << zeros >> 15) + 1) >> 1));
        let (left, right) = (zeros.saturating_sub(8), 8u32.saturating_sub(zeros));
        let shift = |side: i32| match side << left {
            shifted if shifted >> left == side => shifted >> right,
            _ => side >> 31 ^ i32::MAX,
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
        const TURN: i32 = 360 << 16;
        if !cfg!(feature = "small") {
            return Self(self.0 % TURN);
        }
        // `%` would link the run-time library's division.
        let turns = functions::capped_quotient(self.0.unsigned_abs().into(), TURN as u64);
        Self(self.0 - self.0.signum() * turns.unwrap_or(0) as i32 * TURN)
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    #[cfg_attr(feature = "small", inline(never))]
    fn quarter_sine(self) -> Self {
        let size = ((functions::sine(self.0.unsigned_abs()) + (1 << 5)) >> 6) as i32;
        Self(if self.0 < 0 { -size } else { size })
    }

    #[inline(always)]
    fn quarter_sines([a, b, c, d]: [Self; 4]) -> [Self; 4] {
        [a.quarter_sine(), b.quarter_sine(), c.quarter_sine(), d.quarter_sine()]
    }

    fn cotangent(self) -> Self {
        let sine = |degrees: Self| Self(functions::sine(degrees.0.unsigned_abs()) as i32);
        sine(Self::from_int(90) - self) / sine(self)
    }

    fn octant_angle(rise: Self, run: Self) -> Self {
        Self(functions::arctangent(Self::quotient(i64::from(rise.0) << 30, run).0))
    }

    fn log_2(self) -> Self {
        Self(functions::log_2(self.0.max(1) as u32))
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    fn decay(rate: Self, dt: Self) -> (u32, Self) {
        // For a step under a second, two 16-bit products make the exact one.
        let ((high, low), step) = (rate.halves(), dt.0 as u32);
        let short = || (u64::from(high as u32 * step) << 16) + u64::from(low as u32 * step);
        let (closed, carried) =
            functions::decay(if step < 1 << 16 { short() } else { rate.product(dt) as u64 });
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
