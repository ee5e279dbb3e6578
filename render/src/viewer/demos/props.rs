//! Light, textures and shapes to build scenes from.

use camrig::{CascadeSettings, Shading, ToneMapping};
use camrig_render::{Environment, Instance, Material, MeshId, Picture};
use glam::{Affine3A, IVec2, Quat, Vec3};

/// A low, warm sun from the left, and a light haze.
pub fn afternoon() -> Environment {
    Environment {
        sun_direction: Vec3::new(0.72, -0.56, -0.41),
        sun_color: [2.1, 1.7, 1.2],
        ambient: 0.62,
        fog_density: 0.005,
        shadows: Some(CascadeSettings { shadow_distance: 90.0, ..Default::default() }),
        shading: Shading {
            sky_zenith: [0.05, 0.3, 1.0].into(),
            sky_horizon: [0.85, 1.1, 1.35].into(),
            sky_ground: [0.62, 0.5, 0.38].into(),
            ssao: true,
            tone_mapping: ToneMapping::Aces,
        },
        ..Default::default()
    }
}

/// An upright mesh, stretched to `size`.
pub fn placed(mesh: MeshId, center: Vec3, size: Vec3, material: Material) -> Instance {
    let transform = Affine3A::from_scale_rotation_translation(size, Quat::IDENTITY, center);
    Instance::new(mesh, transform, material)
}

/// A number from 0 to 1 that looks random and depends on its arguments alone.
pub fn scatter(a: u32, b: u32) -> f32 {
    let stir = |bits: u32| (bits ^ (bits >> 15)).wrapping_mul(0x9E37_79B1);
    (stir(stir(stir(a + 1) ^ b)) >> 8) as f32 / (1 << 24) as f32
}

/// The same for a cell of a grid.
pub fn chance(cell: IVec2, salt: u32) -> f32 {
    scatter((cell.x as u32 & 0xFFFF) + (salt << 16), cell.y as u32)
}

/// Pale stones in staggered rows, for a material to tint. It tiles if `rows` is even.
pub fn masonry(columns: u32, rows: u32) -> Picture {
    const SIDE: u32 = 512;
    let (width, height) = (SIDE / columns, SIDE / rows);
    Picture::from_fn(SIDE, SIDE, |x, y| {
        let row = y / height;
        let x = (x + row % 2 * width / 2) % SIDE;
        let from_edge = |at: u32, length: u32| (at % length).min(length - 1 - at % length);
        let joint = 1.0 - (from_edge(x, width).min(from_edge(y, height)) as f32 / 2.5).min(1.0);
        let (shade, warmth) = (scatter(x / width, row), scatter(row + 100, x / width));
        let grey = (226.0 + 29.0 * shade) * (1.0 - 0.3 * joint);
        [grey as u8, (grey - 5.0 * warmth) as u8, (grey - 10.0 * warmth) as u8, 255]
    })
}
