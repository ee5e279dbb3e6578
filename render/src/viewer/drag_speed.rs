//! How fast a drag is going, for a camera that can be thrown.

use glam::Vec2;

/// In seconds: how soon a drag forgets its earlier speed.
const HALF_LIFE: f32 = 0.03;
/// In pixels a second. A slower drag is put down and not thrown.
const LEAST_THROW: f32 = 40.0;

#[derive(Clone, Copy, Default)]
pub struct DragSpeed(Vec2);

impl DragSpeed {
    /// Counts a frame in which the pointer moved by these pixels.
    pub fn track(&mut self, moved: Vec2, dt: f32) {
        if dt > 0.0 {
            self.0 = (moved / dt).lerp(self.0, (-dt / HALF_LIFE).exp2());
        }
    }

    /// The pixels a second at which letting go throws, if it does.
    pub fn throw(self) -> Option<Vec2> {
        (self.0.length() > LEAST_THROW).then_some(self.0)
    }
}
