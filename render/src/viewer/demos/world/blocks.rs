//! What the built-in levels are made of: blocks that are drawn, and stop cameras and characters.

use anyhow::Result;
use camrig::Shape;
use camrig_render::{Instance, Material, MeshId, Renderer};
use glam::{Vec3, vec3};

use super::BODY_RADIUS;
use crate::cast::point;
use crate::demos::props::{masonry, placed};

/// What starts higher than this, the character walks under.
const HEADROOM: f32 = 1.8;

#[derive(Default)]
pub struct Blocks {
    pub instances: Vec<Instance>,
    /// What the camera stays out of.
    pub obstacles: Vec<Shape>,
    /// The ground that the character stays off: least and greatest corners, both at y = 0.
    footprints: Vec<[Vec3; 2]>,
}

pub struct Palette {
    pub wall: Material,
    pub paving: Material,
    pub trim: Material,
    pub roof: Material,
    pub wood: Material,
    pub banner: Material,
    pub grass: Material,
    pub hedge: Material,
}

impl Palette {
    pub fn new(renderer: &mut Renderer) -> Result<Self> {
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

impl Blocks {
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
    pub fn block(&mut self, a: [f32; 3], b: [f32; 3], material: Material) -> Result<()> {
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
    pub fn post(
        &mut self,
        [x, z]: [f32; 2],
        width: f32,
        [low, high]: [f32; 2],
        material: Material,
    ) -> Result<()> {
        let half = width / 2.0;
        self.block([x - half, low, z - half], [x + half, high, z + half], material)
    }

    pub fn ball(&mut self, center: Vec3, diameter: f32, material: Material) -> Result<()> {
        self.instances.push(placed(MeshId::SPHERE, center, Vec3::splat(diameter), material));
        self.obstacles.push(Shape::sphere(point(center), diameter / 2.0)?);
        Ok(())
    }

    pub fn floor(&mut self, center: Vec3, [width, depth]: [f32; 2], material: Material) {
        let material = Material { casts_shadow: false, ..material };
        self.instances.push(placed(MeshId::PLANE, center, vec3(width, 1.0, depth), material));
    }
}
