//! A grid of texels on a sheet. Everything is a block on whole pixels, so nothing is filtered.

use glam::{IVec2, ivec2};

use crate::demos::overlay::Color;
use crate::demos::sheet::{Sheet, hex};

/// A picture in letters, and the colour of each letter. Others are clear.
pub struct Sprite {
    pub rows: &'static [&'static str],
    pub inks: &'static [(u8, u32)],
}

/// Its arguments are in the level's units, which are the art's own pixels.
pub struct Screen<'a> {
    pub sheet: &'a mut Sheet,
    /// The texel at the top left, of the layer being drawn.
    pub scroll: IVec2,
    /// How many are in view.
    pub texels: IVec2,
    pub texels_per_unit: f32,
    pub pixels_per_texel: f32,
}

impl Screen<'_> {
    /// The first unit in view.
    pub fn corner(&self) -> IVec2 {
        (self.scroll.as_vec2() / self.texels_per_unit).floor().as_ivec2()
    }

    /// How many units are in view, wholly or in part.
    pub fn size(&self) -> IVec2 {
        let end = (self.scroll + self.texels).as_vec2() / self.texels_per_unit;
        end.ceil().as_ivec2() - self.corner()
    }

    pub fn block(&mut self, corner: IVec2, size: IVec2, color: Color) {
        let [low, high] = [corner, corner + size].map(|place| {
            let texel = (place.as_vec2() * self.texels_per_unit).round().as_ivec2() - self.scroll;
            texel.clamp(IVec2::ZERO, self.texels).as_vec2() * self.pixels_per_texel
        });
        if low.cmplt(high).all() {
            self.sheet.block(low.midpoint(high), high - low, color);
        }
    }

    /// A sprite with the middle of its bottom edge on `foot`.
    pub fn sprite(&mut self, sprite: &Sprite, foot: IVec2, mirrored: bool) {
        for (row, letters) in (-(sprite.rows.len() as i32)..).zip(sprite.rows) {
            let mut column = -(letters.len() as i32) / 2;
            for run in letters.as_bytes().chunk_by(|a, b| a == b) {
                let length = run.len() as i32;
                if let Some(&(_, ink)) = sprite.inks.iter().find(|(letter, _)| *letter == run[0]) {
                    let left = if mirrored { -column - length } else { column };
                    self.block(foot + ivec2(left, row), ivec2(length, 1), hex(ink));
                }
                column += length;
            }
        }
    }

    /// The cells of a grid with this spacing that are in view, and one more all round.
    pub fn cells(&self, spacing: IVec2) -> impl Iterator<Item = IVec2> + use<> {
        let first = self.corner().div_euclid(spacing) - 1;
        let last = (self.corner() + self.size()).div_euclid(spacing) + 1;
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| ivec2(x, y)))
    }
}
