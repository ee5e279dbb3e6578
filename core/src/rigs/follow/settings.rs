//! The follow camera's tuning.

use macro_rules_attribute::apply;

use crate::Result;
use crate::constrain::SpringArm;
use crate::math::{Scalar, Vec2, Vec3};
use crate::rigs::look::check_pitch_order;
use crate::rigs::{LookAhead, LookSettings};
use crate::settings::{Optional, Settings, Smoothing, Space};
use crate::view::Lens;

/// The tuning of a [`Follow`](super::Follow) camera.
#[apply(settings)]
#[rules(check_pitch)]
pub struct FollowSettings<S: Scalar = f32> {
    /// The host's coordinate system.
    #[setting(space)]
    pub space: Space<S>,
    /// The pivot's place from the target, as (right, up, back) in every space. It turns with yaw.
    #[setting(default = (0.5, 1.6, 0.0), unit = Length)]
    pub offset: Vec3<S>,
    /// The distance from pivot to eye when nothing is in the way.
    #[setting(default = 4.8, unit = Length, min = 0)]
    pub arm_length: S,
    /// The half-life of following. A steady target leads by 1.44 times its travel in this time.
    #[setting(default = 0.1155245, unit = Seconds, min = 0, max = 100)]
    pub half_life: S,
    /// Scales that half-life along the camera's level right, up and back.
    #[setting(default = (1.0, 1.0, 1.0), min = 0, max = 10)]
    pub half_life_scale: Vec3<S>,
    /// The height above the target of a point that is always clear of walls. Sweeps start there.
    #[setting(default = 1.5, unit = Length)]
    pub chest_height: S,
    /// How far short of an obstacle the probe stops.
    #[setting(default = 0.5, unit = Length, min = 0)]
    pub margin: S,
    /// The radius of the swept sphere; 0 is a ray. Unset, it holds the near plane up to 32:9.
    #[setting(default = None, unit = Length, min = 0)]
    pub probe_radius: Optional<S>,
    /// The half-life of easing back out after a collision. Pulling in is instant.
    #[setting(default = 0.1155245, unit = Seconds, min = 0, max = 100)]
    pub recovery_half_life: S,
    /// How long the arm waits before easing out, so that a fence does not pump it.
    #[setting(default = 0.0, unit = Seconds, min = 0, max = 100)]
    pub recovery_hold: S,
    /// The arm length below which `fade` starts to rise.
    #[setting(default = 1.2, unit = Length, min = 0.001)]
    pub fade_distance: S,
    /// The half-life of a change of shoulder or of arm scale, which is always a spring.
    #[setting(default = 0.1, unit = Seconds, min = 0, max = 100)]
    pub stance_half_life: S,
    /// The lowest pitch: how far the camera may look down.
    #[setting(default = -90.0, unit = Degrees, min = -90, max = 90)]
    pub min_pitch: S,
    /// The highest pitch: how far the camera may look up.
    #[setting(default = 45.0, unit = Degrees, min = -90, max = 90)]
    pub max_pitch: S,
    /// If set, the idle time after which the camera eases round behind the target.
    #[setting(default = None, unit = Seconds, min = 0, max = 100)]
    pub recenter_delay: Optional<S>,
    /// The pitch that it eases to then.
    #[setting(default = -10.0, unit = Degrees, min = -90, max = 90)]
    pub recenter_pitch: S,
    /// The half-life of turning after a chased vehicle, or to a new up direction.
    #[setting(default = 0.25, unit = Seconds, min = 0, max = 100)]
    pub chase_half_life: S,
    /// Whether the camera rolls and pitches with a chased vehicle.
    #[setting(default = false)]
    pub chase_roll: bool,
    /// The speed below which a chased velocity has no heading.
    #[setting(default = 1.0, unit = Speed, min = 0)]
    pub chase_min_speed: S,
    /// The shape of the rig's smoothing.
    #[setting(default = Smoothing::Exponential)]
    pub smoothing: Smoothing,
    /// How the player turns the camera.
    #[setting(nested)]
    pub look: LookSettings<S>,
    /// How far the pivot leads a target that moves over the ground.
    #[setting(nested)]
    pub look_ahead: LookAhead<S>,
    /// The lens.
    #[setting(nested)]
    pub lens: Lens<S>,
}

impl<S: Scalar> FollowSettings<S> {
    /// A pivot 3 m to the side and 4.3 m up, with a slow stick: for a large creature or a mech.
    pub fn high_shoulder(space: &Space<S>) -> Self {
        let defaults = Self::for_space(space);
        let offset = Vec3::new(S::from_int(3), S::from_f64(4.3), S::ZERO) * space.units_per_meter;
        // Half a radian a second.
        let speed = S::from_f64(28.647_89);
        let look = LookSettings { stick_speed: Vec2::new(speed, speed), ..defaults.look };
        Self { offset, look, ..defaults }
    }

    fn check_pitch(&self) -> Result {
        check_pitch_order(self.min_pitch, self.max_pitch)
    }

    pub(super) fn arm(&self) -> SpringArm<S> {
        let radius = self.probe_radius.get().unwrap_or_else(|| self.lens.probe_radius());
        let rate = self.smoothing.rate(self.recovery_half_life);
        SpringArm::tuned(self.margin, radius, rate, self.recovery_hold)
    }
}
