//! The cameras themselves, and the parts that they share.

mod aim;
mod camera_rect;
mod first_person;
mod follow;
mod follow2d;
mod framer;
mod group;
mod lead;
mod lock_on;
mod look;
mod map;
mod multi_target;
mod orbit;
mod pole;
mod rail;
mod split;
mod tactics;
mod target;
mod target_set;

pub use aim::{Aim, AimSettings};
pub use camera_rect::{CameraRect, CameraRectSettings};
pub use first_person::{FirstPerson, FirstPersonSettings};
pub use follow::{Follow, FollowSettings};
pub use follow2d::{Follow2d, Follow2dSettings, OneWay};
pub use group::{Group, GroupSettings};
pub use lead::LookAhead;
pub use lock_on::{LockOn, LockOnSettings};
pub use look::LookSettings;
pub use map::{Map, MapSettings};
pub use multi_target::{Centering, MultiTarget, MultiTargetSettings};
pub use orbit::{Orbit, OrbitSettings};
pub use rail::{Rail, RailAim, RailMode, RailPoint, RailSettings};
pub use split::{Divider, SplitScreen, SplitScreenSettings};
pub use tactics::*;
pub use target::Target;
pub use target_set::TargetSet;

use crate::Result;
use crate::math::Scalar;
use crate::settings::Settings;

/// The verbs that every rig shares. Each also has an `update` with arguments of its own.
pub trait Rig<S: Scalar = f32>: Copy {
    /// The rig's tuning values.
    type Settings: Settings<S>;
    /// A point of the rig's world.
    type Point;

    /// A rig with no history: its first update starts at rest.
    fn new(settings: Self::Settings) -> Result<Self>;

    /// The settings in use.
    fn settings(&self) -> Self::Settings;

    /// Changes the settings. The motion carries on.
    fn set_settings(&mut self, settings: Self::Settings) -> Result;

    /// Drops the history, so that the next update starts at rest.
    fn cut(&mut self);

    /// Carries the history along with a subject that teleported by `shift`.
    fn warp(&mut self, shift: Self::Point) -> Result;

    /// Follows a move of the world's origin that added `shift` to every position.
    fn rebase(&mut self, shift: Self::Point) -> Result {
        self.warp(shift)
    }

    /// Whether more updates with the same input would give the same camera.
    fn is_settled(&self) -> bool;
}
