//! Turns an editor's mouse and keys into the orbit camera's moves.

use anyhow::Result;
use camrig::{BoundingSphere, Camera, Fixed, Hit, Obstacles, Orbit, Projection, Sweep};
use glam::{Vec2, Vec3};
use winit::event::MouseButton::{self, Left, Middle, Right};
use winit::keyboard::KeyCode;

use crate::cast::{float_camera, number, point, point2d, to_glam};
use crate::demos::world::World;
use crate::drag_speed::DragSpeed;
use crate::input::Input;
use crate::twin::{Twin, drive};

const DEGREES_PER_PIXEL: f32 = 0.25;
/// In degrees a second.
const TURN_SPEED: f32 = 110.0;
/// In view heights a second.
const PAN_SPEED: f32 = 0.5;
const ZOOM_PER_NOTCH: f32 = 1.15;
/// In distances to the pivot. A point near the horizon would throw the camera about.
const PICK_REACH: f32 = 4.0;
/// In metres: a sphere that holds a camera's gizmo.
const SELECTION_RADIUS: f32 = 2.0;

/// What the player sees and points at.
pub struct Surroundings<'a> {
    pub camera: Camera,
    pub size: Vec2,
    pub world: &'a World,
    pub selection: Vec3,
}

/// A drag under way.
#[derive(Clone, Copy)]
struct Grip {
    button: MouseButton,
    /// What was under the pointer when the button went down.
    picked: Option<Vec3>,
    speed: DragSpeed,
}

#[derive(Default)]
pub struct Navigator {
    grip: Option<Grip>,
    pub fly_mode: bool,
}

impl Surroundings<'_> {
    fn distance(&self) -> f32 {
        (self.camera.position - self.camera.focus).length()
    }

    /// The point that a pixel shows at this depth.
    fn under(&self, pixel: Vec2, depth: f32) -> Result<Vec3> {
        Ok(to_glam(self.camera.view(self.size.x, self.size.y)?.unproject(pixel.x, pixel.y, depth)?))
    }

    /// The surface under a pixel, or else the point there that is as deep as the pivot.
    fn pick(&self, pixel: Vec2) -> Result<Vec3> {
        let ray = self.camera.view(self.size.x, self.size.y)?.ray(pixel.x, pixel.y)?;
        let (origin, direction, reach) = (ray.origin, ray.direction, self.distance() * PICK_REACH);
        match self.world.sweep(&Sweep { origin, direction, reach, radius: 0.0 }) {
            Hit::At(travel) => Ok(to_glam(origin + direction * travel)),
            Hit::Clear | Hit::Inside => self.under(pixel, self.distance()),
        }
    }

    /// How far the world moves, at the depth of `place`, for this many pixels.
    fn travel(&self, place: Vec3, pixels: Vec2) -> Result<Vec3> {
        let depth = (place - to_glam(self.camera.position)).dot(to_glam(self.camera.forward()));
        Ok(self.under(pixels, depth)? - self.under(Vec2::ZERO, depth)?)
    }
}

impl Navigator {
    pub fn picked(&self) -> Option<Vec3> {
        self.grip?.picked
    }

    /// Follows the button. Gives the drag that has just been let go, if one has.
    fn track(&mut self, input: &Input, around: &Surroundings<'_>, dt: f32) -> Result<Option<Grip>> {
        let button = input.dragging_button();
        let released = self.grip.take_if(|grip| Some(grip.button) != button);
        if let (None, Some(button)) = (self.grip, button) {
            let start = input.pointer.filter(|_| button != Right);
            let picked = start.map(|now| around.pick(now - input.dragged(button))).transpose()?;
            self.grip = Some(Grip { button, picked, speed: DragSpeed::default() });
        }
        if let Some(grip) = &mut self.grip {
            grip.speed.track(input.dragged(grip.button), dt);
        }
        Ok(released)
    }

    pub fn navigate(
        &mut self,
        twin: &mut Twin<Orbit, Orbit<Fixed>>,
        input: &Input,
        around: &Surroundings<'_>,
        dt: f32,
    ) -> Result<Camera> {
        if input.pressed(KeyCode::KeyP) {
            twin.change(|settings| {
                settings.lens.projection = match settings.lens.projection {
                    Projection::Perspective => Projection::Orthographic,
                    _ => Projection::Perspective,
                }
            })?;
        }
        self.fly_mode ^= input.pressed(KeyCode::KeyV);
        let released = self.track(input, around, dt)?;
        let (flying, focus) =
            (self.fly_mode || input.button == Some(Right), to_glam(around.camera.focus));
        let (keys, turning) = (input.movement(), input.turning());
        let (flight, keys, turning) = match flying {
            true => (Vec3::new(keys.x, turning.x, keys.y), Vec2::ZERO, Vec2::ZERO),
            false => (Vec3::ZERO, keys, turning),
        };
        let turn = turning * Vec2::new(-1.0, 1.0) * TURN_SPEED * dt;
        let [swing, look] = [Left, Right].map(|it| -input.dragged(it) * DEGREES_PER_PIXEL);
        let pan = keys * around.travel(focus, Vec2::Y * around.size.y)?.length() * PAN_SPEED * dt;
        let (zoom, cursor) = (ZOOM_PER_NOTCH.powf(input.zoom()), input.pointer);
        let grabbed = self.picked().filter(|_| input.dragged(Middle) != Vec2::ZERO).zip(cursor);
        let (spin, slide) = match released.and_then(|grip| Some((grip, grip.speed.throw()?))) {
            Some((Grip { button: Left, .. }, speed)) => (-speed * DEGREES_PER_PIXEL, Vec3::ZERO),
            Some((Grip { button: Middle, picked, .. }, speed)) => {
                (Vec2::ZERO, around.travel(picked.unwrap_or(focus), -speed)?)
            }
            _ => (Vec2::ZERO, Vec3::ZERO),
        };

        drive!(rig = *twin => {
            let size = point2d(around.size);
            if input.pressed(KeyCode::KeyF) {
                let (center, radius) = (point(around.selection), number(SELECTION_RADIUS));
                rig.frame(&[BoundingSphere { center, radius }], &[], size, number(0.2))?;
            }
            rig.look(number(look.x), number(look.y))?;
            match self.picked().filter(|_| swing != Vec2::ZERO) {
                Some(pivot) => rig.orbit_about(point(pivot), number(swing.x), number(swing.y))?,
                None => rig.orbit(number(swing.x), number(swing.y))?,
            }
            rig.orbit(number(turn.x), number(turn.y))?;
            if let Some((grabbed, cursor)) = grabbed {
                rig.drag(point(grabbed), point2d(cursor), size)?;
            }
            if (spin, slide) != (Vec2::ZERO, Vec3::ZERO) {
                let pivot = released.and_then(|grip| grip.picked);
                rig.fling(point2d(spin), point(slide), pivot.map(point))?;
            }
            rig.pan(number(pan.x), number(pan.y))?;
            rig.fly(number(flight.x), number(flight.y), number(flight.z), number(dt))?;
            match cursor.filter(|_| zoom != 1.0) {
                Some(cursor) => rig.zoom_at(point2d(cursor), number(zoom), size)?,
                None => rig.zoom(number(zoom))?,
            }
            float_camera(rig.update(number(dt))?)?
        })
    }
}
