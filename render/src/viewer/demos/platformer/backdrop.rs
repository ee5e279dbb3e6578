//! The sky, and the layers that scroll more slowly than the level.

use anyhow::Result;
use glam::{IVec2, Vec4, ivec2};

use super::level::{SURFACE, TILE};
use super::screen::Screen;
use crate::demos::overlay::Color;
use crate::demos::props::scatter;
use crate::demos::sheet::{faded, hex};

const HORIZON: i32 = SURFACE * TILE;
/// In texels: the height of the view that the layers are laid out for.
const USUAL_HEIGHT: i32 = 180;

/// A skyline. Its heights are texels above the horizon.
struct Range {
    /// The share of the camera's pace at which it moves.
    pace: f32,
    height: fn(i32) -> f32,
    crest: u32,
    /// The colour at its top, and that of the mist at its foot.
    colors: [u32; 2],
}

const RANGES: [Range; 3] = [
    Range {
        pace: 0.15,
        height: |x| 52.0 + 50.0 * peaks(x, 150) + 18.0 * peaks(x + 20, 58) + 4.0 * peaks(x, 17),
        crest: 0xF4ECF7,
        colors: [0x7D86C9, 0xE9C9D2],
    },
    Range {
        pace: 0.35,
        height: |x| 50.0 + 13.0 * (x as f32 / 37.0).sin() + 6.0 * (x as f32 / 15.0).sin(),
        crest: 0x8FCDB4,
        colors: [0x4F9AA3, 0xBFD9C4],
    },
    Range {
        pace: 0.6,
        height: |x| {
            12.0 + peaks(x, 18) * (14.0 + 26.0 * scatter(x.div_euclid(18) as u32 & 0xFFFF, 1))
                + 2.0 * peaks(x, 4)
        },
        crest: 0x4FA57F,
        colors: [0x1F5F63, 0x4E9C84],
    },
];

/// From 0 up to 1 and back, in each `period`.
fn peaks(x: i32, period: i32) -> f32 {
    1.0 - (2.0 * x.rem_euclid(period) as f32 / period as f32 - 1.0).abs()
}

pub fn mix([from, to]: [u32; 2], share: f32) -> Color {
    Vec4::from(hex(from)).lerp(hex(to).into(), share.clamp(0.0, 1.0)).into()
}

/// `scroll_at` gives the top left texel of a layer with some pace.
pub fn draw(screen: &mut Screen<'_>, scroll_at: impl Fn(f32) -> Result<IVec2>) -> Result<()> {
    // A view of another height gains or loses sky, and keeps the hills at the horizon.
    let lost_sky = USUAL_HEIGHT as f32 * screen.texels_per_unit - screen.texels.y as f32;
    let scroll_at = |pace: f32| -> Result<IVec2> {
        Ok(scroll_at(pace)? + IVec2::Y * (lost_sky * (1.0 - pace)) as i32)
    };
    screen.scroll = scroll_at(0.05)?;
    let (corner, size) = (screen.corner(), screen.size());
    for row in corner.y..corner.y + size.y {
        let color = mix([0x3E8EE0, 0xFFE3C2], (row.max(0) as f32 / 150.0).powi(2));
        screen.block(ivec2(corner.x, row), ivec2(size.x, 1), color);
    }
    for cell in screen.cells(ivec2(90, 1000)).filter(|cell| cell.y == 0) {
        let seed = cell.x as u32 & 0xFFFF;
        cloud(screen, ivec2(cell.x * 90, 28 + (44.0 * scatter(seed, 2)) as i32), seed);
    }
    for range in RANGES {
        screen.scroll = scroll_at(range.pace)?;
        skyline(screen, &range);
    }
    Ok(())
}

fn cloud(screen: &mut Screen<'_>, foot: IVec2, seed: u32) {
    for (puff, radius) in [5, 9, 7, 4].into_iter().enumerate() {
        let radius = radius + (3.0 * scatter(seed, puff as u32)) as i32;
        for up in 0..radius {
            let half = (1.4 * ((radius * radius - up * up) as f32).sqrt()) as i32;
            let color = mix([0xCBDDF5, 0xFFFFFF], up as f32 / 4.0);
            screen.block(foot + ivec2(puff as i32 * 11 - half, -up), ivec2(2 * half, 1), color);
        }
    }
}

/// Row by row, each in runs of the columns that reach it.
fn skyline(screen: &mut Screen<'_>, range: &Range) {
    let (IVec2 { x: left, y: top }, size) = (screen.corner(), screen.size());
    let tops: Vec<_> = (left..left + size.x).map(|x| HORIZON - (range.height)(x) as i32).collect();
    let (highest, foot) = (HORIZON - (range.height)(0) as i32 - 30, HORIZON - 10);
    for row in top..top + size.y {
        let (color, mut x) =
            (mix(range.colors, (row - highest) as f32 / (foot - highest) as f32), left);
        for run in tops.chunk_by(|a, b| (*a <= row) == (*b <= row)) {
            if run[0] <= row {
                screen.block(ivec2(x, row), ivec2(run.len() as i32, 1), color);
            }
            x += run.len() as i32;
        }
    }
    for (x, top) in (left..).zip(tops) {
        screen.block(ivec2(x, top), ivec2(1, 2), faded(hex(range.crest), 0.6));
    }
}
