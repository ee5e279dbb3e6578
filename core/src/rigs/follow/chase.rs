//! Turning after a vehicle, or to a new up direction. Each verb eases by the `dt` that it is given.

use super::Follow;
use crate::Result;
use crate::math::{Angles, Lagging, Quat, Rate, Scalar, Vec3, wrap_degrees};

impl<S: Scalar> Follow<S> {
    /// Turns after a vehicle with this rotation for `dt` seconds. With no rotation it faces forward.
    pub fn chase(&mut self, rotation: Quat<S>, dt: S) -> Result {
        let axes = self.settings.space.camera_axes(rotation.checked()?);
        require_not_negative!(dt);
        if self.settings.chase_roll {
            self.set_up(axes.y, dt)?;
        }
        self.chase_direction(-axes.z, S::from_f64(0.01), dt);
        Ok(())
    }

    /// Turns after the direction of travel for `dt` seconds, as in a drift.
    pub fn chase_velocity(&mut self, velocity: Vec3<S>, dt: S) -> Result {
        require_finite!(velocity);
        require_not_negative!(dt);
        self.chase_direction(velocity, self.settings.chase_min_speed, dt);
        Ok(())
    }

    /// Tilts toward a new up direction for `dt` seconds, as on a small planet. Call it each frame.
    pub fn set_up(&mut self, up: Vec3<S>, dt: S) -> Result {
        require_finite!(up);
        require_not_negative!(dt);
        let goal = up.normalized().ok_or(refusal!(OutOfRange, "up", "must not be zero"))?;
        let [_, level_up, back] = self.level_axes();
        let across = level_up.cross(goal);
        let angle = across.length().atan2_degrees(level_up.dot(goal));
        let is_fresh = !self.motion.has_history;
        let mut left = Lagging::starting(S::ZERO, if is_fresh { S::ZERO } else { angle });
        left.relax(Rate::new(self.settings.chase_half_life, false).over(dt));

        // Less than this is rounding. Straight over, the camera rolls and keeps its heading.
        if angle - left.lag > S::SPACING * S::from_int(16) && angle > S::SPACING * S::from_int(256)
        {
            let is_opposite = angle > S::from_f64(179.9);
            let turn =
                Quat::from_axis_angle(if is_opposite { back } else { across }, angle - left.lag);
            self.tilt = (turn * self.tilt.unwrap_or(Quat::IDENTITY)).normalized();
        }
        self.review_extras();
        Ok(())
    }

    fn chase_direction(&mut self, direction: Vec3<S>, least: S, dt: S) {
        let untilted = self.tilt.map_or(direction, |tilt| tilt.inverse() * direction);
        let level = Vec3 { y: S::ZERO, ..self.settings.space.standard_vector(untilted) };
        let last = self.chased.map_or(self.motion.look.heading, |last| last.goal);
        let heading = if level.length() > least { Angles::toward(level).yaw } else { last };
        // Counted from next to the new heading, so that the turn goes the short way.
        let mut history = self.chased;
        history
            .iter_mut()
            .for_each(|history| history.goal = heading - wrap_degrees(heading - last));
        let rate = self.settings.smoothing.rate(self.settings.chase_half_life);
        let chased = self.chased.insert(Lagging::step(history, heading, rate.over(dt)));
        self.motion.look.heading = wrap_degrees(chased.value());
    }
}
