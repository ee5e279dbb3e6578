//! A gamepad on Linux, straight from the kernel.

use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Duration;

use evdev::{AbsoluteAxisCode as Axis, Device, KeyCode as Button};
use glam::Vec2;

use super::{KEYS, Reading};

/// Xbox pads report X, their left button, as north, and Y as west.
const BUTTONS: [Button; KEYS.len()] = [
    Button::BTN_SOUTH,
    Button::BTN_EAST,
    Button::BTN_NORTH,
    Button::BTN_WEST,
    Button::BTN_TL,
    Button::BTN_TR,
    Button::BTN_THUMBL,
    Button::BTN_SELECT,
    Button::BTN_START,
];
const SEARCH_INTERVAL: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Driver {
    device: Option<Device>,
    search: Option<Receiver<Device>>,
}

impl Driver {
    pub(super) fn read(&mut self) -> Option<Reading> {
        if self.device.is_none() {
            self.device = Some(self.search.get_or_insert_with(search).try_recv().ok()?);
            self.search = None;
        }
        let reading = read(self.device.as_ref()?).ok();
        if reading.is_none() {
            self.device = None;
        }
        reading
    }
}

/// Looks until a pad is plugged in. Opening every device takes longer than a frame.
fn search() -> Receiver<Device> {
    let (sender, receiver) = sync_channel(1);
    let is_pad = |device: &Device| {
        device.supported_keys().is_some_and(|keys| keys.contains(Button::BTN_SOUTH))
    };
    std::thread::spawn(move || {
        loop {
            if let Some(pad) = evdev::enumerate().map(|(_, device)| device).find(is_pad) {
                return sender.send(pad).is_ok();
            }
            std::thread::sleep(SEARCH_INTERVAL);
        }
    });
    receiver
}

fn read(device: &Device) -> std::io::Result<Reading> {
    let (keys, axes) = (device.get_key_state()?, device.get_abs_state()?);
    let tilt = |axis: Axis| {
        let state = axes[usize::from(axis.0)];
        centered(state.value, state.minimum, state.maximum)
    };
    let sticks = [(Axis::ABS_X, Axis::ABS_Y), (Axis::ABS_RX, Axis::ABS_RY)];
    Ok(Reading {
        sticks: sticks.map(|(across, down)| Vec2::new(tilt(across), -tilt(down))),
        buttons: BUTTONS.map(|button| keys.contains(button)),
    })
}

/// From -1 to 1. An axis that the pad lacks has no range, and rests at 0.
fn centered(value: i32, min: i32, max: i32) -> f32 {
    let [value, min, max] = [value, min, max].map(|count| count as f32);
    if max > min { ((2.0 * value - min - max) / (max - min)).clamp(-1.0, 1.0) } else { 0.0 }
}

#[test]
fn any_range_of_counts_spans_minus_one_to_one() {
    assert_eq!([0, 50, 150, 200].map(|value| centered(value, 0, 200)), [-1.0, -0.5, 0.5, 1.0]);
    assert_eq!([centered(-32768, -32768, 32767), centered(0, 0, 0)], [-1.0, 0.0]);
}
