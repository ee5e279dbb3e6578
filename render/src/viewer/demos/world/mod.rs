//! Where the 3D demos play: a built-in level, or the user's own level.

mod arena;
mod blocks;
mod character;
mod countryside;
mod courtyard;
mod imported;
mod walking;

use std::rc::Rc;

use anyhow::Result;
use camrig::{Hit, Obstacles, Sweep};
use camrig_render::{Grid, Instance};
use glam::Vec3;

use super::Setup;
pub use arena::{DOORWAY_EYE, is_in_hall, is_past_doorway};
use blocks::Blocks;
pub use character::Character;
pub use imported::Imported;

/// In metres. More than the camera's probe, which starts at the chest.
const BODY_RADIUS: f32 = 0.4;

pub enum World {
    Built(Blocks),
    Imported(Rc<Imported>),
}

impl World {
    pub fn new(setup: &mut Setup<'_>, with_countryside: bool) -> Result<Self> {
        match &setup.level {
            Some(level) => Ok(Self::Imported(level.clone())),
            None => Self::courtyard(setup, with_countryside),
        }
    }

    pub fn courtyard(setup: &mut Setup<'_>, with_countryside: bool) -> Result<Self> {
        Ok(Self::Built(Blocks::courtyard(setup.renderer, with_countryside)?))
    }

    pub fn arena(setup: &mut Setup<'_>) -> Result<Self> {
        Ok(Self::Built(Blocks::arena(setup.renderer)?))
    }

    pub fn instances(&self) -> Vec<Instance> {
        match self {
            Self::Built(blocks) => blocks.instances.clone(),
            Self::Imported(level) => level.instances.clone(),
        }
    }

    /// A level may have no ground of its own, and the grid then gives a sense of movement.
    pub fn grid(&self) -> Option<Grid> {
        matches!(self, Self::Imported(_))
            .then_some(Grid { color: [0.02, 0.02, 0.02, 0.25], spacing: 1.0 })
    }

    /// Where the character's feet start.
    pub fn spawn(&self) -> Vec3 {
        match self {
            Self::Built(_) => Vec3::new(3.4, 0.0, 5.0),
            Self::Imported(level) => walking::spawn(level),
        }
    }

    /// Where feet end up that try to move by `travel` in `dt` seconds.
    fn slide(&self, feet: Vec3, travel: Vec3, dt: f32) -> Vec3 {
        match self {
            Self::Built(blocks) => blocks.slide(feet, travel),
            Self::Imported(level) => walking::slide(level, feet, travel, dt),
        }
    }
}

impl Obstacles for World {
    fn sweep(&self, sweep: &Sweep) -> Hit {
        match self {
            Self::Built(blocks) => blocks.obstacles.sweep(sweep),
            Self::Imported(level) => level.collider.sweep(sweep),
        }
    }
}
