//! A camera joined to a viewport.

use macro_rules_attribute::apply;

use super::clip::Clip;
use super::{Camera, Lens};
use crate::Result;
use crate::math::{Axes, Numbers, SLOPE_SCALE, Scalar, Vec2, Vec3, shifted};
use crate::settings::{Settings, Space};

/// The depth values that clip space keeps.
#[apply(choice)]
pub enum DepthRange {
    /// 0 to 1, as in WebGPU, Vulkan, Direct3D and Metal.
    ZeroToOne,
    /// -1 to 1, as in OpenGL.
    MinusOneToOne,
}

/// Where a viewport is, and what its graphics API expects.
#[apply(settings)]
pub struct ViewOptions<S: Scalar = f32> {
    /// The viewport's top left corner in the window. Projected and picked pixels include it.
    #[setting(default = (0.0, 0.0), unit = Pixels)]
    pub origin: Vec2<S>,
    /// The depth values that clip space keeps.
    #[setting(default = DepthRange::ZeroToOne)]
    pub depth_range: DepthRange,
    /// Whether the near plane has the highest depth, which suits a float depth buffer.
    #[setting(default = false)]
    pub reversed_depth: bool,
    /// Whether a perspective view goes on past the lens's far plane for ever.
    #[setting(default = false)]
    pub infinite_far: bool,
    /// Whether clip space has Y down, as in Vulkan.
    #[setting(default = false)]
    pub flip_y: bool,
}

/// A camera seen through a viewport: its matrices, projection to pixels and picking.
///
/// Keep one and call `set_camera` each frame to work the lens out only when it changes.
#[apply(value)]
pub struct View<S: Scalar = f32> {
    pub(super) eye: Vec3<S>,
    /// Right, up and back.
    pub(super) axes: Axes<S>,
    pub(super) space: Space<S>,
    pub(super) optics: Optics<S>,
}

/// All that depends on the lens and the viewport alone.
#[apply(value)]
pub struct Optics<S: Scalar> {
    /// The depth at which a perspective view is 2 units high.
    pub focal: S,
    /// The pixel that the view's axis passes through.
    pub axis_pixel: Vec2<S>,
    /// The pixels across and down that match half the view's height in the world.
    pub pixel_scale: Vec2<S>,
    /// The pixels across and down for each unit of a scaled slope from the eye.
    pub slope_scale: Vec2<S>,
    pub lens: Lens<S>,
    pub size: Vec2<S>,
    pub options: ViewOptions<S>,
    /// Left empty in fixed point, where only a program that asks for matrices links float code.
    clip: Clip,
}

impl<S: Scalar> Optics<S> {
    #[inline]
    fn new(lens: &Lens<S>, size: Vec2<S>, options: &ViewOptions<S>) -> Self {
        let (half, focal) = (size.map(S::half), lens.focal());
        let across = lens.aspect.get().map_or(half.y, |aspect| half.x / aspect);
        let pixel_scale = Vec2::new(across, half.y);
        let shift = Vec2::new(-(lens.shift.x * size.x), lens.shift.y * size.y);
        let mut optics = Self {
            focal,
            axis_pixel: options.origin + half + shift,
            pixel_scale,
            slope_scale: pixel_scale.map(|pixels| pixels.mul_div(focal, S::from_int(SLOPE_SCALE))),
            lens: *lens,
            size,
            options: *options,
            clip: Clip::default(),
        };
        if S::IS_FLOAT {
            optics.clip = optics.derive_clip();
        }
        optics
    }

    #[inline(always)]
    pub fn clip(&self) -> Clip {
        if S::IS_FLOAT { self.clip } else { self.derive_clip() }
    }

    #[inline(always)]
    fn derive_clip(&self) -> Clip {
        Clip::new(&self.lens.to_f32(), self.aspect_f32(), &self.options)
    }

    pub fn aspect_f32(&self) -> f32 {
        self.lens.aspect.get().map_or(self.size.x.to_f32() / self.size.y.to_f32(), S::to_f32)
    }

