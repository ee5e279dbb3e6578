//! A sea chart that the player drags, throws and zooms, inside its border.

use anyhow::Result;
use camrig::{Bounds, Camera, Camera2d, Fixed, Map, MapSettings, Rect};
use glam::{Vec2, ivec2, vec2};
use winit::event::MouseButton::Left;
use winit::keyboard::KeyCode;

use super::overlay::{PROBE, TARGET};
use super::props::chance;
use super::sheet::{Shapes, Sheet, faded, flip, hex, with_y_down};
use super::waters::{BOATS, Boat, REACH, Sea};
use super::{Demo, DemoEntry, Setup, Shot};
use crate::cast::{float_camera2d, number, point2d};
use crate::drag_speed::DragSpeed;
use crate::input::Input;
use crate::recorder::Row;
use crate::twin::{Tuning, Twin, drive};

pub const ENTRY: DemoEntry = DemoEntry {
    name: "map",
    parts: &["map"],
    summary: "A chart to drag, throw and zoom, inside its bounds",
    controls: &[
        ["Drag, WASD", "Left stick", "Move the chart; let go to throw it"],
        ["Wheel, +, -", "Bumpers", "Zoom about the cursor"],
        ["Point at an edge", "", "Scroll"],
        ["Space", "A", "Go to the red boat"],
    ],
    captures_mouse: false,
    takes_scene: false,
    records: false,
    start: |setup| Ok(Box::new(MapDemo::new(setup)?)),
    script,
    poster_frame: 118,
};

const ZOOM_PER_NOTCH: f32 = 1.2;
/// In view heights a second.
const PAN_SPEED: f32 = 1.0;
/// In world units: the side of a square of the chart, and the width of its border.
const SQUARE: f32 = 250.0;
const BORDER: f32 = 50.0;

struct MapDemo {
    rig: Twin<Map, Map<Fixed>>,
    camera: Camera2d,
    drag: Option<DragSpeed>,
    cursor: Option<Vec2>,
    boats: [Boat; BOATS],
    seconds: f32,
    sea: Sea,
    shapes: Shapes,
}

impl MapDemo {
    fn new(setup: Setup<'_>) -> Result<Self> {
        let settings = MapSettings { start_units_per_pixel: 4.0, ..Default::default() };
        let mut twin: Twin<Map, Map<Fixed>> = setup.twin(settings)?;
        drive!(rig = twin => {
            let chart = Rect::about(camrig::Vec2::ZERO, point2d(REACH * 2.0));
            rig.set_bounds(Some(&Bounds::new(chart)?))?
        })?;
        Ok(Self {
            rig: twin,
            camera: Camera2d::new(camrig::Vec2::ZERO, 1.0)?,
            drag: None,
            cursor: None,
            boats: std::array::from_fn(Boat::new),
            seconds: 0.0,
            sea: Sea::new(setup.renderer)?,
            shapes: Shapes::new(setup.renderer)?,
        })
    }

    /// Follows the button. Gives the speed of a drag that has just been thrown.
    fn track(&mut self, input: &Input, dt: f32) -> Option<Vec2> {
        if input.dragging_button() != Some(Left) {
            return self.drag.take()?.throw();
        }
        self.drag.get_or_insert_default().track(input.dragged(Left), dt);
        None
    }

    fn mark(&self, sheet: &mut Sheet, size: Vec2) -> Result<()> {
        let calm = size - 2.0 * size.y * self.rig.settings().edge_width;
        sheet.frame(Rect::about(point2d(size / 2.0), point2d(calm)), "edge scroll", PROBE)?;
        if let Some(cursor) = self.cursor {
            sheet.pane.cross(cursor.extend(0.0), 8.0, TARGET);
        }
        Ok(())
    }
}

/// A chart's squares, each a little paler or darker, so that open water shows movement too.
fn draw_squares(sheet: &mut Sheet) {
    let half = (REACH / SQUARE).as_ivec2();
    for cell in (-half.y..half.y).flat_map(|y| (-half.x..half.x).map(move |x| ivec2(x, y))) {
        let tint = faded(hex(0xBDEBFF), 0.015 + 0.035 * chance(cell, 0));
        sheet.block((cell.as_vec2() + 0.5) * SQUARE, Vec2::splat(SQUARE - 6.0), tint);
    }
}

