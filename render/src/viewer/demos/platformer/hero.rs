//! A small figure that runs, jumps and falls among the level's tiles.

use glam::{Vec2, vec2};

use super::level::{START, TILE, is_plank, is_rock, tile_at};

/// In texels and seconds. The speed is no whole number of texels a frame, so rounding shows.
const SPEED: f32 = 97.0;
const JUMP_SPEED: f32 = 320.0;
const GRAVITY: f32 = 900.0;
pub const FASTEST_FALL: f32 = 380.0;
const HALF_WIDTH: f32 = 4.0;
const HEIGHT: f32 = 15.0;
/// A longer step could pass through a tile.
const LONGEST_STEP: f32 = 0.02;

pub struct Hero {
    pub feet: Vec2,
    pub velocity: Vec2,
    pub grounded: bool,
    /// The height of the ground that it last stood on.
    last_ground: f32,
    pub faces_left: bool,
}

impl Hero {
    pub fn new() -> Self {
        Self {
            feet: START,
            velocity: Vec2::ZERO,
            grounded: true,
            last_ground: START.y,
            faces_left: false,
        }
    }

    pub fn middle(&self) -> Vec2 {
        self.feet - vec2(0.0, 8.0)
    }

    /// How fast it is falling below the last ground. The way down from a jump does not count.
    pub fn fall_speed(&self) -> f32 {
        if self.feet.y > self.last_ground { self.velocity.y.max(0.0) } else { 0.0 }
    }

    /// `wish` is from -1, left, to 1. Gives the speed at which it landed, or 0.
    pub fn run(&mut self, wish: f32, jumps: bool, dt: f32) -> f32 {
        if wish != 0.0 {
            self.faces_left = wish < 0.0;
        }
        if jumps && self.grounded {
            self.velocity.y = -JUMP_SPEED;
        }
        let steps = (dt / LONGEST_STEP).ceil();
        (0..steps as u32).map(|_| self.step(wish, dt / steps)).fold(0.0, f32::max)
    }

    fn step(&mut self, wish: f32, dt: f32) -> f32 {
        let across = self.feet + Vec2::X * wish * SPEED * dt;
        (self.feet, self.velocity.x) =
            if meets_rock(across) { (self.feet, 0.0) } else { (across, wish * SPEED) };

        let speed = (self.velocity.y + GRAVITY * dt).min(FASTEST_FALL);
        let next = self.feet + Vec2::Y * self.velocity.y.midpoint(speed) * dt;
        let floor = (self.feet.y / TILE as f32).ceil() * TILE as f32;
        let bears = |side: f32| {
            let tile = tile_at(vec2(next.x + side, floor));
            is_rock(tile) || is_plank(tile)
        };
        let was_grounded = self.grounded;
        self.grounded = next.y >= floor && (bears(-HALF_WIDTH) || bears(HALF_WIDTH));
        if self.grounded {
            (self.feet.y, self.last_ground, self.velocity.y) = (floor, floor, 0.0);
        } else if meets_rock(next) {
            self.velocity.y = 0.0;
        } else {
            (self.feet, self.velocity.y) = (next, speed);
        }
        if self.grounded && !was_grounded { speed } else { 0.0 }
    }
}

fn meets_rock(feet: Vec2) -> bool {
    let corners = [-HALF_WIDTH, HALF_WIDTH].map(|x| [vec2(x, -HEIGHT), vec2(x, -0.01)]);
    corners.as_flattened().iter().any(|corner| is_rock(tile_at(feet + *corner)))
}
