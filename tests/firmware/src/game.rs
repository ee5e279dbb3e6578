//! What a game gives a camera each frame, and what it does with the result.

use core::hint::black_box;

use camrig::Result;
use camrig::prelude::*;

pub use crate::platformer::{Platformer, level};

/// One row of the table.
pub trait Measured<S: Scalar> {
    type State;

    fn start() -> Result<Self::State>;
    fn frame(state: &mut Self::State, game: &mut Game<S>) -> Result;
}

/// Declares a row of the table as a type with its name.
#[macro_export]
macro_rules! declare_row {
    ($name:ident, $state:ty, $start:expr, |$rig:pat_param, $game:ident| $frame:expr) => {
        #[allow(non_camel_case_types, reason = "named as the figures name it")]
        struct $name;

        impl<S: Scalar> Measured<S> for $name {
            type State = $state;

            #[inline(never)]
            #[allow(clippy::needless_question_mark, reason = "a row may join several starts")]
            fn start() -> camrig::Result<$state> {
                Ok($start)
            }

            #[inline(never)]
            fn frame($rig: &mut $state, $game: &mut Game<S>) -> camrig::Result {
                $frame
            }
        }
    };
}

/// A rig with settings that the optimiser cannot see, so that their validation is linked.
#[inline(always)]
pub fn start<S: Scalar, R: Rig<S>>() -> Result<R> {
    R::new(black_box(Default::default()))
}

/// One of each shape, close enough to the hero to shorten the arm.
pub fn walls<S: Scalar>() -> Result<[Shape<S>; 4]> {
    let int = |value| black_box(S::from_int(value));
    let point = |x, y, z| Vec3::new(int(x), int(y), int(z));
    Ok([
        Shape::plane(point(0, 1, 0), int(0))?,
        Shape::sphere(point(-4, 2, 0), int(2))?,
        Shape::capsule(point(3, 0, -3), point(4, 6, -3), int(1))?,
        Shape::cuboid(point(0, 2, 5), point(4, 3, 1), Quat::new(int(0), int(1), int(0), int(4)))?,
    ])
}

/// A closed rail round the hero.
pub fn ring_rail<S: Scalar>() -> Result<Rail<S>> {
    let mut rail: Rail<S> = start()?;
    let points = [[9, 3, 0], [0, 4, 9], [-9, 3, 0], [0, 4, -9]]
        .map(|at| RailPoint { position: at.map(S::from_int).into(), roll: S::ZERO });
    rail.set_points(black_box(&points), true).map(|()| rail)
}

pub struct Game<S: Scalar> {
    pub dt: S,
    pub mouse: Vec2<S>,
    pub stick: Vec2<S>,
    pub hero: Vec3<S>,
    pub enemy: Vec3<S>,
    pub players: [Vec2<S>; 4],
    pub screen: Vec2<S>,
    pub level: [Rect<S>; 2],
    view: View<S>,
}

impl<S: Scalar> Game<S> {
    pub fn new() -> Result<Self> {
        let screen = Vec2::new(S::from_int(320), S::from_int(240));
        let camera = Camera::look_at(Vec3::ZERO, Vec3::ZERO, &Lens::default())?;
        Ok(Self {
            dt: S::ZERO,
            mouse: Vec2::ZERO,
            stick: Vec2::ZERO,
            hero: Vec3::ZERO,
            enemy: Vec3::ZERO,
            players: [Vec2::ZERO; 4],
            screen,
            level: level(),
            view: camera.view(screen.x, screen.y)?,
        })
    }

    /// Changes every input, from a seed that this advances.
    pub fn play(&mut self, seed: &mut u32) {
        let mut jitter = |reach: f64| {
            *seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            S::from_f64((f64::from(*seed >> 16) / 32768.0 - 1.0) * reach)
        };
        self.dt = S::from_f64(1.0 / 60.0) + jitter(0.004);
        self.mouse = Vec2::new(S::from_int(6) + jitter(20.0), jitter(8.0));
        self.stick = Vec2::new(jitter(0.5), jitter(0.5));
        self.hero += Vec3::new(jitter(0.1), jitter(0.01), jitter(0.1));
        self.enemy = Vec3::new(jitter(0.2), S::ZERO, S::from_int(-6) + jitter(0.2));
        for player in &mut self.players {
            *player += Vec2::new(jitter(30.0), jitter(30.0));
        }
    }

    /// Puts the camera in the view and finds the hero's pixel. By reference, since `?` would copy it.
    #[inline(never)]
    pub fn show(&mut self, camera: &Result<Camera<S>>) -> Result {
        self.view.set_camera(camera.as_ref().map_err(|error| *error)?)?;
        black_box(self.view.project(self.hero)?);
        Ok(())
    }

    /// Makes the canvas and finds the first player's pixel.
    #[inline(never)]
    pub fn show_2d(&self, camera: &Result<Camera2d<S>>) -> Result {
        let camera = camera.as_ref().map_err(|error| *error)?;
        black_box(camera.canvas(self.screen.x, self.screen.y)?.to_screen(self.players[0])?);
        Ok(())
    }

    /// Finds the ground under a pixel.
    #[inline(never)]
    pub fn pick(&self) -> Result {
        black_box(self.view.pick_ground(self.mouse.x, self.screen.y, S::ZERO)?);
        Ok(())
    }
}
