//! A hall of pillars, with a narrow corridor that leaves by one doorway and returns by another.

use anyhow::Result;
use camrig::Shape;
use camrig_render::{Material, Renderer};
use glam::{Vec3, vec3};

use super::blocks::{Blocks, Palette};
use crate::cast::point;

/// High in the corridor's corner, from where two of its legs can be seen.
pub const DOORWAY_EYE: Vec3 = vec3(-1.0, 3.7, -14.4);
const WALL_HEIGHT: f32 = 3.8;
const DOORWAY_HEIGHT: f32 = 2.7;
/// The two faces of the wall between the hall and the corridor, along Z.
const HALL_END: f32 = -8.0;
const CORRIDOR_START: f32 = -8.6;

pub fn is_in_hall(feet: Vec3) -> bool {
    feet.z > HALL_END
}

/// Whether the doorway camera has this place in sight. `slack` widens its zone, in metres.
pub fn is_past_doorway(feet: Vec3, slack: f32) -> bool {
    feet.z < CORRIDOR_START + slack && feet.x < 4.5 + slack
}

impl Blocks {
    pub fn arena(renderer: &mut Renderer) -> Result<Self> {
        let (palette, mut level) = (Palette::new(renderer)?, Self::default());
        level.obstacles.push(Shape::plane(point(Vec3::Y), 0.0)?);
        level.floor(vec3(0.0, 0.0, -2.0), [21.0, 27.0], palette.paving);
        level.add_hall_and_corridor(&palette)?;
        for (x, z) in [-5.5, 5.5].into_iter().flat_map(|x| [-4.0, 1.0, 6.0].map(|z| (x, z))) {
            level.add_pillar([x, z], &palette)?;
        }
        for x in [0.0, 7.5] {
            level.add_doorway(x, &palette)?;
        }
        level.add_countryside(&palette)?;
        Ok(level)
    }

    fn add_hall_and_corridor(&mut self, palette: &Palette) -> Result<()> {
        let runs = [
            [-10.6, HALL_END, -10.0, 11.0],
            [10.0, HALL_END, 10.6, 11.0],
            [-10.6, 11.0, 10.6, 11.6],
            [-10.6, CORRIDOR_START, -1.5, HALL_END],
            [9.0, CORRIDOR_START, 10.6, HALL_END],
            [1.5, -12.0, 6.0, HALL_END],
            [-2.1, -15.0, -1.5, CORRIDOR_START],
            [9.0, -15.0, 9.6, CORRIDOR_START],
            [-2.1, -15.6, 9.6, -15.0],
        ];
        for [west, north, east, south] in runs {
            self.block([west, -0.1, north], [east, WALL_HEIGHT, south], palette.wall)?;
            for [low, high] in [[0.0, 0.35], [WALL_HEIGHT, WALL_HEIGHT + 0.2]] {
                self.block(
                    [west - 0.06, low, north - 0.06],
                    [east + 0.06, high, south + 0.06],
                    palette.trim,
                )?;
            }
        }
        for x in [-7.8, -3.6, 3.75] {
            self.block(
                [x - 0.45, 1.2, HALL_END],
                [x + 0.45, 3.5, HALL_END + 0.04],
                palette.banner,
            )?;
        }
        for step in 0..5 {
            let z = -9.3 - step as f32 * 0.6;
            self.block([-1.9, 4.0, z - 0.08], [1.9, 4.18, z + 0.08], palette.roof)?;
        }
        Ok(())
    }

    fn add_pillar(&mut self, place: [f32; 2], palette: &Palette) -> Result<()> {
        self.post(place, 1.25, [0.0, 0.35], palette.trim)?;
        self.post(place, 0.9, [0.35, 3.0], palette.trim)?;
        self.post(place, 0.96, [3.0, 3.35], palette.roof)?;
        self.post(place, 0.9, [3.35, 4.3], palette.trim)?;
        self.post(place, 1.3, [4.3, 4.55], palette.trim)?;
        let brass = Material { roughness: 0.25, ..Material::solid([0.8, 0.42, 0.05]) };
        self.ball(vec3(place[0], 4.92, place[1]), 0.8, brass)
    }

    fn add_doorway(&mut self, x: f32, palette: &Palette) -> Result<()> {
        let (back, front) = (CORRIDOR_START - 0.12, HALL_END + 0.12);
        for side in [-1.0, 1.0] {
            self.block(
                [x + side * 1.2, 0.0, back],
                [x + side * 1.7, DOORWAY_HEIGHT, front],
                palette.trim,
            )?;
        }
        self.block([x - 1.8, DOORWAY_HEIGHT, back], [x + 1.8, 3.1, front], palette.trim)?;
        self.block(
            [x - 1.5, 3.1, CORRIDOR_START],
            [x + 1.5, WALL_HEIGHT + 0.15, HALL_END],
            palette.wall,
        )
    }
}
