//! A small robot that walks, and that walls stop.

use std::f32::consts::TAU;

use camrig_render::{Instance, Material, MeshId};
use glam::{Affine3A, Quat, Vec3};

use super::World;
use crate::demos::props::placed;

/// The metres covered by two steps.
const STRIDE: f32 = 2.3;
/// In seconds.
const ACCELERATION_HALF_LIFE: f32 = 0.06;
/// In radians a second.
const TURN_SPEED: f32 = 11.0;

pub struct Character {
    pub feet: Vec3,
    velocity: Vec3,
    pub facing: Quat,
    /// The place in the walk cycle, from 0 to 1.
    phase: f32,
    pub paint: [f32; 3],
}

impl Character {
    pub fn standing_at(feet: Vec3) -> Self {
        Self {
            feet,
            velocity: Vec3::ZERO,
            facing: Quat::IDENTITY,
            phase: 0.0,
            paint: [0.9, 0.16, 0.03],
        }
    }

    /// Speeds up toward `wished` velocity, and slides along what is in the way.
    pub fn walk(&mut self, wished: Vec3, dt: f32, world: &World) {
        self.strafe(wished, wished, dt, world);
    }

    /// Walks while it turns to face `toward`.
    pub fn strafe(&mut self, wished: Vec3, toward: Vec3, dt: f32, world: &World) {
        self.velocity = wished.lerp(self.velocity, (-dt / ACCELERATION_HALF_LIFE).exp2());
        if toward != Vec3::ZERO {
            let heading = Quat::from_rotation_y(f32::atan2(-toward.x, -toward.z));
            self.facing = self.facing.rotate_towards(heading, TURN_SPEED * dt).normalize();
        }
        let travel = self.velocity * dt;
        self.phase = (self.phase + travel.length() / STRIDE).fract();
        self.feet = world.slide(self.feet, travel, dt);
    }

    /// The body, in the world.
    pub fn parts(&self, opacity: f32) -> impl Iterator<Item = Instance> {
        let effort = (self.velocity.length() / 4.5).min(1.0);
        let swing = (self.phase * TAU).sin() * 0.75 * effort;
        let dip = 0.8 * (1.0 - swing.cos()) / 2.0;
        let body = Affine3A::from_rotation_translation(self.facing, self.feet - Vec3::Y * dip);
        robot(swing, self.paint).into_iter().map(move |mut part| {
            part.transform = body * part.transform;
            part.material.color[3] = opacity;
            part.material.transparent = opacity < 1.0;
            part
        })
    }
}

/// A robot 1.75 m tall that faces -Z, with its limbs swung by this many radians.
fn robot(swing: f32, paint: [f32; 3]) -> Vec<Instance> {
    let glossy = |color| Material { roughness: 0.4, ..Material::solid(color) };
    let (shell, paint) = (glossy([0.85, 0.85, 0.82]), glossy(paint));
    let (joint, pack) = (glossy([0.03, 0.04, 0.06]), glossy([0.02, 0.22, 0.3]));
    let lamp = Material { lit: false, ..Material::solid([0.5, 3.0, 3.2]) };
    let part = |mesh, center: [f32; 3], size: [f32; 3], material| {
        placed(mesh, center.into(), size.into(), material)
    };
    let (cube, ball) = (MeshId::CUBE, MeshId::SPHERE);
    let mut parts = vec![
        part(ball, [0.0, 1.08, 0.0], [0.54, 0.66, 0.42], paint),
        part(ball, [0.0, 0.8, 0.0], [0.4, 0.26, 0.3], joint),
        part(ball, [0.0, 1.56, 0.0], [0.42, 0.38, 0.4], shell),
        part(ball, [0.0, 1.57, -0.09], [0.33, 0.2, 0.26], joint),
        part(cube, [0.0, 1.13, 0.21], [0.28, 0.32, 0.14], pack),
        part(cube, [0.0, 1.21, 0.28], [0.16, 0.035, 0.02], lamp),
    ];
    for side in [-1.0, 1.0] {
        parts.push(part(ball, [0.06 * side, 1.58, -0.205], [0.05; 3], lamp));
        parts.push(part(ball, [0.2 * side, 1.56, 0.0], [0.08, 0.15, 0.15], paint));
        let mut hang = |pivot: [f32; 3], radians: f32, limb: [Instance; 3]| {
            let joint =
                Affine3A::from_rotation_translation(Quat::from_rotation_x(radians), pivot.into());
            parts.extend(limb.map(|part| Instance { transform: joint * part.transform, ..part }));
        };
        let arm = [
            part(ball, [0.0; 3], [0.18; 3], joint),
            part(ball, [0.03 * side, -0.24, 0.0], [0.15, 0.48, 0.16], shell),
            part(ball, [0.04 * side, -0.49, 0.0], [0.14; 3], joint),
        ];
        let leg = [
            part(ball, [0.0, -0.17, 0.0], [0.19, 0.42, 0.21], shell),
            part(ball, [0.0, -0.5, 0.0], [0.17, 0.44, 0.19], shell),
            part(ball, [0.0, -0.71, -0.05], [0.19, 0.15, 0.33], paint),
        ];
        hang([0.29 * side, 1.27, 0.0], -swing * side, arm);
        hang([0.12 * side, 0.78, 0.0], swing * side, leg);
    }
    parts
}
