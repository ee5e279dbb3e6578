//! A sword fight among pillars and corridors, seen through four directed cameras.

mod cameras;
mod fight;
#[cfg(test)]
mod tests;

use anyhow::Result;
use camrig::{Camera, Space};
use glam::{Quat, Vec2, Vec3};
use winit::keyboard::KeyCode;

use super::guides::aim_zones;
use super::overlay::{MARGIN, TARGET};
use super::world::{World, is_in_hall, is_past_doorway};
use super::{Caption, Demo, DemoEntry, Pane, Setup, Shot, props};
use crate::cast::to_glam;
use crate::input::Input;
use crate::recorder::Row;
use crate::twin::Tuning;
use cameras::{Cameras, Choice, MOUSE_SENSITIVITY, NAMES};
use fight::Fight;

pub const ENTRY: DemoEntry = DemoEntry {
    name: "action",
    parts: &[
        "lock_on",
        "follow",
        "first_person",
        "aim",
        "director",
        "lens_motion",
        "shake",
        "confiner",
    ],
    summary: "A fight with lock-on, impacts and a doorway camera",
    controls: &[
        ["Click, then mouse", "Right stick", "Look"],
        ["WASD", "Left stick", "Move"],
        ["Space", "A", "Strike"],
        ["F", "X", "Lock on"],
        ["X", "B", "The other shoulder"],
        ["G", "Y", "First person"],
        ["Hold Z", "", "Zoom in"],
    ],
    captures_mouse: true,
    takes_scene: false,
    records: false,
    start: |setup| Ok(Box::new(ActionDemo::new(setup)?)),
    script,
    poster_frame: 150,
};

/// In metres a second.
const SPEED: f32 = 4.0;
/// In metres. The doorway camera holds this far past its zone, so that no step flips it.
const DOORWAY_SLACK: f32 = 0.4;

struct ActionDemo {
    cameras: Cameras,
    camera: Camera,
    fight: Fight,
    world: World,
    locked: bool,
    first_person: bool,
    shoulder: f32,
    /// The yaw that counts as forward, in degrees.
    heading: f32,
    /// The movement held through a cut. Until it changes, forward stays what it was.
    held_through_cut: Option<Vec2>,
}

impl ActionDemo {
    fn new(mut setup: Setup<'_>) -> Result<Self> {
        Ok(Self {
            cameras: Cameras::new(&setup)?,
            camera: Camera::flat(&Space::default())?,
            fight: Fight::new(),
            world: World::arena(&mut setup)?,
            locked: false,
            first_person: false,
            shoulder: 1.0,
            heading: 0.0,
            held_through_cut: None,
        })
    }

    fn direct(&mut self, input: &Input) -> Result<()> {
        let (feet, was) = (self.fight.hero.body.feet, self.cameras.chosen);
        self.locked = (self.locked ^ input.pressed(KeyCode::KeyF)) && is_in_hall(feet);
        self.first_person ^= input.pressed(KeyCode::KeyG);
        if input.pressed(KeyCode::KeyX) {
            self.shoulder = -self.shoulder;
        }
        let slack = if was == Choice::Doorway { DOORWAY_SLACK } else { 0.0 };
        let choice = match (self.first_person, is_past_doorway(feet, slack), self.locked) {
            (true, ..) => Choice::FirstPerson,
            (_, true, _) => Choice::Doorway,
            (.., true) => Choice::LockOn,
            _ => Choice::Follow,
        };
        if choice == was {
            return Ok(());
        }
        if [was, choice].contains(&Choice::Doorway) {
            self.held_through_cut = Some(input.movement()).filter(|held| *held != Vec2::ZERO);
        }
        let facing = self.fight.hero.body.facing.to_euler(glam::EulerRot::YXZ).0.to_degrees();
        self.cameras.choose(choice, if was == Choice::Doorway { facing } else { self.heading })
    }

