//! Prints the instructions of a frame, ours and then its peer's: the rows for the chip it runs on.

#![no_std]
#![no_main]

mod ours;
mod peer;

use core::hint::black_box;

use camrig::prelude::*;
use camrig_firmware::meter::Meter;
use camrig_firmware::platformer::{Platformer, level};
use semihosting::{println, process};

use ours::Ours;
use peer::Peer;

const FRAMES: usize = 100;
const SCREEN: [i32; 2] = [320, 240];

#[derive(Clone, Copy)]
struct Input<T> {
    mouse: [T; 2],
    target: [T; 3],
    dt: T,
}

fn inputs<T: Scalar>() -> [Input<T>; FRAMES] {
    let mut seed = 7u32;
    let mut jitter = move |reach: f64| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (f64::from(seed >> 16) / 32768.0 - 1.0) * reach
    };
    core::array::from_fn(|frame| Input {
        mouse: [6.0 + jitter(20.0), jitter(8.0)].map(T::from_f64),
        target: [frame as f64 * 0.08, jitter(0.02), 30.0 - frame as f64 * 0.05].map(T::from_f64),
        dt: T::from_f64(1.0 / 60.0 + jitter(0.004)),
    })
}

/// The mean instructions of a frame, and the last one's result.
fn count<T, R>(meter: &Meter, inputs: &[T], mut frame: impl FnMut(&T) -> R) -> (u32, R) {
    // The very first frame starts the camera and measures its screen.
    frame(&inputs[0]);
    let cost = meter.measure(&mut || {
        for input in black_box(inputs) {
            black_box(&frame(input));
        }
    });
    (cost.instructions / FRAMES as u32, frame(&inputs[FRAMES - 1]))
}

fn with_no_fpu(meter: &Meter) {
    let (mut ours, mut peer) = (Ours::<Fixed>::new(), Peer::new());
    let (ours, (.., pixel)) = count(meter, &inputs(), |input| ours.project(input));
    let (peer, (.., expected)) = count(meter, &inputs(), |input| peer.project(input));
    let pixel = glam::Vec2::from(pixel.unwrap().map(Fixed::to_f32).to_array());
    assert!(pixel.distance(expected.unwrap()) < 3.0, "the two show different pictures");
    println!("m0-frame {ours} {peer}");

    let steps = inputs::<Fixed>().map(|input| {
        let [x, _, y] = input.target.map(|meters| Fixed::from_bits(meters.to_bits() << 5));
        (Vec2::new(x, y), input.dt)
    });
    let (mut game, rooms) = (Platformer::new().unwrap(), level());
    let (rooms, screen) = black_box((&rooms[..], SCREEN.map(Fixed::from_int).into()));
    let (ours, scroll) =
        count(meter, &steps, |&(player, dt)| game.frame(rooms, player, screen, dt));
    scroll.unwrap();
    println!("m0-2d-frame {ours}");
}

fn with_an_fpu(meter: &Meter) {
    let (mut ours, mut peer) = (Ours::<f32>::new(), Peer::new());
    let (ours, matrices) = count(meter, &inputs(), |input| ours.matrices(input));
    let (peer, (forward, inverse)) = count(meter, &inputs(), |input| peer.matrices(input));
    let target = glam::Vec3::from(inputs::<f32>()[FRAMES - 1].target);
    let glam = |matrix: Mat4| glam::Mat4::from_cols_array(&matrix.to_array());
    let seen = glam(matrices.view_projection).project_point3(target);
    assert!(
        seen.distance(forward.project_point3(target)) < 0.03,
        "the two show different pictures"
    );
    let back = glam(matrices.inverse_view_projection).project_point3(seen);
    assert!(back.distance(inverse.project_point3(seen)) < 0.1, "the inverses differ");
    println!("m4f-frame {ours} {peer}");
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let meter = Meter::calibrated();
    if cfg!(target_abi = "eabihf") {
        with_an_fpu(&meter)
    } else {
        with_no_fpu(&meter)
    }
    process::exit(0)
}