    pub fn has_far_plane(&self) -> bool {
        !(self.options.infinite_far && self.lens.is_perspective())
    }
}

impl<S: Scalar> View<S> {
    #[inline]
    pub(super) fn new(
        camera: &Camera<S>,
        width: S,
        height: S,
        options: &ViewOptions<S>,
    ) -> Result<Self> {
        check_viewport(width, height)?;
        options.validate()?;
        let rotation = camera.checked_rotation()?;
        camera.lens.validate()?;
        Ok(Self {
            eye: camera.position,
            axes: camera.space.camera_axes(rotation),
            space: camera.space,
            optics: Optics::new(&camera.lens, Vec2::new(width, height), options),
        })
    }

    /// Shows another camera, or the same one a frame later, through this viewport.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn set_camera(&mut self, camera: &Camera<S>) -> Result {
        let Camera { position, rotation, lens, space, .. } = *camera;
        let is_usual = position.all_finite() && rotation.is_unit() && self.has_lens(&lens);
        if cfg!(feature = "small") || !is_usual {
            core::hint::cold_path();
            return self.set_any_camera(&Camera { position, rotation, lens, space, ..*camera });
        }
        self.set_pose(position, space.camera_axes(rotation), &space);
        Ok(())
    }

    #[cfg_attr(not(feature = "small"), inline(never))]
    fn set_any_camera(&mut self, camera: &Camera<S>) -> Result {
        let rotation = camera.checked_rotation()?;
        if !self.has_lens(&camera.lens) {
            camera.lens.validate()?;
            self.set_valid_lens(&camera.lens);
        }
        self.set_pose(camera.position, camera.space.camera_axes(rotation), &camera.space);
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn has_lens(&self, lens: &Lens<S>) -> bool {
        lens.is_same(&self.optics.lens)
    }

    #[inline(never)]
    pub(crate) fn set_valid_lens(&mut self, lens: &Lens<S>) {
        self.optics = Optics::new(lens, self.optics.size, &self.optics.options);
    }

    #[inline(always)]
    pub(crate) fn set_pose(&mut self, eye: Vec3<S>, axes: Axes<S>, space: &Space<S>) {
        (self.eye, self.axes, self.space) = (eye, axes, *space);
    }

    /// This view with its picture moved right and down by `jitter` pixels, for anti-aliasing.
    pub fn jittered(&self, jitter: Vec2<S>) -> Result<Self> {
        require_finite!(jitter);
        let (mut view, Optics { lens, size, .. }) = (*self, self.optics);
        let shift = lens.shift + Vec2::new(-jitter.x / size.x, jitter.y / size.y);
        let lens = Lens { shift, ..lens };
        lens.validate()?;
        view.set_valid_lens(&lens);
        Ok(view)
    }

    /// This view after a rebase.
    pub(crate) fn shifted(&self, shift: Vec3<S>) -> Result<Self> {
        Ok(Self { eye: shifted(self.eye, shift)?, ..*self })
    }

    /// The eye.
    pub fn eye(&self) -> Vec3<S> {
        self.eye
    }

    /// The host's coordinate system.
    pub fn space(&self) -> Space<S> {
        self.space
    }

    /// The lens.
    pub fn lens(&self) -> Lens<S> {
        self.optics.lens
    }

    /// The viewport's width and height in pixels.
    pub fn size(&self) -> Vec2<S> {
        self.optics.size
    }

    /// The viewport's place and clip conventions.
    pub fn options(&self) -> ViewOptions<S> {
        self.optics.options
    }
}

/// Refuses a viewport with no area.
#[cfg_attr(not(feature = "small"), inline(always))]
pub fn check_viewport<S: Scalar>(width: S, height: S) -> Result {
    require_finite!(width, height);
    let least = S::from_f64(0.01);
    require!(
        width >= least,
        EmptyViewport,
        "width",
        "must be at least 0.01 pixels: the viewport is empty"
    );
    require!(
        height >= least,
        EmptyViewport,
        "height",
        "must be at least 0.01 pixels: the viewport is empty"
    );
    Ok(())
}
