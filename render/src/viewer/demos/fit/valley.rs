//! A valley at dusk, in layers that scroll at their own pace. The ground is at y = 0.

use anyhow::Result;
use camrig::Canvas;
use camrig_render::{Picture, Renderer, TextureId};
use glam::{Vec2, Vec3, vec2, vec3};

use crate::demos::props::scatter;
use crate::demos::sheet::{Sheet, faded, hex};

/// How far from the middle the runner can go.
pub const REACH: f32 = 2400.0;
/// How far from the middle things are drawn.
const SPAN: f32 = 4200.0;
const LEDGE_WIDTH: f32 = 150.0;
const GOLD: u32 = 0xFFD447;

pub struct Valley {
    /// The middles of their tops.
    ledges: Vec<Vec2>,
    coins: Vec<Vec2>,
    collected: u32,
    sky: TextureId,
}

impl Valley {
    pub fn new(renderer: &mut Renderer) -> Result<Self> {
        let ledge = |index: i32| {
            vec2(
                index as f32 * 215.0 - 85.0,
                [-150.0, -85.0, -85.0, -165.0][index.rem_euclid(4) as usize],
            )
        };
        let ledges: Vec<_> = (-10..=10).filter(|index| *index != 0).map(ledge).collect();
        let coins = ledges.iter().flat_map(|top| [-40.0, 0.0, 40.0].map(|x| top + vec2(x, -34.0)));
        let stops: [Vec3; 4] = [
            vec3(46., 42., 104.),
            vec3(128., 76., 150.),
            vec3(244., 138., 134.),
            vec3(255., 208., 150.),
        ];
        let sky = renderer.add_texture(&Picture::from_fn(1, 192, |_, y| {
            let (band, share) = (y as usize / 64, (y % 64) as f32 / 64.0);
            stops[band].lerp(stops[band + 1], share).extend(255.0).to_array().map(|byte| byte as u8)
        }))?;
        Ok(Self { coins: coins.collect(), ledges, collected: 0, sky })
    }

    /// The y of the first thing to stand on, at or below these feet.
    pub fn floor_under(&self, feet: Vec2) -> f32 {
        let below =
            |top: &&Vec2| (top.x - feet.x).abs() < LEDGE_WIDTH / 2.0 + 8.0 && top.y >= feet.y;
        self.ledges.iter().filter(below).map(|top| top.y).fold(0.0, f32::min)
    }

    pub fn collect(&mut self, place: Vec2) {
        self.collected +=
            self.coins.extract_if(.., |coin| coin.distance(place) < 28.0).count() as u32;
    }

    /// Leaves the sheet on the world's canvas.
    pub fn draw(&self, sheet: &mut Sheet, canvas: &Canvas, size: Vec2) -> Result<()> {
        sheet.on(&canvas.screen_layer()).block(size / 2.0, size, hex(0xFFD096));
        sheet.picture(size * vec2(0.5, 0.33), size * vec2(1.0, 0.66), self.sky);
        for star in 0..60 {
            let at = vec2(scatter(star, 1), scatter(star, 2).powi(2) * 0.3);
            sheet.disc(at * size, size.y / 260.0, faded(hex(0xFFFFFF), 0.8 - 2.5 * at.y));
        }
        let layer = |scroll: f32| canvas.layer([scroll; 2].into());
        sheet.on(&layer(0.02)?);
        for (diameter, opacity) in [(210.0, 0.07), (155.0, 0.14), (110.0, 1.0)] {
            sheet.disc(vec2(215.0, -62.0), diameter, faded(hex(0xFFF0C2), opacity));
        }
        mountains(sheet.on(&layer(0.1)?), 1, 75.0, 200.0, [0xB9779F, 0xD38FA5]);
        mountains(sheet.on(&layer(0.25)?), 2, 105.0, 150.0, [0x7F5590, 0x96629A]);
        pines(sheet.on(&layer(0.5)?), 3, 55.0, 30.0, 85.0, 0x503E78);
        pines(sheet.on(&layer(0.75)?), 4, 25.0, 115.0, 140.0, 0x372F60);
        self.draw_ground(sheet.on(canvas));
        Ok(())
    }

