//! A 3D camera that moves to keep a group on screen.

use macro_rules_attribute::apply;

use super::Rig;
use super::framer::{Framer, Limits};
use crate::Result;
use crate::math::{Angles, BoundingSphere, Scalar, Vec2, Vec3, wrap_degrees};
use crate::settings::{Settings, Smoothing, Space};
use crate::view::{Camera, Lens, check_viewport};

/// The tuning of a [`Group`] camera.
#[apply(settings)]
pub struct GroupSettings<S: Scalar = f32> {
    /// The host's coordinate system.
    #[setting(space)]
    pub space: Space<S>,
    /// The share of the view to leave empty on each side.
    #[setting(default = 0.12, min = 0, max = 0.45)]
    pub padding: S,
    /// The closest that the eye comes to the middle of the group.
    #[setting(default = 5.0, unit = Length, min = 0.0001)]
    pub min_distance: S,
    /// The farthest that the eye goes from it.
    #[setting(default = 100.0, unit = Length, min = 0.0001)]
    pub max_distance: S,
    /// The half-life of following.
    #[setting(default = 0.25, unit = Seconds, min = 0, max = 100)]
    pub half_life: S,
    /// The shape of the rig's smoothing.
    #[setting(default = Smoothing::Spring)]
    pub smoothing: Smoothing,
    /// The lens. An orthographic one frames what `fov_degrees` would at the group.
    #[setting(nested)]
    pub lens: Lens<S>,
}

/// A 3D camera that keeps its angles, and moves to keep some spheres on screen.
///
/// None leaves the screen on any frame unless the distance limit is reached.
#[apply(value)]
pub struct Group<S: Scalar = f32> {
    angles: Angles<S>,
    framer: Framer<S>,
    settings: GroupSettings<S>,
}

impl<S: Scalar> Group<S> {
    /// The camera for a viewport of this size, after `dt` more seconds. With no spheres it holds.
    pub fn update(
        &mut self,
        spheres: &[BoundingSphere<S>],
        viewport: Vec2<S>,
        dt: S,
    ) -> Result<Camera<S>> {
        check_viewport(viewport.x, viewport.y)?;
        require_not_negative!(dt);
        self.framer.advance(spheres, self.angles, viewport, dt)?;
        Ok(self.framer.camera(self.angles))
    }

    /// Sets the yaw and pitch of the shot at once, in degrees.
    pub fn set_angles(&mut self, yaw: S, pitch: S) -> Result {
        require_finite!(yaw, pitch);
        self.angles = Angles {
            yaw: wrap_degrees(yaw),
            pitch: pitch.clamped(S::from_int(-90), S::from_int(90)),
        };
        Ok(())
    }

    /// Whether the last shot could not hold everything, even at `max_distance`.
    pub fn is_cut_off(&self) -> bool {
        self.framer.motion.is_cut_off
    }
}

impl<S: Scalar> Rig<S> for Group<S> {
    type Settings = GroupSettings<S>;
    type Point = Vec3<S>;

    fn new(settings: GroupSettings<S>) -> Result<Self> {
        settings.validate()?;
        let GroupSettings {
            space,
            padding,
            min_distance,
            max_distance,
            half_life,
            smoothing,
            lens,
        } = settings;
        let limits = Limits {
            padding,
            min_distance,
            max_distance,
            rate: smoothing.rate(half_life),
            lens,
            space,
        };
        Ok(Self { angles: Angles::default(), framer: Framer::new(limits)?, settings })
    }

    fn settings(&self) -> GroupSettings<S> {
        self.settings
    }

    fn set_settings(&mut self, settings: GroupSettings<S>) -> Result {
        (self.framer, self.settings) =
            (Self::new(settings)?.framer.continuing(&self.framer), settings);
        Ok(())
    }

    fn cut(&mut self) {
        self.framer.cut();
    }

    fn warp(&mut self, shift: Vec3<S>) -> Result {
        self.framer.warp(shift)
    }

    fn is_settled(&self) -> bool {
        self.framer.is_settled()
    }
}
