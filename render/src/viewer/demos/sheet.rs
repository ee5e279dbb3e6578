//! Flat shapes for the 2D demos, each placed on screen by a canvas of the core's.
//!
//! Their worlds have Y down.

use std::f32::consts::TAU;

use anyhow::Result;
use camrig::{Camera2d, Canvas, Rect, Shading, ToneMapping};
use camrig_render::{Environment, Instance, Material, Mesh, MeshId, Renderer, TextureId, Vertex};
use glam::{Affine2, Affine3A, Mat3, Vec2, Vec3, vec2};

use super::Shot;
use super::overlay::{Caption, Color, Pane};
use crate::cast::point2d;

/// Meshes that are 1 across, about the origin.
#[derive(Clone, Copy)]
pub struct Shapes {
    pub disc: MeshId,
    /// It points toward -Y.
    pub triangle: MeshId,
}

impl Shapes {
    pub fn new(renderer: &mut Renderer) -> Result<Self> {
        let rim: Vec<_> =
            (0..48).map(|step| Vec2::from_angle(step as f32 / 48.0 * TAU) / 2.0).collect();
        let triangle = polygon(renderer, &[vec2(0.0, -0.5), vec2(0.5, 0.5), vec2(-0.5, 0.5)])?;
        Ok(Self { disc: polygon(renderer, &rim)?, triangle })
    }
}

/// A shape whose whole outline can be seen from the origin.
pub fn polygon(renderer: &mut Renderer, outline: &[Vec2]) -> Result<MeshId> {
    let vertex =
        |at: &Vec2| Vertex { position: [at.x, at.y, 0.0], normal: [0.0, 0.0, 1.0], uv: [0.5; 2] };
    let count = outline.len() as u32;
    Ok(renderer.add_mesh(&Mesh {
        vertices: outline.iter().chain([&Vec2::ZERO]).map(vertex).collect(),
        indices: (0..count).flat_map(|corner| [count, corner, (corner + 1) % count]).collect(),
    })?)
}

/// The linear colour for 0xRRGGBB in sRGB.
pub fn hex(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    egui::Rgba::from_srgba_unmultiplied(red, green, blue, 255).to_array()
}

pub fn faded([red, green, blue, _]: Color, opacity: f32) -> Color {
    [red, green, blue, opacity]
}

/// The factor between a demo's coordinates and those of a rig that may have Y up.
pub fn flip(y_up: bool) -> Vec2 {
    vec2(1.0, if y_up { -1.0 } else { 1.0 })
}

/// The camera that shows a demo's world as `camera` shows the rig's.
pub fn with_y_down(camera: Camera2d) -> Camera2d {
    let (sign, center) = (flip(camera.y_up).y, camera.center);
    let (center, rotation_degrees) =
        ([center.x, center.y * sign].into(), camera.rotation_degrees * sign);
    Camera2d { center, rotation_degrees, y_up: false, ..camera }
}

/// A picture in the making. Each shape covers those before it.
pub struct Sheet {
    pub shapes: Shapes,
    instances: Vec<Instance>,
    /// Its world is the screen's pixels.
    pub pane: Pane,
    to_screen: Affine2,
}

impl Sheet {
    pub fn new(shapes: Shapes, size: Vec2) -> Result<Self> {
        let camera = Camera2d::new(point2d(size / 2.0), 1.0)?.to_camera(size.y)?;
        let pane = Pane::main(&camera, size)?;
        Ok(Self { shapes, instances: Vec::new(), pane, to_screen: Affine2::IDENTITY })
    }

    /// Draws on this canvas from now on.
    pub fn on(&mut self, canvas: &Canvas) -> &mut Self {
        self.to_screen = Affine2::from_cols_array_2d(&canvas.transform().columns);
        self
    }

    /// A mesh stretched to `size` and then turned by `radians`.
    pub fn turned(&mut self, mesh: MeshId, center: Vec2, size: Vec2, radians: f32, color: Color) {
        self.add(mesh, Affine2::from_scale_angle_translation(size, radians, center), color);
    }

    pub fn triangle(&mut self, [tip, right, left]: [Vec2; 3], color: Color) {
        let base = left.midpoint(right);
        let stretch = Affine2::from_cols(right - left, base - tip, base.midpoint(tip));
        self.add(self.shapes.triangle, stretch, color);
    }

    fn add(&mut self, mesh: MeshId, placement: Affine2, color: Color) {
        let flat = self.to_screen * placement;
        let transform = Affine3A::from_mat3_translation(
            Mat3::from_mat2(flat.matrix2),
            flat.translation.extend(0.0),
        );
        let material = Material { color, ..Material::sprite(TextureId::WHITE) };
        self.instances.push(Instance::new(mesh, transform, material));
    }

    pub fn block(&mut self, center: Vec2, size: Vec2, color: Color) {
        self.turned(MeshId::QUAD, center, size, 0.0, color);
    }

    pub fn disc(&mut self, center: Vec2, diameter: f32, color: Color) {
        self.turned(self.shapes.disc, center, Vec2::splat(diameter), 0.0, color);
    }

    /// A triangle that stands on `foot`.
    pub fn peak(&mut self, foot: Vec2, size: Vec2, color: Color) {
        self.turned(self.shapes.triangle, foot - vec2(0.0, size.y / 2.0), size, 0.0, color);
    }

    pub fn picture(&mut self, center: Vec2, size: Vec2, texture: TextureId) {
        // A quad has its picture's top toward +Y.
        self.block(center, size * flip(true), [1.0; 4]);
        if let Some(quad) = self.instances.last_mut() {
            quad.material.texture = texture;
        }
    }

    /// Where a point of the canvas is in the pane's world.
    pub fn placed(&self, point: Vec2) -> Vec3 {
        self.to_screen.transform_point2(point).extend(0.0)
    }

    /// An overlay's rectangle, with words inside the middle of its bottom edge.
    pub fn frame(&mut self, rect: Rect, text: &str, color: Color) -> Result<()> {
        let Rect { x, y, width, height } = rect;
        let corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)];
        let corners = corners.map(|corner| self.placed(corner.into()));
        self.pane.outline(&corners, color);
        self.pane.label(corners[2].midpoint(corners[3]) - Vec3::Y * 3.0, text, color)
    }

    pub fn finish(self, status: String) -> Shot {
        let shading =
            Shading { ssao: false, tone_mapping: ToneMapping::Linear, ..Default::default() };
        let environment = Environment { shadows: None, shading, ..Default::default() };
        let mut panes = vec![self.pane];
        let caption = Caption::new(status, &mut panes);
        Shot { instances: self.instances, panes, environment, caption }
    }
}
