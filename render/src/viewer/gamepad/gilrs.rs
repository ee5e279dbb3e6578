//! A gamepad on Windows and macOS.

use gilrs::{Axis, Button, Gilrs};
use glam::Vec2;

use super::{KEYS, Reading};

const BUTTONS: [Button; KEYS.len()] = {
    use Button::*;
    [South, East, West, North, LeftTrigger, RightTrigger, LeftThumb, Select, Start]
};

/// Empty where the system has no gamepad service.
pub struct Driver(Option<Gilrs>);

impl Default for Driver {
    fn default() -> Self {
        Self(Gilrs::new().ok())
    }
}

impl Driver {
    pub(super) fn read(&mut self) -> Option<Reading> {
        let gilrs = self.0.as_mut()?;
        // Taking the events is what brings the state up to date.
        while gilrs.next_event().is_some() {}
        let (_, pad) = gilrs.gamepads().next()?;
        let sticks = [(Axis::LeftStickX, Axis::LeftStickY), (Axis::RightStickX, Axis::RightStickY)];
        Some(Reading {
            sticks: sticks.map(|(across, up)| Vec2::new(pad.value(across), pad.value(up))),
            buttons: BUTTONS.map(|button| pad.is_pressed(button)),
        })
    }
}
