//! What the player did, from a window or from a script.

use std::collections::HashSet;

use glam::Vec2;
use winit::keyboard::KeyCode;

/// One frame's input. Keys are named by their place on a US keyboard, whatever the layout.
#[derive(Clone, Debug, Default)]
pub struct Input {
    pub held: HashSet<KeyCode>,
    /// The mouse's movement since the last frame, in pixels: x right, y down.
    pub look: Vec2,
}

impl Input {
    pub fn holds(&self, keys: [KeyCode; 2]) -> bool {
        keys.iter().any(|key| self.held.contains(key))
    }

    /// WASD or the arrows, as (right, forward) with a length of at most 1.
    pub fn movement(&self) -> Vec2 {
        use KeyCode::*;
        let axis = |more, less| f32::from(self.holds(more)) - f32::from(self.holds(less));
        let right = axis([KeyD, ArrowRight], [KeyA, ArrowLeft]);
        let forward = axis([KeyW, ArrowUp], [KeyS, ArrowDown]);
        Vec2::new(right, forward).normalize_or_zero()
    }
}
