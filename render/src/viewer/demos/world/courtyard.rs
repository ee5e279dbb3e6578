//! The level: a walled courtyard with a colonnade and a low doorway, among trees and hills.

use std::f32::consts::TAU;

use anyhow::Result;
use camrig::Shape;
use camrig_render::{Instance, Material, MeshId, Renderer};
use glam::{Quat, Vec3, vec3};

use super::BODY_RADIUS;
use crate::cast::point;
use crate::demos::props::{masonry, placed, scatter};

const WALL_HEIGHT: f32 = 2.9;
const DOORWAY_HEIGHT: f32 = 2.1;
const DOORWAY_HALF_WIDTH: f32 = 1.1;
/// What starts higher than this, the character walks under.
const HEADROOM: f32 = 1.8;
/// How far from the middle the hedge stands that ends the walkable world.
const HEDGE_DISTANCE: f32 = 48.0;

#[derive(Default)]
pub struct Courtyard {
    pub instances: Vec<Instance>,
    /// What the camera stays out of.
    pub obstacles: Vec<Shape>,
    /// The ground that the character stays off: least and greatest corners, both at y = 0.
    footprints: Vec<[Vec3; 2]>,
}

struct Palette {
    wall: Material,
    paving: Material,
    trim: Material,
    roof: Material,
    wood: Material,
    banner: Material,
    grass: Material,
    hedge: Material,
}

impl Palette {
    fn new(renderer: &mut Renderer) -> Result<Self> {
        let mut tiled = |color, columns, rows, tile_size| -> Result<Material> {
            let texture = renderer.add_texture(&masonry(columns, rows))?;
            Ok(Material { texture, tile_size, ..Material::solid(color) })
        };
        let matt = |color| Material { roughness: 1.0, ..Material::solid(color) };
        Ok(Self {
            wall: tiled([0.66, 0.42, 0.26], 4, 8, 2.8)?,
            paving: tiled([0.44, 0.39, 0.32], 4, 4, 4.0)?,
            trim: Material::solid([0.8, 0.74, 0.63]),
            roof: Material::solid([0.45, 0.1, 0.05]),
            wood: Material::solid([0.3, 0.14, 0.06]),
            banner: matt([0.01, 0.17, 0.25]),
            grass: matt([0.15, 0.25, 0.06]),
            hedge: matt([0.06, 0.17, 0.04]),
        })
    }
}

impl Courtyard {
    pub fn new(renderer: &mut Renderer, with_countryside: bool) -> Result<Self> {
        let (palette, mut level) = (Palette::new(renderer)?, Self::default());
        level.add_ground(&palette)?;
        level.add_walls(&palette)?;
        level.add_gatehouse(&palette)?;
        level.add_colonnade(&palette)?;
        level.add_furniture(&palette)?;
        if with_countryside {
            level.add_countryside(&palette)?;
        }
        Ok(level)
    }

    /// Where feet end up that try to move by `travel`.
    pub fn slide(&self, mut feet: Vec3, travel: Vec3) -> Vec3 {
        // Moves shorter than the radius cannot carry the centre into a wall.
        let moves = (travel.length() / (BODY_RADIUS / 2.0)).ceil();
        for _ in 0..moves as u32 {
            feet += travel / moves;
            for &[low, high] in &self.footprints {
                let away = feet - feet.clamp(low, high);
                feet += away.normalize_or_zero() * (BODY_RADIUS - away.length()).max(0.0);
            }
        }
        feet
    }

    /// A box between two opposite corners, which stops the camera and the character.
    fn block(&mut self, a: [f32; 3], b: [f32; 3], material: Material) -> Result<()> {
        let (low, high) = (Vec3::from(a).min(b.into()), Vec3::from(a).max(b.into()));
        let (center, size) = (low.midpoint(high), high - low);
        self.instances.push(placed(MeshId::CUBE, center, size, material));
        let upright = camrig::Quat::IDENTITY;
        self.obstacles.push(Shape::cuboid(point(center), point(size / 2.0), upright)?);
        if low.y < HEADROOM {
            self.footprints.push([low.with_y(0.0), high.with_y(0.0)]);
        }
        Ok(())
    }

    /// A square block about (x, z), between two heights.
    fn post(
        &mut self,
        [x, z]: [f32; 2],
        width: f32,
        [low, high]: [f32; 2],
        material: Material,
    ) -> Result<()> {
        let half = width / 2.0;
        self.block([x - half, low, z - half], [x + half, high, z + half], material)
    }

    fn ball(&mut self, center: Vec3, diameter: f32, material: Material) -> Result<()> {
        self.instances.push(placed(MeshId::SPHERE, center, Vec3::splat(diameter), material));
        self.obstacles.push(Shape::sphere(point(center), diameter / 2.0)?);
        Ok(())
    }

    fn floor(&mut self, center: Vec3, [width, depth]: [f32; 2], material: Material) {
        let material = Material { casts_shadow: false, ..material };
        self.instances.push(placed(MeshId::PLANE, center, vec3(width, 1.0, depth), material));
    }

    fn add_ground(&mut self, palette: &Palette) -> Result<()> {
        self.obstacles.push(Shape::plane(point(Vec3::Y), 0.0)?);
        self.floor(vec3(0.0, 0.0, 2.0), [21.0, 21.0], palette.paving);
        self.floor(vec3(0.0, 0.0, -20.5), [3.0, 24.0], palette.paving);
        Ok(())
    }