    fn draw_ground(&self, sheet: &mut Sheet) {
        let (earth, turf) = (hex(0x231C3C), hex(0x3FB58E));
        ground(sheet, 0.0, 0x231C3C);
        sheet.block(vec2(0.0, 5.0), vec2(2.0 * SPAN, 10.0), turf);
        for (seed, x) in row(24.0) {
            sheet.disc(vec2(x, 9.0), 12.0 + 6.0 * scatter(seed, 5), turf);
            sheet.peak(vec2(x + 9.0, 1.0), vec2(6.0, 14.0 * scatter(seed, 6)), turf);
            let stone = vec2(x, 34.0 + 260.0 * scatter(seed, 7));
            sheet.turned(sheet.shapes.disc, stone, vec2(22.0, 11.0), 0.0, hex(0x2F2650));
        }
        for top in &self.ledges {
            sheet.block(top + vec2(0.0, 13.0), vec2(LEDGE_WIDTH - 8.0, 18.0), earth);
            for (x, width, depth) in [(-40.0, 62.0, 16.0), (0.0, 80.0, 30.0), (42.0, 58.0, 20.0)] {
                sheet.peak(top + vec2(x, 21.0), vec2(width, -depth), earth);
            }
            sheet.block(top + vec2(0.0, 4.0), vec2(LEDGE_WIDTH, 8.0), turf);
        }
        for at in &self.coins {
            coin(sheet, *at);
        }
    }

    /// A row of the coins taken, leftward from a pixel.
    pub fn draw_score(&self, sheet: &mut Sheet, pixel: Vec2) {
        for index in 0..self.collected {
            coin(sheet, pixel + vec2(-22.0 * (index % 10) as f32, 22.0 * (index / 10) as f32));
        }
    }
}

/// Seeds and places across the whole valley, about `spacing` apart.
fn row(spacing: f32) -> impl Iterator<Item = (u32, f32)> {
    (0..(2.0 * SPAN / spacing) as u32)
        .map(move |seed| (seed, (seed as f32 + scatter(seed, 0) * 0.7) * spacing - SPAN))
}

fn ground(sheet: &mut Sheet, y: f32, color: u32) {
    sheet.block(vec2(0.0, y + SPAN / 2.0), vec2(2.0 * SPAN, SPAN), hex(color));
}

fn mountains(sheet: &mut Sheet, salt: u32, y: f32, height: f32, [shade, lit]: [u32; 2]) {
    for (seed, x) in row(height * 0.9) {
        let size = vec2(2.3, 1.0) * height * (0.55 + 0.45 * scatter(seed, salt));
        // A narrower peak with the same summit leaves a rim of light on the sun's side.
        sheet.peak(vec2(x, y), size, hex(lit));
        sheet.peak(vec2(x - size.x * 0.04, y), size * 0.92, hex(shade));
    }
    ground(sheet, y - 1.0, shade);
}

fn pines(sheet: &mut Sheet, salt: u32, y: f32, spacing: f32, height: f32, color: u32) {
    for (seed, x) in row(spacing) {
        let height = height * (0.55 + 0.45 * scatter(seed, salt));
        for (rise, width, tall) in [(0.0, 0.5, 0.55), (0.27, 0.4, 0.48), (0.55, 0.29, 0.45)] {
            sheet.peak(vec2(x, y - rise * height), vec2(width, tall) * height, hex(color));
        }
    }
    ground(sheet, y - 1.0, color);
}

fn coin(sheet: &mut Sheet, at: Vec2) {
    sheet.disc(at, 18.0, hex(0xE0951F));
    sheet.disc(at, 13.5, hex(GOLD));
    sheet.block(at, vec2(2.5, 7.0), hex(0xE0951F));
}
