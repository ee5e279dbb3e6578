//! The playable scenes. A new one is a module here and an entry in [`DEMOS`].

mod follow;
mod props;

use anyhow::Result;
use camrig::Camera;
use camrig_render::{Environment, Instance, Renderer, Viewport};
use glam::Vec2;

use crate::input::Input;

/// The first is the default.
pub const DEMOS: &[DemoEntry] = &[follow::ENTRY];

/// What the viewer knows of a demo before it starts.
#[derive(Debug)]
pub struct DemoEntry {
    /// Its name on the command line.
    pub name: &'static str,
    pub summary: &'static str,
    pub controls: &'static str,
    pub start: fn(&mut Renderer) -> Result<Box<dyn Demo>>,
    /// The input on each frame of a scripted run, counted from 0.
    pub script: fn(u32) -> Input,
    /// How many frames a scripted run plays unless told otherwise.
    pub poster_frame: u32,
}

/// A running demo. Sizes are in pixels and never empty.
pub trait Demo {
    /// Plays `dt` more seconds, and returns the camera that the player sees through.
    fn update(&mut self, input: &Input, dt: f32, size: Vec2) -> Result<Camera>;

    /// What the last update left to be seen.
    fn shot(&self, size: Vec2) -> Result<Shot<'_>>;
}

/// One frame of a demo.
pub struct Shot<'a> {
    pub instances: Vec<Instance>,
    pub viewports: Vec<Viewport<'a>>,
    pub environment: Environment,
}

/// A glam vector as the core's.
fn to_camrig(vector: glam::Vec3) -> camrig::Vec3 {
    vector.to_array().into()
}

/// A vector of the core's as glam's.
fn to_glam(vector: camrig::Vec3) -> glam::Vec3 {
    vector.to_array().into()
}
