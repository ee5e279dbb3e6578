//! A battle on a grid, whose camera is free but for three rules.

mod battle;
mod board;
mod sprites;

use anyhow::Result;
use camrig::{Camera, Fixed, GlideRule, Phase, PitchRule, Scalar, Space, Tactics, Turn, YawRule};
use glam::{IVec2, Vec2, Vec3};
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

use super::overlay::{PIVOT, TARGET};
use super::{Caption, Demo, DemoEntry, Pane, Setup, Shot};
use crate::cast::{float_camera, number, to_glam};
use crate::input::Input;
use crate::recorder::Row;
use crate::twin::{Tuning, Twin, drive};
use battle::{Battle, Orders};
use board::Board;
use sprites::Sprites;

pub const ENTRY: DemoEntry = DemoEntry {
    name: "tactics",
    parts: &["tactics"],
    summary: "A battle camera that is free but for three rules",
    controls: &[
        ["Click, Space", "A", "Move, pick a cell, end the turn"],
        ["X", "B", "Take the move back"],
        ["Drag, Q, E", "Right stick", "Turn and tilt"],
        ["WASD", "Left stick", "Pan"],
        ["Wheel, +, -", "Bumpers", "Zoom"],
    ],
    captures_mouse: false,
    takes_scene: false,
    records: false,
    start: |setup| Ok(Box::new(TacticsDemo::new(setup)?)),
    script,
    poster_frame: 100,
};

/// Yaw and pitch.
const START_ANGLES: [f32; 2] = [45.0, -32.0];
const DEGREES_PER_PIXEL: f32 = 0.3;
/// In degrees a second.
const TURN_SPEED: f32 = 110.0;
/// In view heights a second.
const PAN_SPEED: f32 = 0.6;
const RULE_NAMES: [&str; 3] = [
    "Tilt down while the player picks a cell",
    "Lock and align the yaw while a unit acts",
    "Glide to the unit whose turn it is",
];

struct Rules<S: Scalar>(PitchRule<S>, YawRule<S>, GlideRule<S>);

impl<S: Scalar> Rules<S> {
    fn new() -> Result<Self> {
        Ok(Self(PitchRule::new(None)?, YawRule::new(), GlideRule::new()))
    }

    /// A rule that is off sees no unit, and so lets go of the camera.
    fn apply(
        &mut self,
        battle: &Battle,
        enabled: [bool; 3],
        rig: &mut Tactics<S>,
    ) -> camrig::Result {
        let [pitch, yaw, glide] =
            enabled.map(|on| if on { battle.turn() } else { Turn::default() });
        self.0.apply(&pitch, rig)?;
        self.1.apply(&yaw, rig)?;
        self.2.apply(&glide, rig)
    }
}

struct TacticsDemo {
    rig: Twin<Tactics, Tactics<Fixed>>,
    rules: (Rules<f32>, Rules<Fixed>),
    enabled: [bool; 3],
    camera: Camera,
    /// The part of a notch that a touchpad has scrolled toward the next zoom step.
    scrolled: f32,
    /// The cell under the pointer, or with no pointer under the middle of the view.
    cursor: Option<IVec2>,
    battle: Battle,
    board: Board,
    sprites: Sprites,
}

impl TacticsDemo {
    fn new(setup: Setup<'_>) -> Result<Self> {
        let mut twin = Twin::<Tactics, Tactics<Fixed>>::new(Default::default(), setup.preset)?;
        let [yaw, pitch] = START_ANGLES;
        drive!(rig = twin => { rig.set_angles(number(yaw), number(pitch))? })?;
        Ok(Self {
            rig: twin,
            rules: (Rules::new()?, Rules::new()?),
            enabled: [true; 3],
            camera: Camera::flat(&Space::default())?,
            scrolled: 0.0,
            cursor: None,
            battle: Battle::default(),
            board: Board::new(setup.renderer)?,
            sprites: Sprites::new(setup.renderer)?,
        })
    }

