//! What runs around rigs: choosing and blending cameras, shake, and what a display needs.

mod director;
mod impulse;
mod interpolator;
mod lens_motion;
mod noise;
mod pixel_snap;
mod pose;
mod scene;
mod shake;
mod temporal;
mod texels;

pub use director::*;
pub use impulse::Impulse;
pub use interpolator::Interpolator;
pub use lens_motion::{LensMotion, LensMotionSettings};
pub use pixel_snap::{PixelSnap, PixelSnapSettings};
pub use scene::{Scene, Transform};
pub use shake::{Shake, ShakeSettings};
pub use temporal::{Temporal, TemporalFrame};
