//! The user's own level, handed to the renderer.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result};
use camrig_level::{Collider, Level, LevelCamera, Primitive};
use camrig_render::{Instance, Material, Mesh, Picture, Renderer, TextureId, Vertex};
use glam::{Affine3A, Mat4, Vec3};

pub struct Imported {
    pub instances: Vec<Instance>,
    pub collider: Collider,
    pub cameras: Vec<LevelCamera>,
    /// The least and greatest corners of the box around it.
    pub bounds: [Vec3; 2],
}

impl Imported {
    pub fn new(level: Level, renderer: &mut Renderer) -> Result<Self> {
        let mut textures = HashMap::new();
        let uses: HashSet<_> =
            level.materials.iter().filter_map(|it| Some((it.texture?, it.transparent))).collect();
        for (image, texture) in level.textures {
            for transparent in [true, false].into_iter().filter(|it| uses.contains(&(image, *it))) {
                let mut texels = texture.texels.clone();
                // In glTF an opaque material ignores alpha, and shows clear texels' colour too.
                if !transparent {
                    texels.iter_mut().for_each(|texel| texel[3] = 255);
                }
                let picture = Picture::new(texture.width, texture.height, texels.into_flattened())?;
                let id =
                    renderer.add_texture(&picture).with_context(|| format!("images[{image}]"))?;
                textures.insert((image, transparent), id);
            }
        }
        let mut parts = Vec::new();
        for primitive in &level.primitives {
            let surface = level.materials[primitive.material];
            let material = Material {
                color: surface.color,
                texture: surface
                    .texture
                    .map_or(TextureId::WHITE, |image| textures[&(image, surface.transparent)]),
                tile_size: 0.0,
                roughness: surface.roughness,
                lit: surface.lit,
                transparent: surface.transparent,
                casts_shadow: !surface.transparent,
            };
            // The renderer shows both sides of what is transparent anyway.
            let needs_back = surface.double_sided && !surface.transparent;
            parts.push((renderer.add_mesh(&mesh(primitive, needs_back))?, material));
        }
        let instances = level.placements.iter().map(|placement| {
            let (mesh, material) = parts[placement.primitive];
            let transform = Affine3A::from_mat4(Mat4::from_cols_array_2d(&placement.transform));
            Instance::new(mesh, transform, material)
        });
        let bounds = level.collider.bounds().context("none of its triangles has any area")?;
        let (instances, bounds) = (instances.collect(), bounds.map(Vec3::from));
        Ok(Self { instances, collider: level.collider, cameras: level.cameras, bounds })
    }
}

fn mesh(primitive: &Primitive, with_back: bool) -> Mesh {
    let Primitive { positions, normals, uvs, triangles, .. } = primitive;
    let vertex = |at: usize, normal| Vertex {
        position: positions[at],
        normal,
        uv: uvs.as_ref().map_or([0.0; 2], |uvs| uvs[at]),
    };
    let flat_face = |corners: &[u32; 3]| {
        let [a, b, c] = corners.map(|at| Vec3::from(positions[at as usize]));
        let normal = (b - a).cross(c - a).normalize_or(Vec3::Y);
        corners.map(|at| vertex(at as usize, normal.into()))
    };
    let mut mesh = match normals {
        Some(normals) => Mesh {
            vertices: normals.iter().enumerate().map(|(at, normal)| vertex(at, *normal)).collect(),
            indices: triangles.concat(),
        },
        None => Mesh {
            vertices: triangles.iter().flat_map(flat_face).collect(),
            indices: (0..3 * triangles.len() as u32).collect(),
        },
    };
    if with_back {
        let (front, count) = (mesh.clone(), mesh.vertices.len() as u32);
        let turned = |it: Vertex| Vertex { normal: it.normal.map(|part| -part), ..it };
        mesh.vertices.extend(front.vertices.into_iter().map(turned));
        mesh.indices.extend(front.indices.into_iter().rev().map(|index| index + count));
    }
    mesh
}
