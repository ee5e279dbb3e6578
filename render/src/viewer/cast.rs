//! Between the demos' glam vectors and the core's types in either scalar.

use anyhow::Result;
use camrig::preset::Preset;
use camrig::{Camera, Camera2d, Hit, Lens, Obstacles, Scalar, Scale, Space, Sweep};

pub fn number<S: Scalar>(value: f32) -> S {
    S::from_f64(value.into())
}

pub fn point<S: Scalar>(vector: glam::Vec3) -> camrig::Vec3<S> {
    vector.to_array().map(number).into()
}

pub fn point2d<S: Scalar>(vector: glam::Vec2) -> camrig::Vec2<S> {
    vector.to_array().map(number).into()
}

pub fn to_glam<S: Scalar>(vector: camrig::Vec3<S>) -> glam::Vec3 {
    vector.to_array().map(S::to_f32).into()
}

pub fn to_glam2d<S: Scalar>(vector: camrig::Vec2<S>) -> glam::Vec2 {
    vector.to_array().map(S::to_f32).into()
}

pub fn float_camera<S: Scalar>(camera: Camera<S>) -> Result<Camera> {
    let lens: Lens = Preset::of(&camera.lens).settings()?;
    let (position, rotation) = (camera.position.map(S::to_f32), camera.rotation.map(S::to_f32));
    Ok(Camera {
        focus: camera.focus.map(S::to_f32),
        anchor: camera.anchor.map(S::to_f32),
        started_inside: camera.started_inside,
        ..Camera::new(position, rotation, &lens, &Space::default())?
    })
}

pub fn float_camera2d<S: Scalar>(camera: Camera2d<S>) -> Camera2d {
    Camera2d {
        center: camera.center.map(S::to_f32),
        scale: Scale { pixels: camera.scale.pixels.to_f32(), units: camera.scale.units.to_f32() },
        rotation_degrees: camera.rotation_degrees.to_f32(),
        y_up: camera.y_up,
        targets_cut_off: camera.targets_cut_off,
    }
}

/// Answers a rig of either scalar from a world in floats, as a game's physics engine would.
pub fn float_physics<S: Scalar>(world: &impl Obstacles) -> impl Obstacles<S> {
    move |sweep: &Sweep<S>| {
        let [origin, direction] = [sweep.origin, sweep.direction].map(|it| it.map(S::to_f32));
        let (reach, radius) = (sweep.reach.to_f32(), sweep.radius.to_f32());
        match world.sweep(&Sweep { origin, direction, reach, radius }) {
            Hit::At(travel) => Hit::At(number(travel)),
            Hit::Clear => Hit::Clear,
            Hit::Inside => Hit::Inside,
        }
    }
}
