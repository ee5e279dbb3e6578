//! The playable scenes. A new one is a module here and an entry in [`DEMOS`].

mod action;
mod cinematic;
mod editor;
mod fit;
mod follow;
mod guides;
mod map;
mod multi_target;
mod overlay;
mod platformer;
mod props;
mod sheet;
mod split_screen;
mod tactics;
mod waters;
mod world;

use std::rc::Rc;

use anyhow::Result;
use camrig::preset::{Preset, rig_name};
use camrig::{Camera, Fixed};
use camrig_render::{Environment, Instance, Renderer};
use glam::Vec2;

use crate::input::Input;
use crate::part::Part;
use crate::recorder::Row;
use crate::twin::{Tuning, Twin};
pub use overlay::{Caption, Pane};
pub use world::Imported;

/// The first is the default.
pub const DEMOS: &[DemoEntry] = &[
    follow::ENTRY,
    multi_target::ENTRY,
    fit::ENTRY,
    tactics::ENTRY,
    editor::ENTRY,
    action::ENTRY,
    cinematic::ENTRY,
    platformer::ENTRY,
    split_screen::ENTRY,
    map::ENTRY,
];

/// What the viewer knows of a demo before it starts.
#[derive(Debug)]
pub struct DemoEntry {
    /// Its name on the command line.
    pub name: &'static str,
    /// The names in a preset of its rigs and stages, as `Demo::parts` orders them.
    pub parts: &'static [&'static str],
    pub summary: &'static str,
    /// For each action: the keys or the mouse, the gamepad, and what it does.
    pub controls: &'static [[&'static str; 3]],
    /// Whether a click on the scene captures the mouse for `Input::look`.
    pub captures_mouse: bool,
    /// Whether it plays in the level of `--scene`.
    pub takes_scene: bool,
    /// Whether a run can hold every call that its rig gets, so that `--record` can be replayed.
    pub records: bool,
    pub start: fn(Setup<'_>) -> Result<Box<dyn Demo>>,
    /// The input on each frame of a scripted run, counted from 0.
    pub script: fn(u32) -> Input,
    /// How many frames a scripted run plays unless told otherwise.
    pub poster_frame: u32,
}

/// What a demo starts from.
pub struct Setup<'a> {
    pub renderer: &'a mut Renderer,
    pub level: Option<Rc<Imported>>,
    pub preset: Option<&'a Preset>,
    /// The name of the part that the preset is for.
    pub preset_part: &'static str,
    pub is_recorded: bool,
}

impl<'a> Setup<'a> {
    /// With no preset and no recording.
    pub fn plain(renderer: &'a mut Renderer, level: Option<Rc<Imported>>) -> Self {
        Self { renderer, level, preset: None, preset_part: "", is_recorded: false }
    }

    /// A part, with the preset's settings if they are for it, or else with its `own`.
    fn twin<F: Part<f32>, X: Part<Fixed>>(&self, own: F::Settings) -> Result<Twin<F, X>> {
        Twin::new(own, self.preset.filter(|_| self.preset_part == rig_name::<f32, F::Settings>()))
    }
}

/// A running demo. Sizes are in pixels and never empty.
pub trait Demo {
    /// Plays `dt` more seconds. Gives the camera that the player sees through, and the columns
    /// for a recording and for `--trace`.
    fn update(&mut self, input: &Input, dt: f32, size: Vec2) -> Result<(Camera, Row)>;

    /// What the last update left to be seen.
    fn shot(&self, size: Vec2, overlays: bool) -> Result<Shot>;

    /// Its rigs and stages. The first takes a preset that names no rig.
    fn parts(&mut self) -> Vec<&mut dyn Tuning>;

    /// Any widgets of its own, which go above the rig's settings.
    fn panel(&mut self, _ui: &mut egui::Ui) -> Result<()> {
        Ok(())
    }
}

/// One frame of a demo.
pub struct Shot {
    pub instances: Vec<Instance>,
    pub panes: Vec<Pane>,
    pub environment: Environment,
    pub caption: Caption,
}
