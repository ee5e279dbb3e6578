//! The value that every 3D rig returns.

use macro_rules_attribute::apply;

use super::{Lens, Projection, View, ViewOptions};
use crate::Result;
use crate::math::{Angles, Quat, Scalar, Vec3, shifted};
use crate::settings::{Settings, Space};

/// A pose and a lens, in the host's space.
#[apply(value)]
#[repr(C)]
pub struct Camera<S: Scalar = f32> {
    /// The eye.
    pub position: Vec3<S>,
    /// The turn from looking forward, as a quaternion x, y, z, w.
    pub rotation: Quat<S>,
    /// The point that the shot is about.
    pub focus: Vec3<S>,
    /// A point known to be clear of walls, from which later collision starts.
    pub anchor: Vec3<S>,
    /// The lens.
    pub lens: Lens<S>,
    /// The host's coordinate system.
    pub space: Space<S>,
    /// Whether the collision probe overlapped something from the start, so that no place was clear.
    pub started_inside: bool,
}

impl<S: Scalar> Camera<S> {
    /// A camera from its pose. It focuses one metre ahead.
    pub fn new(
        position: Vec3<S>,
        rotation: Quat<S>,
        lens: &Lens<S>,
        space: &Space<S>,
    ) -> Result<Self> {
        require_finite!(position);
        let rotation = rotation.checked()?;
        space.validate()?;
        lens.validate()?;
        let focus = position - space.camera_axes(rotation).z.scaled(space.units_per_meter);
        Ok(Self::unobstructed(position, rotation, focus, lens, space))
    }

    /// A camera at `eye` that faces `target`, in the default space.
    pub fn look_at(eye: Vec3<S>, target: Vec3<S>, lens: &Lens<S>) -> Result<Self> {
        Self::look_at_with(eye, target, None, lens, &Space::STANDARD)
    }

    /// A camera at `eye` that faces `target`. `up` is the space's unless given.
    ///
    /// Looking along `up` keeps right to the right. With `target` on the eye it looks forward.
    pub fn look_at_with(
        eye: Vec3<S>,
        target: Vec3<S>,
        up: Option<Vec3<S>>,
        lens: &Lens<S>,
        space: &Space<S>,
    ) -> Result<Self> {
        require_finite!(eye);
        Self::new(eye, Quat::IDENTITY, lens, space)?.aimed_at(target, up)
    }

    /// An orthographic camera 10 m behind the origin that sees 100 m, for sprites on a plane.
    pub fn flat(space: &Space<S>) -> Result<Self> {
        let meters = |count| S::from_int(count) * space.units_per_meter;
        let lens = Lens {
            projection: Projection::Orthographic,
            far: meters(100),
            ..Lens::for_space(space)
        };
        space.validate()?;
        let eye = space.host_vector(Vec3::new(S::ZERO, S::ZERO, meters(10)));
        Self::look_at_with(eye, Vec3::ZERO, None, &lens, space)
    }

    /// This camera, turned to face `target`. `up` is the space's unless given.
    ///
    /// Where that leaves a choice (along `up`, or `target` on the eye) it keeps its orientation.
    pub fn aimed_at(&self, target: Vec3<S>, up: Option<Vec3<S>>) -> Result<Self> {
        let rotation = self.checked_rotation()?;
        require_finite!(target);
        let up = match up {
            Some(up) => {
                require_finite!(up);
                let zero = refusal!(OutOfRange, "up", "must not be zero");
                self.space.standard_vector(up.normalized().ok_or(zero)?)
            }
            None => Vec3::new(S::ZERO, S::ONE, S::ZERO),
        };
        let rotation = target.direction_to(self.position).map_or(rotation, |back| {
            let axes = self.space.standard_rotation(rotation).axes();
            self.space.host_rotation(axes.aimed(self.space.standard_vector(back), up).rotation())
        });
        Ok(Self { rotation, focus: target, ..*self })
    }

    /// The direction of view.
    pub fn forward(&self) -> Vec3<S> {
        -self.space.camera_axes(self.rotation).z
    }

    /// The direction of the screen's right.
    pub fn right(&self) -> Vec3<S> {
        self.space.camera_axes(self.rotation).x
    }

    /// The direction of the screen's top.
    pub fn up(&self) -> Vec3<S> {
        self.space.camera_axes(self.rotation).y
    }

    /// The yaw and pitch of the view. Straight up or down, the screen's top tells the yaw.
    pub fn angles(&self) -> Angles<S> {
        Angles::of(&self.space.standard_rotation(self.rotation).axes())
    }

    /// The view through a viewport of this size in pixels, with depth from 0 to 1.
    #[inline]
    pub fn view(&self, width: S, height: S) -> Result<View<S>> {
        self.view_with(width, height, &ViewOptions::default())
    }

    /// The view through a viewport of this size in pixels. An empty one is an error.
    #[inline]
    pub fn view_with(&self, width: S, height: S, options: &ViewOptions<S>) -> Result<View<S>> {
        View::new(self, width, height, options)
    }

    /// The camera `distance` behind `focus`, for checked input.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn orbiting(
        focus: Vec3<S>,
        angles: Angles<S>,
        distance: S,
        lens: &Lens<S>,
        space: &Space<S>,
    ) -> Self {
        let rotation = space.host_rotation(angles.halves().rotation());
        // The very axes that a view derives, so that the focus is centred from far away too.
        let position = focus + space.camera_axes(rotation).z.scaled(distance);
        Self::unobstructed(position, rotation, focus, lens, space)
    }

    /// The camera of a rig that does not collide, whose eye is its own anchor.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn unobstructed(
        position: Vec3<S>,
        rotation: Quat<S>,
        focus: Vec3<S>,
        lens: &Lens<S>,
        space: &Space<S>,
    ) -> Self {
        let (lens, space) = (*lens, *space);
        Self { position, rotation, focus, anchor: position, lens, space, started_inside: false }
    }

    /// Checks all of a camera that may have been filled in by hand.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn checked(&self) -> Result<Self> {
        self.check_all_but_rotation()?;
        Ok(Self { rotation: self.rotation.checked()?, ..*self })
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn check_all_but_rotation(&self) -> Result {
        let Self { position, focus, anchor, .. } = *self;
        require_finite!(position, focus, anchor);
        self.lens.validate()
    }

    /// This camera after a warp or a rebase.
    pub(crate) fn shifted(&self, shift: Vec3<S>) -> Result<Self> {
        let [position, focus, anchor] =
            [self.position, self.focus, self.anchor].map(|it| shifted(it, shift));
        Ok(Self { position: position?, focus: focus?, anchor: anchor?, ..*self })
    }

    /// Checks a pose that may have been filled in by hand, and gives its rotation with length 1.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn checked_rotation(&self) -> Result<Quat<S>> {
        let position = self.position;
        require_finite!(position);
        self.rotation.checked()
    }
}
