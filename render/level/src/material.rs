//! How a level's surfaces look.

/// The part of a glTF material that a simple renderer can show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    /// The base colour in linear RGB, and the opacity.
    pub color: [f32; 4],
    /// The base colour's texture: a key of [`Level::textures`](crate::Level::textures).
    pub texture: Option<usize>,
    /// From 0, glossy, to 1, matt.
    pub roughness: f32,
    /// Whether light affects it.
    pub lit: bool,
    /// Whether its opacity counts.
    pub transparent: bool,
    /// Whether its back is seen too.
    pub double_sided: bool,
}

/// A decoded image.
#[derive(Clone, Debug, PartialEq)]
pub struct Texture {
    /// In texels.
    pub width: u32,
    /// In texels.
    pub height: u32,
    /// sRGB and opacity, in rows from the top.
    pub texels: Vec<[u8; 4]>,
}
