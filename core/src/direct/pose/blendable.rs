//! How each kind of camera becomes a pose, and a pose a camera.

use super::Kept;
use super::parts::{Placement, Pose, Zoom};
use crate::Result;
use crate::math::{Angles, Quat, Scalar, Vec2, Vec3, wrap_degrees};
use crate::view::{Camera, Camera2d, Lens, Projection, Scale};

/// A blend turns orthographic below this half height per unit of depth: about 0.6 degrees of view.
const FLATTEST: f64 = 0.005;
/// On the way there, the near plane keeps this share of the focus's distance, for the depth buffer.
const NEAREST: f64 = 1.0 / 64.0;

/// A camera that can be blended. Its angles count from `basis` if there is one, or else from level.
pub trait Blendable<S: Scalar>: Copy {
    /// The camera if it is valid. One whose rotation is not of length 1 is mended in `spare`.
    fn tidied<'a>(&'a self, spare: &'a mut Option<Self>) -> Result<&'a Self>;
    fn kept(&self) -> Kept<S>;
    fn placement(&self, basis: Option<Quat<S>>) -> Placement<S>;
    fn zoom(&self, placement: &Placement<S>) -> Zoom<S>;
    fn has_lens_of(&self, other: &Self) -> bool;
    /// The camera in another place. An arc puts its eye on the arm, so the focus keeps its pixel.
    fn placed(&self, placement: &Placement<S>, basis: Option<Quat<S>>, is_arc: bool) -> Self;
    fn zoomed(&self, zoom: &Zoom<S>) -> Self;

    fn pose(&self, basis: Option<Quat<S>>) -> Pose<S> {
        let placement = self.placement(basis);
        Pose { placement, zoom: self.zoom(&placement) }
    }
}

impl<S: Scalar> Blendable<S> for Camera<S> {
    #[inline(always)]
    fn tidied<'a>(&'a self, spare: &'a mut Option<Self>) -> Result<&'a Self> {
        self.check_all_but_rotation()?;
        if self.rotation.is_unit() {
            return Ok(self);
        }
        core::hint::cold_path();
        Ok(spare.insert(Self { rotation: self.rotation.checked()?, ..*self }))
    }

