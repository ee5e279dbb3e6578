//! An editor's camera: a target, a distance, a yaw and a pitch.

use macro_rules_attribute::apply;

use super::Rig;
use crate::Result;
use crate::math::{Angles, Lagging, Numbers, Rate, Scalar, Vec2, Vec3, shifted, wrap_degrees};
use crate::settings::{Optional, Settings, Space};
use crate::view::{Camera, Lens};

/// The tuning of an [`Orbit`] camera.
#[apply(settings)]
#[rules(check_limits)]
pub struct OrbitSettings<S: Scalar = f32> {
    /// The host's coordinate system.
    #[setting(space)]
    pub space: Space<S>,
    /// The distance from eye to target that a new rig starts with.
    #[setting(default = 10.0, unit = Length, min = 0)]
    pub start_distance: S,
    /// The closest that the eye comes to the target.
    #[setting(default = 0.1, unit = Length, min = 0.0001)]
    pub min_distance: S,
    /// The farthest that the eye goes from the target.
    #[setting(default = 1000.0, unit = Length, min = 0.0001)]
    pub max_distance: S,
    /// The lowest pitch: how far the camera may look down.
    #[setting(default = -89.9, unit = Degrees, min = -89.9, max = 89.9)]
    pub min_pitch: S,
    /// The highest pitch: how far the camera may look up.
    #[setting(default = 89.9, unit = Degrees, min = -89.9, max = 89.9)]
    pub max_pitch: S,
    /// The lowest yaw. Set both yaw limits or neither.
    #[setting(default = None, unit = Degrees, min = -360, max = 360)]
    pub min_yaw: Optional<S>,
    /// The highest yaw.
    #[setting(default = None, unit = Degrees, min = -360, max = 360)]
    pub max_yaw: Optional<S>,
    /// The half-life of orbiting, zooming and panning.
    #[setting(default = 0.0, unit = Seconds, min = 0, max = 100)]
    pub half_life: S,
    /// The lens. An orthographic one frames what `fov_degrees` would at the target.
    #[setting(nested)]
    pub lens: Lens<S>,
}

impl<S: Scalar> OrbitSettings<S> {
    fn check_limits(&self) -> Result {
        let (near, far) = (self.min_distance, self.max_distance);
        require!(near <= far, Conflict, "min_distance", "must not be above max_distance");
        require!(
            self.min_pitch <= self.max_pitch,
            Conflict,
            "min_pitch",
            "must not be above max_pitch"
        );
        let paired = self.min_yaw.is_set == self.max_yaw.is_set;
        require!(paired, Conflict, "min_yaw", "and max_yaw must both be set, or neither");
        require!(
            self.min_yaw.get() <= self.max_yaw.get(),
            Conflict,
            "min_yaw",
            "must not be above max_yaw"
        );
        Ok(())
    }

    fn yaw_limits(&self) -> Option<(S, S)> {
        self.min_yaw.get().zip(self.max_yaw.get())
    }

    /// The allowed yaw nearest in direction to `yaw`, counted on from `from`.
    fn nearest_yaw(&self, yaw: S, from: S) -> S {
        let short_way = from + wrap_degrees(wrap_degrees(yaw) - from);
        match self.yaw_limits() {
            Some((min, max)) if !short_way.all_within(min, max) => {
                let middle = (min + max).half();
                (middle + wrap_degrees(short_way - middle)).clamped(min, max)
            }
            _ => short_way,
        }
    }
}

/// A camera that swings about a target, as in an editor or a model viewer.
///
/// Yaw, pitch and distance are smoothed as numbers, so it never rolls or cuts a corner.
#[apply(value)]
pub struct Orbit<S: Scalar = f32> {
    target: Lagging<Vec3<S>>,
    /// Yaw and pitch.
    angles: Lagging<Vec2<S>>,
    distance: Lagging<S>,
    rate: Rate<S>,
    settings: OrbitSettings<S>,
}

impl<S: Scalar> Orbit<S> {
    /// The camera after `dt` more seconds.
    #[inline]
    pub fn update(&mut self, dt: S) -> Result<Camera<S>> {
        require_not_negative!(dt);
        if !self.is_settled() {
            let decay = self.rate.over(dt);
            self.target.relax(decay);
            self.angles.relax(decay);
            self.distance.relax(decay);
        }
        Ok(self.camera())
    }

    /// Swings the eye about the target by these degrees: yaw to look left, pitch to look up.
    #[inline]
    pub fn orbit(&mut self, yaw: S, pitch: S) -> Result {
        require_finite!(yaw, pitch);
        self.steer(self.angles.goal + Vec2::new(yaw, pitch));
        Ok(())
    }

    /// Turns about the eye by these degrees, at once. The target moves.
    pub fn look(&mut self, yaw: S, pitch: S) -> Result {
        require_finite!(yaw, pitch);
        if Vec2::new(yaw, pitch) != Vec2::ZERO {
            let eye = self.stop();
            self.steer(self.angles.goal + Vec2::new(yaw, pitch));
            self.cut();
            self.target.goal += eye - self.camera().position;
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
            let is_vertical = direction.x == S::ZERO && direction.z == S::ZERO;
            self.set_angles(if is_vertical { self.yaw() } else { yaw }, pitch)?;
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
        self.target.redirect(target, self.rate);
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

    #[inline(always)]
    fn camera(&self) -> Camera<S> {
        let OrbitSettings { space, mut lens, .. } = self.settings;
        if !lens.is_perspective() {
            lens.ortho_size =
                (self.distance() / lens.focal()).clamped(S::from_f64(0.0001), S::LIMIT);
        }
        let angles = Angles { yaw: self.yaw(), pitch: self.pitch() };
        Camera::orbiting(self.target(), angles, self.distance(), &lens, &space)
    }

    /// Heads for these angles without taking a shorter way, so that a long drag never reverses.
    #[inline(always)]
    fn steer(&mut self, angles: Vec2<S>) {
        let limits = self.settings.yaw_limits();
        let yaw = limits.map_or(angles.x, |(min, max)| angles.x.clamped(min, max));
        let pitch = angles.y.clamped(self.settings.min_pitch, self.settings.max_pitch);
        self.angles.redirect(Vec2::new(yaw, pitch), self.rate);
        if limits.is_none() {
            self.angles.goal.x = wrap_degrees(yaw);
        }
    }

    fn dolly(&mut self, distance: S) {
        let distance = distance.clamped(self.settings.min_distance, self.settings.max_distance);
        self.distance.redirect(distance, self.rate);
    }

    /// Ends all smoothing where it has got to, and gives the eye.
    fn stop(&mut self) -> Vec3<S> {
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
            rate: Rate::new(settings.half_life),
            settings,
        };
        orbit.enforce_limits();
        Ok(orbit)
    }

    fn settings(&self) -> OrbitSettings<S> {
        self.settings
    }

    fn set_settings(&mut self, settings: OrbitSettings<S>) -> Result {
        let Self { target, angles, distance, .. } = *self;
        *self = Self { target, angles, distance, ..Self::new(settings)? };
        self.enforce_limits();
        Ok(())
    }

    fn cut(&mut self) {
        self.target = Lagging::at_rest(self.target.goal);
        self.angles = Lagging::at_rest(self.angles.goal);
        self.distance = Lagging::at_rest(self.distance.goal);
    }

    fn warp(&mut self, shift: Vec3<S>) -> Result {
        self.target.goal = shifted(self.target.goal, shift)?;
        Ok(())
    }

    #[inline]
    fn is_settled(&self) -> bool {
        self.target.is_settled() && self.angles.is_settled() && self.distance.is_settled()
    }
}
