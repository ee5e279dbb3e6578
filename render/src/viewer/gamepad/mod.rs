//! The first gamepad, as two sticks and the keys that its buttons stand for.

#[cfg_attr(target_os = "linux", path = "evdev.rs")]
#[cfg_attr(not(target_os = "linux"), path = "gilrs.rs")]
mod driver;

use std::collections::HashSet;

use glam::Vec2;
use winit::keyboard::KeyCode;

use crate::input::Input;

/// The keys for A, B, X, Y, the left and right bumpers, a push on the left stick, Select and
/// Start. A driver lists its buttons in this order.
const KEYS: [KeyCode; 9] = {
    use KeyCode::*;
    [Space, KeyX, KeyF, KeyG, Minus, Equal, ShiftRight, KeyN, Tab]
};

#[derive(Clone, Copy, Default)]
struct Reading {
    /// Left and right, with x right and y up.
    sticks: [Vec2; 2],
    buttons: [bool; KEYS.len()],
}

#[derive(Default)]
pub struct Gamepad {
    driver: driver::Driver,
    down: HashSet<KeyCode>,
}

impl Gamepad {
    /// Adds the pad's present state to `input`, and says whether there is a pad.
    pub fn poll(&mut self, input: &mut Input) -> bool {
        let reading = self.driver.read();
        apply(reading.unwrap_or_default(), &mut self.down, input);
        reading.is_some()
    }
}

fn apply(reading: Reading, down: &mut HashSet<KeyCode>, input: &mut Input) {
    [input.left_stick, input.right_stick] = reading.sticks;
    // The player has left the mouse, so a demo should aim at the middle of the view.
    if input.left_stick.length() > 0.5 {
        input.pointer = None;
    }
    for (key, is_down) in KEYS.into_iter().zip(reading.buttons) {
        if is_down && down.insert(key) {
            input.pressed.insert(key);
            input.held.insert(key);
        } else if !is_down && down.remove(&key) {
            input.held.remove(&key);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_button_presses_its_key_once_and_unplugging_lets_go_of_it() {
        let (mut down, mut input) = (HashSet::new(), Input::holding([KeyCode::KeyX]));
        let mut reading =
            Reading { sticks: [Vec2::new(0.0, 0.575), Vec2::X], ..Default::default() };
        reading.buttons[0] = true;
        for is_first_frame in [true, false] {
            apply(reading, &mut down, &mut input);
            assert_eq!(input.pressed(KeyCode::Space), is_first_frame);
            // Half way from the dead zone's 0.15 to the rim.
            assert!(input.movement().abs_diff_eq(Vec2::new(0.0, 0.5), 1e-6));
            input.end_frame();
        }
        apply(Reading::default(), &mut down, &mut input);
        assert_eq!((input.held, input.right_stick), ([KeyCode::KeyX].into(), Vec2::ZERO));
    }
}
