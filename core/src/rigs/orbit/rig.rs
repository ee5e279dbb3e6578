//! The orbit camera's state and its plain verbs.

use macro_rules_attribute::apply;

use super::OrbitSettings;
use super::navigation::Coast;
use crate::Result;
use crate::math::{Angles, Lagging, Rate, Scalar, Vec2, Vec3, shifted, wrap_degrees};
use crate::rigs::Rig;
use crate::rigs::pole::is_vertical;
use crate::settings::Settings;
use crate::view::Camera;

/// A camera that swings about a target, as in an editor or a model viewer.
///
/// Yaw, pitch and distance are smoothed as numbers, so it never rolls or cuts a corner.
#[apply(value)]
pub struct Orbit<S: Scalar = f32> {
    pub(super) target: Lagging<Vec3<S>>,
    /// Yaw and pitch.
    pub(super) angles: Lagging<Vec2<S>>,
    pub(super) distance: Lagging<S>,
    pub(super) coast: Option<Coast<S>>,
    pub(super) rate: Rate<S>,
    pub(super) settings: OrbitSettings<S>,
}

impl<S: Scalar> Orbit<S> {
    /// The camera after `dt` more seconds.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn update(&mut self, dt: S) -> Result<Camera<S>> {
        require_not_negative!(dt);
        if !self.is_settled() {
            let decay = self.rate.over(dt);
            self.target.relax(decay);
            self.angles.relax(decay);
            self.distance.relax(decay);
            self.keep_coasting(dt);
        }
        if self.settings.bounds.has_bounds {
            self.target.limit(|target| self.settings.bounds.nearest(target));
        }
        Ok(self.camera())
    }

    /// Swings the eye about the target by these degrees: yaw to look left, pitch to look up.
    #[inline]
    pub fn orbit(&mut self, yaw: S, pitch: S) -> Result {
        require_finite!(yaw, pitch);
        self.coast = self.coast.filter(|_| yaw == S::ZERO && pitch == S::ZERO);
        self.steer(self.angles.goal + Vec2::new(yaw, pitch));
        Ok(())
    }

    /// Turns about the eye by these degrees, at once. The target moves.
    pub fn look(&mut self, yaw: S, pitch: S) -> Result {
        require_finite!(yaw, pitch);
        if Vec2::new(yaw, pitch) != Vec2::ZERO {
            let eye = self.stop();
            self.swing(eye, Vec2::new(yaw, pitch));
        }
        Ok(())
    }

    /// Turns at once to a new target. The eye stays, unless that would break a limit.
    pub fn reframe(&mut self, target: Vec3<S>) -> Result {
        require_finite!(target);
        let eye = self.stop();
        if let Some(direction) = eye.direction_to(target) {
            let direction = self.settings.space.standard_vector(direction);
            let Angles { yaw, pitch } = Angles::toward(direction);
            self.set_angles(if is_vertical(direction) { self.yaw() } else { yaw }, pitch)?;
        }
        self.dolly((target - eye).length());
        self.target.goal = target;
        self.cut();
        Ok(())
    }

    /// Magnifies by `factor`: 2 halves the distance.
    pub fn zoom(&mut self, factor: S) -> Result {
        require_positive!(factor);
        self.dolly(self.distance.goal / factor);
        Ok(())
    }

    /// Slides eye and target along the screen's right and up, in world units.
    pub fn pan(&mut self, right: S, up: S) -> Result {
        require_finite!(right, up);
        let camera = self.camera();
        self.set_target(self.target.goal + (camera.right().scaled(right) + camera.up().scaled(up)))
    }

    /// Moves the target, and the eye with it.
    pub fn set_target(&mut self, target: Vec3<S>) -> Result {
        require_finite!(target);
        self.target.redirect(self.settings.bounds.nearest(target), self.rate);
        Ok(())
    }

    /// Sets the distance from eye to target, within the limits.
    pub fn set_distance(&mut self, distance: S) -> Result {
        require_not_negative!(distance);
        self.dolly(distance);
        Ok(())
    }

    /// Sets yaw and pitch in degrees, by the shortest way that the limits allow.
    pub fn set_angles(&mut self, yaw: S, pitch: S) -> Result {
        require_finite!(yaw, pitch);
        let is_new = wrap_degrees(yaw) != wrap_degrees(self.angles.goal.x);
        let yaw = if is_new {
            self.settings.nearest_yaw(yaw, self.angles.value().x)
        } else {
            self.angles.goal.x
        };
        self.coast = None;
        self.steer(Vec2::new(yaw, pitch));
        Ok(())
    }

    /// The point that the camera faces.
    pub fn target(&self) -> Vec3<S> {
        self.target.value()
    }

    /// The distance from eye to target.
    pub fn distance(&self) -> S {
        self.distance.value().at_least(self.settings.min_distance)
    }

    /// The yaw in degrees, above -180 and up to 180. Positive is left.
    #[inline(always)]
    pub fn yaw(&self) -> S {
        wrap_degrees(self.angles.value().x)
    }

    /// The pitch in degrees. Negative looks down.
    pub fn pitch(&self) -> S {
        self.angles.value().y
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(super) fn camera(&self) -> Camera<S> {
        let (distance, mut lens) = (self.distance(), self.settings.lens);
        // Zooming out must not carry the target past the far plane.
        lens.far = lens.far.at_least((distance + distance).at_most(S::LIMIT));
        let angles = Angles { yaw: self.yaw(), pitch: self.pitch() };
        Camera::orbiting(
            self.target(),
            angles,
            distance,
            &lens.at_distance(distance),
            &self.settings.space,
        )
    }

    /// Heads for these angles without taking a shorter way, so that a long drag never reverses.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(super) fn steer(&mut self, angles: Vec2<S>) {
        let limits = self.settings.yaw_limits();
        let yaw = limits.map_or(angles.x, |(min, max)| angles.x.clamped(min, max));
        let pitch = angles.y.clamped(self.settings.min_pitch, self.settings.max_pitch);
        self.angles.redirect(Vec2::new(yaw, pitch), self.rate);
        if limits.is_none() {
            self.angles.goal.x = wrap_degrees(yaw);
        }
    }

    pub(super) fn dolly(&mut self, distance: S) {
        let distance = distance.clamped(self.settings.min_distance, self.settings.max_distance);
        self.distance.redirect(distance, self.rate);
    }

    /// Ends all smoothing where it has got to, and gives the eye.
    pub(super) fn stop(&mut self) -> Vec3<S> {
        self.coast = None;
        self.target = Lagging::at_rest(self.target());
        self.angles = Lagging::at_rest(self.angles.value());
        self.distance = Lagging::at_rest(self.distance());
        self.camera().position
    }

    /// Brings the goals and the present pose within the limits.
    fn enforce_limits(&mut self) {
        let settings = &self.settings;
        let angles = |at: Vec2<S>| {
            let yaw = if settings.min_yaw.is_set { settings.nearest_yaw(at.x, at.x) } else { at.x };
            Vec2::new(yaw, at.y.clamped(settings.min_pitch, settings.max_pitch))
        };
        self.angles.limit(angles);
        self.distance.limit(|at| at.clamped(settings.min_distance, settings.max_distance));
    }
}

