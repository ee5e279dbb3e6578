//! A 3D or 2D camera as numbers that can be mixed.

use macro_rules_attribute::apply;

use crate::Result;
use crate::math::{Angles, Numbers, Quat, Scalar, Vec2, Vec3, shifted, wrap_degrees};
use crate::settings::Space;
use crate::view::{Camera, Camera2d, Lens, Projection, Scale};

/// A blend turns orthographic below this half height per unit of depth: about 0.6 degrees of view.
const FLATTEST: f64 = 0.005;
/// On the way there, the near plane keeps this share of the focus's distance, for the depth buffer.
const NEAREST: f64 = 1.0 / 64.0;

/// Everything about a camera that a blend changes smoothly.
#[apply(value)]
pub struct Pose<S: Scalar> {
    pub eye: Vec3<S>,
    pub focus: Vec3<S>,
    /// The eye from the focus, in the camera's own axes.
    arm: Vec3<S>,
    /// Yaw and roll, which wrap.
    pub turn: Vec2<S>,
    pitch: S,
    /// Half the height of the view at the focus, or a 2D camera's units per pixel.
    size: S,
    /// The depth of the focus.
    depth: S,
    /// 1 for a perspective lens and 0 for an orthographic one.
    perspective: S,
    /// Near and far.
    pub planes: Vec2<S>,
    shift: Vec2<S>,
}

impl<S: Scalar> Pose<S> {
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn zip(&self, other: &Self, combine: impl Fn(S, S) -> S + Copy) -> Self {
        Self {
            eye: self.eye.zip(other.eye, combine),
            focus: self.focus.zip(other.focus, combine),
            arm: self.arm.zip(other.arm, combine),
            turn: self.turn.zip(other.turn, combine),
            pitch: combine(self.pitch, other.pitch),
            size: combine(self.size, other.size),
            depth: combine(self.depth, other.depth),
            perspective: combine(self.perspective, other.perspective),
            planes: self.planes.zip(other.planes, combine),
            shift: self.shift.zip(other.shift, combine),
        }
    }

    /// The same pose, with its turn from `other` counted as near to `expected` as it can be.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn unwound(&self, other: &Self, expected: Vec2<S>) -> Self {
        let whole_turns = |miss: S| miss - wrap_degrees(miss);
        Self { turn: self.turn - (self.turn - other.turn - expected).map(whole_turns), ..*self }
    }

    /// The pose `weight` of the way to `other` in a straight line.
    #[inline(always)]
    pub fn mixed(&self, other: &Self, weight: S) -> Self {
        self.zip(other, |from, to| from.lerp(to, weight))
    }

    /// The same pose with its eye on the end of its arm, so that the focus keeps its place on screen.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn swung(&self, space: &Space<S>) -> Self {
        Self {
            eye: self.focus + space.host_vector(self.rotation().axes().to_world(self.arm)),
            ..*self
        }
    }

    /// The same pose with its arm reaching its eye, which a straight blend does not keep.
    pub fn rearmed(&self, space: &Space<S>) -> Self {
        Self {
            arm: self.rotation().axes().to_local(space.standard_vector(self.eye - self.focus)),
            ..*self
        }
    }

    #[inline(always)]
    fn rotation(&self) -> Quat<S> {
        Angles { yaw: self.turn.x, pitch: self.pitch }.rolled(self.turn.y)
    }

    pub fn shifted(&self, shift: Vec3<S>) -> Result<Self> {
        Ok(Self { eye: shifted(self.eye, shift)?, focus: shifted(self.focus, shift)?, ..*self })
    }
}

/// A camera that can be blended.
pub trait Blendable<S: Scalar>: Copy {
    fn check(&self) -> Result;
    /// A checked camera, with any rotation brought to length 1.
    fn tidied(&self) -> Self;
    fn pose(&self) -> Pose<S>;
    /// The camera with this pose. What cannot be mixed, such as the anchor, comes from `self`.
    fn posed(&self, pose: &Pose<S>) -> Self;
    /// The space in which it can swing about its focus, if it is 3D.
    fn space(&self) -> Option<Space<S>>;
    fn kept(&self) -> Kept<S>;
}

/// A camera from an earlier frame. Its pose takes trigonometry, so that waits until it is needed.
#[apply(value)]
pub enum Kept<S: Scalar> {
    Solid(Camera<S>),
    Flat(Camera2d<S>),
    Mixed(Pose<S>),
}

impl<S: Scalar> Kept<S> {
    pub fn pose(&self) -> Pose<S> {
        match self {
            Self::Solid(camera) => camera.pose(),
            Self::Flat(camera) => camera.pose(),
            Self::Mixed(pose) => *pose,
        }
    }

    /// Some earlier frames after a warp or a rebase.
    pub fn shifted(frames: Option<[Self; 2]>, shift: Vec3<S>) -> Result<Option<[Self; 2]>> {
        require_finite!(shift);
        let moved = |kept: Self| -> Result<Self> {
            Ok(match kept {
                Self::Solid(camera) => Self::Solid(camera.shifted(shift)?),
                Self::Flat(camera) => Self::Flat(Camera2d {
                    center: shifted(camera.center, Vec2::new(shift.x, shift.y))?,
                    ..camera
                }),
                Self::Mixed(pose) => Self::Mixed(pose.shifted(shift)?),
            })
        };
        frames.map(|[older, newer]| Ok([moved(older)?, moved(newer)?])).transpose()
    }
}

