//! Lines and labels that show what a rig is thinking.

use std::f32::consts::TAU;

use anyhow::Result;
use camrig::{Camera, Lens, View, ViewOptions};
use camrig_render::{Line, Viewport};
use glam::{Vec2, Vec3};

use crate::cast::{point, point2d, to_glam, to_glam2d};

pub type Color = [f32; 4];

/// What the game gives the rig.
pub const TARGET: Color = [0.25, 1.0, 0.3, 1.0];
/// What the rig makes of it.
pub const PIVOT: Color = [1.0, 0.62, 0.05, 1.0];
/// Probes and frames.
pub const PROBE: Color = [0.1, 0.85, 1.0, 1.0];
pub const MARGIN: Color = [1.0, 0.3, 0.6, 1.0];
pub const PLAIN: Color = [1.0; 4];

/// The words over a frame.
#[derive(Default)]
pub struct Caption {
    /// One line on the rig's state.
    pub status: String,
    pub labels: Vec<Label>,
}

pub struct Label {
    pub pixel: Vec2,
    pub text: String,
    pub color: Color,
}

/// A viewport with the lines and labels that it shows.
pub struct Pane {
    pub viewport: Viewport<'static>,
    pub lines: Vec<Line>,
    labels: Vec<Label>,
}

impl Caption {
    /// Takes the labels of the panes, less those that a later pane covers.
    pub fn new(status: impl Into<String>, panes: &mut [Pane]) -> Self {
        let mut labels: Vec<Label> = Vec::new();
        for pane in panes {
            labels.retain(|label| !pane.holds(label.pixel));
            labels.append(&mut pane.labels);
        }
        Self { status: status.into(), labels }
    }
}

impl Pane {
    pub fn main(camera: &Camera, size: Vec2) -> Result<Self> {
        Ok(Self::of(Viewport::main(camera.view(size.x, size.y)?)))
    }

    /// A 16:9 preview in the bottom right corner, if the scene has room for one.
    pub fn inset(camera: &Camera, scene: Vec2) -> Result<Option<Self>> {
        let width = (scene.x * 0.36).min(scene.y * 0.7);
        let size = Vec2::new(width, width * 9.0 / 16.0).floor();
        if size.y < 16.0 {
            return Ok(None);
        }
        let origin = point2d(scene - size - (width / 30.0).floor());
        let view =
            camera.view_with(size.x, size.y, &ViewOptions { origin, ..Default::default() })?;
        Ok(Some(Self::of(Viewport { border: 2, ..Viewport::inset(view) })))
    }

    fn of(viewport: Viewport<'static>) -> Self {
        Self { viewport, lines: Vec::new(), labels: Vec::new() }
    }

    pub fn view(&self) -> &View {
        &self.viewport.view
    }

    fn holds(&self, pixel: Vec2) -> bool {
        let pixel = pixel - to_glam2d(self.view().options().origin);
        pixel.cmpge(Vec2::ZERO).all() && pixel.cmplt(to_glam2d(self.view().size())).all()
    }

    /// A line that shows through walls.
    pub fn line(&mut self, start: Vec3, end: Vec3, color: Color) {
        self.lines.push(Line { on_top: true, ..Line::new(start, end, color) });
    }

    /// A closed loop through `corners`.
    pub fn outline(&mut self, corners: &[Vec3], color: Color) {
        for (start, end) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            self.line(*start, *end, color);
        }
    }

    /// A circle whose radius lies along each of two perpendicular vectors.
    pub fn ring(&mut self, center: Vec3, [first, second]: [Vec3; 2], color: Color) {
        let corners: [Vec3; 32] = std::array::from_fn(|step| {
            let (sine, cosine) = (step as f32 / 32.0 * TAU).sin_cos();
            center + first * cosine + second * sine
        });
        self.outline(&corners, color);
    }

    pub fn cross(&mut self, center: Vec3, radius: f32, color: Color) {
        for axis in Vec3::AXES {
            self.line(center - axis * radius, center + axis * radius, color);
        }
    }

    /// The edges of what a 16:9 camera sees, up to `reach` past its near plane.
    pub fn gizmo(&mut self, camera: &Camera, reach: f32, color: Color) -> Result<()> {
        let lens = Lens { far: camera.lens.far.min(camera.lens.near + reach), ..camera.lens };
        self.lines.extend(Line::frustum(&Camera { lens, ..*camera }.view(16.0, 9.0)?, color));
        let eye = to_glam(camera.position);
        self.lines.push(Line::new(eye, eye + to_glam(camera.up()) * reach / 5.0, color));
        Ok(())
    }

    /// Words beside a point, if that is in view.
    pub fn label(&mut self, at: Vec3, text: impl Into<String>, color: Color) -> Result<()> {
        let pixel =
            self.view().project(point(at))?.map(to_glam2d).filter(|pixel| self.holds(*pixel));
        self.labels.extend(pixel.map(|pixel| Label { pixel, text: text.into(), color }));
        Ok(())
    }
}