/// Stripes just inside the bounds, as on a chart.
fn draw_border(sheet: &mut Sheet) {
    for (along, across) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
        let stripes = (REACH.dot(along) / SQUARE) as i32;
        for (stripe, side) in (-stripes..stripes).flat_map(|it| [(it, -1.0), (it, 1.0)]) {
            let center = along * (stripe as f32 + 0.5) * SQUARE
                + across * side * (REACH.dot(across) - BORDER / 2.0);
            let color = hex(if stripe % 2 == 0 { 0xF6E0A8 } else { 0x1E1833 });
            sheet.block(center, along * SQUARE + across * BORDER, color);
        }
    }
}

impl Demo for MapDemo {
    fn update(&mut self, input: &Input, dt: f32, size: Vec2) -> Result<(Camera, Row)> {
        self.seconds += dt;
        for boat in &mut self.boats {
            boat.sail(boat.cruise(self.seconds), dt, &self.sea);
        }
        self.cursor = input.pointer;
        let thrown = self.track(input, dt);
        let moved = input.dragged(Left) - input.movement() * flip(true) * PAN_SPEED * size.y * dt;
        let red_boat = self.boats[0].position * flip(self.rig.settings().y_up);
        self.camera = with_y_down(drive!(rig = self.rig => {
            let (viewport, dt) = (point2d(size), number(dt));
            // Taking hold of the chart stops it, even with no movement.
            if self.drag.is_some() || moved != Vec2::ZERO {
                rig.drag(number(moved.x), number(moved.y))?;
            } else if let Some(cursor) = self.cursor {
                rig.edge_scroll(point2d(cursor), viewport, dt)?;
            }
            if let Some(speed) = thrown {
                rig.fling(point2d(speed))?;
            }
            if input.zoom() != 0.0 {
                let factor = number(ZOOM_PER_NOTCH.powf(input.zoom()));
                rig.zoom_at(point2d(self.cursor.unwrap_or(size / 2.0)), factor, viewport)?;
            }
            if input.pressed(KeyCode::Space) {
                rig.set_center(point2d(red_boat))?;
            }
            float_camera2d(rig.update(viewport, dt)?)
        })?);
        Ok((self.camera.to_camera(size.y)?, Row::default()))
    }

    fn shot(&self, size: Vec2, overlays: bool) -> Result<Shot> {
        let (mut sheet, canvas) =
            (Sheet::new(self.shapes, size)?, self.camera.canvas(size.x, size.y)?);
        self.sea.draw(&mut sheet, &canvas, size, self.seconds);
        self.boats.iter().rev().for_each(|boat| boat.draw(&mut sheet, true));
        draw_squares(&mut sheet);
        draw_border(&mut sheet);
        if overlays {
            self.mark(sheet.on(&canvas.screen_layer()), size)?;
        }
        let (camrig::Vec2 { x, y }, zoom) = (self.camera.center, self.camera.units_per_pixel());
        Ok(sheet.finish(format!("{x:.0}, {y:.0} at {zoom:.2} units a pixel")))
    }

    fn parts(&mut self) -> Vec<&mut dyn Tuning> {
        vec![&mut self.rig]
    }
}

/// Zooms out about the cursor, drags and throws, and then scrolls by the corner to the border.
fn script(frame: u32) -> Input {
    let at = |x: f32, y: f32, input| Input { pointer: Some(vec2(x, y)), ..input };
    match frame {
        60..63 => at(100.0, 60.0, Input { wheel: -1.0, ..Input::default() }),
        120..150 => at(frame as f32 * 4.0 - 376.0, 60.0, Input::dragging(Left, Vec2::X * 4.0)),
        300.. => at(0.0, 0.0, Input::default()),
        _ => Input::default(),
    }
}
