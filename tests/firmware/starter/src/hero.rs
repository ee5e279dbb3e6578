//! Running, jumping and falling among the tiles.

use camrig::prelude::*;

use crate::board::Pad;
use crate::level::{TILE, is_rock};

// In pixels a frame. A step longer than a tile could pass through one.
const RUN_SPEED: Fixed = Fixed::from_f64(2.5);
const JUMP_SPEED: Fixed = Fixed::from_f64(7.5);
const FASTEST_FALL: Fixed = Fixed::from_int(9);
const GRAVITY: Fixed = Fixed::from_f64(0.625);

const HALF_SIZE: Vec2<Fixed> = crate::pixels(4, 6);
const TILE_SIDE: Fixed = Fixed::from_int(TILE);

#[derive(Default)]
pub struct Hero {
    feet: Vec2<Fixed>,
    pub velocity: Vec2<Fixed>,
    pub faces_left: bool,
    pub grounded: bool,
    /// Whether this frame ended a long fall.
    pub landed_hard: bool,
}

impl Hero {
    pub fn standing_at(feet: Vec2<Fixed>) -> Self {
        Self { feet, ..Self::default() }
    }

    pub fn middle(&self) -> Vec2<Fixed> {
        Vec2::new(self.feet.x, self.feet.y - HALF_SIZE.y)
    }

    /// Plays one frame.
    pub fn play(&mut self, pad: &Pad) {
        self.velocity.x = RUN_SPEED * Fixed::from_int(i32::from(pad.right) - i32::from(pad.left));
        if pad.left != pad.right {
            self.faces_left = pad.left;
        }
        let across = Vec2::new(self.feet.x + self.velocity.x, self.feet.y);
        if !meets_rock(across) {
            self.feet = across;
        }

        let speed = match pad.jump && self.grounded {
            true => -JUMP_SPEED,
            false => (self.velocity.y + GRAVITY).at_most(FASTEST_FALL),
        };
        let next = Vec2::new(self.feet.x, self.feet.y + speed);
        let is_stopped = meets_rock(next);
        self.grounded = is_stopped && speed > Fixed::ZERO;
        self.landed_hard = is_stopped && speed == FASTEST_FALL;
        self.velocity.y = if is_stopped { Fixed::ZERO } else { speed };
        if self.grounded {
            self.feet.y = Fixed::from_int(next.y.floor_div(TILE_SIDE) * TILE);
        } else if !is_stopped {
            self.feet = next;
        }
    }
}

fn meets_rock(feet: Vec2<Fixed>) -> bool {
    // A body that only touches a tile is not in it.
    let last = feet.map(|part| part - Fixed::from_bits(1));
    let columns = [feet.x - HALF_SIZE.x, last.x + HALF_SIZE.x].map(|x| x.floor_div(TILE_SIDE));
    let rows = [feet.y - HALF_SIZE.y - HALF_SIZE.y, last.y].map(|y| y.floor_div(TILE_SIDE));
    columns.iter().any(|&column| rows.iter().any(|&row| is_rock(column, row)))
}
