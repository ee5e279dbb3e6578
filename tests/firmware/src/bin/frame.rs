//! Counts the instructions of a follow frame: ours in fixed point, and one on glam and micromath.

#![no_std]
#![no_main]

use core::hint::black_box;

use camrig::prelude::*;
use cortex_m::peripheral::{SYST, syst::SystClkSource};
use micromath::F32Ext;
use semihosting::{println, process};

const FRAMES: usize = 100;
const SCREEN: [i32; 2] = [320, 240];

#[derive(Clone, Copy, Default)]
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

struct Ours {
    follow: Follow<Fixed>,
    view: View<Fixed>,
}

impl Ours {
    fn new() -> Self {
        let camera = Camera::look_at(Vec3::ZERO, Vec3::ZERO, &Lens::default()).unwrap();
        let [width, height] = SCREEN.map(Fixed::from_int);
        Self {
            follow: Follow::new(FollowSettings::default()).unwrap(),
            view: camera.view(width, height).unwrap(),
        }
    }

    #[inline(never)]
    fn frame(&mut self, input: &Input<Fixed>) -> (Vec3<Fixed>, Quat<Fixed>, Option<Vec2<Fixed>>) {
        self.follow.look(input.mouse[0], input.mouse[1]).unwrap();
        let camera = self.follow.update(input.target.into(), input.dt, &NoObstacles).unwrap();
        self.view.set_camera(&camera).unwrap();
        (camera.position, camera.rotation, self.view.project(input.target.into()).unwrap())
    }
}

/// A whole 2D frame: room, follow, shake, bounds and pixel snap.
struct Platformer {
    rooms: Rooms<Fixed>,
    follow: Follow2d<Fixed>,
    shake: Shake<Fixed>,
    snap: PixelSnap<Fixed>,
    level: [Rect<Fixed>; 2],
}

impl Platformer {
    fn new() -> Self {
        let (int, zero) = (Fixed::from_int, Fixed::ZERO);
        // The trauma never drains, so that every frame shakes. Tile hardware cannot roll.
        let (trauma_offset, trauma_turn) = (Vec3::new(int(6), int(6), zero), Vec3::ZERO);
        let mut shake = Shake::new(ShakeSettings {
            trauma_offset,
            trauma_turn,
            trauma_decay: zero,
            ..Default::default()
        })
        .unwrap();
        shake.add_trauma(Fixed::ONE).unwrap();
        Self {
            rooms: Rooms::new(Default::default()).unwrap(),
            follow: Follow2d::new(Follow2dSettings::platformer()).unwrap(),
            shake,
            snap: PixelSnap::new(Default::default()).unwrap(),
            level: [-200, 800].map(|x| Rect::new(int(x), zero, int(1000), int(2000))),
        }
    }

    #[inline(never)]
    fn frame(&mut self, input: &Input<Fixed>) -> camrig::Result<Cell> {
        let [x, _, y] = input.target.map(|meters| Fixed::from_bits(meters.to_bits() << 5));
        let (player, screen) = (Vec2::new(x, y), Vec2::from(SCREEN.map(Fixed::from_int)));
        let bounds = self.rooms.update(&self.level, player, input.dt)?;
        self.follow.set_bounds(Some(&bounds))?;
        let camera =
            self.shake.update_2d(&self.follow.update(player, screen, input.dt)?, input.dt)?;
        self.snap.update(&bounds.confine(&camera, screen)?, screen, Some(player), Some(&bounds))?;
        Ok(self.snap.scroll())
    }
}

/// The same camera by hand, with its lens cached, no matrices and no validation.
struct Peer {
    yaw: f32,
    pitch: f32,
    smoothed: glam::Vec3,
    focal_pixels: f32,
}

impl Peer {
    #[inline(never)]
    fn frame(&mut self, input: &Input<f32>) -> (glam::Vec3, glam::Quat, Option<glam::Vec2>) {
        use glam::{Quat, Vec3, vec2, vec3};
        const RADIANS_PER_PIXEL: f32 = 0.5f32.to_radians();
        self.yaw -= input.mouse[0] * RADIANS_PER_PIXEL;
        self.pitch = (self.pitch - input.mouse[1] * RADIANS_PER_PIXEL)
            .clamp(-core::f32::consts::FRAC_PI_2, core::f32::consts::FRAC_PI_4);
        let target = Vec3::from(input.target);
        self.smoothed = target + (self.smoothed - target) * F32Ext::exp(-6.0 * input.dt);

        let (yaw_sin, yaw_cos) = F32Ext::sin_cos(self.yaw * 0.5);
        let (pitch_sin, pitch_cos) = F32Ext::sin_cos(self.pitch * 0.5);
        let rotation = Quat::from_xyzw(0.0, yaw_sin, 0.0, yaw_cos)
            * Quat::from_xyzw(pitch_sin, 0.0, 0.0, pitch_cos);
        let eye = self.smoothed + vec3(0.0, 1.6, 0.0) + rotation * vec3(0.5, 0.0, 4.8);

        let local = rotation.conjugate() * (target - eye);
        let middle = vec2(SCREEN[0] as f32, SCREEN[1] as f32) * 0.5;
        let pixel = (local.z < 0.0)
            .then(|| middle + vec2(-local.x, local.y) * (self.focal_pixels / local.z));
        (eye, rotation, pixel)
    }
}

fn ticks(run: impl FnOnce()) -> f64 {
    let start = SYST::get_current();
    run();
    f64::from(start.wrapping_sub(SYST::get_current()) & 0xff_ffff)
}

#[inline(never)]
fn nops() {
    // SAFETY: it does nothing.
    unsafe { core::arch::asm!(".rept 10000", "nop", ".endr") }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut clock = cortex_m::Peripherals::take().unwrap().SYST;
    clock.set_clock_source(SystClkSource::Core);
    clock.set_reload(0xff_ffff);
    clock.clear_current();
    clock.enable_counter();
    let per_frame = 10_000.0 / ticks(nops) / FRAMES as f64;

    let (our_inputs, peer_inputs) = (inputs::<Fixed>(), inputs::<f32>());
    let mut ours = Ours::new();
    let focal_pixels = SCREEN[1] as f32 / 2.0 / F32Ext::tan(30f32.to_radians());
    let mut peer =
        Peer { yaw: 0.0, pitch: 0.0, smoothed: peer_inputs[0].target.into(), focal_pixels };
    let our_ticks =
        ticks(|| our_inputs.iter().for_each(|input| _ = black_box(ours.frame(black_box(input)))));
    let peer_ticks =
        ticks(|| peer_inputs.iter().for_each(|input| _ = black_box(peer.frame(black_box(input)))));

    let (our_pixel, peer_pixel) =
        (ours.frame(&our_inputs[FRAMES - 1]).2, peer.frame(&peer_inputs[FRAMES - 1]).2);
    let our_pixel = glam::Vec2::from(our_pixel.unwrap().map(Fixed::to_f32).to_array());
    assert!(our_pixel.distance(peer_pixel.unwrap()) < 3.0, "the two show different pictures");
    println!("m0-frame {} {}", (our_ticks * per_frame) as u32, (peer_ticks * per_frame) as u32);
    let mut game = Platformer::new();
    let game_ticks = ticks(|| {
        our_inputs.iter().for_each(|input| _ = black_box(game.frame(black_box(input)).unwrap()))
    });
    println!("m0-2d-frame {}", (game_ticks * per_frame) as u32);
    process::exit(0)
}
