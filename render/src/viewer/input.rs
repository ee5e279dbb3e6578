//! What the player did, from a window or from a script.

use std::collections::HashSet;

use glam::Vec2;
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

/// One frame's input. Keys are named by their place on a US keyboard, whatever the layout.
/// A gamepad's buttons arrive as the keys that they stand for.
#[derive(Clone, Debug, Default)]
pub struct Input {
    pub held: HashSet<KeyCode>,
    /// The keys that went down since the last frame, even if they are up again.
    pub pressed: HashSet<KeyCode>,
    /// The captured mouse's movement since the last frame, in pixels: x right, y down.
    pub look: Vec2,
    /// The free pointer's pixel, while it is over the scene.
    pub pointer: Option<Vec2>,
    /// Whether the left button went down and up on the scene, with no drag between.
    pub clicked: bool,
    /// The button that went down on the scene and is still down.
    pub button: Option<MouseButton>,
    /// The button that is dragging, and the pointer's movement since the last frame.
    pub drag: Option<(MouseButton, Vec2)>,
    /// Notches of the wheel, away from the player.
    pub wheel: f32,
    /// From -1 to 1, x right and y up. Each rig applies its own dead zone to the right one.
    pub left_stick: Vec2,
    pub right_stick: Vec2,
}

/// The share of a stick's travel that a worn one may rest in.
const DEAD_ZONE: f32 = 0.15;

impl Input {
    pub fn holding(keys: impl IntoIterator<Item = KeyCode>) -> Self {
        Self { held: keys.into_iter().collect(), ..Self::default() }
    }

    pub fn pressing(key: KeyCode) -> Self {
        Self { pressed: [key].into(), ..Self::default() }
    }

    pub fn dragging(button: MouseButton, pixels: Vec2) -> Self {
        Self { button: Some(button), drag: Some((button, pixels)), ..Self::default() }
    }

    /// Forgets what happens once, and keeps what is held.
    pub fn end_frame(&mut self) {
        self.pressed.clear();
        (self.look, self.clicked, self.drag, self.wheel) = (Vec2::ZERO, false, None, 0.0);
    }

    pub fn holds(&self, keys: &[KeyCode]) -> bool {
        keys.iter().any(|key| self.held.contains(key) || self.pressed(*key))
    }

    pub fn pressed(&self, key: KeyCode) -> bool {
        self.pressed.contains(&key)
    }

    /// 1 while one of `more` is held, and -1 for one of `less`.
    pub fn axis(&self, more: &[KeyCode], less: &[KeyCode]) -> f32 {
        f32::from(self.holds(more)) - f32::from(self.holds(less))
    }

    /// WASD, the arrows or the left stick, as (right, forward) with a length of at most 1.
    pub fn movement(&self) -> Vec2 {
        use KeyCode::*;
        let right = self.axis(&[KeyD, ArrowRight], &[KeyA, ArrowLeft]);
        let forward = self.axis(&[KeyW, ArrowUp], &[KeyS, ArrowDown]);
        (Vec2::new(right, forward) + past_dead_zone(self.left_stick)).clamp_length_max(1.0)
    }

    /// Q and E or the right stick, for a rig that takes no stick: x right and y up.
    pub fn turning(&self) -> Vec2 {
        past_dead_zone(self.right_stick) + Vec2::X * self.axis(&[KeyCode::KeyE], &[KeyCode::KeyQ])
    }

    /// Notches of zooming in: the wheel, and the plus and minus keys.
    pub fn zoom(&self) -> f32 {
        self.wheel + f32::from(self.pressed(KeyCode::Equal))
            - f32::from(self.pressed(KeyCode::Minus))
    }

    /// The button that holds the scene. A whole drag may fall within one slow frame, when it is up.
    pub fn dragging_button(&self) -> Option<MouseButton> {
        self.button.or(self.drag.map(|(button, _)| button))
    }

    pub fn dragged(&self, button: MouseButton) -> Vec2 {
        self.drag.filter(|drag| drag.0 == button).map_or(Vec2::ZERO, |drag| drag.1)
    }
}

pub fn past_dead_zone(stick: Vec2) -> Vec2 {
    stick.normalize_or_zero() * ((stick.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0)
}
