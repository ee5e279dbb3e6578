//! Smooth seeded noise.

use macro_rules_attribute::apply;

use crate::math::{Scalar, Vec3};

/// A place along the noise. Whole steps are counted apart, so that it never coarsens.
#[apply(value)]
#[derive(Default)]
pub struct Noise<S: Scalar> {
    step: u32,
    fraction: S,
}

impl<S: Scalar> Noise<S> {
    /// Accumulating, rather than multiplying a clock, lets the frequency change without a jump.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn advance(&mut self, steps: S) {
        let (whole, fraction) =
            (self.fraction + steps.at_most(S::from_int(30_000))).split_product(S::ONE);
        (self.step, self.fraction) = (self.step.wrapping_add(whole as u32), fraction);
    }

    /// Adds noise of up to `size` times `gain`, with no jump in its velocity or acceleration.
    #[inline(always)]
    pub fn add_to(&self, sum: &mut Vec3<S>, size: &Vec3<S>, seed: u32, gain: S) {
        if cfg!(feature = "small") || *size != Vec3::ZERO {
            self.add_parts(sum, size, seed, gain);
        }
    }

    #[inline(never)]
    fn add_parts(&self, sum: &mut Vec3<S>, size: &Vec3<S>, seed: u32, gain: S) {
        let t = self.fraction;
        let square = t.times(t);
        let bend =
            S::from_int(6).fine(square) - S::from_int(15).fine(t) + S::from_int(10).fine(S::ONE);
        let weight = S::from_fine(bend).times(square.times(t));
        let (from, to) = (hash(seed, self.step), hash(seed, self.step.wrapping_add(1)));
        // Ten bits of each hash make a value from -1 to 1.
        let add = |sum: &mut S, size: S, shift: u32| {
            if size != S::ZERO {
                let value = |bits: u32| (bits << shift) as i32 >> 22;
                let change = S::from_int(value(to) - value(from)).scaled(weight);
                *sum += (size * gain).scaled((S::from_int(value(from)) + change).halved(9));
            }
        };
        add(&mut sum.x, size.x, 0);
        add(&mut sum.y, size.y, 10);
        add(&mut sum.z, size.z, 20);
    }
}

#[inline]
fn hash(seed: u32, step: u32) -> u32 {
    let mix = |bits: u32, factor: u32| (bits ^ bits >> 16).wrapping_mul(factor);
    mix(mix(mix(mix(seed, 0x9e37_79b1) ^ step, 0x85eb_ca6b), 0xc2b2_ae35), 1)
}
