//! One object: a mesh, where it is, and its surface.

use glam::Affine3A;

/// A mesh that a renderer holds: a built-in one, or one from `Renderer::add_mesh`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MeshId(pub(crate) u32);

impl MeshId {
    /// A cube with sides of 1, about the origin.
    pub const CUBE: Self = Self(0);
    /// A sphere with a diameter of 1, about the origin.
    pub const SPHERE: Self = Self(1);
    /// A square with sides of 1 that lies flat and faces up.
    pub const PLANE: Self = Self(2);
    /// A square with sides of 1 that stands upright and faces +Z, for sprites.
    pub const QUAD: Self = Self(3);
}

/// A texture that a renderer holds, from `Renderer::add_texture`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextureId(pub(crate) u32);

impl TextureId {
    /// Plain white, which leaves a material's colour as it is.
    pub const WHITE: Self = Self(0);
}

/// How a surface looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    /// The colour and opacity, which multiply the texture's.
    pub color: [f32; 4],
    /// The albedo texture.
    pub texture: TextureId,
    /// Above 0, the texture is laid along the world's axes and repeats at this distance.
    /// At 0 it follows the mesh's own coordinates.
    pub tile_size: f32,
    /// From 0, glossy, to 1, matt.
    pub roughness: f32,
    /// Whether the sun and the sky light it. Otherwise it shows its own colour.
    pub lit: bool,
    /// Whether it blends by its opacity. It is then drawn last, far to near, from both sides.
    pub transparent: bool,
    /// Whether its whole shape casts a shadow.
    pub casts_shadow: bool,
}

impl Material {
    /// A lit, opaque surface that casts a shadow.
    pub const fn solid([red, green, blue]: [f32; 3]) -> Self {
        Self {
            color: [red, green, blue, 1.0],
            texture: TextureId::WHITE,
            tile_size: 0.0,
            roughness: 0.8,
            lit: true,
            transparent: false,
            casts_shadow: true,
        }
    }

    /// An unlit, transparent picture that casts no shadow, to put on [`MeshId::QUAD`].
    pub const fn sprite(texture: TextureId) -> Self {
        Self {
            texture,
            lit: false,
            transparent: true,
            casts_shadow: false,
            ..Self::solid([1.0; 3])
        }
    }
}

/// A mesh placed in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Instance {
    /// From the mesh's space to the world. It may stretch, shear and mirror.
    pub transform: Affine3A,
    /// The shape.
    pub mesh: MeshId,
    /// The surface.
    pub material: Material,
}

impl Instance {
    /// An instance from its parts.
    pub const fn new(mesh: MeshId, transform: Affine3A, material: Material) -> Self {
        Self { transform, mesh, material }
    }
}
