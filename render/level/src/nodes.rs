//! The node hierarchy, flattened into world space.

use camrig::{Camera, Lens, Projection, Space, Vec3};
use gltf::Document;
use parry3d_f64::glamx::{DMat4, DVec3, Mat4};

use crate::error::{Reading, require};

/// A primitive where a node puts it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// Its place in [`Level::primitives`](crate::Level::primitives).
    pub primitive: usize,
    /// From the mesh's space to the world, by columns.
    pub transform: [[f32; 4]; 4],
}

/// A camera that the level's author placed.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelCamera {
    /// Its node's name, or else its own, or else its node's number.
    pub name: String,
    /// Its pose and lens. A parent's scale moves it but does not scale its view.
    pub camera: Camera,
}

/// Each node of the default scene with its world transform, parents first.
pub(crate) fn flatten(document: &Document) -> Reading<Vec<(gltf::Node<'_>, DMat4)>> {
    let scene = document.default_scene().or_else(|| document.scenes().next());
    let roots = scene.ok_or("it has no scene")?.nodes();
    let mut pending: Vec<_> = roots.map(|node| (node, DMat4::IDENTITY)).collect();
    pending.reverse();
    let (mut seen, mut nodes) = (vec![false; document.nodes().len()], Vec::new());
    while let Some((node, parent)) = pending.pop() {
        let index = node.index();
        let repeated = std::mem::replace(&mut seen[index], true);
        require!(!repeated, "nodes[{index}] is its own ancestor, or has two parents");
        let world = parent * Mat4::from_cols_array_2d(&node.transform().matrix()).as_dmat4();
        require!(world.as_mat4().is_finite(), "nodes[{index}] has a transform that is not finite");
        let first_child = pending.len();
        pending.extend(node.children().map(|child| (child, world)));
        pending[first_child..].reverse();
        nodes.push((node, world));
    }
    Ok(nodes)
}

impl LevelCamera {
    pub(crate) fn read(
        document: &Document,
        node: &gltf::Node<'_>,
        world: DMat4,
    ) -> Reading<Option<Self>> {
        let Some(declared) = node.camera() else { return Ok(None) };
        let index = declared.index();
        let camera = posed(world, &lens(&document.as_json().cameras[index]))
            .map_err(|cause| format!("cameras[{index}]: {cause}"))?;
        let name = node.name().or(declared.name());
        let name = name.map_or_else(|| format!("Node {}", node.index()), str::to_owned);
        Ok(Some(Self { name, camera }))
    }
}

/// The width follows the viewport, and an infinite far plane becomes a distant one.
fn lens(camera: &gltf::json::Camera) -> Lens {
    let mut lens = Lens::default();
    if let Some(view) = &camera.perspective {
        (lens.fov_degrees, lens.near) = (view.yfov.to_degrees(), view.znear);
        lens.far = view.zfar.unwrap_or(view.znear * 1e5);
    } else if let Some(view) = &camera.orthographic {
        lens.projection = Projection::Orthographic;
        (lens.ortho_size, lens.near, lens.far) = (view.ymag.abs(), view.znear, view.zfar);
    }
    lens
}

fn posed(world: DMat4, lens: &Lens) -> camrig::Result<Camera> {
    let narrow = |vector: DVec3| Vec3::from(vector.as_vec3().to_array());
    let [forward, up] = [DVec3::NEG_Z, DVec3::Y].map(|axis| narrow(world.transform_vector3(axis)));
    let space = Space::default();
    let rotation = Camera::look_at_with(Vec3::ZERO, forward, Some(up), lens, &space)?.rotation;
    Camera::new(narrow(world.w_axis.truncate()), rotation, lens, &space)
}