    fn add_walls(&mut self, palette: &Palette) -> Result<()> {
        let runs = [
            ([-10.0, -8.6], [-2.8, -8.0]),
            ([2.8, -8.6], [10.0, -8.0]),
            ([-10.6, -8.0], [-10.0, 12.0]),
            ([10.0, -8.0], [10.6, 12.0]),
            ([-10.0, 12.0], [10.0, 12.6]),
        ];
        for ([west, north], [east, south]) in runs {
            self.block([west, -0.1, north], [east, WALL_HEIGHT, south], palette.wall)?;
            let (low, high) = (WALL_HEIGHT, WALL_HEIGHT + 0.16);
            self.block(
                [west - 0.1, low, north - 0.1],
                [east + 0.1, high, south + 0.1],
                palette.trim,
            )?;
        }
        for corner in [[-10.3, -8.3], [10.3, -8.3], [-10.3, 12.3], [10.3, 12.3]] {
            self.post(corner, 2.4, [-0.1, 5.2], palette.wall)?;
            self.post(corner, 2.7, [5.2, 5.45], palette.trim)?;
            self.ball(
                vec3(corner[0], 5.5, corner[1]),
                2.2,
                Material { roughness: 0.45, ..palette.banner },
            )?;
        }
        Ok(())
    }

    /// A passage too low for the camera's usual place, so that the arm must shorten.
    fn add_gatehouse(&mut self, palette: &Palette) -> Result<()> {
        let (back, front, top) = (-9.4, -7.2, 4.4);
        let (half, lintel) = (DOORWAY_HALF_WIDTH, DOORWAY_HEIGHT);
        // The stonework stands a little back from the frame, so that no two faces coincide.
        let (ceiling, jamb) = (lintel + 0.03, half + 0.03);
        self.block([-jamb, ceiling, back], [jamb, top, front], palette.wall)?;
        self.block([-3.0, top, back - 0.2], [3.0, top + 0.22, front + 0.2], palette.trim)?;
        for side in [-1.0, 1.0] {
            self.block([side * jamb, -0.1, back], [side * 2.8, top, front], palette.wall)?;
        }
        for (face, outward) in [(front, 1.0), (back, -1.0)] {
            let (inner, outer) = (face - outward * 0.2, face + outward * 0.1);
            self.block(
                [-half - 0.4, lintel, inner],
                [half + 0.4, lintel + 0.4, outer],
                palette.trim,
            )?;
            for side in [-1.0, 1.0] {
                self.block(
                    [side * half, -0.1, inner],
                    [side * (half + 0.3), lintel, outer],
                    palette.trim,
                )?;
                let cloth = face + outward * 0.04;
                self.block([side * 1.85, 2.0, face], [side * 2.45, 4.0, cloth], palette.banner)?;
                self.block([side * 1.75, 4.0, face], [side * 2.55, 4.07, outer], palette.wood)?;
            }
            for step in -2..=2 {
                let place = [step as f32 * 1.25, face - outward * 0.2];
                self.post(place, 0.65, [top + 0.22, top + 0.75], palette.wall)?;
            }
        }
        Ok(())
    }

    /// Thin columns that cross the arm for a moment, under beams that stripe the ground.
    fn add_colonnade(&mut self, palette: &Palette) -> Result<()> {
        for index in 0..6 {
            let place = [-6.2, -5.0 + index as f32 * 2.8];
            self.post(place, 0.7, [0.0, 0.25], palette.trim)?;
            self.post(place, 0.45, [0.25, 2.9], palette.trim)?;
            self.post(place, 0.66, [2.9, 3.06], palette.trim)?;
        }
        self.block([-6.35, 3.06, -5.7], [-6.05, 3.3, 9.7], palette.wood)?;
        for index in 0..21 {
            let z = -5.0 + index as f32 * 0.7;
            self.block([-10.4, 3.3, z - 0.08], [-5.5, 3.46, z + 0.08], palette.roof)?;
        }
        self.block([-10.35, 3.06, -5.7], [-10.05, 3.3, 9.7], palette.wood)
    }

    fn add_furniture(&mut self, palette: &Palette) -> Result<()> {
        for place in [[-3.9, -6.9], [3.9, -6.9], [8.6, 0.0], [8.6, 4.0], [8.6, 8.0]] {
            self.post(place, 0.8, [0.0, 0.55], palette.roof)?;
            self.post(place, 0.92, [0.55, 0.67], palette.roof)?;
            self.ball(vec3(place[0], 1.1, place[1]), 1.1, palette.hedge)?;
        }
        // A free-standing wall to back the camera into.
        self.block([-2.6, 0.0, 7.6], [0.2, 2.0, 8.1], palette.wall)?;
        self.block([-2.7, 2.0, 7.5], [0.3, 2.14, 8.2], palette.trim)?;
        self.block([3.2, 0.42, -3.9], [5.4, 0.52, -3.3], palette.wood)?;
        for x in [3.55, 5.05] {
            self.post([x, -3.6], 0.42, [0.0, 0.42], palette.trim)?;
        }
        self.post([-2.4, -1.6], 0.9, [0.0, 0.16], palette.trim)?;
        self.post([-2.4, -1.6], 0.66, [0.16, 0.8], palette.trim)?;
        let brass = Material { roughness: 0.25, ..Material::solid([0.8, 0.42, 0.05]) };
        self.ball(vec3(-2.4, 1.17, -1.6), 0.76, brass)
    }

    fn add_countryside(&mut self, palette: &Palette) -> Result<()> {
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
