//! A scrolling platformer for a microcontroller. Distances are pixels, with Y down.
//!
//! `cargo run --release` plays it under QEMU and leaves every frame in `frames.pgm`.

#![no_std]
#![no_main]

mod board;
mod draw;
mod hero;
mod level;

use camrig::prelude::*;

use board::Board;
use hero::Hero;

// In a const, a conversion links no float code.
const DT: Fixed = Fixed::from_f64(1.0 / 30.0);
const VIEWPORT: Vec2<Fixed> = pixels(board::WIDTH, board::HEIGHT);
/// The hills scroll at this share of the camera's pace.
const HILL_PACE: Fixed = Fixed::from_f64(0.25);
/// Rooms are chosen this many frames ahead, so that the view is there before the hero is.
const ROOM_LEAD: Fixed = Fixed::from_int(32);
const LANDING_KICK: Vec3<Fixed> = Vec3::new(Fixed::ZERO, Fixed::from_int(6), Fixed::ZERO);

const fn pixels(x: i32, y: i32) -> Vec2<Fixed> {
    Vec2::new(Fixed::from_int(x), Fixed::from_int(y))
}

fn play(board: &mut Board) -> camrig::Result {
    let mut rooms = Rooms::new(Default::default())?;
    let mut follow = Follow2d::new(Follow2dSettings::platformer())?;
    let mut shake = Shake::new(Default::default())?;
    let mut snap = PixelSnap::new(PixelSnapSettings { texels_per_unit: Fixed::ONE })?;
    let mut hero = Hero::standing_at(level::START);

    while let Some(pad) = board.next_input() {
        hero.play(&pad);
        if hero.landed_hard {
            shake.add_impulse(&Impulse { kick: LANDING_KICK, ..Default::default() })?;
        }

        let target = hero.middle();
        let ahead = Vec2::new(target.x + hero.velocity.x * ROOM_LEAD, target.y);
        let bounds = rooms.update(&level::ROOMS, ahead, DT)?;
        follow.set_bounds(Some(&bounds))?;
        follow.set_grounded(hero.grounded);
        let camera = follow.update(target, VIEWPORT, DT)?;
        let camera = shake.update_2d(&camera, DT)?;
        snap.update(&camera, VIEWPORT, Some(target), Some(&bounds))?;

        let screen = &mut board.screen;
        draw::hills(screen, snap.layer_scroll(Vec2::new(HILL_PACE, HILL_PACE))?);
        draw::tiles(screen, snap.scroll());
        draw::hero(screen, snap.scroll(), snap.texel(target, false)?, hero.faces_left);
        board.present();
    }
    Ok(())
}

#[cortex_m_rt::entry]
fn main() -> ! {
    board::finish(play(&mut Board::new()))
}
