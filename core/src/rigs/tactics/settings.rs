//! The tactics camera's tuning.

use macro_rules_attribute::apply;

use crate::Result;
use crate::math::Scalar;
use crate::settings::{List, Space};

/// The tuning of a [`Tactics`](super::Tactics) camera.
#[apply(settings)]
#[rules(check_order)]
pub struct TacticsSettings<S: Scalar = f32> {
    /// The host's coordinate system.
    #[setting(space)]
    pub space: Space<S>,
    /// The full height of the view at each zoom step, closest first.
    #[setting(default = [5.625, 7.5, 11.25, 22.5], unit = Length, min = 0.001)]
    pub view_heights: List<S>,
    /// The zoom step that a new rig starts on, or the last if there are fewer.
    #[setting(default = 2, max = 15)]
    pub start_zoom_step: u32,
    /// The lowest pitch: how far the camera may look down.
    #[setting(default = -45.0, unit = Degrees, min = -90, max = 90)]
    pub min_pitch: S,
    /// The highest pitch.
    #[setting(default = 0.0, unit = Degrees, min = -90, max = 90)]
    pub max_pitch: S,
    /// How fast the camera tilts down to a pitch limit.
    #[setting(default = 90.0, unit = DegreesPerSecond, min = 1, max = 3600)]
    pub pitch_limit_speed: S,
    /// How fast the camera turns to align its yaw.
    #[setting(default = 180.0, unit = DegreesPerSecond, min = 1, max = 3600)]
    pub align_speed: S,
    /// How long a glide takes for each view height that it covers.
    #[setting(default = 0.5, unit = Seconds, min = 0, max = 100)]
    pub seconds_per_screen: S,
    /// The shortest glide.
    #[setting(default = 0.25, unit = Seconds, min = 0, max = 100)]
    pub min_glide_seconds: S,
    /// The longest glide.
    #[setting(default = 0.8, unit = Seconds, min = 0, max = 100)]
    pub max_glide_seconds: S,
    /// The most of a glide that one frame may use, so that a hitch cannot skip it.
    #[setting(default = 0.033333335, unit = Seconds, min = 0.001, max = 100)]
    pub max_glide_step: S,
    /// The distance from pivot to eye. It decides what is clipped, not how large things look.
    #[setting(default = 60.0, unit = Length, min = 0)]
    pub distance: S,
    /// The distance from the eye to the near plane. It may be negative.
    #[setting(default = 0.05, unit = Length)]
    pub near: S,
    /// The distance from the eye to the far plane.
    #[setting(default = 200.0, unit = Length)]
    pub far: S,
}

impl<S: Scalar> TacticsSettings<S> {
    fn check_order(&self) -> Result {
        let heights = self.view_heights.as_slice();
        require!(!heights.is_empty(), OutOfRange, "view_heights", "must hold 1 to 16 heights");
        require!(heights.is_sorted_by(|a, b| a < b), Conflict, "view_heights", "must rise");
        require!(
            self.min_pitch <= self.max_pitch,
            Conflict,
            "min_pitch",
            "must not be above max_pitch"
        );
        let ordered = self.min_glide_seconds <= self.max_glide_seconds;
        require!(ordered, Conflict, "min_glide_seconds", "must not be above max_glide_seconds");
        Ok(())
    }
}
