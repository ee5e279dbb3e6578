//! A primitive's corners, which other primitives may share.

use gltf::Semantic;
use gltf::accessor::DataType::{F32, U8, U16};
use gltf::accessor::Dimensions;

use crate::accessor::check;
use crate::error::{Reading, require};
use crate::file::File;

/// The numbers of the accessors of the positions, the normals and the texture coordinates.
#[derive(PartialEq, Eq, Hash)]
pub struct VertexSource([Option<usize>; 3]);

impl VertexSource {
    pub fn of(primitive: &gltf::Primitive<'_>) -> Self {
        let parts =
            [Semantic::Positions, Semantic::Normals, Semantic::TexCoords(uv_set(primitive))];
        Self(parts.map(|part| primitive.get(&part).map(|accessor| accessor.index())))
    }
}

#[derive(Clone)]
pub struct Vertices {
    pub positions: Vec<[f32; 3]>,
    pub normals: Option<Vec<[f32; 3]>>,
    pub uvs: Option<Vec<[f32; 2]>>,
}

impl Vertices {
    pub fn read(file: &File, primitive: &gltf::Primitive<'_>) -> Reading<Self> {
        let uv_set = uv_set(primitive);
        for (part, shape, types) in [
            (Semantic::Positions, Dimensions::Vec3, &[F32][..]),
            (Semantic::Normals, Dimensions::Vec3, &[F32]),
            (Semantic::TexCoords(uv_set), Dimensions::Vec2, &[F32, U8, U16]),
        ] {
            check(file, primitive.get(&part), shape, types)?;
        }
        let reader = primitive.reader(|buffer| file.buffer(buffer));
        let positions: Vec<_> = reader.read_positions().ok_or("it has no positions")?.collect();
        let normals: Option<Vec<_>> = reader.read_normals().map(Iterator::collect);
        let uvs: Option<Vec<_>> =
            reader.read_tex_coords(uv_set).map(|uvs| uvs.into_f32().collect());
        let count = positions.len();
        check_attribute("positions", Some(&positions), count)?;
        check_attribute("normals", normals.as_deref(), count)?;
        check_attribute("texture coordinates", uvs.as_deref(), count)?;
        Ok(Self { positions, normals, uvs })
    }

    /// A copy for `triangles`, which it renumbers if they use only a small part.
    ///
    /// Some exporters give a whole level one list, and a full copy for each part is quadratic.
    pub fn copy_for(&self, triangles: &mut [[u32; 3]]) -> Self {
        let corners = triangles.as_flattened_mut();
        if corners.len() >= self.positions.len() {
            return self.clone();
        }
        let mut used = corners.to_vec();
        used.sort_unstable();
        used.dedup();
        corners.iter_mut().for_each(|at| *at = used.partition_point(|other| other < at) as u32);
        Self {
            positions: picked(&self.positions, &used),
            normals: self.normals.as_ref().map(|all| picked(all, &used)),
            uvs: self.uvs.as_ref().map(|all| picked(all, &used)),
        }
    }
}

fn picked<T: Copy>(all: &[T], places: &[u32]) -> Vec<T> {
    places.iter().map(|&at| all[at as usize]).collect()
}

/// Which texture coordinates the base colour uses.
fn uv_set(primitive: &gltf::Primitive<'_>) -> u32 {
    let texture = primitive.material().pbr_metallic_roughness().base_color_texture();
    texture.map_or(0, |texture| texture.tex_coord())
}

fn check_attribute<const N: usize>(
    name: &str,
    values: Option<&[[f32; N]]>,
    count: usize,
) -> Reading<()> {
    let Some(values) = values else { return Ok(()) };
    require!(values.len() == count, "it has {} {name} for {count} vertices", values.len());
    require!(
        values.as_flattened().iter().all(|part| part.is_finite()),
        "its {name} are not finite"
    );
    Ok(())
}
