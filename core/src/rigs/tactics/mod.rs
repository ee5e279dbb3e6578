//! An orthographic battle camera, the rules that steer it, and helpers for its sprites.

mod glide;
mod rig;
mod rules;
mod settings;
mod sprites;

pub use rig::{Tactics, TacticsEvents};
pub use rules::{GlideRule, Phase, PitchRule, Turn, YawRule};
pub use settings::TacticsSettings;
pub use sprites::{
    SpriteFacing, crisp_view_height, nearest_crisp_view_height, nearest_readable_yaw,
    pixels_per_texel, sprite_facing, sprite_stretch,
};