impl<S: Scalar> Blendable<S> for Camera<S> {
    #[inline(always)]
    fn check(&self) -> Result {
        self.checked().map(drop)
    }

    #[inline(always)]
    fn tidied(&self) -> Self {
        Self { rotation: self.rotation.checked().unwrap_or_default(), ..*self }
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    fn pose(&self) -> Pose<S> {
        let (axes, lens) =
            (self.space.standard_rotation(self.tidied().rotation).axes(), &self.lens);
        let Angles { yaw, pitch } = Angles::of(&axes);
        // Within rounding of level there is no roll, and at the poles the yaw stands for it.
        let is_level = axes.x.y.abs() <= S::SPACING * S::from_int(4) && axes.y.y > S::ZERO;
        let has_roll = !is_level && pitch.abs() < S::from_f64(89.5);
        let roll = if has_roll { axes.x.y.atan2_degrees(axes.y.y) } else { S::ZERO };
        let arm = axes.to_local(self.space.standard_vector(self.position - self.focus));
        // A focus at or behind the eye frames nothing, so the lens then counts from a step ahead.
        let depth = arm.z.at_least(self.space.units_per_meter.half());
        Pose {
            eye: self.position,
            focus: self.focus,
            arm,
            turn: Vec2::new(yaw, roll),
            pitch,
            size: if lens.is_perspective() { depth / lens.focal() } else { lens.ortho_size },
            depth,
            perspective: if lens.is_perspective() { S::ONE } else { S::ZERO },
            planes: Vec2::new(lens.near, lens.far),
            shift: lens.shift,
        }
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    fn posed(&self, pose: &Pose<S>) -> Self {
        let rotation = self.space.host_rotation(pose.rotation());
        let (size, depth) = (Lens::limited_size(pose.size), Lens::limited_size(pose.depth));
        let perspective = pose.perspective.clamped(S::ZERO, S::ONE);
        let shift = pose.shift.map(|shift| shift.clamped(S::from_int(-8), S::from_int(8)));
        let mut lens = Lens { near: pose.planes.x, far: pose.planes.y, shift, ..self.lens };
        let mut position = pose.eye;

        // Toward orthographic, the eye backs away as the lens narrows, and the planes stay put.
        let distance = if perspective > S::ZERO { depth / perspective } else { S::LIMIT };
        let is_flat = size < distance * S::from_f64(FLATTEST) || distance > S::LIMIT.half();
        if perspective < S::ONE && is_flat {
            (lens.projection, lens.ortho_size) = (Projection::Orthographic, size);
        } else {
            let retreat = distance - depth;
            if retreat > S::ZERO {
                position += self.space.camera_axes(rotation).z.scaled(retreat);
            }
            // Between two like lenses it stays to the bit, so that later stages need not start afresh.
            if (size * lens.focal() - distance).abs() > distance * S::SPACING * S::from_int(4) {
                lens.fov_degrees = Lens::fov_holding(size, distance);
            }
            lens.projection = Projection::Perspective;
            lens.near = Lens::limited_size(lens.near + retreat);
            if perspective < S::ONE || pose.planes.x <= S::ZERO {
                // An orthographic near plane may lie behind the eye, where this one cannot follow.
                lens.near = lens.near.at_least(distance * S::from_f64(NEAREST));
            }
            lens.far = (lens.far + retreat).at_most(S::LIMIT);
        }
        lens.near = lens.near.clamped(-S::LIMIT.half(), S::LIMIT.half());
        let least_depth = lens.near.abs().at_least(S::ONE).scaled(S::from_f64(0.001));
        lens.far = lens.far.clamped(lens.near + least_depth, S::LIMIT);
        Self { position, rotation, focus: pose.focus, lens, ..*self }
    }

    fn space(&self) -> Option<Space<S>> {
        Some(self.space)
    }

    #[inline(always)]
    fn kept(&self) -> Kept<S> {
        Kept::Solid(*self)
    }
}

impl<S: Scalar> Blendable<S> for Camera2d<S> {
    fn check(&self) -> Result {
        Camera2d::check(self)
    }

    fn tidied(&self) -> Self {
        *self
    }

    fn pose(&self) -> Pose<S> {
        let (center, zero) = (Vec3::new(self.center.x, self.center.y, S::ZERO), S::ZERO);
        Pose {
            eye: center,
            focus: center,
            arm: Vec3::ZERO,
            turn: Vec2::new(zero, wrap_degrees(self.rotation_degrees)),
            pitch: zero,
            size: self.units_per_pixel(),
            depth: zero,
            perspective: zero,
            planes: Vec2::ZERO,
            shift: Vec2::ZERO,
        }
    }

    fn posed(&self, pose: &Pose<S>) -> Self {
        // An unchanged zoom keeps its exact ratio.
        let is_same = pose.size == self.units_per_pixel();
        let scale = if is_same {
            self.scale
        } else {
            Scale { pixels: S::ONE, units: Lens::limited_size(pose.size) }
        };
        Self {
            center: Vec2::new(pose.eye.x, pose.eye.y),
            scale,
            rotation_degrees: pose.turn.y,
            ..*self
        }
    }

    fn space(&self) -> Option<Space<S>> {
        None
    }

    fn kept(&self) -> Kept<S> {
        Kept::Flat(*self)
    }
}
