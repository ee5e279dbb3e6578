//! Shadow cascades for a sun. They feed a GPU, so they are `f32` in both scalars.

use macro_rules_attribute::apply;

use super::clip::Clip;
use super::{Lens, Projection, View, ViewOptions};
use crate::Result;
use crate::math::{Axes, Mat4, Quat, Scalar, Vec3};
use crate::settings::{Handedness, Settings};

/// A cascade also holds what lies beyond this share of the split before it, for a shader to blend.
const BLEND_FROM: f32 = 0.8;
/// Spare texels at each edge: one for snapping, the rest for a filter.
const BORDER_TEXELS: f32 = 4.0;

/// How shadow cascades divide a view.
#[apply(settings)]
pub struct CascadeSettings<S: Scalar = f32> {
    /// How many cascades there are.
    #[setting(default = 4, min = 1, max = 4)]
    pub count: u32,
    /// How far from the eye shadows fall.
    #[setting(default = 100.0, unit = Length, min = 0.001)]
    pub shadow_distance: S,
    /// How far toward the sun, beyond a cascade, things still cast into it.
    #[setting(default = 200.0, unit = Length, min = 0)]
    pub caster_distance: S,
    /// The spacing of a perspective view's splits: 0 is even, 1 makes each a quarter of the next.
    #[setting(default = 0.8, min = 0, max = 1)]
    pub split_bias: S,
    /// The width and height of each shadow map.
    #[setting(default = 2048, unit = Pixels, min = 16, max = 16384)]
    pub map_size: u32,
}

/// Up to four shadow cascades. A point uses the first whose split is beyond its distance from the eye.
#[apply(value)]
#[derive(Default)]
#[repr(C)]
pub struct Cascades {
    /// How many are in use. The other entries are zero.
    pub count: u32,
    /// From the world to each shadow map's clip space, in the view's conventions.
    pub matrices: [Mat4; 4],
    /// The radial distance from the eye at which each ends.
    pub splits: [f32; 4],
    /// The size of each map's texel in the world, to scale a bias by.
    pub texel_sizes: [f32; 4],
}

impl<S: Scalar> View<S> {
    /// The cascades for sunlight that travels along `light_direction`.
    ///
    /// Each is fitted to a sphere and snapped to texels, so that edges hold still as the camera moves.
    pub fn cascades(
        &self,
        light_direction: Vec3<S>,
        settings: &CascadeSettings<S>,
    ) -> Result<Cascades> {
        require_finite!(light_direction);
        settings.validate()?;
        let zero = refusal!(OutOfRange, "light_direction", "must not be zero");
        let sun = self.sun_axes(-light_direction.map(S::to_f32).normalized().ok_or(zero)?);
        let ((eye, axes), lens) = (self.pose_f32(), self.optics.lens.to_f32());
        let map_size = settings.map_size as f32;
        let options = ViewOptions { infinite_far: false, ..self.optics.options };

        let mut cascades = Cascades { count: settings.count, ..Cascades::default() };
        let mut inner = 0.0;
        for index in 0..(settings.count as usize).min(4) {
            let outer = settings.split(index, &lens);
            let (ahead, radius) =
                enclose(&lens, self.optics.aspect_f32(), inner * BLEND_FROM, outer);
            let texel = 2.0 * radius / (map_size - 2.0 * BORDER_TEXELS);
            let center =
                sun.to_local(eye - axes.z * ahead).map(|part| libm::roundf(part / texel) * texel);
            let half = texel * map_size / 2.0;
            let shadow_lens = Lens {
                projection: Projection::Orthographic,
                ortho_size: half,
                near: -half - settings.caster_distance.to_f32(),
                far: half,
                ..Lens::default()
            };
            let clip = Clip::new(&shadow_lens, 1.0, &options);
            cascades.matrices[index] = clip.world_to_clip(sun.to_world(center), &sun);
            cascades.splits[index] = outer;
            cascades.texel_sizes[index] = texel;
            inner = outer;
        }
        Ok(cascades)
    }

    /// Right, up and back for a camera that looks along the light.
    fn sun_axes(&self, toward_sun: Vec3) -> Axes<f32> {
        let axes = Quat::IDENTITY.axes().aimed(toward_sun, Vec3::new(0.0, 1.0, 0.0));
        // Mirrored like the world, so that triangles wind as they do in the view.
        if self.space.handedness == Handedness::Left { Axes { x: -axes.x, ..axes } } else { axes }
    }
}

impl<S: Scalar> CascadeSettings<S> {
    fn split(&self, index: usize, lens: &Lens) -> f32 {
        let later = self.count - 1 - index as u32;
        let even = (index + 1) as f32 / self.count as f32;
        let geometric = 1.0 / (1u32 << (2 * later)) as f32;
        // An orthographic view needs as much detail far away as close by.
        let bias = if lens.is_perspective() { self.split_bias.to_f32() } else { 0.0 };
        self.shadow_distance.to_f32() * even.lerp(geometric, bias)
    }
}

/// A sphere around all that is in view between two radial distances from the eye: how far ahead
/// its centre is, and its radius.
fn enclose(lens: &Lens, aspect: f32, inner: f32, outer: f32) -> (f32, f32) {
    let corner = lens.corner(aspect).length();
    let hypot = |a: f32, b: f32| libm::sqrtf(a * a + b * b);
    if lens.is_perspective() {
        // The farthest points lie along the view's corner edges.
        let slant = hypot(corner, lens.focal());
        let (cos, sin) = (lens.focal() / slant, corner / slant);
        let ahead = ((inner + outer) / (2.0 * cos)).at_most(outer * cos);
        return (ahead, hypot(outer * cos - ahead, outer * sin));
    }
    let side = (corner * lens.ortho_size).at_most(outer);
    let nearest = if lens.near < 0.0 {
        lens.near.at_least(-outer)
    } else {
        libm::sqrtf((inner * inner - side * side).at_least(0.0))
    };
    let radius = hypot(side, (outer - nearest) / 2.0);
    if radius < outer { ((nearest + outer) / 2.0, radius) } else { (0.0, outer) }
}
