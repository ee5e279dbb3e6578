//! A sailing boat, seen from above.

use std::collections::VecDeque;

use camrig_render::MeshId;
use glam::{Vec2, vec2};

use super::sea::Sea;
use crate::demos::sheet::{Sheet, faded, hex};

pub const BOATS: usize = 6;
/// In world units, like the speed, which is for a second.
pub const RADIUS: f32 = 95.0;
const SPEED: f32 = 420.0;
/// In seconds.
const STEERING_HALF_LIFE: f32 = 0.3;
const WAKE_SPACING: f32 = 22.0;
const WAKE_POINTS: usize = 22;
const COLORS: [u32; BOATS] = [0xF0483C, 0xFFC83D, 0x9D6BFF, 0xFF8FC0, 0x8CE04A, 0xFF8A2B];
const STARTS: [[f32; 2]; BOATS] = [
    [-300.0, 300.0],
    [-300.0, -300.0],
    [200.0, -100.0],
    [-900.0, 300.0],
    [1500.0, 1200.0],
    [-1700.0, -1100.0],
];

pub struct Boat {
    pub position: Vec2,
    velocity: Vec2,
    /// In radians from +X.
    heading: f32,
    /// Where it has been, latest first.
    wake: VecDeque<Vec2>,
    index: usize,
}

impl Boat {
    pub fn new(index: usize) -> Self {
        let position = STARTS[index].into();
        Self { position, velocity: Vec2::ZERO, heading: 0.0, wake: [position].into(), index }
    }

    /// The way to a mark that wanders in a loop of this boat's own.
    pub fn cruise(&self, seconds: f32) -> Vec2 {
        let own = self.index as f32;
        let phase = vec2(0.11 + 0.02 * own, 0.19 - 0.015 * own) * seconds + vec2(4.1, 4.3) * own;
        let mark = phase.map(f32::sin) * vec2(1100.0, 600.0) * (0.8 + 0.1 * own);
        ((mark - self.position) / 300.0).clamp_length_max(0.55)
    }

    /// Steers toward `wish`, whose length is a share of full speed.
    pub fn sail(&mut self, wish: Vec2, dt: f32, sea: &Sea) {
        self.velocity = (wish * SPEED).lerp(self.velocity, (-dt / STEERING_HALF_LIFE).exp2());
        self.position = sea.afloat(self.position + self.velocity * dt);
        if self.velocity.length() > 1.0 {
            self.heading = self.velocity.to_angle();
        }
        if self.position.distance(self.wake[0]) > WAKE_SPACING {
            self.wake.push_front(self.position);
            self.wake.truncate(WAKE_POINTS);
        }
    }

    /// A boat that the camera does not follow is grey, with its sails down.
    pub fn draw(&self, sheet: &mut Sheet, is_member: bool) {
        let effort = (self.velocity.length() / SPEED * 2.5).min(1.0);
        for (step, at) in self.wake.iter().enumerate() {
            let age = step as f32 / WAKE_POINTS as f32;
            let foam = faded(hex(0x9FF0FF), 0.13 * (1.0 - age).powi(2) * effort);
            sheet.disc(*at, 70.0 + 60.0 * age, foam);
        }
        let (disc, triangle, ahead) =
            (sheet.shapes.disc, sheet.shapes.triangle, Vec2::from_angle(self.heading));
        let paint = hex(if is_member { COLORS[self.index] } else { 0x7F9BA8 });
        // Each part is laid out with the bow toward -Y.
        let mut part = |mesh, at: [f32; 2], size: [f32; 2], tilt: f32, color| {
            let center = self.position + ahead.perp() * at[0] - ahead * at[1];
            sheet.turned(mesh, center, size.into(), ahead.perp().to_angle() + tilt, color);
        };
        part(disc, [8.0, 4.0], [84.0, 170.0], 0.0, faded(hex(0x06304A), 0.4));
        for (scale, color) in [(1.0, paint), (0.72, hex(0xF3D9A4))] {
            part(disc, [0.0, 8.0], [76.0 * scale, 150.0 * scale], 0.0, color);
            part(triangle, [0.0, -62.0 * scale], [62.0 * scale, 68.0 * scale], 0.0, color);
            part(MeshId::QUAD, [0.0, 50.0 * scale], [58.0 * scale, 62.0 * scale], 0.0, color);
        }
        if is_member {
            part(disc, [0.0, -4.0], [136.0, 38.0], 0.3, faded(hex(0x06304A), 0.25));
            part(disc, [0.0, -14.0], [136.0, 38.0], 0.3, hex(0xFFFFFF));
            part(disc, [0.0, -14.0], [34.0, 36.0], 0.3, paint);
        }
        part(disc, [0.0, 2.0], [13.0, 13.0], 0.0, hex(0x5A3A22));
    }
}
