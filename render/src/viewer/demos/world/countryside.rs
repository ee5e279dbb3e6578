//! The grass, trees and hills about a built-in level.

use std::f32::consts::TAU;

use anyhow::Result;
use camrig_render::{Material, MeshId};
use glam::{Quat, Vec3, vec3};

use super::blocks::{Blocks, Palette};
use crate::demos::props::{placed, scatter};

/// How far from the middle the hedge stands that ends the walkable world.
const HEDGE_DISTANCE: f32 = 48.0;

impl Blocks {
    pub fn add_countryside(&mut self, palette: &Palette) -> Result<()> {
        self.floor(vec3(0.0, -0.04, 0.0), [1600.0; 2], palette.grass);
        let edge = HEDGE_DISTANCE;
        for side in [-edge, edge] {
            self.block([-edge, -0.1, side - 0.6], [edge, 1.1, side + 0.6], palette.hedge)?;
            self.block([side - 0.6, -0.1, -edge], [side + 0.6, 1.1, edge], palette.hedge)?;
        }
        let around = |turns: f32, radius: f32| {
            let (x, z) = (turns * TAU).sin_cos();
            vec3(x * radius, -0.04, z * radius + 2.0)
        };
        for seed in 0..44 {
            let foot = around(seed as f32 / 44.0, 19.0 + 23.0 * scatter(seed, 2));
            if foot.x.abs() > 3.5 {
                let height = 5.5 + 3.5 * scatter(seed, 3);
                self.add_tree(foot, height, seed)?;
            }
        }
        for seed in 0..18 {
            let center = around(seed as f32 / 18.0, 190.0 + 70.0 * scatter(seed, 4));
            let size = vec3(170.0, 36.0 + 50.0 * scatter(seed, 5), 170.0);
            let material = Material { casts_shadow: false, ..Material::solid([0.06, 0.16, 0.12]) };
            self.instances.push(placed(MeshId::SPHERE, center, size, material));
        }
        Ok(())
    }

    /// A trunk under three balls of leaves. `seed` varies its shape and its green.
    fn add_tree(&mut self, foot: Vec3, height: f32, seed: u32) -> Result<()> {
        let bark = Material::solid([0.16, 0.09, 0.05]);
        self.post([foot.x, foot.z], 0.06 * height, [foot.y, height / 2.0], bark)?;
        let green = vec3(0.05, 0.19, 0.05).lerp(vec3(0.22, 0.3, 0.04), scatter(seed, 0));
        let leaves = Material { roughness: 1.0, ..Material::solid(green.into()) };
        let turn = Quat::from_rotation_y(scatter(seed, 1) * TAU);
        let crown = [
            (vec3(0.0, 0.73, 0.0), 0.54),
            (vec3(0.19, 0.57, 0.05), 0.38),
            (vec3(-0.17, 0.6, -0.08), 0.42),
        ];
        for (offset, width) in crown {
            self.ball(foot + turn * offset * height, width * height, leaves)?;
        }
        Ok(())
    }
}
