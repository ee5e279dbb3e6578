//! Four robots that walk a ring, gathering and spreading out.

use std::f32::consts::TAU;

use camrig_render::Instance;
use glam::{Affine3A, Vec3, vec3};

use crate::demos::world::{Character, World};

/// The middle of the courtyard's open ground.
pub const MIDDLE: Vec3 = vec3(2.0, 0.0, 2.0);
const PAINTS: [[f32; 3]; 4] =
    [[0.9, 0.16, 0.03], [0.02, 0.25, 0.7], [0.9, 0.6, 0.03], [0.08, 0.45, 0.1]];

pub struct Troupe {
    /// The first leads.
    pub robots: [Character; 4],
    /// Their bodies before the last step.
    before: Vec<Instance>,
    seconds: f32,
}

impl Troupe {
    pub fn new() -> Self {
        let robots = std::array::from_fn(|index| {
            let mut robot = Character::standing_at(mark(index, 0.0));
            robot.paint = PAINTS[index];
            robot
        });
        Self { robots, before: Vec::new(), seconds: 0.0 }
    }

    pub fn walk(&mut self, dt: f32, world: &World) {
        self.before = self.bodies().collect();
        self.seconds += dt;
        for (index, robot) in self.robots.iter_mut().enumerate() {
            robot.walk((mark(index, self.seconds) - robot.feet) * 2.0, dt, world);
        }
    }

    /// Their bodies at this share of the last step, to match a camera that is between ticks.
    pub fn between(&self, fraction: f32) -> impl Iterator<Item = Instance> {
        self.bodies().zip(&self.before).map(move |(part, before)| {
            let (from, to) = (before.transform, part.transform);
            let matrix3 = from.matrix3 + (to.matrix3 - from.matrix3) * fraction;
            let translation = from.translation.lerp(to.translation, fraction);
            Instance { transform: Affine3A { matrix3, translation }, ..part }
        })
    }

    fn bodies(&self) -> impl Iterator<Item = Instance> {
        self.robots.iter().flat_map(|robot| robot.parts(1.0))
    }
}

/// Where a robot should be.
fn mark(index: usize, seconds: f32) -> Vec3 {
    let spread = 0.5 - 0.5 * (seconds * TAU / 12.0).cos();
    let (sine, cosine) = (seconds * 0.5 - index as f32 * (0.7 + 0.6 * spread)).sin_cos();
    MIDDLE + vec3(sine, 0.0, cosine) * (2.0 + 1.3 * spread)
}
