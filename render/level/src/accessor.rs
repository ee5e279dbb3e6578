//! Refuses the accessors that the gltf crate's reader would panic on, or take for absent.

use gltf::Accessor;
use gltf::accessor::{DataType, Dimensions};
use gltf::buffer::View;
use gltf::json::accessor::ComponentType;
use gltf::json::validation::Checked;

use crate::MAX_VERTICES;
use crate::error::{Reading, require};
use crate::file::File;

pub fn check(
    file: &File,
    accessor: Option<Accessor<'_>>,
    shape: Dimensions,
    types: &[DataType],
) -> Reading<()> {
    let Some(accessor) = accessor else { return Ok(()) };
    check_one(file, &accessor, shape, types)
        .map_err(|reason| format!("accessors[{}]: {reason}", accessor.index()))
}

fn check_one(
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
        require!(
            (1..=MAX_VERTICES).contains(&count),
            "its count of {count} is not from 1 to {MAX_VERTICES}"
        );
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
    let fits = (count..=MAX_VERTICES).contains(&accessor.count());
    require!(fits, "its count of {} cannot hold {count} sparse values", accessor.count());
    check_span(indices.view(), indices.offset(), count, indices.index_type().size())?;
    check_span(values.view(), values.offset(), count, accessor.size())
}
