//! The one buffer that a frame's shaders read.

use bytemuck::{Pod, Zeroable};
use macro_rules_attribute::apply;

use super::{Cascades, View};
use crate::Result;
use crate::math::{Mat4, Scalar, Vec3};
use crate::settings::Settings;

/// How a shader brings light into the display's range.
#[apply(choice)]
pub enum ToneMapping {
    /// Unchanged, so that bright light clips.
    Linear,
    /// The ACES film curve.
    Aces,
}

/// The sky and the flags that ride on the camera's uniform.
#[apply(settings)]
pub struct Shading<S: Scalar = f32> {
    /// The linear RGB of the sky overhead.
    #[setting(default = (0.12, 0.3, 0.72), min = 0)]
    pub sky_zenith: Vec3<S>,
    /// The linear RGB of the sky at the horizon.
    #[setting(default = (0.62, 0.74, 0.88), min = 0)]
    pub sky_horizon: Vec3<S>,
    /// The linear RGB below the horizon.
    #[setting(default = (0.24, 0.22, 0.2), min = 0)]
    pub sky_ground: Vec3<S>,
    /// Whether screen-space ambient occlusion is on.
    #[setting(default = false)]
    pub ssao: bool,
    /// How a shader brings light into the display's range.
    #[setting(default = ToneMapping::Linear)]
    pub tone_mapping: ToneMapping,
}

/// The camera's uniform buffer: 116 floats, 464 bytes, laid out for WGSL and std140.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Uniform {
    /// Floats 0 to 15: from the world to clip space.
    pub view_projection: Mat4,
    /// Floats 16 to 18: the eye.
    pub eye: [f32; 3],
    /// Float 19: how many shadow cascades are in use.
    pub cascade_count: f32,
    /// Floats 20 to 35: from clip space to the world.
    pub inverse_view_projection: Mat4,
    /// Floats 36 to 99: from the world to each cascade's clip space.
    pub cascade_matrices: [Mat4; 4],
    /// Floats 100 to 103: the radial distance from the eye at which each cascade ends.
    pub cascade_splits: [f32; 4],
    /// Floats 104 to 106: the sky overhead.
    pub sky_zenith: [f32; 3],
    /// Float 107: 1 if ambient occlusion is on, else 0.
    pub ssao: f32,
    /// Floats 108 to 110: the sky at the horizon.
    pub sky_horizon: [f32; 3],
    /// Float 111: 0 for linear, 1 for ACES.
    pub tone_mapping: f32,
    /// Floats 112 to 114: below the horizon.
    pub sky_ground: [f32; 3],
    /// Float 115: always 0.
    pub padding: f32,
}

impl<S: Scalar> View<S> {
    /// The uniform buffer, with the default sky and no shadows.
    pub fn uniform(&self) -> Uniform {
        self.pack(&Cascades::default(), &Shading::default())
    }

    /// The uniform buffer. With no cascades, their count, matrices and splits are 0.
    pub fn uniform_with(
        &self,
        cascades: Option<&Cascades>,
        shading: &Shading<S>,
    ) -> Result<Uniform> {
        shading.validate()?;
        let cascades = cascades.copied().unwrap_or_default();
        require!(cascades.count <= 4, OutOfRange, "cascades", "must number at most 4");
        Ok(self.pack(&cascades, shading))
    }

    fn pack(&self, cascades: &Cascades, shading: &Shading<S>) -> Uniform {
        let floats = |vector: Vec3<S>| vector.map(S::to_f32).to_array();
        Uniform {
            view_projection: self.view_projection(),
            eye: floats(self.eye),
            cascade_count: cascades.count as f32,
            inverse_view_projection: self.inverse_view_projection(),
            cascade_matrices: cascades.matrices,
            cascade_splits: cascades.splits,
            sky_zenith: floats(shading.sky_zenith),
            ssao: shading.ssao.into(),
            sky_horizon: floats(shading.sky_horizon),
            tone_mapping: (shading.tone_mapping == ToneMapping::Aces).into(),
            sky_ground: floats(shading.sky_ground),
            padding: 0.0,
        }
    }
}
