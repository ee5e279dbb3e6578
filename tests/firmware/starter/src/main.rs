//! A game loop for a microcontroller: a hero walks among crates, and the camera follows.
//!
//! `cargo run --release` plays it under QEMU and leaves the last frame in `frame.pgm`.

#![no_std]
#![no_main]

mod board;
mod draw;

use camrig::prelude::*;

use board::Board;
use draw::Block;

// In a const, a conversion links no float code.
const DT: Fixed = Fixed::from_f64(1.0 / 30.0);
const STRIDE: Fixed = Fixed::from_f64(3.0 / 30.0);
const HERO_HALF_SIZE: Vec3<Fixed> = point(0.25, 0.7, 0.25);

/// Each one's place on the floor, and its half size.
const CRATES: [(Vec3<Fixed>, Vec3<Fixed>); 5] = [
    (point(-4.0, 0.0, -5.0), point(0.8, 0.8, 0.8)),
    (point(2.0, 0.0, -6.0), point(0.6, 0.5, 0.6)),
    (point(-1.0, 0.0, -10.0), point(0.5, 1.6, 0.5)),
    (point(5.0, 0.0, -11.0), point(2.0, 1.0, 0.4)),
    (point(-6.0, 0.0, -11.0), point(1.0, 0.6, 1.0)),
];

const fn point(x: f64, y: f64, z: f64) -> Vec3<Fixed> {
    Vec3::new(Fixed::from_f64(x), Fixed::from_f64(y), Fixed::from_f64(z))
}

fn play(board: &mut Board) -> camrig::Result {
    let settings = FollowSettings { offset: const { point(0.0, 1.4, 0.0) }, ..Default::default() };
    let mut follow = Follow::new(settings)?;
    follow.set_angles(Fixed::ZERO, Fixed::from_int(-22))?;

    let crates = CRATES.map(|(feet, half_size)| Block::standing(feet, half_size));
    let mut walls = [Shape::plane(const { point(0.0, 1.0, 0.0) }, Fixed::ZERO)?; CRATES.len() + 1];
    for (wall, block) in walls.iter_mut().zip(&crates) {
        *wall = Shape::cuboid(block.center, block.half_size, Quat::IDENTITY)?;
    }

    let mut feet = Vec3::ZERO;
    while let Some(pad) = board.next_input() {
        follow.stick(pad.turn, Fixed::ZERO, DT)?;
        feet += follow.forward() * (pad.walk * STRIDE);

        let camera = follow.update(feet, DT, &walls)?;
        let view = camera.view(Fixed::from_int(board::WIDTH), Fixed::from_int(board::HEIGHT))?;
        draw::scene(&mut board.screen, &view, &crates, Block::standing(feet, HERO_HALF_SIZE));
        board.present();
    }
    Ok(())
}

#[cortex_m_rt::entry]
fn main() -> ! {
    board::finish(play(&mut Board::new()))
}
