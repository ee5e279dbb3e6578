//! The clock of a simulation that steps by a fixed time, whatever the display's rate.

/// In seconds. Few displays show a whole number of frames in it.
pub const TICK: f32 = 1.0 / 50.0;

pub struct Ticks {
    /// The time that no tick has played yet, in ticks.
    unplayed: f32,
}

impl Ticks {
    /// One is due at once, so that the first frame has something to show.
    pub fn new() -> Self {
        Self { unplayed: 1.0 }
    }

    /// How many ticks fall due in `dt` more seconds.
    pub fn due(&mut self, dt: f32) -> u32 {
        let total = self.unplayed + dt / TICK;
        self.unplayed = total.fract();
        total as u32
    }

    /// How far the display is from the tick before last toward the last, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.unplayed
    }
}
