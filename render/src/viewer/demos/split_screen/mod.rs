//! Two players in a park, on a screen that splits along a turning line and merges again.

mod park;
mod part;

use anyhow::Result;
use camrig::{Camera, Camera2d, Divider, Fixed, Scalar, SplitScreen};
use glam::{Vec2, vec2};
use winit::keyboard::KeyCode;

use super::overlay::{PLAIN, PROBE};
use super::sheet::{Shapes, Sheet, flip, hex, with_y_down};
use super::{Demo, DemoEntry, Setup, Shot};
use crate::cast::{float_camera2d, number, point2d, to_glam2d};
use crate::input::Input;
use crate::recorder::Row;
use crate::twin::{Tuning, Twin, drive};
use part::ScreenPart;

pub const ENTRY: DemoEntry = DemoEntry {
    name: "split-screen",
    parts: &["split_screen"],
    summary: "Two players, and a divider that turns, splits and merges",
    controls: &[
        ["WASD", "Left stick", "The red player"],
        ["Arrows", "Right stick", "The blue player"],
    ],
    captures_mouse: false,
    takes_scene: false,
    records: true,
    start: |setup| Ok(Box::new(SplitScreenDemo::new(setup)?)),
    script,
    poster_frame: 185,
};

const PAINTS: [u32; 2] = [0xF2552C, 0x3D7BFF];
/// In world units and seconds. The reach keeps the players within fixed point's range.
const SPEED: f32 = 300.0;
const STEERING_HALF_LIFE: f32 = 0.07;
const REACH: f32 = 6000.0;
/// The game is drawn for a screen this many pixels high, and scaled to the window.
const DESIGN_HEIGHT: f32 = 720.0;
/// In the game's pixels.
const WIDEST_LINE: f32 = 12.0;

struct Player {
    place: Vec2,
    velocity: Vec2,
    facing: Vec2,
}

struct SplitScreenDemo {
    rig: Twin<SplitScreen, SplitScreen<Fixed>>,
    /// Both are in the window's pixels.
    cameras: [Camera2d; 2],
    divider: Divider,
    players: [Player; 2],
    shapes: Shapes,
}

impl Player {
    fn walk(&mut self, wish: Vec2, dt: f32) {
        self.velocity = (wish * SPEED).lerp(self.velocity, (-dt / STEERING_HALF_LIFE).exp2());
        self.place = (self.place + self.velocity * dt).clamp_length_max(REACH);
        self.facing = self.velocity.try_normalize().unwrap_or(self.facing);
    }
}

impl SplitScreenDemo {
    fn new(setup: Setup<'_>) -> Result<Self> {
        let rig: Twin<SplitScreen, _> = setup.twin(Default::default())?;
        let player = |x| Player { place: vec2(x, 0.0), velocity: Vec2::ZERO, facing: Vec2::Y };
        Ok(Self {
            cameras: [Camera2d::new(camrig::Vec2::ZERO, 1.0)?; 2],
            divider: rig.rigs.0.divider(),
            rig,
            players: [-60.0, 60.0].map(player),
            shapes: Shapes::new(setup.renderer)?,
        })
    }

    /// A line that thins to nothing as the two pictures meet, edged in each player's colour.
    fn draw_divider(&self, sheet: &mut Sheet, size: Vec2) {
        let (point, normal) = (to_glam2d(self.divider.point), to_glam2d(self.divider.normal));
        let width = (self.divider.gap / 10.0).min(WIDEST_LINE * size.y / DESIGN_HEIGHT);
        for (side, share, color) in
            [(-0.6, 0.4, PAINTS[0]), (0.6, 0.4, PAINTS[1]), (0.0, 1.0, 0x1E1833)]
        {
            let (center, extent) =
                (point + normal * side * width, vec2(width * share, size.length() * 2.0));
            sheet.turned(
                camrig_render::MeshId::QUAD,
                center,
                extent,
                normal.to_angle(),
                hex(color),
            );
        }
    }

