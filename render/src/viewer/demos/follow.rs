//! A third-person camera in a courtyard whose walls and low doorway push it in.

use anyhow::Result;
use camrig::{Camera, Fixed, Follow, FollowSettings, Lens, Projection, Rig, Scalar, Space};
use glam::{Vec2, Vec3};
use winit::keyboard::KeyCode;

use super::overlay::{MARGIN, PIVOT, PLAIN, PROBE, TARGET};
use super::world::{Character, World};
use super::{Caption, Demo, DemoEntry, Pane, Setup, Shot, props};
use crate::cast::{float_camera, float_physics, number, point, to_glam};
use crate::input::Input;
use crate::recorder::Row;
use crate::twin::{Tuning, Twin, drive};

pub const ENTRY: DemoEntry = DemoEntry {
    name: "follow",
    parts: &["follow"],
    summary: "A third-person camera on a spring arm, among walls",
    controls: &[
        ["Click, then mouse", "Right stick", "Look"],
        ["WASD", "Left stick", "Walk"],
        ["Shift", "Push the left stick", "Run"],
        ["X", "B", "Back to the start"],
    ],
    captures_mouse: true,
    takes_scene: true,
    records: true,
    start: |setup| Ok(Box::new(FollowDemo::new(setup)?)),
    script,
    poster_frame: 100,
};

/// In metres a second.
const WALK_SPEED: f32 = 3.2;
const RUN_SPEED: f32 = 6.5;
/// In degrees a pixel. Raw mouse counts are much finer than a pointer's pixels.
const MOUSE_SENSITIVITY: f32 = 0.15;
/// Yaw and pitch.
const START_ANGLES: [f32; 2] = [0.0, -10.0];

struct FollowDemo {
    rig: Twin<Follow, Follow<Fixed>>,
    camera: Camera,
    /// How far the rig asks for the character to be faded out.
    fade: f32,
    character: Character,
    world: World,
}

impl FollowDemo {
    fn new(mut setup: Setup<'_>) -> Result<Self> {
        let mut settings = FollowSettings::default();
        settings.look.mouse_sensitivity = [MOUSE_SENSITIVITY; 2].into();
        settings.lens.fov_degrees = 52.0;
        let mut twin = Twin::<Follow, Follow<Fixed>>::new(settings, setup.preset)?;
        let [yaw, pitch] = START_ANGLES;
        drive!(rig = twin => { rig.set_angles(number(yaw), number(pitch))? })?;

        let world = World::new(&mut setup, true)?;
        let character = Character::standing_at(world.spawn());
        Ok(Self {
            rig: twin,
            camera: Camera::flat(&Space::default())?,
            fade: 0.0,
            character,
            world,
        })
    }

    /// The way that the sweeps go: from the chest to the pivot, and from there to the eye.
    fn mark(&self, pane: &mut Pane) -> Result<()> {
        let (feet, pivot) = (self.character.feet, to_glam(self.camera.focus));
        let chest = feet + Vec3::Y * self.rig.settings().chest_height;
        pane.ring(feet, [Vec3::X * 0.4, Vec3::Z * 0.4], TARGET);
        pane.line(chest, pivot, PIVOT);
        pane.cross(pivot, 0.1, PIVOT);
        pane.label(feet, "target", TARGET)?;
        pane.label(pivot, "pivot", PIVOT)
    }