    #[inline(always)]
    fn kept(&self) -> Kept<S> {
        Kept::Solid(*self)
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    fn placement(&self, basis: Option<Quat<S>>) -> Placement<S> {
        let mut rotation = self.space.standard_rotation(self.rotation);
        let mut span = self.space.standard_vector(self.position - self.focus);
        if let Some(basis) = basis {
            core::hint::cold_path();
            (rotation, span) = (basis.inverse() * rotation, basis.inverse() * span);
        }
        let axes = rotation.axes();
        let (Angles { yaw, pitch }, roll) = Angles::and_roll_of(rotation, &axes);
        let (arm, turn) = (axes.to_local(span), Vec2::new(yaw, roll));
        Placement { eye: self.position, focus: self.focus, arm, pitch, turn }
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    fn zoom(&self, placement: &Placement<S>) -> Zoom<S> {
        // A focus at or behind the eye frames nothing, so the lens then counts from a step ahead.
        let depth = placement.arm.z.at_least(self.space.units_per_meter.half());
        let lens = &self.lens;
        Zoom {
            size: if lens.is_perspective() { depth / lens.focal() } else { lens.ortho_size },
            depth,
            perspective: if lens.is_perspective() { S::ONE } else { S::ZERO },
            planes: Vec2::new(lens.near, lens.far),
            shift: lens.shift,
        }
    }

    #[inline(always)]
    fn has_lens_of(&self, other: &Self) -> bool {
        self.lens.is_same(&other.lens)
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    fn placed(&self, placement: &Placement<S>, basis: Option<Quat<S>>, is_arc: bool) -> Self {
        let Placement { eye, focus, arm, pitch, turn } = *placement;
        let mut rotation = Angles { yaw: turn.x, pitch }.rolled(turn.y);
        if let Some(basis) = basis {
            core::hint::cold_path();
            rotation = basis * rotation;
        }
        let position = if is_arc {
            focus + self.space.host_vector(rotation.axes().to_world(arm))
        } else {
            eye
        };
        Self { position, rotation: self.space.host_rotation(rotation), focus, ..*self }
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    fn zoomed(&self, zoom: &Zoom<S>) -> Self {
        let (size, depth) = (Lens::limited_size(zoom.size), Lens::limited_size(zoom.depth));
        let perspective = zoom.perspective.clamped(S::ZERO, S::ONE);
        let shift = zoom.shift.map(|shift| shift.clamped(S::from_int(-8), S::from_int(8)));
        let mut lens = Lens { near: zoom.planes.x, far: zoom.planes.y, shift, ..self.lens };
        let mut position = self.position;

        // Toward orthographic, the eye backs away as the lens narrows, and the planes stay put.
        let distance = if perspective > S::ZERO { depth / perspective } else { S::LIMIT };
        let is_flat = size < distance * S::from_f64(FLATTEST) || distance > S::LIMIT.half();
        if perspective < S::ONE && is_flat {
            (lens.projection, lens.ortho_size) = (Projection::Orthographic, size);
        } else {
            let retreat = distance - depth;
            if retreat > S::ZERO {
                position += self.space.camera_axes(self.rotation).z.scaled(retreat);
            }
            // Between two like lenses it stays to the bit, so that later stages need not start afresh.
            if (size * lens.focal() - distance).abs() > distance * S::SPACING * S::from_int(4) {
                lens.fov_degrees = Lens::fov_holding(size, distance);
            }
            lens.projection = Projection::Perspective;
            lens.near = Lens::limited_size(lens.near + retreat);
            if perspective < S::ONE || zoom.planes.x <= S::ZERO {
                // An orthographic near plane may lie behind the eye, where this one cannot follow.
                lens.near = lens.near.at_least(distance * S::from_f64(NEAREST));
            }
            lens.far = (lens.far + retreat).at_most(S::LIMIT);
        }
        lens.near = lens.near.clamped(-S::LIMIT.half(), S::LIMIT.half());
        let least_depth = lens.near.abs().at_least(S::ONE).scaled(S::from_f64(0.001));
        lens.far = lens.far.clamped(lens.near + least_depth, S::LIMIT);
        Self { position, lens, ..*self }
    }
}

impl<S: Scalar> Blendable<S> for Camera2d<S> {
    fn tidied<'a>(&'a self, _: &'a mut Option<Self>) -> Result<&'a Self> {
        self.check().map(|()| self)
    }

    fn kept(&self) -> Kept<S> {
        Kept::Flat(*self)
    }

    fn placement(&self, _: Option<Quat<S>>) -> Placement<S> {
        let center = Vec3::new(self.center.x, self.center.y, S::ZERO);
        // It stands as the yaw, which has no pole to go wrong at.
        let turn = Vec2::new(wrap_degrees(self.rotation_degrees), S::ZERO);
        Placement { eye: center, focus: center, arm: Vec3::ZERO, pitch: S::ZERO, turn }
    }

    fn zoom(&self, _: &Placement<S>) -> Zoom<S> {
        Zoom { size: self.units_per_pixel(), ..Zoom::default() }
    }

    fn has_lens_of(&self, other: &Self) -> bool {
        self.scale == other.scale
    }

    fn placed(&self, placement: &Placement<S>, _: Option<Quat<S>>, _: bool) -> Self {
        let Placement { eye, turn, .. } = *placement;
        Self { center: Vec2::new(eye.x, eye.y), rotation_degrees: turn.x, ..*self }
    }

    fn zoomed(&self, zoom: &Zoom<S>) -> Self {
        // An unchanged zoom keeps its exact ratio.
        if zoom.size == self.units_per_pixel() {
            return *self;
        }
        Self { scale: Scale { pixels: S::ONE, units: Lens::limited_size(zoom.size) }, ..*self }
    }
}
