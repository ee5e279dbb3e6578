//! A hierarchy of nodes, some with cameras, of which the first enabled one draws.

use heapless::Vec;
use macro_rules_attribute::apply;

use crate::Result;
use crate::math::{Numbers, Quat, Scalar, Vec3, shifted};
use crate::settings::{Settings, Space};
use crate::view::{Camera, Lens};

/// A node's place in its parent.
#[apply(settings)]
#[rules(check_rotation)]
pub struct Transform<S: Scalar = f32> {
    /// Its origin.
    #[setting(default = (0.0, 0.0, 0.0), unit = Length)]
    pub position: Vec3<S>,
    /// Its turn, as a quaternion x, y, z, w.
    #[setting(default = (0.0, 0.0, 0.0, 1.0))]
    pub rotation: Quat<S>,
    /// Its scale along its own axes. It moves the cameras below it, but never scales their view.
    #[setting(default = (1.0, 1.0, 1.0))]
    pub scale: Vec3<S>,
}

impl<S: Scalar> Transform<S> {
    fn check_rotation(&self) -> Result {
        self.rotation.checked().map(drop)
    }

    fn normalized(&self) -> Result<Self> {
        self.validate()?;
        Ok(Self { rotation: self.rotation.checked()?, ..*self })
    }
}

#[apply(value)]
struct Node<S: Scalar> {
    id: u32,
    parent: Option<u32>,
    transform: Transform<S>,
    lens: Option<Lens<S>>,
    is_active: bool,
    is_enabled: bool,
}

/// Up to 256 nodes (in Rust, `N`), each with a parent, a transform and perhaps a camera.
///
/// The active camera is the first added that is enabled, on a node that is active all the way up.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Scene<S: Scalar = f32, const N: usize = 256> {
    /// In the order added, which is the order of their ids: no id is used twice.
    nodes: Vec<Node<S>, N, u16>,
    next_id: u32,
    space: Space<S>,
}

impl<S: Scalar, const N: usize> Scene<S, N> {
    /// An empty scene.
    pub fn new(space: &Space<S>) -> Result<Self> {
        space.validate()?;
        Ok(Self { nodes: Vec::new(), next_id: 1, space: *space })
    }

    /// Adds an active node, at the top unless it has a parent, and gives its id.
    pub fn add(&mut self, parent: Option<u32>, transform: &Transform<S>) -> Result<u32> {
        self.check_parent(parent)?;
        let (id, transform) = (self.next_id, transform.normalized()?);
        let node = Node { id, parent, transform, lens: None, is_active: true, is_enabled: true };
        require!(
            id < u32::MAX && self.nodes.push(node).is_ok(),
            Full,
            "scene",
            "has no room for another node"
        );
        self.next_id += 1;
        Ok(id)
    }

    /// Removes a node and all below it. Their ids are stale from then on.
    pub fn remove(&mut self, node: u32) -> Result {
        self.node(node)?;
        let mut is_doomed = [false; N];
        for (is_doomed, held) in is_doomed.iter_mut().zip(&self.nodes) {
            *is_doomed = self.lineage(held).any(|above| above.id == node);
        }
        let mut is_doomed = is_doomed.into_iter();
        self.nodes.retain(|_| is_doomed.next() == Some(false));
        Ok(())
    }

    /// Moves a node under another, or to the top. It keeps its transform. A cycle is an error.
    pub fn set_parent(&mut self, node: u32, parent: Option<u32>) -> Result {
        if let Some(parent) = self.check_parent(parent)? {
            let is_cycle = self.lineage(parent).any(|above| above.id == node);
            require!(
                !is_cycle,
                Conflict,
                "parent",
                "is the node itself or below it: that makes a cycle"
            );
        }
        self.node_mut(node)?.parent = parent;
        Ok(())
    }

    /// Places a node in its parent.
    pub fn set_transform(&mut self, node: u32, transform: &Transform<S>) -> Result {
        self.node_mut(node)?.transform = transform.normalized()?;
        Ok(())
    }