    /// The arm from the side, since from the eye it is seen end on.
    fn side_view(&self, size: Vec2) -> Result<Option<Pane>> {
        let (camera, settings) = (&self.camera, self.rig.settings());
        let [pivot, eye, back] = [camera.focus, camera.position, -camera.forward()].map(to_glam);
        let radius = settings.probe_radius.get().unwrap_or_else(|| settings.lens.probe_radius());
        let reach = settings.arm_length + settings.margin + radius;
        let middle = (pivot + back * reach / 2.0).lerp(self.character.feet, 0.25);
        // The near plane cuts away what stands between it and the arm.
        let ortho_size = (reach * 0.48).max(2.0);
        let lens =
            Lens { projection: Projection::Orthographic, ortho_size, far: 60.0, ..Lens::default() };
        let away = (to_glam(camera.right()) + Vec3::Y * 0.2) * 2.5;
        let side = Camera::look_at(point(middle + away), point(middle), &lens)?;
        let Some(mut pane) = Pane::inset(&side, size)? else { return Ok(None) };

        self.mark(&mut pane)?;
        pane.line(pivot, eye, PIVOT);
        pane.gizmo(camera, 0.6, PLAIN)?;
        let (stop, across) = (eye + back * settings.margin, [side.right(), side.up()].map(to_glam));
        pane.line(eye, stop, MARGIN);
        pane.ring(stop, across.map(|axis| axis * radius), PROBE);
        pane.label(stop + Vec3::Y * radius - back * radius * 2.0, "probe", PROBE)?;
        pane.label(eye - Vec3::Y * ortho_size * 0.35, "margin", MARGIN)?;
        Ok(Some(pane))
    }
}

impl Demo for FollowDemo {
    fn update(&mut self, input: &Input, dt: f32, _size: Vec2) -> Result<(Camera, Row)> {
        let (look, stick, restart) = (input.look, input.right_stick, input.pressed(KeyCode::KeyX));
        let [right, forward] = drive!(rig = self.rig => {
            if restart {
                rig.cut();
            }
            rig.look(number(look.x), number(look.y))?;
            rig.stick(number(stick.x), number(stick.y), number(dt))?;
            [rig.right(), rig.forward()].map(to_glam)
        })?;

        if restart {
            self.character = Character::standing_at(self.world.spawn());
        }
        let running = input.holds(&[KeyCode::ShiftLeft, KeyCode::ShiftRight]);
        let wish = input.movement() * if running { RUN_SPEED } else { WALK_SPEED };
        self.character.walk(right * wish.x + forward * wish.y, dt, &self.world);

        let feet = self.character.feet;
        (self.camera, self.fade) = drive!(rig = self.rig => {
            let camera = rig.update(point(feet), number(dt), &float_physics(&self.world))?;
            (float_camera(camera)?, rig.fade().to_f32())
        })?;
        let row = Row::default()
            .with("target", "x y z", feet.to_array())
            .with("look", "dx dy", look.to_array())
            .with("stick", "x y", stick.to_array())
            .with("start", "yaw pitch", START_ANGLES)
            .with_single("cut", restart);
        Ok((self.camera, row))
    }

    fn shot(&self, size: Vec2, overlays: bool) -> Result<Shot> {
        let (camera, mut instances) = (&self.camera, self.world.instances());
        instances.extend(self.character.parts(1.0 - self.fade));
        let mut panes = vec![Pane::main(camera, size)?];
        panes[0].viewport.grid = self.world.grid();
        if overlays {
            self.mark(&mut panes[0])?;
            panes.extend(self.side_view(size)?);
        }
        let (length, full) =
            ((camera.position - camera.focus).length(), self.rig.settings().arm_length);
        let status = match camera.started_inside {
            true => "No room: the probe starts inside a wall".into(),
            false => format!("Arm {length:.2} of {full:.2} m"),
        };
        let caption = Caption::new(status, &mut panes);
        Ok(Shot { instances, panes, environment: props::afternoon(), caption })
    }

    fn parts(&mut self) -> Vec<&mut dyn Tuning> {
        vec![&mut self.rig]
    }
}

/// Crosses the courtyard, passes through the doorway, and turns to look back at it.
fn script(frame: u32) -> Input {
    let degrees_right = match frame {
        0..40 => -0.55,
        175..215 => 0.55,
        400..520 => 1.3,
        _ => 0.0,
    };
    let look = Vec2::new(degrees_right / MOUSE_SENSITIVITY, 0.0);
    Input { look, ..Input::holding((frame < 400).then_some(KeyCode::KeyW)) }
}
