//! The last two frames, for an interruption to carry on from.

use macro_rules_attribute::apply;

use crate::Result;
use crate::direct::pose::Shown;
use crate::math::{Scalar, Vec3};

#[apply(value)]
pub struct History<S: Scalar> {
    /// Each frame overwrites the older one, which saves moving the other.
    frames: [Shown<S>; 2],
    is_second_newer: bool,
    /// The time between them.
    pub dt: S,
}

impl<S: Scalar> History<S> {
    #[inline(always)]
    pub fn record(history: &mut Option<Self>, frame: Shown<S>, dt: S) {
        let between = dt.at_least(S::from_f64(0.0001));
        match history {
            Some(_) if dt == S::ZERO => {}
            Some(it) => {
                (it.is_second_newer, it.dt) = (!it.is_second_newer, between);
                it.frames[usize::from(it.is_second_newer)] = frame;
            }
            None => {
                core::hint::cold_path();
                *history = Some(Self { frames: [frame; 2], is_second_newer: true, dt: between });
            }
        }
    }

    pub fn newer(&self) -> &Shown<S> {
        &self.frames[usize::from(self.is_second_newer)]
    }

    pub fn older(&self) -> &Shown<S> {
        &self.frames[usize::from(!self.is_second_newer)]
    }

    pub fn shifted(self, shift: Vec3<S>) -> Result<Self> {
        let [first, second] = self.frames;
        Ok(Self { frames: [first.shifted(shift)?, second.shifted(shift)?], ..self })
    }
}
