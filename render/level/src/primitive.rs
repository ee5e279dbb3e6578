//! A mesh's triangles, read with every index and length checked.

use std::collections::BTreeSet;

use gltf::accessor::{DataType, Dimensions};
use gltf::buffer::View;
use gltf::json::accessor::ComponentType;
use gltf::json::validation::Checked;
use gltf::mesh::Mode;
use gltf::{Accessor, Semantic};

use crate::MAX_TRIANGLES;
use crate::error::{Reading, require};
use crate::file::File;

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
    unsupported: &mut BTreeSet<String>,
) -> Reading<Option<Primitive>> {
    use DataType::{F32, U8, U16, U32};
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

    let texture = primitive.material().pbr_metallic_roughness().base_color_texture();
    let uv_set = texture.map_or(0, |texture| texture.tex_coord());
    let uses = [
        (primitive.get(&Semantic::Positions), Dimensions::Vec3, &[F32][..]),
        (primitive.get(&Semantic::Normals), Dimensions::Vec3, &[F32]),
        (primitive.get(&Semantic::TexCoords(uv_set)), Dimensions::Vec2, &[F32, U8, U16]),
        (primitive.indices(), Dimensions::Scalar, &[U8, U16, U32]),
    ];
    for (accessor, shape, types) in uses {
        if let Some(accessor) = accessor {
            check(file, &accessor, shape, types)
                .map_err(|reason| format!("accessors[{}]: {reason}", accessor.index()))?;
        }
    }

    let reader = primitive.reader(|buffer| file.buffer(buffer));
    let positions: Vec<_> = reader.read_positions().ok_or("it has no positions")?.collect();
    let normals: Option<Vec<_>> = reader.read_normals().map(Iterator::collect);
    let uvs: Option<Vec<_>> = reader.read_tex_coords(uv_set).map(|uvs| uvs.into_f32().collect());
    let count = positions.len();
    check_attribute("positions", Some(&positions), count)?;
    check_attribute("normals", normals.as_deref(), count)?;
    check_attribute("texture coordinates", uvs.as_deref(), count)?;

    let indices: Vec<u32> = match reader.read_indices() {
        Some(indices) => indices.into_u32().collect(),
        None => (0..count as u32).collect(),
    };
    let highest = indices.iter().copied().max().unwrap_or(0) as usize;
    require!(highest < count, "it has index {highest}, but only {count} vertices");
    let triangles = triangles(mode, &indices)?;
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

/// Refuses what the gltf crate's reader would panic on, or take for absent.
fn check(
    file: &File,
    accessor: &Accessor<'_>,
    shape: Dimensions,
    types: &[DataType],
) -> Reading<()> {
    let (found_shape, found_type) = (accessor.dimensions(), accessor.data_type());
    require!(
        found_shape == shape && types.contains(&found_type),
        "it holds {found_shape:?} of {found_type:?} where {shape:?} of {types:?} is needed"
    );
    let check_span = |view: View<'_>, offset: usize, count: usize, size: usize| {
        let most = 3 * MAX_TRIANGLES;
        require!((1..=most).contains(&count), "its count of {count} is not from 1 to {most}");
        let stride = view.stride().unwrap_or(size);
        require!(stride >= size, "its stride of {stride} is less than an element's {size} bytes");
        let end = offset.saturating_add(stride.saturating_mul(count - 1)).saturating_add(size);
        let length = file.view(&view)?.len();
        require!(end <= length, "it needs {end} bytes, and its buffer view has {length}");
        Ok(())
    };
    if let Some(view) = accessor.view() {
        check_span(view, accessor.offset(), accessor.count(), accessor.size())?;
    }
    let Some(sparse) = accessor.sparse() else { return Ok(()) };
    let declared = file.document.as_json().accessors[accessor.index()].sparse.as_ref();
    let unsigned = declared.is_some_and(|sparse| {
        use ComponentType::{U8, U16, U32};
        matches!(sparse.indices.component_type, Checked::Valid(kind) if matches!(kind.0, U8 | U16 | U32))
    });
    require!(unsigned, "its sparse indices are not unsigned whole numbers");
    let (indices, values, count) = (sparse.indices(), sparse.values(), sparse.count());
    let fits = (count..=3 * MAX_TRIANGLES).contains(&accessor.count());
    require!(fits, "its count of {} cannot hold {count} sparse values", accessor.count());
    check_span(indices.view(), indices.offset(), count, indices.index_type().size())?;
    check_span(values.view(), values.offset(), count, accessor.size())
}
