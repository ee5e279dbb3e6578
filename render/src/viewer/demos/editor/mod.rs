//! An editor's orbit camera, around a scene with cameras of its own.

mod cameras;
mod navigator;

use anyhow::Result;
use camrig::{Camera, CascadeSettings, Fixed, Orbit, OrbitSettings, Shading, Space};
use camrig_render::{Environment, Grid};
use glam::{Vec2, Vec3};
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

use super::overlay::{MARGIN, PIVOT, PLAIN, PROBE, TARGET};
use super::world::{Character, World};
use super::{Caption, Demo, DemoEntry, Pane, Setup, Shot, props};
use crate::cast::{number, point, to_glam, to_glam2d};
use crate::input::Input;
use crate::recorder::Row;
use crate::twin::{Tuning, Twin, drive};
use cameras::Cameras;
use navigator::{Navigator, Surroundings};

pub const ENTRY: DemoEntry = DemoEntry {
    name: "editor",
    parts: &["orbit"],
    summary: "An orbit camera around a scene's own cameras",
    controls: &[
        ["Drag, Q, E", "Right stick", "Orbit about the picked point"],
        ["Middle drag, WASD", "Left stick", "Pan"],
        ["Wheel, +, -", "Bumpers", "Zoom to the cursor"],
        ["Right drag, V", "", "Look, and fly with WASD, Q, E"],
        ["P", "", "Perspective or orthographic"],
        ["Click, Space", "A", "Select a camera"],
        ["X", "B", "Enable or disable it"],
        ["F", "X", "Frame it"],
        ["G", "Y", "Game view"],
    ],
    captures_mouse: false,
    takes_scene: true,
    records: false,
    start: |setup| Ok(Box::new(EditorDemo::new(setup)?)),
    script,
    poster_frame: 90,
};

/// Yaw and pitch.
const START_ANGLES: [f32; 2] = [-12.0, -38.0];
/// How near to a camera a click must be, in view heights.
const CLICK_RADIUS: f32 = 0.08;
/// The robot walks a circle: in metres a second, and radians a second.
const PATROL: (f32, f32) = (1.1, 0.5);

struct EditorDemo {
    rig: Twin<Orbit, Orbit<Fixed>>,
    navigator: Navigator,
    camera: Camera,
    cameras: Cameras,
    game_view: bool,
    robot: Character,
    seconds: f32,
    world: World,
}

impl EditorDemo {
    fn new(mut setup: Setup<'_>) -> Result<Self> {
        let world = World::new(&mut setup, false)?;
        let (middle, distance, feet) = match &world {
            World::Built(_) => (Vec3::ZERO, 26.0, Vec3::new(-3.2, 0.0, 3.0)),
            World::Imported(level) => {
                let [low, high] = level.bounds;
                (low.midpoint(high), low.distance(high).clamp(5.0, 900.0), world.spawn())
            }
        };
        let mut own =
            OrbitSettings { start_distance: distance, half_life: 0.04, ..Default::default() };
        (own.lens.fov_degrees, own.lens.far) = (50.0, 2000.0);
        let mut twin = Twin::<Orbit, Orbit<Fixed>>::new(own, setup.preset)?;
        drive!(rig = twin => {
            rig.set_angles(number(START_ANGLES[0]), number(START_ANGLES[1]))?;
            rig.set_target(point(middle))?
        })?;
        Ok(Self {
            rig: twin,
            navigator: Navigator::default(),
            camera: Camera::flat(&Space::default())?,
            cameras: Cameras::new(&world)?,
            game_view: false,
            robot: Character::standing_at(feet),
            seconds: 0.0,
            world,
        })
    }

    /// Handles the keys and clicks that choose among the scene's cameras.
    fn choose(&mut self, input: &Input, size: Vec2) -> Result<()> {
        let (cameras, view) = (&mut self.cameras, self.camera.view(size.x, size.y)?);
        if let Some(pointer) = input.pointer.filter(|_| input.clicked && !self.game_view) {
            let mut nearest = CLICK_RADIUS * size.y;
            for index in 0..cameras.all.len() {
                let pixel = view.project(cameras.camera(index)?.position)?;
                let gap = pixel.map_or(f32::MAX, |pixel| to_glam2d(pixel).distance(pointer));
                if gap < nearest {
                    (nearest, cameras.selected) = (gap, index);
                }
            }
        }
        cameras.selected += usize::from(input.pressed(KeyCode::Space));
        cameras.selected %= cameras.all.len();
        cameras.all[cameras.selected].enabled ^= input.pressed(KeyCode::KeyX);
        self.game_view ^= input.pressed(KeyCode::KeyG);
        Ok(())
    }

    fn distance(&self) -> f32 {
        (self.camera.position - self.camera.focus).length()
    }

    /// The index of the scene's camera that the player sees through, if not the orbit camera.
    fn shown(&self) -> Option<usize> {
        self.cameras.active().filter(|_| self.game_view)
    }