    /// The ellipse that the players leave to split the screen, and the line between them.
    fn mark(&self, sheet: &mut Sheet, size: Vec2) -> Result<()> {
        let (middle, reach) =
            (to_glam2d(self.divider.point), to_glam2d(self.rig.settings().separation) * size / 2.0);
        sheet.pane.ring(
            middle.extend(0.0),
            Vec2::AXES.map(|axis| (axis * reach).extend(0.0)),
            PROBE,
        );
        sheet.pane.label((middle - Vec2::Y * reach).extend(0.0), "separation", PROBE)?;
        let normal = to_glam2d(self.divider.normal) * size.y / 12.0;
        sheet.pane.line(middle.extend(0.0), (middle + normal).extend(0.0), PLAIN);
        sheet.pane.label((middle + normal).extend(0.0), "normal", PLAIN)
    }
}

/// Where each player wants to go, with Y down.
fn wishes(input: &Input) -> [Vec2; 2] {
    use KeyCode::*;
    let sticks = [input.left_stick, input.right_stick].map(crate::input::past_dead_zone);
    let keys = [[KeyD, KeyA, KeyW, KeyS], [ArrowRight, ArrowLeft, ArrowUp, ArrowDown]].map(
        |[right, left, up, down]| vec2(input.axis(&[right], &[left]), input.axis(&[up], &[down])),
    );
    [0, 1].map(|player| (keys[player] + sticks[player]).clamp_length_max(1.0) * flip(true))
}

impl Demo for SplitScreenDemo {
    fn update(&mut self, input: &Input, dt: f32, size: Vec2) -> Result<(Camera, Row)> {
        for (player, wish) in self.players.iter_mut().zip(wishes(input)) {
            player.walk(wish, dt);
        }
        let [first, second] =
            self.players.each_ref().map(|it| it.place * flip(self.rig.settings().y_up));
        let upscale = size.y / DESIGN_HEIGHT;
        let viewport = size / upscale;
        (self.cameras, self.divider) = drive!(rig = self.rig => {
            let cameras = rig.update(point2d(first), point2d(second), point2d(viewport), number(dt))?;
            let Divider { point, normal, gap } = rig.divider();
            let (point, normal) = (point2d(to_glam2d(point) * upscale), point2d(to_glam2d(normal)));
            (cameras.map(float_camera2d).map(with_y_down), Divider { point, normal, gap: gap.to_f32() * upscale })
        })?;
        let camera = self.cameras[0].to_camera(viewport.y)?;
        self.cameras.iter_mut().for_each(|camera| camera.scale.pixels *= upscale);
        let row = Row::default()
            .with("target", "x y", first.to_array())
            .with("target2", "x y", second.to_array())
            .with("viewport", "width height", viewport.to_array());
        Ok((camera, row))
    }

    fn shot(&self, size: Vec2, overlays: bool) -> Result<Shot> {
        let (mut sheet, is_split) = (Sheet::new(self.shapes, size)?, self.divider.gap > 0.0);
        let edges = [None, Some(self.divider)];
        for (camera, edge) in self.cameras.iter().zip(edges).take(1 + usize::from(is_split)) {
            let mut part = ScreenPart::new(&mut sheet, &camera.canvas(size.x, size.y)?, edge);
            park::draw(&mut part);
            for (player, paint) in self.players.iter().zip(PAINTS) {
                park::player(&mut part, player.place, player.facing, paint);
            }
        }
        if is_split {
            self.draw_divider(&mut sheet, size);
        }
        if overlays {
            self.mark(&mut sheet, size)?;
        }
        Ok(sheet.finish(match is_split {
            true => format!("Split: the cameras are {:.0} pixels apart", self.divider.gap),
            false => "Merged: one picture".into(),
        }))
    }

    fn parts(&mut self) -> Vec<&mut dyn Tuning> {
        vec![&mut self.rig]
    }
}

/// The two part, go a half turn round each other, and meet again.
fn script(frame: u32) -> Input {
    use KeyCode::*;
    Input::holding(match frame {
        ..130 => vec![KeyA, ArrowRight],
        130..230 => vec![KeyW, ArrowDown],
        230..430 => vec![KeyD, ArrowLeft],
        430..520 => vec![KeyS, ArrowUp],
        520..560 => vec![KeyA, ArrowRight],
        _ => vec![],
    })
}
