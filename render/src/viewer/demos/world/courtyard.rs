//! A walled courtyard with a colonnade and a low doorway.

use anyhow::Result;
use camrig::Shape;
use camrig_render::{Material, Renderer};
use glam::{Vec3, vec3};

use super::blocks::{Blocks, Palette};
use crate::cast::point;

const WALL_HEIGHT: f32 = 2.9;
const DOORWAY_HEIGHT: f32 = 2.1;
const DOORWAY_HALF_WIDTH: f32 = 1.1;

impl Blocks {
    pub fn courtyard(renderer: &mut Renderer, with_countryside: bool) -> Result<Self> {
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
}