impl<S: Scalar> Rig<S> for Orbit<S> {
    type Settings = OrbitSettings<S>;
    type Point = Vec3<S>;

    fn new(settings: OrbitSettings<S>) -> Result<Self> {
        settings.validate()?;
        let mut orbit = Self {
            target: Lagging::at_rest(Vec3::ZERO),
            angles: Lagging::at_rest(Vec2::ZERO),
            distance: Lagging::at_rest(settings.start_distance),
            coast: None,
            rate: settings.smoothing.rate(settings.half_life),
            settings,
        };
        orbit.enforce_limits();
        Ok(orbit)
    }

    fn settings(&self) -> OrbitSettings<S> {
        self.settings
    }

    fn set_settings(&mut self, settings: OrbitSettings<S>) -> Result {
        let Self { target, angles, distance, coast, .. } = *self;
        *self = Self { target, angles, distance, coast, ..Self::new(settings)? };
        self.enforce_limits();
        Ok(())
    }

    fn cut(&mut self) {
        self.coast = None;
        self.target = Lagging::at_rest(self.target.goal);
        self.angles = Lagging::at_rest(self.angles.goal);
        self.distance = Lagging::at_rest(self.distance.goal);
    }

    fn warp(&mut self, shift: Vec3<S>) -> Result {
        let coast = self.coast.map(|coast| coast.shifted(shift)).transpose()?;
        (self.target.goal, self.coast) = (shifted(self.target.goal, shift)?, coast);
        Ok(())
    }

    fn rebase(&mut self, shift: Vec3<S>) -> Result {
        let bounds = self.settings.bounds.shifted(shift)?;
        self.warp(shift).map(|()| self.settings.bounds = bounds)
    }

    #[inline]
    fn is_settled(&self) -> bool {
        self.target.is_settled()
            && self.angles.is_settled()
            && self.distance.is_settled()
            && self.coast.is_none()
    }
}
