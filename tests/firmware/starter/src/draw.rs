//! Flat-shaded blocks on a grid, from the pixels that the view gives.

use camrig::prelude::*;
use embedded_graphics::pixelcolor::Gray2;
use embedded_graphics::prelude::{DrawTarget, Drawable, Point, Primitive};
use embedded_graphics::primitives::{Line, Polyline, PrimitiveStyle, Triangle};

/// Corners further off screen than this are not drawn, since filling toward them is slow.
const MAX_PIXEL: i32 = 600;
/// The corners of the top and the four sides, clockwise from outside. Bits 0 to 2 are +x, +y, +z.
const FACES: [[usize; 4]; 5] =
    [[2, 3, 7, 6], [4, 6, 7, 5], [1, 3, 2, 0], [5, 7, 3, 1], [0, 2, 6, 4]];
/// For the top and the edges, for the sides that face along z, and for the others.
const CRATE_SHADES: [u8; 3] = [2, 1, 0];
const HERO_SHADES: [u8; 3] = [3, 2, 1];

#[derive(Clone, Copy)]
pub struct Block {
    pub center: Vec3<Fixed>,
    pub half_size: Vec3<Fixed>,
}

impl Block {
    pub fn standing(feet: Vec3<Fixed>, half_size: Vec3<Fixed>) -> Self {
        Self { center: Vec3 { y: feet.y + half_size.y, ..feet }, half_size }
    }

    fn corner(&self, index: usize) -> Vec3<Fixed> {
        let Vec3 { x, y, z } = self.half_size;
        let side = |bit: usize, half: Fixed| if index >> bit & 1 == 1 { half } else { -half };
        self.center + Vec3::new(side(0, x), side(1, y), side(2, z))
    }
}

pub fn scene<const N: usize>(
    screen: &mut impl DrawTarget<Color = Gray2>,
    view: &View<Fixed>,
    crates: &[Block; N],
    hero: Block,
) {
    _ = screen.clear(Gray2::new(0));
    floor(screen, view);

    // There is no depth buffer, so the farthest goes first.
    let mut crates = *crates;
    let depth = |it: &Block| (it.center - view.eye()).length();
    crates.sort_unstable_by_key(|it| -depth(it));
    let (behind, ahead) = crates.split_at(crates.partition_point(|it| depth(it) > depth(&hero)));
    behind.iter().for_each(|it| block(screen, view, it, CRATE_SHADES));
    block(screen, view, &hero, HERO_SHADES);
    ahead.iter().for_each(|it| block(screen, view, it, CRATE_SHADES));
}

fn pixel(view: &View<Fixed>, point: Vec3<Fixed>) -> Option<Point> {
    let Vec2 { x, y } = view.project(point).ok()??;
    let [x, y] = [x, y].map(|part| part.to_bits() >> 16);
    (x.abs().max(y.abs()) < MAX_PIXEL).then_some(Point::new(x, y))
}

/// Cell by cell, so that a line that passes behind the eye loses only that part.
fn floor(screen: &mut impl DrawTarget<Color = Gray2>, view: &View<Fixed>) {
    let at = |x, z| pixel(view, Vec3::new(Fixed::from_int(x), Fixed::ZERO, Fixed::from_int(z)));
    let style = PrimitiveStyle::with_stroke(Gray2::new(1), 1);
    for x in (-10..=10).step_by(2) {
        for z in (-14..=4).step_by(2) {
            let Some(start) = at(x, z) else { continue };
            for end in [at((x + 2).min(10), z), at(x, (z + 2).min(4))].into_iter().flatten() {
                _ = Line::new(start, end).into_styled(style).draw(screen);
            }
        }
    }
}

fn block(
    screen: &mut impl DrawTarget<Color = Gray2>,
    view: &View<Fixed>,
    block: &Block,
    shades: [u8; 3],
) {
    let corners: [_; 8] = core::array::from_fn(|index| pixel(view, block.corner(index)));
    for (index, face) in FACES.iter().enumerate() {
        let [Some(a), Some(b), Some(c), Some(d)] = face.map(|it| corners[it]) else { continue };
        let (across, down) = (c - a, d - b);
        if across.x * down.y <= across.y * down.x {
            continue;
        }
        let fill = PrimitiveStyle::with_fill(Gray2::new(shades[index.div_ceil(2)]));
        _ = Triangle::new(a, b, c).into_styled(fill).draw(screen);
        _ = Triangle::new(a, c, d).into_styled(fill).draw(screen);
        let edge = PrimitiveStyle::with_stroke(Gray2::new(shades[0]), 1);
        _ = Polyline::new(&[a, b, c, d, a]).into_styled(edge).draw(screen);
    }
}
