//! Four rigs, then the director, the zoom, the shake and last the confiner.

use anyhow::Result;
use camrig::prelude::{
    Aim, AimSettings, Blend, Camera, Confiner, Director, DirectorSettings, FirstPerson,
    FirstPersonSettings, Fixed, Follow, FollowSettings, Impulse, LensMotion, LockOn,
    LockOnSettings, Scalar, Shake,
};
use glam::Vec2;
use winit::keyboard::KeyCode;

use super::fight::{Blow, Fight};
use crate::cast::{float_camera, float_physics, number, point, point2d};
use crate::demos::Setup;
use crate::demos::guides::OnAir;
use crate::demos::world::{DOORWAY_EYE, World};
use crate::input::Input;
use crate::twin::{Tuning, Twin, drive};

/// A rig's place in the director's list.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Follow,
    LockOn,
    FirstPerson,
    Doorway,
}

pub const NAMES: [&str; 4] = ["follow", "lock-on", "first person", "the doorway camera"];
/// In degrees a pixel.
pub const MOUSE_SENSITIVITY: f32 = 0.15;
/// Where a rig that takes over starts, in degrees.
const FOLLOW_PITCH: f32 = -12.0;
const HEAD_PITCH: f32 = -5.0;

pub struct Cameras {
    lock_on: Twin<LockOn, LockOn<Fixed>>,
    follow: Twin<Follow, Follow<Fixed>>,
    head: Twin<FirstPerson, FirstPerson<Fixed>>,
    pub doorway: Twin<Aim, Aim<Fixed>>,
    director: Twin<Director, Director<Fixed>>,
    zoom: Twin<LensMotion, LensMotion<Fixed>>,
    shake: Twin<Shake, Shake<Fixed>>,
    confiner: Twin<Confiner, Confiner<Fixed>>,
    pub chosen: Choice,
    pub on_air: OnAir,
}

impl Cameras {
    pub fn new(setup: &Setup<'_>) -> Result<Self> {
        let mut follow = FollowSettings {
            arm_length: 3.8,
            offset: [0.7, 1.6, 0.0].into(),
            ..Default::default()
        };
        let mut head = FirstPersonSettings::default();
        for look in [&mut follow.look, &mut head.look] {
            look.mouse_sensitivity = [MOUSE_SENSITIVITY; 2].into();
        }
        let mut lock_on = LockOnSettings { min_distance: 5.2, ..Default::default() };
        let mut doorway = AimSettings { dead_zone: [0.16, 0.2].into(), ..Default::default() };
        for lens in [&mut follow.lens, &mut lock_on.lens, &mut doorway.lens] {
            lens.fov_degrees = 52.0;
        }
        let mut director = DirectorSettings::default();
        director.blend.blend_seconds = 0.6;
        let mut cameras = Self {
            lock_on: setup.twin(lock_on)?,
            follow: setup.twin(follow)?,
            head: setup.twin(head)?,
            doorway: setup.twin(doorway)?,
            director: setup.twin(director)?,
            zoom: setup.twin(Default::default())?,
            shake: setup.twin(Default::default())?,
            confiner: setup.twin(Default::default())?,
            chosen: Choice::Follow,
            on_air: OnAir::default(),
        };
        drive!(director = cameras.director, follow = cameras.follow.rigs => {
            follow.set_angles(number(0.0), number(FOLLOW_PITCH))?;
            // A wall stands between the doorway camera and the others, so a blend would cross it.
            let cut = Blend { blend_seconds: number(0.0), ..Default::default() };
            director.set_blend(None, Some(Choice::Doorway as u32), &cut)?;
            director.set_blend(Some(Choice::Doorway as u32), None, &cut)?
        })?;
        Ok(cameras)
    }

