//! Draws the level's tiles, and what grows and hangs on them.

use glam::{IVec2, Vec4, ivec2};

use super::backdrop::mix;
use super::level::{SURFACE, TILE, is_plank, is_rock};
use super::screen::Screen;
use super::sprites::{CRYSTAL, FLOWER, LANTERN, MUSHROOM, TUFT};
use crate::demos::overlay::Color;
use crate::demos::props::chance;
use crate::demos::sheet::{faded, hex};

/// How many rows of tiles down the earth has turned to stone.
const EARTH_DEPTH: f32 = 16.0;

pub fn draw(screen: &mut Screen<'_>) {
    let tiles: Vec<_> = screen.cells(IVec2::splat(TILE)).collect();
    for &tile in tiles.iter().filter(|tile| !is_rock(**tile) && tile.y >= SURFACE) {
        stones(screen, tile, [0x3A2A35, 0x1E1F3A], 0.8);
    }
    for &tile in &tiles {
        if is_rock(tile) {
            rock(screen, tile);
        } else {
            furnish(screen, tile);
        }
    }
}

/// Staggered stones, in a colour that changes with depth. `mortar` is the joints' brightness.
fn stones(screen: &mut Screen<'_>, tile: IVec2, colors: [u32; 2], mortar: f32) {
    let base = Vec4::from(mix(colors, (tile.y - SURFACE) as f32 / EARTH_DEPTH));
    let lit = |light: f32| -> Color { (base * light).with_w(1.0).into() };
    screen.block(tile * TILE, IVec2::splat(TILE), lit(mortar));
    for course in 0..4 {
        let joint = 4 + (8.0 * chance(tile, course as u32)) as i32;
        for (left, width) in [(0, joint), (joint, TILE - joint)] {
            let corner = tile * TILE + ivec2(left, course * 4);
            let tint = Vec4::from([1, 2, 3, 4].map(|salt| 0.94 + 0.12 * chance(corner, salt)));
            let face = (base * tint * (0.85 + 0.3 * chance(corner, 0))).with_w(1.0);
            screen.block(corner, ivec2(width - 1, 3), face.into());
            screen.block(corner, ivec2(width - 2, 1), (face * 1.25).with_w(1.0).into());
        }
    }
}

fn rock(screen: &mut Screen<'_>, tile: IVec2) {
    stones(screen, tile, [0x96603F, 0x5A5688], 0.55);
    let (corner, last) = (tile * TILE, TILE - 1);
    let edges = [
        (IVec2::NEG_X, IVec2::ZERO, ivec2(1, TILE)),
        (IVec2::X, ivec2(last, 0), ivec2(1, TILE)),
        (IVec2::Y, ivec2(0, last), ivec2(TILE, 1)),
    ];
    for (_, start, size) in edges.into_iter().filter(|(way, ..)| !is_rock(tile + *way)) {
        screen.block(corner + start, size, hex(0x1E1833));
    }
    if is_rock(tile - IVec2::Y) {
        return;
    }
    let [light, turf, shade] = if tile.y <= SURFACE {
        [0xB5F06E, 0x58BE52, 0x2C6B45]
    } else {
        [0x8FF0D8, 0x35A5A0, 0x22506B]
    };
    for x in (0..TILE).step_by(2) {
        let blade = corner + ivec2(x, 0);
        let length = 3 + (3.5 * chance(blade, 5)) as i32;
        for (length, color) in [(length + 1, shade), (length, turf), (1, light)] {
            screen.block(blade, ivec2(2, length), hex(color));
        }
    }
}

/// What is in an open tile.
fn furnish(screen: &mut Screen<'_>, tile: IVec2) {
    let corner = tile * TILE;
    if is_plank(tile) {
        for (inset, size, color) in [
            (0, [16, 6], 0x3D2430),
            (0, [15, 4], 0xC98A4B),
            (0, [15, 1], 0xF2C27B),
            (2, [1, 1], 0x3D2430),
        ] {
            screen.block(corner + inset, size.into(), hex(color));
        }
    } else if is_rock(tile + IVec2::Y) {
        let plants = if tile.y < SURFACE {
            [&FLOWER, &TUFT, &MUSHROOM, &TUFT]
        } else {
            [&CRYSTAL, &MUSHROOM, &CRYSTAL, &CRYSTAL]
        };
        if let Some(plant) = plants.get((chance(tile, 6) * 7.0) as usize) {
            screen.sprite(plant, corner + ivec2(5 + (6.0 * chance(tile, 7)) as i32, TILE), false);
        }
    } else if tile.y > SURFACE && tile.y % 5 == 0 && tile.x % 7 == 1 {
        for radius in [22, 15, 9] {
            for row in -radius..radius {
                let half = f32::sqrt((radius * radius - row * row) as f32) as i32;
                screen.block(
                    corner + ivec2(8 - half, 8 + row),
                    ivec2(2 * half, 1),
                    faded(hex(0xFFB347), 0.03),
                );
            }
        }
        screen.sprite(&LANTERN, corner + ivec2(8, 12), false);
    }
}
