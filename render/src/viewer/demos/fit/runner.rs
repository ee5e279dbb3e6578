//! A small figure that runs and jumps.

use glam::{Vec2, vec2};

use super::valley::{REACH, Valley};
use crate::demos::sheet::{Sheet, hex};

/// In world units and seconds.
const SPEED: f32 = 230.0;
const JUMP_SPEED: f32 = 560.0;
const GRAVITY: f32 = 1400.0;

#[derive(Default)]
pub struct Runner {
    feet: Vec2,
    fall_speed: f32,
    airborne: bool,
    faces_left: bool,
    moving: bool,
}

impl Runner {
    pub fn middle(&self) -> Vec2 {
        self.feet - vec2(0.0, 26.0)
    }

    /// `wish` is from -1, left, to 1.
    pub fn run(&mut self, wish: f32, jumps: bool, dt: f32, valley: &Valley) {
        self.moving = wish != 0.0;
        if self.moving {
            self.faces_left = wish < 0.0;
        }
        if jumps && !self.airborne {
            self.fall_speed = -JUMP_SPEED;
        }
        self.feet.x = (self.feet.x + wish * SPEED * dt).clamp(-REACH, REACH);
        let floor = valley.floor_under(self.feet);
        // Exact under steady gravity, so that a jump is as high at any frame rate.
        let unhindered = self.feet.y + (self.fall_speed + GRAVITY * dt / 2.0) * dt;
        self.airborne = unhindered < floor;
        self.feet.y = unhindered.min(floor);
        self.fall_speed = if self.airborne { self.fall_speed + GRAVITY * dt } else { 0.0 };
    }

    pub fn draw(&self, sheet: &mut Sheet) {
        let facing = if self.faces_left { -1.0 } else { 1.0 };
        let stride =
            if self.airborne { 1.0 } else { f32::from(self.moving) * (self.feet.x / 14.0).sin() };
        let disc = sheet.shapes.disc;
        let mut part = |at: [f32; 2], size: [f32; 2], radians: f32, color| {
            let center = self.feet + vec2(at[0] * facing, at[1]);
            sheet.turned(disc, center, size.into(), radians * facing, hex(color));
        };
        for side in [-stride, stride] {
            part([7.0 * side, -7.0], [9.0, 17.0], -0.7 * side, 0x2A1F3D);
        }
        part([-16.0, -27.0], [22.0, 7.0], if self.airborne { -0.1 } else { -0.5 }, 0x3FE0D0);
        part([0.0, -21.0], [26.0, 26.0], 0.0, 0xF2552C);
        part([0.0, -30.0], [26.0, 9.0], 0.0, 0x3FE0D0);
        part([0.0, -43.0], [30.0, 27.0], 0.0, 0xFFF6EA);
        part([5.0, -43.0], [19.0, 13.0], 0.0, 0x2A1F3D);
        for eye in [3.0, 9.0] {
            part([eye, -43.0], [3.5, 5.0], 0.0, 0x7DF9FF);
        }
    }
}
