//! An endless park of paths, ponds and trees, which turns from summer to autumn toward the east.

use glam::{IVec2, Vec2, Vec4, ivec2, vec2};

use super::part::ScreenPart;
use crate::demos::overlay::Color;
use crate::demos::props::{chance, scatter};
use crate::demos::sheet::{faded, hex};

/// In world units: the side of a square that holds one thing, and how many lie between paths.
const PLOT: f32 = 110.0;
const PLOTS_BETWEEN_PATHS: i32 = 5;
const SHADOW: Color = [0.01, 0.03, 0.03, 0.3];

/// A colour for the season at a place.
fn seasonal([summer, autumn]: [u32; 2], place: Vec2) -> Color {
    Vec4::from(hex(summer))
        .lerp(hex(autumn).into(), (place.x / 1100.0 + 0.4).clamp(0.0, 1.0))
        .into()
}

fn has_path(plot: IVec2) -> glam::BVec2 {
    plot.rem_euclid(IVec2::splat(PLOTS_BETWEEN_PATHS)).cmpeq(IVec2::ZERO)
}

pub fn draw(part: &mut ScreenPart<'_>) {
    let [low, high] = part.visible;
    part.block(low.midpoint(high), high - low, seasonal([0x6DB852, 0xB9B04E], low.midpoint(high)));
    // Zoomed far out, only the middle is planted, so that a frame's cost has a limit.
    let middle = (low.midpoint(high) / PLOT).round().as_ivec2();
    let reach = ((high - low) / PLOT / 2.0).min(Vec2::splat(16.0)).as_ivec2() + 2;
    let plots =
        (-reach.y..=reach.y).flat_map(|y| (-reach.x..=reach.x).map(move |x| middle + ivec2(x, y)));
    for layer in [lawn, path, planting] {
        plots.clone().for_each(|plot| layer(part, plot));
    }
}

fn lawn(part: &mut ScreenPart<'_>, plot: IVec2) {
    let center = plot.as_vec2() * PLOT;
    let mown = [[0x6DB852, 0xB9B04E], [0x74BF58, 0xC0B755]][((plot.x + plot.y) & 1) as usize];
    part.block(center, Vec2::splat(PLOT), seasonal(mown, center));
    for salt in [10, 12, 14] {
        let root =
            center + (vec2(chance(plot, salt), chance(plot, salt + 1)) - 0.5) * (PLOT - 20.0);
        for lean in [-5.0, 0.0, 5.0] {
            let blade = [vec2(-2.0, 0.0), vec2(lean, -9.0), vec2(2.0, 0.0)];
            part.convex(blade.map(|corner| root + corner), seasonal([0x4E9A45, 0x96893A], root));
        }
    }
}

fn path(part: &mut ScreenPart<'_>, plot: IVec2) {
    for (axis, _) in
        [(Vec2::Y, has_path(plot).x), (Vec2::X, has_path(plot).y)].into_iter().filter(|it| it.1)
    {
        let center = plot.as_vec2() * PLOT;
        part.block(center, axis * PLOT + (1.0 - axis) * 66.0, hex(0xC9B083));
        for (salt, place) in
            (20..).zip([-1.0, 0.0, 1.0].into_iter().flat_map(|along| [(along, -1.0), (along, 1.0)]))
        {
            let offset = axis * place.0 * PLOT / 3.0 + (1.0 - axis) * place.1 * 15.5;
            let stone = Vec4::from(hex(0xE2CFA4)).lerp(hex(0xF6E9C9).into(), chance(plot, salt));
            if !has_path(plot).all() {
                part.block(center + offset, axis * 33.0 + (1.0 - axis) * 28.0, stone.into());
            }
        }
    }
}

fn planting(part: &mut ScreenPart<'_>, plot: IVec2) {
    let center = plot.as_vec2() * PLOT;
    let place = center + (vec2(chance(plot, 1), chance(plot, 2)) - 0.5) * 40.0;
    let rings = |part: &mut ScreenPart<'_>, center, rings: &[(f32, u32)]| {
        rings.iter().for_each(|&(diameter, color)| part.disc(center, diameter, hex(color)))
    };
    match (chance(plot, 0) * 10.0) as u32 {
        _ if has_path(plot).all() => rings(
            part,
            center,
            &[
                (138.0, 0xC9B083),
                (128.0, 0xEEDFBA),
                (70.0, 0xD9BF8F),
                (58.0, 0xF6E9C9),
                (22.0, 0xD98A5B),
            ],
        ),
        _ if has_path(plot).any() => {}
        0..4 => tree(part, place, 62.0 + 30.0 * chance(plot, 3)),
        4 if chance(plot, 4) < 0.5 => {
            rings(part, center, &[(100.0, 0xE2CFA4), (90.0, 0x3C9FC9), (66.0, 0x338DBD)]);
            rings(part, center + vec2(16.0, -12.0), &[(20.0, 0x58BE52), (7.0, 0xFFD9EA)]);
        }
        5..7 => {
            for flower in 0..6 {
                let at =
                    place + Vec2::from_angle(flower as f32 * 2.4) * (8.0 + 5.0 * flower as f32);
                let petals = [0xFFFFFF, 0xFF8FC0, 0xB79BFF][(chance(plot, 5) * 3.0) as usize];
                rings(part, at, &[(11.0, petals), (4.0, 0xFFC83D)]);
            }
        }
        _ => {}
    }
}

fn tree(part: &mut ScreenPart<'_>, trunk: Vec2, width: f32) {
    // Each tree turns all at once, since green mixed with orange is mud.
    let has_turned = trunk.x > 600.0 * scatter(width.to_bits() >> 8, 0) - 200.0;
    let tint = Vec4::from([1, 2, 3, 4].map(|salt| 0.8 + 0.4 * scatter(width.to_bits() >> 8, salt)));
    let leaves = |colors: [u32; 2]| -> Color {
        (Vec4::from(hex(colors[usize::from(has_turned)])) * tint.with_w(1.0)).into()
    };
    part.disc(trunk + width * 0.16, width * 1.05, SHADOW);
    for lobe in 0..6 {
        let at = trunk + Vec2::from_angle(lobe as f32 * 1.047 + trunk.x) * width * 0.29;
        part.disc(at, width * 0.52, leaves([0x1F7A45, 0xC2502B]));
    }
    part.disc(trunk - width * 0.05, width * 0.72, leaves([0x2E9450, 0xE0732F]));
    part.disc(trunk - width * 0.14, width * 0.36, faded(leaves([0x5CBB62, 0xF7A640]), 0.9));
}

/// A round robot, seen from above.
pub fn player(part: &mut ScreenPart<'_>, place: Vec2, facing: Vec2, paint: u32) {
    part.disc(place + 6.0, 54.0, SHADOW);
    for side in [-1.0, 1.0] {
        let hand = place + facing.perp() * side * 24.0 + facing * 9.0;
        part.disc(hand, 19.0, hex(0x1E1833));
        part.disc(hand, 13.0, hex(0xFFF6EA));
    }
    for (ahead, diameter, color) in
        [(0.0, 52.0, 0x1E1833), (0.0, 46.0, paint), (5.0, 29.0, 0xFFF6EA), (10.0, 19.0, 0x1E1833)]
    {
        part.disc(place + facing * ahead, diameter, hex(color));
    }
    for side in [-1.0, 1.0] {
        part.disc(place + facing * 12.0 + facing.perp() * side * 4.0, 5.0, hex(0x7DF9FF));
    }
}
