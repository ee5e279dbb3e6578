//! The 2D follow camera's tuning.

use macro_rules_attribute::apply;

use crate::math::{Scalar, Vec2};
use crate::settings::Smoothing;

/// The direction on screen from which a camera never scrolls back.
#[apply(choice)]
pub enum OneWay {
    /// It scrolls freely.
    Off,
    /// It never goes back left.
    Right,
    /// It never goes back right.
    Left,
    /// It never goes back down.
    Up,
    /// It never goes back up.
    Down,
}

/// The tuning of a [`Follow2d`](super::Follow2d) camera. Distances are shares of the view.
#[apply(settings)]
pub struct Follow2dSettings<S: Scalar = f32> {
    /// How many pixels one world unit covers.
    #[setting(default = 1.0, min = 0.001, max = 10000)]
    pub pixels_per_unit: S,
    /// Whether the world's Y points up the screen.
    #[setting(default = false)]
    pub y_up: bool,
    /// Where on screen the target belongs, from the top left.
    #[setting(default = (0.5, 0.5), min = 0, max = 1)]
    pub screen_anchor: Vec2<S>,
    /// How far left of the anchor the target goes before the camera moves.
    #[setting(default = 0.05, min = 0, max = 1)]
    pub dead_zone_left: S,
    /// How far right of the anchor the target goes before the camera moves.
    #[setting(default = 0.05, min = 0, max = 1)]
    pub dead_zone_right: S,
    /// How far above the anchor the target goes before the camera moves.
    #[setting(default = 0.08, min = 0, max = 1)]
    pub dead_zone_top: S,
    /// How far below the anchor the target goes before the camera moves.
    #[setting(default = 0.08, min = 0, max = 1)]
    pub dead_zone_bottom: S,
    /// The hard limit: the target comes no nearer than this to the sides, and to the top and bottom.
    #[setting(default = (0.1, 0.12), min = 0, max = 0.5)]
    pub edge_margin: Vec2<S>,
    /// The half-life of following, across and down.
    #[setting(default = (0.1, 0.12), unit = Seconds, min = 0, max = 100)]
    pub half_life: Vec2<S>,
    /// The shape of the rig's smoothing.
    #[setting(default = Smoothing::Exponential)]
    pub smoothing: Smoothing,
    /// How far ahead in time to look. 0 turns it off.
    #[setting(default = 0.0, unit = Seconds, min = 0, max = 10)]
    pub look_ahead_seconds: S,
    /// The farthest to look ahead, across and down.
    #[setting(default = (0.15, 0.15), min = 0, max = 0.5)]
    pub max_look_ahead: Vec2<S>,
    /// How far the view leads in the direction that the target faces.
    #[setting(default = 0.0, min = 0, max = 0.5)]
    pub facing_bias: S,
    /// How far the target must go back before it counts as facing the other way.
    #[setting(default = 0.12, min = 0, max = 1)]
    pub reversal_distance: S,
    /// How far a full peek looks up or down.
    #[setting(default = 0.25, min = 0, max = 1)]
    pub peek_distance: S,
    /// The half-life of looking ahead, of facing about and of peeking.
    #[setting(default = 0.25, unit = Seconds, min = 0.01, max = 10)]
    pub lead_half_life: S,
    /// Whether a jump is followed only once it lands. A fall below the last ground always is.
    #[setting(default = false)]
    pub waits_for_landing: bool,
    /// The direction from which the camera never scrolls back.
    #[setting(default = OneWay::Off)]
    pub one_way: OneWay,
    /// The world units a second by which the view scrolls by itself. A moving axis ignores the target.
    #[setting(default = (0.0, 0.0))]
    pub auto_scroll: Vec2<S>,
    /// Whether the camera slows as it nears its bounds, rather than stopping dead.
    #[setting(default = true)]
    pub soft_stop: bool,
}

impl<S: Scalar> Follow2dSettings<S> {
    /// The rules of a side-scrolling platformer. Tell the rig when the player is on the ground.
    #[inline(always)]
    pub fn platformer() -> Self {
        let screen_anchor = Vec2::new(S::from_f64(0.5), S::from_f64(0.64));
        Self {
            screen_anchor,
            // Quick vertically, so that a long fall does not pin the player to the screen's edge.
            half_life: Vec2::new(S::from_f64(0.1), S::from_f64(0.06)),
            facing_bias: S::from_f64(0.18),
            waits_for_landing: true,
            ..Self::default()
        }
    }
}
