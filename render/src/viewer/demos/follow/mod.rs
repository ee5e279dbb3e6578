//! A third-person camera in a courtyard whose walls and low doorway push it in.

mod character;
mod courtyard;

use anyhow::Result;
use camrig::{Camera, Follow, FollowSettings, Rig};
use camrig_render::{Renderer, Viewport};
use glam::{Vec2, Vec3};
use winit::keyboard::KeyCode;

use super::{Demo, DemoEntry, Shot, props, to_camrig, to_glam};
use crate::input::Input;
use character::Character;
use courtyard::Courtyard;

pub const ENTRY: DemoEntry = DemoEntry {
    name: "follow",
    summary: "A third-person camera on a spring arm, among walls",
    controls: "WASD walks, Shift runs",
    start: |renderer| Ok(Box::new(FollowDemo::new(renderer)?)),
    script,
    poster_frame: 100,
};

/// In metres a second.
const WALK_SPEED: f32 = 3.2;
const RUN_SPEED: f32 = 6.5;
/// In degrees a pixel. Raw mouse counts are much finer than a pointer's pixels.
const MOUSE_SENSITIVITY: f32 = 0.15;

struct FollowDemo {
    rig: Follow,
    camera: Camera,
    character: Character,
    courtyard: Courtyard,
}

impl FollowDemo {
    fn new(renderer: &mut Renderer) -> Result<Self> {
        let mut settings = FollowSettings::default();
        settings.look.mouse_sensitivity = [MOUSE_SENSITIVITY; 2].into();
        settings.lens.fov_degrees = 52.0;
        let mut rig = Follow::new(settings)?;
        rig.set_angles(0.0, -10.0)?;

        let courtyard = Courtyard::new(renderer)?;
        let character = Character::standing_at(Vec3::new(3.4, 0.0, 5.0));
        let camera = rig.update(to_camrig(character.feet), 0.0, courtyard.obstacles.as_slice())?;
        Ok(Self { rig, camera, character, courtyard })
    }
}

impl Demo for FollowDemo {
    fn update(&mut self, input: &Input, dt: f32, _size: Vec2) -> Result<Camera> {
        let Self { rig, character, courtyard, .. } = self;
        rig.look(input.look.x, input.look.y)?;

        let running = input.holds([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
        let wish = input.movement() * if running { RUN_SPEED } else { WALK_SPEED };
        let velocity = to_glam(rig.right()) * wish.x + to_glam(rig.forward()) * wish.y;
        character.walk(velocity, dt, &courtyard.footprints);

        self.camera = rig.update(to_camrig(character.feet), dt, courtyard.obstacles.as_slice())?;
        Ok(self.camera)
    }

    fn shot(&self, size: Vec2) -> Result<Shot<'_>> {
        let mut instances = self.courtyard.instances.clone();
        instances.extend(self.character.parts(to_glam(self.camera.position)));
        let viewports = vec![Viewport::main(self.camera.view(size.x, size.y)?)];
        Ok(Shot { instances, viewports, environment: props::afternoon() })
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
    let held = (frame < 400).then_some(KeyCode::KeyW).into_iter().collect();
    Input { held, look: Vec2::new(degrees_right / MOUSE_SENSITIVITY, 0.0) }
}
