//! A meadow that ends in a cliff, and the valley below it.

use camrig::prelude::*;

/// The side of a tile, in pixels.
pub const TILE: i32 = 16;
pub const START: Vec2<Fixed> = crate::pixels(40, 8 * TILE);
/// What the view stays inside. The two overlap to make an L.
pub const ROOMS: [Rect<Fixed>; 2] = [room(0, 0, 26, 10), room(14, 0, 24, 16)];

const MAP: [&[u8; 38]; 16] = [
    b"......................................",
    b"......................................",
    b"......................................",
    b"......................................",
    b"...............###....................",
    b"......................................",
    b"......###..........##.................",
    b".............#........................",
    b"#######################...............",
    b"#######################.....###.......",
    b"#######################..........##...",
    b"########################..............",
    b"########################.......#....##",
    b"######################################",
    b"######################################",
    b"######################################",
];

/// From tiles.
const fn room(column: i32, row: i32, columns: i32, rows: i32) -> Rect<Fixed> {
    let corner = crate::pixels(column * TILE, row * TILE);
    let size = crate::pixels(columns * TILE, rows * TILE);
    Rect::new(corner.x, corner.y, size.x, size.y)
}

/// All that lies outside the map is rock too.
pub fn is_rock(column: i32, row: i32) -> bool {
    MAP.get(row as usize).and_then(|tiles| tiles.get(column as usize)) != Some(&b'.')
}