    /// Hands over to a rig, which starts out at this `yaw` so that the blend does not swing.
    pub fn choose(&mut self, choice: Choice, yaw: f32) -> Result<()> {
        self.chosen = choice;
        drive!(director = self.director, follow = self.follow.rigs, lock_on = self.lock_on.rigs,
            head = self.head.rigs => {
            // A rig that is still on screen, as a blend's source, must not jump.
            let (yaw, is_unseen) = (number(yaw), !self.on_air.shows(choice as usize));
            match choice {
                Choice::Follow if is_unseen => follow.set_angles(yaw, number(FOLLOW_PITCH))?,
                Choice::LockOn if is_unseen => lock_on.set_yaw(yaw)?,
                Choice::FirstPerson if is_unseen => head.set_angles(yaw, number(HEAD_PITCH))?,
                _ => {}
            }
            director.activate(choice as u32)?
        })
    }

    /// Turns the rig that the player steers. `shoulder` is 1 for the right and -1 for the left.
    pub fn steer(&mut self, input: &Input, shoulder: f32, dt: f32) -> Result<()> {
        let (look, stick) = (input.look, input.right_stick);
        let magnification = if input.holds(&[KeyCode::KeyZ]) { 2.0 } else { 1.0 };
        drive!(follow = self.follow, head = self.head.rigs, zoom = self.zoom.rigs => {
            zoom.set_zoom(number(magnification))?;
            let [dx, dy, x, y, dt] = [look.x, look.y, stick.x, stick.y, dt].map(number);
            match self.chosen {
                Choice::Follow => follow.look(dx, dy).and(follow.stick(x, y, dt))?,
                Choice::FirstPerson => head.look(dx, dy).and(head.stick(x, y, dt))?,
                Choice::LockOn | Choice::Doorway => {}
            }
            follow.set_shoulder(number(shoulder))?
        })
    }

    /// A jolt along the blow, and a rattle too if the hero took it.
    pub fn jolt(&mut self, blow: Blow) -> Result<()> {
        drive!(shake = self.shake => {
            shake.add_trauma(number(if blow.hit_hero { 0.6 } else { 0.25 }))?;
            shake.add_impulse(&impulse(blow))?
        })
    }

    pub fn update(&mut self, fight: &Fight, world: &World, size: Vec2, dt: f32) -> Result<Camera> {
        let (hero, rival) = (fight.hero.body.feet, fight.rival.body.feet);
        let (camera, on_air) = drive!(director = self.director, follow = self.follow.rigs,
            lock_on = self.lock_on.rigs, head = self.head.rigs, doorway = self.doorway.rigs,
            zoom = self.zoom.rigs, shake = self.shake.rigs, confiner = self.confiner.rigs => {
            let (hero, size, dt) = (point(hero), point2d(size), number(dt));
            let walls = float_physics(world);
            let cameras = [
                follow.update(hero, dt, &walls)?,
                lock_on.update(hero, Some(point(rival)), size, dt, &walls)?,
                head.update(hero, dt)?,
                doorway.update(point(DOORWAY_EYE), hero, size, dt)?,
            ];
            let camera = zoom.update(&director.update(&cameras, dt)?, size, dt)?;
            if director.events().cut {
                confiner.cut();
            }
            let camera = confiner.update(&shake.update(&camera, dt)?, dt, &walls)?;
            (float_camera(camera)?, self.on_air.after(director))
        })?;
        self.on_air = on_air;
        Ok(camera)
    }

    pub fn parts(&mut self) -> Vec<&mut dyn Tuning> {
        let Self { lock_on, follow, head, doorway, director, zoom, shake, confiner, .. } = self;
        vec![lock_on, follow, head, doorway, director, zoom, shake, confiner]
    }
}

fn impulse<S: Scalar>(blow: Blow) -> Impulse<S> {
    Impulse {
        kick: point(blow.direction * 0.16),
        fov_kick: number(if blow.hit_hero { 2.5 } else { -2.5 }),
        position: point(blow.place),
        radius: Some(number(25.0)).into(),
        ..Default::default()
    }
}
