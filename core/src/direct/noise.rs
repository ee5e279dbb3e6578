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
    #[inline]
    pub fn advance(&mut self, steps: S) {
        self.fraction += steps.at_most(S::from_int(30_000));
        if self.fraction >= S::ONE {
            let whole = self.fraction.floor_div(S::ONE);
            (self.step, self.fraction) =
                (self.step.wrapping_add(whole as u32), self.fraction - S::from_int(whole));
        }
    }

    /// An offset and a turn within these sizes, with no jump in their velocity or acceleration.
    #[inline]
    pub fn sample(&self, seed: u32, sizes: [Vec3<S>; 2], gain: S) -> [Vec3<S>; 2] {
        let t = self.fraction;
        let weight = (S::from_int(10) + (S::from_int(6).scaled(t) - S::from_int(15)).scaled(t))
            .scaled(t)
            .scaled(t)
            .scaled(t);
        let channel = |half: u32, size: Vec3<S>| {
            if size == Vec3::ZERO {
                return size;
            }
            let at =
                |ahead| random::<S>(seed.wrapping_mul(2) | half, self.step.wrapping_add(ahead));
            let part = |size: S, from: S, to: S| {
                if size == S::ZERO {
                    size
                } else {
                    size * gain.scaled(from + (to - from).scaled(weight))
                }
            };
            let (from, to) = (at(0), at(1));
            Vec3::new(
                part(size.x, from.x, to.x),
                part(size.y, from.y, to.y),
                part(size.z, from.z, to.z),
            )
        };
        [channel(0, sizes[0]), channel(1, sizes[1])]
    }
}

/// Three values from -1 to 1, ten bits each of one hash.
#[inline]
fn random<S: Scalar>(seed: u32, step: u32) -> Vec3<S> {
    let mix = |bits: u32, factor: u32| (bits ^ bits >> 16).wrapping_mul(factor);
    let bits = mix(mix(mix(seed, 0x9e37_79b1) ^ step, 0x85eb_ca6b), 0xc2b2_ae35);
    let part = |shift: u32| {
        S::from_int(((bits ^ bits >> 16) >> shift & 1023) as i32 - 512)
            .scaled(S::from_f64(1.0 / 512.0))
    };
    Vec3::new(part(0), part(10), part(20))
}
