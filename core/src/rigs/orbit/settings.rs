//! The orbit camera's tuning.

use macro_rules_attribute::apply;

use crate::Result;
use crate::constrain::BoxBounds;
use crate::math::{Numbers, Scalar, wrap_degrees};
use crate::rigs::look::check_pitch_order;
use crate::settings::{Optional, Smoothing, Space};
use crate::view::Lens;

/// The tuning of an [`Orbit`](super::Orbit) camera.
#[apply(settings)]
#[rules(check_limits)]
pub struct OrbitSettings<S: Scalar = f32> {
    /// The host's coordinate system.
    #[setting(space)]
    pub space: Space<S>,
    /// The distance from eye to target that a new rig starts with.
    #[setting(default = 10.0, unit = Length, min = 0)]
    pub start_distance: S,
    /// The closest that the eye comes to the target.
    #[setting(default = 0.1, unit = Length, min = 0.0001)]
    pub min_distance: S,
    /// The farthest that the eye goes from the target.
    #[setting(default = 1000.0, unit = Length, min = 0.0001)]
    pub max_distance: S,
    /// The lowest pitch: how far the camera may look down.
    #[setting(default = -89.9, unit = Degrees, min = -89.9, max = 89.9)]
    pub min_pitch: S,
    /// The highest pitch: how far the camera may look up.
    #[setting(default = 89.9, unit = Degrees, min = -89.9, max = 89.9)]
    pub max_pitch: S,
    /// The lowest yaw. Set both yaw limits or neither.
    #[setting(default = None, unit = Degrees, min = -360, max = 360)]
    pub min_yaw: Optional<S>,
    /// The highest yaw.
    #[setting(default = None, unit = Degrees, min = -360, max = 360)]
    pub max_yaw: Optional<S>,
    /// The half-life of orbiting, zooming and panning.
    #[setting(default = 0.0, unit = Seconds, min = 0, max = 100)]
    pub half_life: S,
    /// The half-life of a fling's speed.
    #[setting(default = 0.2, unit = Seconds, min = 0, max = 100)]
    pub momentum_half_life: S,
    /// The speed of flying.
    #[setting(default = 8.0, unit = Speed, min = 0)]
    pub fly_speed: S,
    /// The shape of the rig's smoothing.
    #[setting(default = Smoothing::Exponential)]
    pub smoothing: Smoothing,
    /// The box that the target stays inside.
    #[setting(nested)]
    pub bounds: BoxBounds<S>,
    /// The lens. An orthographic one frames what `fov_degrees` would at the target.
    #[setting(nested)]
    pub lens: Lens<S>,
}

impl<S: Scalar> OrbitSettings<S> {
    fn check_limits(&self) -> Result {
        let (near, far) = (self.min_distance, self.max_distance);
        require!(near <= far, Conflict, "min_distance", "must not be above max_distance");
        check_pitch_order(self.min_pitch, self.max_pitch)?;
        let paired = self.min_yaw.is_set == self.max_yaw.is_set;
        require!(paired, Conflict, "min_yaw", "and max_yaw must both be set, or neither");
        require!(
            self.min_yaw.get() <= self.max_yaw.get(),
            Conflict,
            "min_yaw",
            "must not be above max_yaw"
        );
        Ok(())
    }

    pub(super) fn yaw_limits(&self) -> Option<(S, S)> {
        self.min_yaw.get().zip(self.max_yaw.get())
    }

    /// The allowed yaw nearest in direction to `yaw`, counted on from `from`.
    pub(super) fn nearest_yaw(&self, yaw: S, from: S) -> S {
        let short_way = from + wrap_degrees(wrap_degrees(yaw) - from);
        match self.yaw_limits() {
            Some((min, max)) if !short_way.all_within(min, max) => {
                let middle = (min + max).half();
                (middle + wrap_degrees(short_way - middle)).clamped(min, max)
            }
            _ => short_way,
        }
    }
}
