//! The battlefield: an island of cells, each 1 across, with its ground at y = 0.

use anyhow::Result;
use camrig::{CascadeSettings, Shading};
use camrig_render::{Environment, Instance, Material, MeshId, Renderer, TextureId};
use glam::{IVec2, Vec3, ivec2, vec3};

use crate::demos::props::{afternoon, masonry, placed, scatter};

/// Rows run along +Z. Grass `.`, road `:`, bridge `=`, water `~`, tree `T`, rock `o`, ruin `#`.
const MAP: [&[u8; 12]; 12] = [
    b" T.T..~~.T. ",
    b"T##...~.:..T",
    b".#..o.~.:.o.",
    b"......~~:...",
    b"T..::::=:..T",
    b"...:...~~~~~",
    b".o.:..:.....",
    b"...::::::::.",
    b"T.....:...#.",
    b"......:.....",
    b"..o...:...o.",
    b" T....:.... ",
];
/// The cell of the map's first character.
const CORNER: IVec2 = IVec2::new(-6, -6);

fn terrain(cell: IVec2) -> u8 {
    let [column, row] = (cell - CORNER).to_array().map(|index| index as usize);
    MAP.get(row).and_then(|row| row.get(column)).copied().unwrap_or(b' ')
}

pub fn is_open(cell: IVec2) -> bool {
    b".:=".contains(&terrain(cell))
}

pub fn middle_of(cell: IVec2) -> Vec3 {
    vec3(cell.x as f32 + 0.5, 0.0, cell.y as f32 + 0.5)
}

/// The mark on a cell that can be picked.
pub fn highlight(cell: IVec2, is_under_cursor: bool) -> Instance {
    let color = if is_under_cursor { [3.0, 1.2, 0.05, 0.95] } else { [0.02, 0.3, 2.2, 0.8] };
    let material = Material { color, ..Material::sprite(TextureId::WHITE) };
    placed(MeshId::PLANE, middle_of(cell) + Vec3::Y * 0.02, Vec3::splat(0.86), material)
}

/// An orthographic view sees one colour of the sky, so that colour is the backdrop.
pub fn light() -> Environment {
    let Environment { shading, .. } = afternoon();
    let shadows = CascadeSettings { count: 2, shadow_distance: 90.0, ..Default::default() };
    Environment {
        sun_direction: vec3(0.3, -0.75, -0.65),
        fog_density: 0.0,
        ambient: 1.0,
        shadows: Some(shadows),
        shading: Shading { sky_ground: [0.07, 0.15, 0.27].into(), ..shading },
        ..afternoon()
    }
}

pub struct Board {
    pub instances: Vec<Instance>,
}

impl Board {
    pub fn new(renderer: &mut Renderer) -> Result<Self> {
        let texture = renderer.add_texture(&masonry(4, 8))?;
        let stone = Material { texture, tile_size: 2.0, ..Material::solid([0.6, 0.55, 0.48]) };
        let mut board = Self { instances: Vec::new() };
        for seed in 0..144 {
            board.add_cell(CORNER + ivec2(seed % 12, seed / 12), seed as u32, stone);
        }
        Ok(board)
    }

    fn add_cell(&mut self, cell: IVec2, seed: u32, stone: Material) {
        let (kind, cube, ball) = (terrain(cell), MeshId::CUBE, MeshId::SPHERE);
        let shade = 0.92 + 0.12 * ((cell.x + cell.y) & 1) as f32 + 0.08 * scatter(seed, 0);
        let matt = |color: [f32; 3]| Material {
            roughness: 1.0,
            ..Material::solid(color.map(|it| it * shade))
        };
        let mut add = |mesh, center: [f32; 3], size: [f32; 3], material| {
            self.instances.push(placed(
                mesh,
                middle_of(cell) + Vec3::from(center),
                size.into(),
                material,
            ));
        };
        if kind == b' ' {
            return;
        }
        let depth = 0.4 + 0.7 * scatter(seed, 1);
        add(cube, [0.0, -0.65, 0.0], [1.0, 0.7, 1.0], matt([0.3, 0.16, 0.08]));
        add(cube, [0.0, -1.0 - depth / 2.0, 0.0], [1.0, depth, 1.0], matt([0.19, 0.16, 0.16]));
        match kind {
            b'~' | b'=' => {
                let water = Material { roughness: 0.35, ..Material::solid([0.02, 0.24, 0.36]) };
                add(cube, [0.0, -0.25, 0.0], [1.0, 0.1, 1.0], water);
            }
            b':' => add(cube, [0.0, -0.15, 0.0], [1.0, 0.3, 1.0], matt([0.42, 0.28, 0.12])),
            _ => add(cube, [0.0, -0.15, 0.0], [1.0, 0.3, 1.0], matt([0.11, 0.24, 0.04])),
        }
        match kind {
            b'=' => {
                for x in [-0.375, -0.125, 0.125, 0.375] {
                    add(cube, [x, -0.04, 0.0], [0.22, 0.08, 0.9], matt([0.33, 0.16, 0.06]));
                }
            }
            b'T' => {
                let height = 1.1 + 0.5 * scatter(seed, 2);
                let leaves = matt([0.05 + 0.14 * scatter(seed, 3), 0.22, 0.04]);
                add(cube, [0.0, height / 2.0, 0.0], [0.18, height, 0.18], matt([0.16, 0.09, 0.05]));
                add(ball, [0.0, height, 0.0], [1.1, 1.0, 1.1], leaves);
                add(ball, [0.05, height + 0.5, 0.05], [0.75; 3], leaves);
            }
            b'o' => {
                add(ball, [-0.08, 0.08, -0.05], [0.7, 0.6, 0.6], matt([0.3, 0.3, 0.32]));
                add(ball, [0.24, 0.03, 0.2], [0.38, 0.3, 0.36], matt([0.36, 0.35, 0.35]));
            }
            b'#' => {
                let height = 0.75 + 0.25 * (seed % 4) as f32;
                add(cube, [0.0, height / 2.0, 0.0], [1.0, height, 1.0], stone);
            }
            b'.' if scatter(seed, 4) < 0.4 => {
                for flower in 5..8 {
                    let [x, z] = [flower, flower + 9].map(|salt| 0.7 * scatter(seed, salt) - 0.35);
                    let petals = [[0.9, 0.85, 0.8], [0.9, 0.6, 0.05]][seed as usize % 2];
                    add(cube, [x, 0.03, z], [0.06; 3], matt(petals));
                }
            }
            _ => {}
        }
    }
}
