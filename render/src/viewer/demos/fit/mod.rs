//! A side-scroller that shows one rectangle of its world at any window size, in parallax layers.

mod runner;
mod valley;

use anyhow::Result;
use camrig::{Camera, Camera2d, CameraRect, CameraRectSettings, FitMode, Fixed, Rect};
use glam::{Vec2, vec2};
use winit::keyboard::KeyCode;

use super::overlay::{PROBE, TARGET};
use super::sheet::{Shapes, Sheet, faded, flip, hex, with_y_down};
use super::{Demo, DemoEntry, Setup, Shot};
use crate::cast::{float_camera2d, number, point2d, to_glam2d};
use crate::input::Input;
use crate::recorder::Row;
use crate::twin::{Tuning, Twin, drive};
use runner::Runner;
use valley::Valley;

pub const ENTRY: DemoEntry = DemoEntry {
    name: "fit",
    parts: &["camera_rect"],
    summary: "One rectangle of a 2D world, fitted to any window",
    controls: &[
        ["A, D", "Left stick", "Run"],
        ["Space", "A", "Jump"],
        ["F", "X", "Contain, cover or whole scale"],
        ["G", "Y", "Another shape of rectangle"],
        ["Wheel, +, -", "Bumpers", "Zoom"],
        ["Q, E", "Right stick", "Rotate"],
    ],
    captures_mouse: false,
    takes_scene: false,
    records: true,
    start: |setup| Ok(Box::new(FitDemo::new(setup)?)),
    script,
    poster_frame: 72,
};

const SIZES: [[f32; 2]; 4] = [[854.0, 480.0], [640.0, 480.0], [1120.0, 480.0], [360.0, 640.0]];
/// In degrees a second.
const ROTATION_SPEED: f32 = 45.0;
const ZOOM_PER_NOTCH: f32 = 1.15;

struct FitDemo {
    rig: Twin<CameraRect, CameraRect<Fixed>>,
    camera: Camera2d,
    runner: Runner,
    valley: Valley,
    shapes: Shapes,
}

impl FitDemo {
    fn new(setup: Setup<'_>) -> Result<Self> {
        let settings = CameraRectSettings {
            offset: [0.0, -70.0].into(),
            half_life: 0.12,
            ..Default::default()
        };
        Ok(Self {
            rig: Twin::new(settings, setup.preset)?,
            camera: Camera2d::new(camrig::Vec2::ZERO, 1.0)?,
            runner: Runner::default(),
            valley: Valley::new(setup.renderer)?,
            shapes: Shapes::new(setup.renderer)?,
        })
    }

    /// The camera's rectangle on screen, in pixels.
    fn fitted(&self) -> Vec2 {
        let settings = self.rig.settings();
        to_glam2d(settings.size) / settings.zoom * self.camera.pixels_per_unit()
    }
}

/// The keys that are short cuts to settings.
fn adjust(settings: &mut CameraRectSettings, input: &Input, dt: f32) {
    if input.pressed(KeyCode::KeyF) {
        settings.fit_mode = match settings.fit_mode {
            FitMode::Contain => FitMode::Cover,
            FitMode::Cover => FitMode::WholeNumber,
            _ => FitMode::Contain,
        };
    }
    if input.pressed(KeyCode::KeyG) {
        let now = SIZES.iter().position(|size| *size == settings.size.to_array());
        settings.size = SIZES[now.map_or(0, |index| (index + 1) % SIZES.len())].into();
    }
    if input.zoom() != 0.0 {
        settings.zoom = (settings.zoom * ZOOM_PER_NOTCH.powf(input.zoom())).clamp(0.4, 4.0);
    }
    settings.rotation_degrees += input.turning().x * ROTATION_SPEED * dt;
}

/// Dims what a game would hide behind bars.
fn letterbox(sheet: &mut Sheet, size: Vec2, fitted: Vec2) {
    for axis in Vec2::AXES {
        let spare = (size - fitted).dot(axis) / 2.0;
        for side in [-1.0, 1.0].into_iter().filter(|_| spare > 0.5) {
            let length = if axis == Vec2::X { size } else { size.min(fitted) };
            let center = size / 2.0 + axis * side * (size - spare) / 2.0;
            sheet.block(center, length * (1.0 - axis) + axis * spare, faded(hex(0x07060F), 0.88));
        }
    }
}

impl Demo for FitDemo {
    fn update(&mut self, input: &Input, dt: f32, size: Vec2) -> Result<(Camera, Row)> {
        self.rig.change(|settings| adjust(settings, input, dt))?;
        let jumps = input.holds(&[KeyCode::Space, KeyCode::KeyW, KeyCode::ArrowUp]);
        self.runner.run(input.movement().x, jumps, dt, &self.valley);
        self.valley.collect(self.runner.middle());

        let target = self.runner.middle() * flip(self.rig.settings().y_up);
        self.camera = with_y_down(drive!(rig = self.rig => {
            float_camera2d(rig.update(point2d(target), point2d(size), number(dt))?)
        })?);
        let row = Row::default().with("target", "x y", target.to_array()).with(
            "viewport",
            "width height",
            size.to_array(),
        );
        Ok((self.camera.to_camera(size.y)?, row))
    }

    fn shot(&self, size: Vec2, overlays: bool) -> Result<Shot> {
        let (mut sheet, canvas) =
            (Sheet::new(self.shapes, size)?, self.camera.canvas(size.x, size.y)?);
        self.valley.draw(&mut sheet, &canvas, size)?;
        self.runner.draw(&mut sheet);
        let (target, fitted) = (sheet.placed(self.runner.middle()), self.fitted());

        letterbox(sheet.on(&canvas.screen_layer()), size, fitted);
        self.valley.draw_score(&mut sheet, vec2(size.x - 26.0, 26.0));
        if overlays {
            let rect = Rect::about(point2d(size / 2.0), point2d(fitted - 2.0));
            sheet.frame(rect, "camera rectangle", PROBE)?;
            sheet.pane.cross(target, 6.0, TARGET);
            sheet.pane.label(target + vec2(16.0, -16.0).extend(0.0), "target", TARGET)?;
        }
        let CameraRectSettings { size: content, fit_mode, .. } = self.rig.settings();
        let (scale, [width, height]) = (self.camera.pixels_per_unit(), content.to_array());
        Ok(sheet.finish(format!(
            "{fit_mode:?}: {width}x{height} in {}x{}, scale {scale:.3}",
            size.x, size.y
        )))
    }

    fn parts(&mut self) -> Vec<&mut dyn Tuning> {
        vec![&mut self.rig]
    }
}

/// Runs to the right, and jumps now and then.
fn script(frame: u32) -> Input {
    let jump = (frame.is_multiple_of(55) && frame > 0).then_some(KeyCode::Space);
    Input::holding([KeyCode::KeyD].into_iter().chain(jump).filter(|_| frame < 600))
}
