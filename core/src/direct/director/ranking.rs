//! Which camera should be live.

use macro_rules_attribute::apply;

use crate::Result;
use crate::math::{Scalar, Stride};

pub const MAX_CAMERAS: usize = 16;

#[apply(value)]
#[derive(Default)]
struct Entry {
    priority: i32,
    /// Higher is more recent, and 0 is never. A rank, since a count would run out.
    activation: u32,
    is_disabled: bool,
}

/// The cameras' priorities, and the clocks that keep a choice from being hasty.
#[apply(value)]
#[derive(Default)]
pub struct Ranking<S: Scalar> {
    entries: [Entry; MAX_CAMERAS],
    /// The camera that is waiting to go live, and the seconds that it must still stay on top.
    challenger: Option<(u32, S)>,
    /// The seconds for which the live camera must still be held.
    hold: S,
}

impl<S: Scalar> Ranking<S> {
    fn entry(&mut self, camera: u32) -> Result<&mut Entry> {
        self.entries.get_mut(camera as usize).ok_or(refusal!(
            OutOfRange,
            "camera",
            "must be from 0 to 15"
        ))
    }

    pub fn activate(&mut self, camera: u32) -> Result {
        let vacated = self.entry(camera)?.activation;
        for entry in &mut self.entries {
            entry.activation -= u32::from(entry.activation > vacated);
        }
        let entry = self.entry(camera)?;
        (entry.activation, entry.is_disabled) = (MAX_CAMERAS as u32, false);
        Ok(())
    }

    pub fn deactivate(&mut self, camera: u32) -> Result {
        self.entry(camera)?.is_disabled = true;
        Ok(())
    }

    pub fn set_priority(&mut self, camera: u32, priority: i32) -> Result {
        self.entry(camera)?.priority = priority;
        Ok(())
    }

    /// The best of the first `count` cameras, unless none is active.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn best(&self, count: usize) -> Option<u32> {
        let mut best = (None, i64::MIN);
        for (entry, index) in self.entries.iter().take(count).zip(0u32..) {
            let rank = i64::from(entry.priority) << 8 | i64::from(entry.activation);
            if rank > best.1 && !entry.is_disabled {
                best = (Some(index), rank);
            }
        }
        best.0
    }

    /// Whether `best` takes over from `live` in this frame. The clocks then run on by `dt`.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn takes_over(&mut self, best: u32, live: u32, delay: S, dt: S) -> bool {
        let stride = Stride::new(S::ONE, dt);
        let waiting = self.challenger.filter(|(camera, _)| *camera == best);
        let wait = waiting.map_or(delay, |(_, wait)| wait);
        let is_paused = waiting.is_some() && dt == S::ZERO;
        let is_due = best != live && wait == S::ZERO && self.hold == S::ZERO && !is_paused;
        self.challenger = (best != live && !is_due).then(|| (best, stride.toward(wait, S::ZERO)));
        self.hold = stride.toward(self.hold, S::ZERO);
        is_due
    }

    /// Starts the hold of a camera that goes live in a frame of `dt`.
    pub fn hold_for(&mut self, seconds: S, dt: S) {
        (self.challenger, self.hold) = (None, Stride::new(S::ONE, dt).toward(seconds, S::ZERO));
    }

    pub fn is_waiting(&self) -> bool {
        self.challenger.is_some()
    }
}
