//! Cameras from earlier frames.

use macro_rules_attribute::apply;

use super::{Blendable, Pose, Zoom};
use crate::Result;
use crate::math::{Quat, Scalar, Vec2, Vec3, shifted};
use crate::view::{Camera, Camera2d};

/// A camera of either kind. Its pose takes trigonometry, so that waits until it is needed.
#[apply(value)]
pub enum Kept<S: Scalar> {
    Solid(Camera<S>),
    Flat(Camera2d<S>),
}

impl<S: Scalar> Kept<S> {
    /// The camera after a warp or a rebase.
    pub fn shifted(self, shift: Vec3<S>) -> Result<Self> {
        Ok(match self {
            Self::Solid(camera) => Self::Solid(camera.shifted(shift)?),
            Self::Flat(camera) => Self::Flat(Camera2d {
                center: shifted(camera.center, Vec2::new(shift.x, shift.y))?,
                ..camera
            }),
        })
    }
}

/// A frame that a director showed.
#[apply(value)]
pub struct Shown<S: Scalar> {
    pub camera: Kept<S>,
    /// The yaw, pitch and roll that a blend mixed. Found again, their rounding would count as speed.
    pub angles: Option<Vec3<S>>,
    /// A zoom between two projections, which `camera` still lacks since no lens can tell it.
    pub zoom: Option<Zoom<S>>,
}

impl<S: Scalar> Shown<S> {
    #[inline(always)]
    pub fn unmixed(camera: Kept<S>) -> Self {
        Self { camera, angles: None, zoom: None }
    }

    pub fn pose(&self, basis: Option<Quat<S>>) -> Pose<S> {
        let mut pose = match &self.camera {
            Kept::Solid(camera) => camera.pose(basis),
            Kept::Flat(camera) => camera.pose(basis),
        };
        if let Some(Vec3 { x: yaw, y: pitch, z: roll }) = self.angles.filter(|_| basis.is_none()) {
            (pose.placement.pitch, pose.placement.turn) = (pitch, Vec2::new(yaw, roll));
        }
        Pose { zoom: self.zoom.unwrap_or(pose.zoom), ..pose }
    }

    pub fn shifted(self, shift: Vec3<S>) -> Result<Self> {
        Ok(Self { camera: self.camera.shifted(shift)?, ..self })
    }
}
