//! One player's part of the screen. The renderer has no stencil, so shapes are cut to fit it.

use std::f32::consts::TAU;

use camrig::{Canvas, Divider};
use glam::{Affine2, Vec2, vec2};

use crate::cast::to_glam2d;
use crate::demos::overlay::Color;
use crate::demos::sheet::Sheet;

pub struct ScreenPart<'a> {
    sheet: &'a mut Sheet,
    to_screen: Affine2,
    /// Only what is on the side of its normal is drawn.
    edge: Option<Divider>,
    /// The least and greatest corners of the world in view.
    pub visible: [Vec2; 2],
}

impl<'a> ScreenPart<'a> {
    /// The sheet must be on the screen's pixels.
    pub fn new(sheet: &'a mut Sheet, canvas: &Canvas, edge: Option<Divider>) -> Self {
        let (to_screen, rect) =
            (Affine2::from_cols_array_2d(&canvas.transform().columns), canvas.visible_rect());
        let corner = vec2(rect.x, rect.y);
        Self { sheet, to_screen, edge, visible: [corner, corner + to_glam2d(rect.size())] }
    }

    pub fn block(&mut self, center: Vec2, size: Vec2, color: Color) {
        let corners = [vec2(-0.5, -0.5), vec2(0.5, -0.5), vec2(0.5, 0.5), vec2(-0.5, 0.5)];
        self.convex(corners.map(|corner| center + corner * size), color);
    }

    pub fn oval(&mut self, center: Vec2, size: Vec2, color: Color) {
        let sides = (size.max_element().sqrt() * 3.0).clamp(8.0, 48.0) as u32;
        let rim = (0..sides).map(|step| Vec2::from_angle(step as f32 / sides as f32 * TAU));
        self.convex(rim.map(|point| center + point * size / 2.0), color);
    }

    pub fn disc(&mut self, center: Vec2, diameter: f32, color: Color) {
        self.oval(center, Vec2::splat(diameter), color);
    }

    pub fn convex(&mut self, outline: impl IntoIterator<Item = Vec2>, color: Color) {
        let pixels: Vec<_> =
            outline.into_iter().map(|it| self.to_screen.transform_point2(it)).collect();
        let kept = self.edge.map(|edge| cut(&pixels, &edge)).unwrap_or(pixels);
        for pair in kept.windows(2).skip(1) {
            self.sheet.triangle([kept[0], pair[0], pair[1]], color);
        }
    }
}

/// What is left of a convex outline on the side of the divider's normal.
fn cut(outline: &[Vec2], divider: &Divider) -> Vec<Vec2> {
    let depth = |pixel: Vec2| (pixel - to_glam2d(divider.point)).dot(to_glam2d(divider.normal));
    let mut kept = Vec::new();
    for (&start, &end) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        let (from, to) = (depth(start), depth(end));
        kept.extend((from > 0.0).then_some(start));
        kept.extend(((from > 0.0) != (to > 0.0)).then(|| start.lerp(end, from / (from - to))));
    }
    kept
}
