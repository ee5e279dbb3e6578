//! Triangle meshes, and the built-in ones.

use std::f32::consts::{PI, TAU};

use bytemuck::{Pod, Zeroable};
use glam::Vec3;

use crate::Result;
use crate::error::require;

/// A corner of a triangle.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    /// Its place in the mesh's space.
    pub position: [f32; 3],
    /// The direction out of the surface.
    pub normal: [f32; 3],
    /// Its place in a texture, from (0, 0) at the top left to (1, 1).
    pub uv: [f32; 2],
}

/// Triangles that wind anticlockwise when seen from the front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    /// The corners.
    pub vertices: Vec<Vertex>,
    /// Three indices into `vertices` for each triangle.
    pub indices: Vec<u32>,
}

impl Mesh {
    /// The built-in meshes, in the order of their ids.
    pub(crate) fn built_in() -> [Self; 4] {
        let square = |normal, up| Self::default().with_square(Vec3::ZERO, normal, up);
        [Self::cube(), Self::sphere(), square(Vec3::Y, Vec3::NEG_Z), square(Vec3::Z, Vec3::Y)]
    }

    fn cube() -> Self {
        let normals = [Vec3::X, Vec3::NEG_X, Vec3::Y, Vec3::NEG_Y, Vec3::Z, Vec3::NEG_Z];
        normals.into_iter().fold(Self::default(), |mesh, normal| {
            let up = if normal.y == 0.0 { Vec3::Y } else { Vec3::NEG_Z };
            mesh.with_square(normal / 2.0, normal, up)
        })
    }

    fn sphere() -> Self {
        Self::default().with_patch(32, 16, |u, v| {
            let (ring, height) = (v * PI).sin_cos();
            let (x, z) = (u * TAU).sin_cos();
            let normal = Vec3::new(x * ring, height, z * ring);
            (normal / 2.0, normal)
        })
    }

    fn with_square(self, center: Vec3, normal: Vec3, up: Vec3) -> Self {
        let right = up.cross(normal);
        self.with_patch(1, 1, |u, v| (center + right * (u - 0.5) + up * (0.5 - v), normal))
    }

    /// Adds a sheet of cells. `surface` gives the position and normal at a texture coordinate.
    fn with_patch(
        mut self,
        columns: u32,
        rows: u32,
        surface: impl Fn(f32, f32) -> (Vec3, Vec3),
    ) -> Self {
        for row in 0..=rows {
            for column in 0..=columns {
                let here = self.vertices.len() as u32;
                let uv = [column as f32 / columns as f32, row as f32 / rows as f32];
                let (position, normal) = surface(uv[0], uv[1]);
                self.vertices.push(Vertex { position: position.into(), normal: normal.into(), uv });
                if row < rows && column < columns {
                    let below = here + columns + 1;
                    self.indices.extend([here, below, here + 1, here + 1, below, below + 1]);
                }
            }
        }
        self
    }

    pub(crate) fn check(&self) -> Result {
        let (indices, vertices) = (self.indices.len(), self.vertices.len());
        require!(
            indices > 0 && indices.is_multiple_of(3),
            "a mesh needs three indices a triangle and at least one triangle, but has {indices}"
        );
        let highest = self.indices.iter().copied().max().unwrap_or(0) as usize;
        require!(highest < vertices, "a mesh has index {highest}, but only {vertices} vertices");
        let floats: &[f32] = bytemuck::cast_slice(&self.vertices);
        require!(floats.iter().all(|value| value.is_finite()), "a mesh's vertices must be finite");
        Ok(())
    }
}
