//! Water and islands.

use std::f32::consts::TAU;

use anyhow::Result;
use camrig::Canvas;
use camrig_render::{MeshId, Renderer};
use glam::{Vec2, vec2};

use crate::demos::props::scatter;
use crate::demos::sheet::{Sheet, faded, hex, polygon};

/// How far from the middle a boat can sail: past the default zoom limit, to show what happens.
pub const REACH: Vec2 = vec2(7000.0, 4500.0);
/// The side of the squares that each hold one island.
const ISLAND_SPACING: f32 = 1150.0;
const WAVE_SPACING: f32 = 230.0;
/// An island's rings, from the shallows in, as shares of its radius.
const RINGS: [(f32, u32); 7] = [
    (1.9, 0x1789AE),
    (1.5, 0x25A5BD),
    (1.22, 0x5CCBCB),
    (1.04, 0xE6FAF4),
    (1.0, 0xF6E0A8),
    (0.76, 0x86C45A),
    (0.48, 0x6BB24F),
];

struct Island {
    center: Vec2,
    radius: f32,
    seed: u32,
}

pub struct Sea {
    islands: Vec<Island>,
    /// A lumpy outline with a radius of about 1.
    coast: MeshId,
}

impl Sea {
    pub fn new(renderer: &mut Renderer) -> Result<Self> {
        let island = |seed: u32| {
            let cell = vec2((seed % 14) as f32 - 6.5, (seed / 14) as f32 - 4.5);
            let nudge = vec2(scatter(seed, 1), scatter(seed, 2)) * 0.5 - 0.25;
            let radius = 110.0 + 150.0 * scatter(seed, 3);
            Island { center: (cell + nudge) * ISLAND_SPACING, radius, seed }
        };
        let outline = (0..96).map(|step| step as f32 / 96.0 * TAU).map(|angle| {
            let lumps = 0.11 * (2.0 * angle).sin() + 0.08 * (3.0 * angle + 1.0).sin();
            Vec2::from_angle(angle) * (1.0 + lumps + 0.035 * (7.0 * angle).sin())
        });
        let coast = polygon(renderer, &outline.collect::<Vec<_>>())?;
        Ok(Self { islands: (0..140).map(island).collect(), coast })
    }

    /// The nearest place where a boat floats.
    pub fn afloat(&self, place: Vec2) -> Vec2 {
        self.islands.iter().fold(place.clamp(-REACH, REACH), |place, island| {
            let away = place - island.center;
            place
                + away.normalize_or(Vec2::X) * (island.radius * 1.2 + 50.0 - away.length()).max(0.0)
        })
    }

    /// Leaves the sheet on the world's canvas.
    pub fn draw(&self, sheet: &mut Sheet, canvas: &Canvas, size: Vec2, seconds: f32) {
        sheet.on(&canvas.screen_layer()).block(size / 2.0, size, hex(0x11749E));
        sheet.on(canvas);
        for seed in 0..62 * 40 {
            let cell =
                vec2((seed % 62) as f32 + scatter(seed, 4), (seed / 62) as f32 + scatter(seed, 5));
            let swell = (seconds * 0.9 + scatter(seed, 6) * TAU).sin();
            let (at, glint) = (
                cell * WAVE_SPACING - REACH + swell * 8.0,
                faded(hex(0xBDEBFF), 0.1 + 0.06 * swell),
            );
            sheet.turned(sheet.shapes.disc, at, vec2(70.0, 7.0), 0.0, glint);
        }
        for (share, color) in RINGS {
            for island in &self.islands {
                let (size, turn) =
                    (Vec2::splat(island.radius * share), scatter(island.seed, 7) * TAU);
                sheet.turned(self.coast, island.center, size, turn, hex(color));
            }
        }
        for &Island { center, radius, seed } in &self.islands {
            for tree in 0..(radius / 45.0) as u32 {
                let around = Vec2::from_angle(tree as f32 * 2.4 + scatter(seed, 8) * TAU);
                palm(sheet, center + around * radius * (0.25 + 0.3 * scatter(seed, 9 + tree)));
            }
        }
    }
}

fn palm(sheet: &mut Sheet, trunk: Vec2) {
    sheet.disc(trunk + 12.0, 76.0, faded(hex(0x1D5A3A), 0.35));
    for frond in 0..7 {
        let (angle, green) = (frond as f32 * TAU / 7.0 + trunk.x, [0x1F7A45, 0x2E9450][frond % 2]);
        let middle = trunk + Vec2::from_angle(angle) * 22.0;
        sheet.turned(sheet.shapes.disc, middle, vec2(48.0, 18.0), angle, hex(green));
    }
    sheet.disc(trunk, 12.0, hex(0x7A5230));
}