    fn play(&mut self, input: &Input, dt: f32) -> Result<()> {
        let movement = input.movement();
        self.held_through_cut.take_if(|held| held.distance(movement) > 0.5);
        if self.held_through_cut.is_none() {
            self.heading = self.camera.angles().yaw;
        }
        let turn = Quat::from_rotation_y(self.heading.to_radians());
        let wished = turn * Vec3::new(movement.x, 0.0, -movement.y) * SPEED;
        let toward = match self.cameras.chosen {
            Choice::LockOn => self.fight.gap(),
            Choice::FirstPerson => turn * Vec3::NEG_Z,
            Choice::Follow | Choice::Doorway => wished,
        };
        if input.pressed(KeyCode::Space) {
            self.fight.swing();
        }
        let blows = self.fight.play(wished, toward, dt, &self.world);
        blows.into_iter().try_for_each(|blow| self.cameras.jolt(blow))
    }

    fn mark(&self, pane: &mut Pane) -> Result<()> {
        let (hero, rival) = (self.fight.hero.body.feet, self.fight.rival.body.feet);
        match self.cameras.chosen {
            Choice::Doorway => aim_zones(pane, &self.cameras.doorway.settings(), hero)?,
            Choice::LockOn => {
                for (feet, color) in [(hero, TARGET), (rival, MARGIN)] {
                    pane.ring(feet, [Vec3::X * 0.6, Vec3::Z * 0.6], color);
                }
                pane.label(rival + Vec3::Y * 1.8, "locked", MARGIN)?;
            }
            Choice::Follow | Choice::FirstPerson => {}
        }
        self.cameras.on_air.draw(pane)
    }
}

impl Demo for ActionDemo {
    fn update(&mut self, input: &Input, dt: f32, size: Vec2) -> Result<(Camera, Row)> {
        self.play(input, dt)?;
        self.direct(input)?;
        self.cameras.steer(input, self.shoulder, dt)?;
        self.camera = self.cameras.update(&self.fight, &self.world, size, dt)?;
        let row = Row::default()
            .with("target", "x y z", self.fight.hero.body.feet.to_array())
            .with("target2", "x y z", self.fight.rival.body.feet.to_array());
        Ok((self.camera, row))
    }

    fn shot(&self, size: Vec2, overlays: bool) -> Result<Shot> {
        let mut instances = self.world.instances();
        for fighter in [&self.fight.hero, &self.fight.rival] {
            // Any rig or blend may bring the eye close, so a body fades by the final camera.
            let head = fighter.body.feet + Vec3::Y * 1.55;
            let opacity = ((to_glam(self.camera.position).distance(head) - 0.5) * 2.0).min(1.0);
            instances.extend(fighter.body.parts(opacity).filter(|_| opacity > 0.0));
            instances.extend(fighter.glow());
        }
        let mut panes = vec![Pane::main(&self.camera, size)?];
        if overlays {
            self.mark(&mut panes[0])?;
        }
        let caption = Caption::new(self.cameras.on_air.status(&NAMES), &mut panes);
        Ok(Shot { instances, panes, environment: props::afternoon(), caption })
    }

    fn parts(&mut self) -> Vec<&mut dyn Tuning> {
        self.cameras.parts()
    }
}

/// Swaps shoulders, locks on and trades blows, looks through the hero's eyes, and leaves the hall.
fn script(frame: u32) -> Input {
    use KeyCode::*;
    let turning = |degrees: f32| Vec2::X * degrees / MOUSE_SENSITIVITY;
    match frame {
        10 => Input::pressing(KeyX),
        60 | 300 => Input::pressing(KeyF),
        61..132 => Input::holding([KeyW]),
        132 | 230 => Input::pressing(Space),
        180..220 => Input::holding([KeyD]),
        345 | 420 => Input::pressing(KeyG),
        380..410 => Input::holding([KeyZ]),
        450..500 => Input { look: turning(2.5), ..Input::default() },
        500..680 => Input::holding([KeyW]),
        _ => Input::default(),
    }
}
