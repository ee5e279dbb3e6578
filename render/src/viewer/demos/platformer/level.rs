//! A meadow, a shaft and a cave. Distances are texels, with Y down.

use camrig::Rect;
use glam::{IVec2, Vec2, vec2};

pub const TILE: i32 = 16;
/// The row of the meadow's grass, and of the cave's floor.
pub const SURFACE: i32 = 11;
pub const CAVE_FLOOR: i32 = 50;
pub const START: Vec2 = vec2(120.0, (SURFACE * TILE) as f32);

/// A rectangle of tiles: its first column and row, and the ones just past it.
type Tiles = [i32; 4];

/// The shaft overlaps each of the others to make an L.
const ROOMS: [Tiles; 3] = [[0, 0, 72, 14], [48, 0, 72, 53], [48, 39, 110, 53]];
pub const ROOM_NAMES: [&str; 3] = ["meadow", "shaft", "cave"];
/// All else is rock.
const OPEN: [Tiles; 4] =
    [[1, -9, 68, SURFACE], [56, SURFACE, 65, 42], [51, 42, 108, CAVE_FLOOR], [78, 41, 100, 42]];
const STEPS: [Tiles; 4] = [[41, 10, 45, 11], [65, 9, 68, 11], [86, 49, 94, 50], [88, 48, 92, 49]];
/// Planks, which hold only from above: first column, row and length.
const PLANKS: [[i32; 3]; 5] = [[13, 8, 3], [18, 6, 4], [29, 8, 3], [75, 47, 3], [97, 47, 3]];
/// The planks up the side of the shaft, a jump apart.
const LADDER_COLUMN: i32 = 63;

pub fn rooms() -> [Rect; 3] {
    ROOMS.map(|tiles| {
        let [x, y, right, bottom] = tiles.map(|edge| (edge * TILE) as f32);
        Rect { x, y, width: right - x, height: bottom - y }
    })
}

pub fn tile_at(point: Vec2) -> IVec2 {
    (point / TILE as f32).floor().as_ivec2()
}

pub fn is_rock(tile: IVec2) -> bool {
    let holds = |&[left, top, right, bottom]: &Tiles| {
        (left..right).contains(&tile.x) && (top..bottom).contains(&tile.y)
    };
    !OPEN.iter().any(holds) || STEPS.iter().any(holds)
}

pub fn is_plank(IVec2 { x, y }: IVec2) -> bool {
    let on_ladder = (LADDER_COLUMN..LADDER_COLUMN + 2).contains(&x)
        && (SURFACE..CAVE_FLOOR).contains(&y)
        && (y - SURFACE) % 3 == 0;
    on_ladder
        || PLANKS
            .iter()
            .any(|&[first, row, length]| y == row && (first..first + length).contains(&x))
}
