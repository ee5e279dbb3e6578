//! A frame: its light, and the views of it.

use camrig::{CascadeSettings, DepthRange, Handedness, Shading, UpAxis, View};
use glam::Vec3;

use super::{Instance, Line};
use crate::Result;
use crate::error::require;

/// Everything that one call draws.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    /// The objects, in any order.
    pub instances: &'a [Instance],
    /// The views, each drawn over those before it. Pixels outside them all are left as they were.
    pub viewports: &'a [Viewport<'a>],
    /// The light and the air.
    pub environment: Environment,
}

/// The light and the air, which all views share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Environment {
    /// The way that sunlight travels.
    pub sun_direction: Vec3,
    /// The light on a white surface that faces the sun.
    pub sun_color: [f32; 3],
    /// How strongly the sky's colours light surfaces.
    pub ambient: f32,
    /// One over the distance from the eye at which fog hides 63%. 0 is clear air.
    pub fog_density: f32,
    /// How far apart surfaces can be and still darken each other under SSAO.
    pub occlusion_radius: f32,
    /// The sun's shadow cascades, if it casts shadows.
    pub shadows: Option<CascadeSettings>,
    /// The sky's colours, the SSAO flag and the tone mapping.
    pub shading: Shading,
}

impl Default for Environment {
    fn default() -> Self {
        Self {
            sun_direction: Vec3::new(0.45, -0.75, -0.5),
            sun_color: [0.9, 0.84, 0.72],
            ambient: 0.6,
            fog_density: 0.0,
            occlusion_radius: 0.7,
            shadows: Some(CascadeSettings::default()),
            shading: Shading::default(),
        }
    }
}

impl Environment {
    pub(crate) fn check(&self) -> Result {
        require!(
            self.sun_direction.try_normalize().is_some(),
            "sun_direction must be finite and not zero"
        );
        let sun = self.sun_color.map(|channel| ("sun_color", channel));
        let others = [
            ("ambient", self.ambient),
            ("fog_density", self.fog_density),
            ("occlusion_radius", self.occlusion_radius),
        ];
        for (name, value) in sun.into_iter().chain(others) {
            require!(value.is_finite() && value >= 0.0, "{name} must be finite and not negative");
        }
        Ok(())
    }
}

/// How much work a viewport is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewportKind {
    /// Four samples a pixel, and shadow cascades of its own.
    Main,
    /// One sample a pixel, and the shadow maps of the last main viewport before it, if any.
    Inset,
}

/// Lines on the plane y = 0, out to the horizon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    /// The distance between lines. Every tenth is stronger.
    pub spacing: f32,
    /// Their colour and opacity.
    pub color: [f32; 4],
}

impl Default for Grid {
    fn default() -> Self {
        Self { spacing: 1.0, color: [0.02, 0.02, 0.02, 0.6] }
    }
}

/// One view of the frame, in a rectangle of the target.
#[derive(Clone, Copy, Debug)]
pub struct Viewport<'a> {
    /// The camera. Its size and `ViewOptions::origin` give the rectangle, rounded to whole pixels.
    pub view: View,
    /// How much work it is worth.
    pub kind: ViewportKind,
    /// The ground grid, if this view shows one.
    pub grid: Option<Grid>,
    /// The debug lines that this view shows.
    pub lines: &'a [Line],
    /// The width in pixels of a dark frame just inside its edge.
    pub border: u32,
}

/// A viewport's whole pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rectangle {
    pub origin: [u32; 2],
    pub size: [u32; 2],
}

impl Viewport<'_> {
    /// A multisampled view with shadows of its own.
    pub fn main(view: View) -> Self {
        Self { view, kind: ViewportKind::Main, grid: None, lines: &[], border: 0 }
    }

    /// A cheap preview, to go after a main viewport.
    pub fn inset(view: View) -> Self {
        Self { kind: ViewportKind::Inset, ..Self::main(view) }
    }

    /// Checks the viewport, and gives its place in `target` unless that rounds to nothing.
    pub(crate) fn place(&self, index: usize, target: &wgpu::Texture) -> Result<Option<Rectangle>> {
        let options = self.view.options();
        require!(
            options.depth_range == DepthRange::ZeroToOne
                && !options.reversed_depth
                && !options.flip_y,
            "viewports[{index}] must keep the default depth_range, reversed_depth and flip_y"
        );
        let space = self.view.space();
        require!(
            space.up_axis == UpAxis::Y && space.handedness == Handedness::Right,
            "viewports[{index}] has a space with up_axis {:?} and handedness {:?}, \
             but the renderer draws only right-handed worlds with Y up",
            space.up_axis,
            space.handedness
        );
        require!(
            self.grid.is_none_or(|grid| grid.spacing.is_finite() && grid.spacing > 0.0),
            "viewports[{index}].grid.spacing must be finite and above 0"
        );
        let (start, end) = (options.origin, options.origin + self.view.size());
        let [left, top, right, bottom] = [start.x, start.y, end.x, end.y].map(f32::round);
        let (width, height) = (target.width(), target.height());
        require!(
            left >= 0.0 && top >= 0.0 && right <= width as f32 && bottom <= height as f32,
            "viewports[{index}] reaches from ({left}, {top}) to ({right}, {bottom}), \
             outside the {width}x{height} target"
        );
        let size = [(right - left) as u32, (bottom - top) as u32];
        Ok((!size.contains(&0)).then_some(Rectangle { origin: [left as u32, top as u32], size }))
    }
}