    /// Turns a node, and so all below it, on or off.
    pub fn set_active(&mut self, node: u32, active: bool) -> Result {
        self.node_mut(node)?.is_active = active;
        Ok(())
    }

    /// Gives a node a camera, or changes its lens.
    pub fn set_camera(&mut self, node: u32, lens: &Lens<S>) -> Result {
        lens.validate()?;
        self.node_mut(node)?.lens = Some(*lens);
        Ok(())
    }

    /// Takes a node's camera away.
    pub fn remove_camera(&mut self, node: u32) -> Result {
        self.node_mut(node)?.lens = None;
        Ok(())
    }

    /// Lets a node's camera be the active one, or not. Cameras start enabled.
    pub fn set_enabled(&mut self, node: u32, enabled: bool) -> Result {
        self.node_mut(node)?.is_enabled = enabled;
        Ok(())
    }

    /// Follows a move of the world's origin that added `shift` to every position.
    pub fn rebase(&mut self, shift: Vec3<S>) -> Result {
        require_finite!(shift);
        let mut roots = self.nodes.iter().filter(|node| node.parent.is_none());
        roots.try_for_each(|root| shifted(root.transform.position, shift).map(drop))?;
        let roots = self.nodes.iter_mut().filter(|node| node.parent.is_none());
        roots.for_each(|root| root.transform.position += shift);
        Ok(())
    }

    /// The host's coordinate system.
    pub fn space(&self) -> Space<S> {
        self.space
    }

    /// A node's place in its parent.
    pub fn transform(&self, node: u32) -> Result<Transform<S>> {
        Ok(self.node(node)?.transform)
    }

    /// The node whose camera draws, if there is one.
    pub fn active_node(&self) -> Option<u32> {
        let mut cameras = self.nodes.iter().filter(|node| node.lens.is_some() && node.is_enabled);
        cameras.find(|node| self.lineage(node).all(|above| above.is_active)).map(|node| node.id)
    }

    /// The camera that draws, if there is one.
    pub fn active_camera(&self) -> Result<Option<Camera<S>>> {
        self.active_node().map(|node| self.camera(node)).transpose()
    }

    /// A node's camera in the world, whether or not it is enabled: for a preview or a gizmo.
    pub fn camera(&self, node: u32) -> Result<Camera<S>> {
        let node = self.node(node)?;
        let lens = node.lens.ok_or(refusal!(NotFound, "node", "has no camera"))?;
        let Transform { mut position, mut rotation, .. } = node.transform;
        for Node { transform: above, .. } in self.lineage(node).skip(1) {
            position = above.position + above.rotation * position.zip(above.scale, S::mul);
            rotation = above.rotation * rotation;
        }
        Camera::new(position, rotation, &lens, &self.space)
    }

    /// A node and those above it, nearest first.
    fn lineage<'a>(&'a self, node: &'a Node<S>) -> impl Iterator<Item = &'a Node<S>> {
        core::iter::successors(Some(node), |node| self.node(node.parent?).ok()).take(N)
    }

    fn check_parent(&self, parent: Option<u32>) -> Result<Option<&Node<S>>> {
        let missing = refusal!(NotFound, "parent", "is not in the scene");
        parent.map(|parent| self.node(parent).or(Err(missing))).transpose()
    }

    fn node(&self, id: u32) -> Result<&Node<S>> {
        self.nodes.get(self.index(id)).ok_or(MISSING)
    }

    fn node_mut(&mut self, id: u32) -> Result<&mut Node<S>> {
        let index = self.index(id);
        self.nodes.get_mut(index).ok_or(MISSING)
    }

    /// Past the end if there is no such node.
    fn index(&self, id: u32) -> usize {
        self.nodes.binary_search_by_key(&id, |node| node.id).unwrap_or(N)
    }
}

const MISSING: crate::Error = refusal!(NotFound, "node", "is not in the scene");