    fn editing_panes(&self, size: Vec2, overlays: bool) -> Result<Vec<Pane>> {
        let mut pane = Pane::main(&self.camera, size)?;
        pane.viewport.grid = Some(Grid { color: [0.25, 0.32, 0.42, 0.22], spacing: 1.0 });
        let reach = (self.distance() / 9.0).clamp(0.5, 50.0);
        for (index, entry) in self.cameras.all.iter().enumerate() {
            let (camera, is_selected) =
                (self.cameras.camera(index)?, index == self.cameras.selected);
            let color = if is_selected {
                PIVOT
            } else if entry.enabled {
                PROBE
            } else {
                PLAIN
            };
            pane.gizmo(&camera, reach * if is_selected { 1.6 } else { 0.6 }, color)?;
            let state = if entry.enabled { "" } else { " (disabled)" };
            pane.label(to_glam(camera.position), format!("{}{state}", entry.name), color)?;
        }
        if overlays {
            pane.cross(to_glam(self.camera.focus), self.distance() / 70.0, MARGIN);
            pane.label(to_glam(self.camera.focus), "pivot", MARGIN)?;
            if let Some(picked) = self.navigator.picked() {
                pane.cross(picked, self.distance() / 70.0, TARGET);
                pane.label(picked, "picked", TARGET)?;
            }
        }
        let preview = Pane::inset(&self.cameras.camera(self.cameras.selected)?, size)?;
        Ok([pane].into_iter().chain(preview).collect())
    }

    /// A dark floor under the grid, and shadows that reach as far as the camera has backed away.
    fn light(&self) -> Environment {
        let Environment { shading, .. } = props::afternoon();
        let shadow_distance = 40.0 + 2.0 * self.distance();
        Environment {
            fog_density: 0.0,
            ambient: 0.75,
            shadows: Some(CascadeSettings {
                shadow_distance,
                split_bias: 0.4,
                ..Default::default()
            }),
            shading: Shading { sky_ground: [0.09, 0.115, 0.16].into(), ..shading },
            ..props::afternoon()
        }
    }
}

impl Demo for EditorDemo {
    fn update(&mut self, input: &Input, dt: f32, size: Vec2) -> Result<(Camera, Row)> {
        self.seconds += dt;
        let (sine, cosine) = (self.seconds * PATROL.1).sin_cos();
        self.robot.walk(Vec3::new(cosine, 0.0, -sine) * PATROL.0, dt, &self.world);
        self.choose(input, size)?;
        self.cameras.update(self.robot.feet, self.robot.facing)?;

        let idle = Input::default();
        let input = if self.shown().is_some() { &idle } else { input };
        let selection = to_glam(self.cameras.camera(self.cameras.selected)?.position);
        let around = Surroundings { camera: self.camera, size, world: &self.world, selection };
        self.camera = self.navigator.navigate(&mut self.rig, input, &around, dt)?;
        let shown = self.shown().map_or(Ok(self.camera), |index| self.cameras.camera(index))?;
        Ok((shown, Row::default()))
    }

    fn shot(&self, size: Vec2, overlays: bool) -> Result<Shot> {
        let name = |index: usize| &self.cameras.all[index].name;
        let (mut panes, status) = match self.shown() {
            Some(index) => {
                let pane = Pane::main(&self.cameras.camera(index)?, size)?;
                (vec![pane], format!("Game view: {}, the first enabled camera", name(index)))
            }
            None if self.game_view => {
                (self.editing_panes(size, overlays)?, "No Game view: no camera is enabled".into())
            }
            None => (
                self.editing_panes(size, overlays)?,
                format!(
                    "Selected: {}{}",
                    name(self.cameras.selected),
                    if self.navigator.fly_mode { ". Flying" } else { "" }
                ),
            ),
        };
        let mut instances = self.world.instances();
        instances.extend(self.robot.parts(1.0));
        let caption = Caption::new(status, &mut panes);
        Ok(Shot { instances, panes, environment: self.light(), caption })
    }

    fn parts(&mut self) -> Vec<&mut dyn Tuning> {
        vec![&mut self.rig]
    }

    fn panel(&mut self, ui: &mut egui::Ui) -> Result<()> {
        ui.horizontal(|ui| {
            ui.selectable_value(&mut self.game_view, false, "Editor view");
            ui.selectable_value(&mut self.game_view, true, "Game view");
        });
        let outcome = self.cameras.panel(ui);
        ui.separator();
        outcome
    }
}

/// Orbits, enters the Game view, and disables the active camera so that the next takes over.
/// Back in the editor, it zooms, pans and orbits by the pointer, and then frames, flattens and flies.
fn script(frame: u32) -> Input {
    use {KeyCode::*, MouseButton::*};
    let at = |x: f32, input| Input { pointer: Some(Vec2::new(x, 100.0)), ..input };
    let drag = |button, start: u32, from: f32| {
        at(from + (frame - start + 1) as f32, Input::dragging(button, Vec2::X))
    };
    match frame {
        ..50 => Input::dragging(Left, Vec2::new(-1.6, 0.0)),
        120 | 200 => Input::pressing(KeyG),
        180 => Input::pressing(KeyX),
        210..216 => at(150.0, Input { wheel: 1.0, ..Input::default() }),
        260..300 => drag(Middle, 260, 150.0),
        // A rest before letting go leaves no momentum.
        300..340 => at(190.0, Input::dragging(Middle, Vec2::ZERO)),
        350..390 => drag(Left, 350, 190.0),
        480 => Input::pressing(KeyF),
        540 | 570 => Input::pressing(KeyP),
        600 => Input::pressing(KeyV),
        601..630 => Input::holding([KeyS]),
        _ => Input::default(),
    }
}
