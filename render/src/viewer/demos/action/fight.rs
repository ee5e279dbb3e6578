//! Two robots with swords. The rival circles and lunges, and no one ever wins.

use camrig_render::{Instance, Material, MeshId};
use glam::{Affine3A, Quat, Vec3, vec3};

use crate::demos::props::{placed, scatter};
use crate::demos::world::{Character, World, is_in_hall};

/// In metres.
const REACH: f32 = 2.3;
const CIRCLING_DISTANCE: f32 = 3.4;
/// In seconds.
const SWING: f32 = 0.3;
const STAGGER: f32 = 0.25;
const SPARKS: f32 = 0.35;
const LUNGE_EVERY: f32 = 2.2;

/// A sword that has landed.
#[derive(Clone, Copy)]
pub struct Blow {
    pub place: Vec3,
    pub direction: Vec3,
    pub hit_hero: bool,
}

pub struct Fighter {
    pub body: Character,
    /// Seconds since it began a swing, and since it was hit.
    since_swing: f32,
    since_hit: f32,
    knocked: Vec3,
    blade: [f32; 3],
}

pub struct Fight {
    pub hero: Fighter,
    pub rival: Fighter,
}

impl Fighter {
    fn new(feet: Vec3, blade: [f32; 3]) -> Self {
        let body = Character::standing_at(feet);
        Self { body, since_swing: SWING, since_hit: SPARKS, knocked: Vec3::ZERO, blade }
    }

    fn step(&mut self, wished: Vec3, toward: Vec3, dt: f32, world: &World) {
        let wished = if self.since_hit < STAGGER { self.knocked * 4.5 } else { wished };
        self.body.strafe(wished, toward, dt, world);
        self.since_swing += dt;
        self.since_hit += dt;
    }

    /// Lands the swing, if the last `dt` seconds held its middle and `other` is within reach.
    fn strike(&self, other: &mut Self, dt: f32, hit_hero: bool) -> Option<Blow> {
        let gap = other.body.feet - self.body.feet;
        let is_due = (self.since_swing - dt..self.since_swing).contains(&(SWING / 2.0));
        (is_due && gap.length() < REACH).then(|| {
            (other.since_hit, other.knocked) = (0.0, gap.normalize_or(Vec3::X));
            Blow { place: other.body.feet + Vec3::Y * 1.2, direction: other.knocked, hit_hero }
        })
    }

    /// Its sword, and the sparks from the last blow that it took.
    pub fn glow(&self) -> Vec<Instance> {
        let bright = |color| Material { lit: false, casts_shadow: false, ..Material::solid(color) };
        let sweep = ((self.since_swing / SWING).min(1.0) * std::f32::consts::PI).sin();
        let turn =
            Quat::from_rotation_y(1.6 * sweep - 0.35) * Quat::from_rotation_x(0.75 - 0.6 * sweep);
        let hand = Affine3A::from_rotation_translation(self.body.facing, self.body.feet)
            * Affine3A::from_rotation_translation(turn, vec3(0.33, 0.82, -0.05));
        let sword = [
            placed(MeshId::CUBE, Vec3::NEG_Z * 0.65, vec3(0.035, 0.08, 1.05), bright(self.blade)),
            placed(
                MeshId::CUBE,
                Vec3::NEG_Z * 0.12,
                vec3(0.07, 0.26, 0.05),
                Material::solid([0.03; 3]),
            ),
        ];
        let age = self.since_hit / SPARKS;
        let spark = |seed| {
            let way = (Vec3::from([1, 2, 3].map(|axis| scatter(seed, axis))) - 0.5) * 2.6;
            let center = self.body.feet + Vec3::Y * 1.2 - self.knocked * 0.3 + way * age.sqrt();
            placed(MeshId::SPHERE, center, Vec3::splat(0.11 * (1.0 - age)), bright([6.0, 2.6, 0.4]))
        };
        let sword = sword.map(|part| Instance { transform: hand * part.transform, ..part });
        sword.into_iter().chain((0..28).filter(|_| age < 1.0).map(spark)).collect()
    }
}

impl Fight {
    pub fn new() -> Self {
        let mut rival = Fighter::new(vec3(-1.5, 0.0, -3.0), [3.5, 0.3, 2.5]);
        rival.body.paint = [0.16, 0.03, 0.4];
        Self { hero: Fighter::new(vec3(0.5, 0.0, 5.0), [0.4, 2.6, 3.2]), rival }
    }

    /// From the hero to the rival.
    pub fn gap(&self) -> Vec3 {
        self.rival.body.feet - self.hero.body.feet
    }

    pub fn swing(&mut self) {
        if self.hero.since_swing >= SWING {
            self.hero.since_swing = 0.0;
        }
    }

    /// Moves the hero at the `wished` velocity, facing `toward`, and lets the rival answer.
    pub fn play(&mut self, wished: Vec3, toward: Vec3, dt: f32, world: &World) -> Vec<Blow> {
        let (distance, inward) = (self.gap().length(), -self.gap().normalize_or(Vec3::X));
        let lunges = self.rival.since_swing > LUNGE_EVERY;
        let advance = if !is_in_hall(self.hero.body.feet) {
            -self.rival.body.feet.clamp_length_max(1.5)
        } else if lunges {
            inward * 5.0 + inward.cross(Vec3::Y) * 0.6
        } else {
            inward * (2.0 * (distance - CIRCLING_DISTANCE)).clamp(-1.5, 2.0)
                + inward.cross(Vec3::Y) * 1.1
        };
        if lunges && distance < REACH - 0.3 {
            self.rival.since_swing = 0.0;
        }
        // Bodies push each other apart.
        let push = inward * (1.1 - distance).max(0.0) * 14.0;
        self.hero.step(wished + push, toward, dt, world);
        self.rival.step(advance - push, inward, dt, world);
        let dealt = self.hero.strike(&mut self.rival, dt, false);
        dealt.into_iter().chain(self.rival.strike(&mut self.hero, dt, true)).collect()
    }
}
