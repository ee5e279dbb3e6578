//! The WGSL struct `Camera`, as naga lays it out, against the core's `Uniform`.

use std::mem::offset_of;

use camrig::Uniform;

/// The struct's size, and the name, offset and size of each member, in bytes.
fn reflected() -> (usize, Vec<(String, usize, usize)>) {
    let module = naga::front::wgsl::parse_str(camrig_render::CAMERA_WGSL).unwrap();
    let (_, camera) =
        module.types.iter().find(|(_, ty)| ty.name.as_deref() == Some("Camera")).unwrap();
    let naga::TypeInner::Struct { members, span } = &camera.inner else { panic!("not a struct") };
    let describe = |member: &naga::StructMember| {
        let size = module.types[member.ty].inner.size(module.to_ctx());
        (member.name.clone().unwrap(), member.offset as usize, size as usize)
    };
    (*span as usize, members.iter().map(describe).collect())
}

#[test]
fn every_member_has_the_name_offset_and_size_of_its_rust_field() {
    let uniform: Uniform = bytemuck::Zeroable::zeroed();
    macro_rules! fields {
        ($($name:ident)+) => {
            [$((
                stringify!($name).to_owned(),
                offset_of!(Uniform, $name),
                size_of_val(&uniform.$name),
            )),+]
        };
    }
    let fields = fields!(
        view_projection eye cascade_count inverse_view_projection cascade_matrices cascade_splits
        sky_zenith ssao sky_horizon tone_mapping sky_ground padding
    );
    assert_eq!(reflected(), (size_of::<Uniform>(), fields.to_vec()));
}

#[test]
fn the_members_start_at_the_documented_floats() {
    let (size, members) = reflected();
    let starts: Vec<_> = members.iter().map(|(_, offset, _)| offset / 4).collect();
    assert_eq!(starts, [0, 16, 19, 20, 36, 100, 104, 107, 108, 111, 112, 115]);
    assert_eq!(size, 464);
}
