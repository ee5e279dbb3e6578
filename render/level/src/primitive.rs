//! A mesh's triangles, read with every index and length checked.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};

use gltf::Semantic;
use gltf::accessor::{DataType, Dimensions};
use gltf::mesh::Mode;

use crate::error::{Reading, require};
use crate::file::File;
use crate::vertices::{VertexSource, Vertices};

/// Triangles that share a material, in their mesh's own space.
#[derive(Clone, Debug, PartialEq)]
pub struct Primitive {
    /// The corners.
    pub positions: Vec<[f32; 3]>,
    /// One for each corner. With none, the faces are flat.
    pub normals: Option<Vec<[f32; 3]>>,
    /// Each corner's place in the base colour texture.
    pub uvs: Option<Vec<[f32; 2]>>,
    /// Indices of corners, anticlockwise from the front. There is at least one triangle.
    pub triangles: Vec<[u32; 3]>,
    /// Its place in [`Level::materials`](crate::Level::materials).
    pub material: usize,
}

/// Reads a primitive, unless it has no triangles.
pub(crate) fn read(
    file: &File,
    primitive: &gltf::Primitive<'_>,
    known: &mut HashMap<VertexSource, Vertices>,
    unsupported: &mut BTreeSet<String>,
) -> Reading<Option<Primitive>> {
    use DataType::{U8, U16, U32};
    let mode = primitive.mode();
    if !matches!(mode, Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan) {
        unsupported.insert("points and lines".into());
        return Ok(None);
    }
    if primitive.get(&Semantic::Colors(0)).is_some() {
        unsupported.insert("vertex colours".into());
    }
    if primitive.morph_targets().next().is_some() {
        unsupported.insert("morph targets".into());
    }

    let vertices = match known.entry(VertexSource::of(primitive)) {
        Entry::Occupied(entry) => entry.into_mut(),
        Entry::Vacant(entry) => entry.insert(Vertices::read(file, primitive)?),
    };
    crate::accessor::check(file, primitive.indices(), Dimensions::Scalar, &[U8, U16, U32])?;
    let (reader, count) =
        (primitive.reader(|buffer| file.buffer(buffer)), vertices.positions.len());
    let indices: Vec<u32> = match reader.read_indices() {
        Some(indices) => indices.into_u32().collect(),
        None => (0..count as u32).collect(),
    };
    let highest = indices.iter().copied().max().unwrap_or(0) as usize;
    require!(highest < count, "it has index {highest}, but only {count} vertices");
    let mut triangles = triangles(mode, &indices)?;
    let Vertices { positions, normals, uvs } = vertices.copy_for(&mut triangles);
    // The default material comes after the file's own.
    let material = primitive.material().index().unwrap_or(file.document.materials().len());
    Ok((!triangles.is_empty()).then_some(Primitive {
        positions,
        normals,
        uvs,
        triangles,
        material,
    }))
}

fn triangles(mode: Mode, indices: &[u32]) -> Reading<Vec<[u32; 3]>> {
    let runs = indices.array_windows();
    Ok(match mode {
        Mode::TriangleStrip => runs
            .enumerate()
            .map(|(at, &[a, b, c])| if at % 2 == 0 { [a, b, c] } else { [a, c, b] })
            .collect(),
        Mode::TriangleFan => runs.map(|&[_, b, c]| [indices[0], b, c]).collect(),
        _ => {
            let (whole, rest) = indices.as_chunks();
            require!(rest.is_empty(), "its {} indices are not whole triangles", indices.len());
            whole.to_vec()
        }
    })
}