    fn status(&self) -> String {
        let (camrig::Angles { yaw, pitch }, turn) =
            (self.camera.angles(), self.battle.turn::<f32>());
        let doing = match (turn.phase, turn.is_player) {
            (Phase::Acting, _) if self.enabled[1] => "Acting, yaw locked",
            (Phase::Acting, _) => "Acting",
            (_, false) => "The enemy's turn",
            (Phase::Picking, _) => "Pick a cell",
            _ if self.battle.has_moved() => "Click to end the turn",
            _ => "Click to move",
        };
        format!("{doing}  ·  yaw {yaw:.0}, pitch {pitch:.0}")
    }
}

impl Demo for TacticsDemo {
    fn update(&mut self, input: &Input, dt: f32, size: Vec2) -> Result<(Camera, Row)> {
        let confirm = input.clicked || input.pressed(KeyCode::Space);
        let orders = Orders { confirm, cancel: input.pressed(KeyCode::KeyX), cell: self.cursor };
        self.battle.play(orders, dt);

        let dragged = input.dragged(MouseButton::Left) + input.dragged(MouseButton::Right);
        let orbit =
            input.turning() * Vec2::new(-1.0, 1.0) * TURN_SPEED * dt - dragged * DEGREES_PER_PIXEL;
        let pan = input.movement() * PAN_SPEED * 2.0 * self.camera.lens.ortho_size * dt;
        self.scrolled += input.zoom();
        let steps = self.scrolled.trunc();
        self.scrolled -= steps;
        self.camera = drive!(rig = self.rig, rules = self.rules => {
            rules.apply(&self.battle, self.enabled, rig)?;
            rig.orbit(number(orbit.x), number(orbit.y))?;
            rig.pan(number(pan.x), number(pan.y))?;
            rig.zoom(steps as i32);
            float_camera(rig.update(number(dt))?)?
        })?;

        let pixel = input.pointer.unwrap_or(size / 2.0);
        let cell = self.camera.view(size.x, size.y)?.pick_cell(pixel.x, pixel.y, 1.0, 0.0)?;
        self.cursor = cell.map(|cell| IVec2::new(cell.column, cell.row));
        Ok((self.camera, Row::default()))
    }

    fn shot(&self, size: Vec2, overlays: bool) -> Result<Shot> {
        let mut instances = self.board.instances.clone();
        instances.extend(
            self.battle.choices().map(|cell| board::highlight(cell, Some(cell) == self.cursor)),
        );
        for unit in &self.battle.units {
            instances.extend(self.sprites.figure(unit, &self.camera)?);
        }
        let mut pane = Pane::main(&self.camera, size)?;
        if overlays {
            let (pivot, target) =
                (to_glam(self.camera.focus), to_glam(self.battle.turn::<f32>().focus));
            pane.ring(target, [Vec3::X * 0.45, Vec3::Z * 0.45], TARGET);
            pane.line(pivot, target, TARGET);
            pane.cross(pivot, 0.2, PIVOT);
            pane.label(pivot, "pivot", PIVOT)?;
        }
        let mut panes = vec![pane];
        let caption = Caption::new(self.status(), &mut panes);
        Ok(Shot { instances, panes, environment: board::light(), caption })
    }

    fn parts(&mut self) -> Vec<&mut dyn Tuning> {
        vec![&mut self.rig]
    }

    fn panel(&mut self, ui: &mut egui::Ui) -> Result<()> {
        for (enabled, name) in self.enabled.iter_mut().zip(RULE_NAMES) {
            ui.checkbox(enabled, name);
        }
        ui.separator();
        Ok(())
    }
}

/// Gives each rule its cue: flattens the view and picks, then turns to a bad angle and moves.
fn script(frame: u32) -> Input {
    let drag = |yaw: f32, pitch: f32| {
        Input::dragging(MouseButton::Left, -Vec2::new(yaw, pitch) / DEGREES_PER_PIXEL)
    };
    match frame {
        10..30 => drag(0.0, 1.0),
        40 | 170 | 290 => Input::pressing(KeyCode::Space),
        60..70 => drag(0.0, -1.0),
        70..85 => Input::holding([KeyCode::KeyW, KeyCode::KeyA]),
        110..150 => drag(1.0, 0.0),
        _ => Input::default(),
    }
}
