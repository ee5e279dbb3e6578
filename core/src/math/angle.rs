//! Yaw and pitch.

use core::hint::select_unpredictable;

use macro_rules_attribute::apply;

use super::{Axes, Quat, Scalar, Vec3};

/// The same direction as an angle above -180 and up to 180. Of a difference, the short way round.
#[cfg_attr(not(feature = "small"), inline(always))]
pub fn wrap_degrees<S: Scalar>(degrees: S) -> S {
    #[cold]
    fn wrap<S: Scalar>(degrees: S) -> S {
        let is_near = !cfg!(feature = "small") && degrees.abs() < S::from_int(540);
        wrap_once(if is_near { degrees } else { degrees.modulo_turn() })
    }
    if degrees < S::from_int(180) && degrees > S::from_int(-180) { degrees } else { wrap(degrees) }
}

/// `wrap_degrees` of an angle under 540 either way.
#[inline(always)]
pub fn wrap_once<S: Scalar>(degrees: S) -> S {
    let (half_turn, turn) = (S::from_int(180), S::from_int(360));
    if degrees > half_turn {
        degrees - turn
    } else if degrees <= -half_turn {
        degrees + turn
    } else {
        degrees
    }
}

/// A direction of view with no roll.
#[apply(value)]
#[derive(Default)]
#[repr(C)]
pub struct Angles<S: Scalar = f32> {
    /// Degrees about the up axis. Positive turns left.
    pub yaw: S,
    /// Degrees above the horizon. Negative looks down.
    pub pitch: S,
}

impl<S: Scalar> Angles<S> {
    /// The angles that look along a vector of (right, up, back).
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn toward(direction: Vec3<S>) -> Self {
        let level = S::length([direction.x, direction.z]);
        let yaw = (-direction.x).atan2_degrees(-direction.z);
        Self { yaw, pitch: direction.y.atan2_degrees(level) }
    }

    /// The yaw and pitch of (right, up, back) axes. Straight up or down, `x` tells the yaw.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn of(axes: &Axes<S>) -> Self {
        let along_view = Self::toward(-axes.z);
        if along_view.pitch.abs() < S::from_f64(89.5) {
            return along_view;
        }
        Self { yaw: (-axes.x.z).atan2_degrees(axes.x.x), ..along_view }
    }

    /// The reverse of `rolled`, for a rotation and its axes. At the poles the yaw stands for the roll.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn and_roll_of(rotation: Quat<S>, axes: &Axes<S>) -> (Self, S) {
        let (mut level, mut roll) = (rotation, S::ZERO);
        if axes.is_rolled_past(S::ZERO) {
            roll = axes.x.y.atan2_degrees(axes.y.y);
            level = rotation.rolled(-roll);
        }
        // With no roll, the half angles' tangents are ratios of the parts, and need no root.
        let Quat { x, y, z, w } = level;
        let (rise, run) = (x.times(w) - y.times(z), w.times(w) + y.times(y));
        let is_ahead = y.abs() <= w.abs();
        let (low, high) = select_unpredictable(is_ahead, (y, w), (-w, y));
        let [yaw, pitch] = S::arctangents([low, rise], [high, run]).map(|half| half + half);
        let behind = select_unpredictable(is_ahead, S::ZERO, S::from_int(180));
        (Self { yaw: yaw + behind, pitch }, roll)
    }

    /// The rotation with these angles and then a roll, anticlockwise to the viewer.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn rolled(self, roll: S) -> Quat<S> {
        let right_angle = S::from_int(90);
        let level = Self {
            yaw: wrap_degrees(self.yaw),
            pitch: self.pitch.clamped(-right_angle, right_angle),
        };
        let rotation = level.halves().rotation();
        if roll == S::ZERO { rotation } else { rotation.rolled(roll) }
    }

    /// The sines and cosines, for a yaw within 180 and a pitch within 90 either way.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn halves(self) -> HalfAngles<S> {
        let halves = [self.yaw.half(), self.pitch.half()];
        let [yaw_sin, pitch_sin, yaw_cos, pitch_cos] = S::sines_and_cosines(halves);
        HalfAngles { yaw_sin, pitch_sin, yaw_cos, pitch_cos }
    }
}

/// The sines and cosines of half a yaw and half a pitch. Its vectors are (right, up, back).
#[derive(Clone, Copy, Debug)]
pub struct HalfAngles<S: Scalar> {
    yaw_sin: S,
    pitch_sin: S,
    yaw_cos: S,
    pitch_cos: S,
}

/// The sine and cosine of twice the angle.
#[cfg_attr(not(feature = "small"), inline(always))]
fn doubled<S: Scalar>(sin: S, cos: S) -> (S, S) {
    let product = sin.fine(cos);
    (S::from_fine(product + product), (cos - sin).times(cos + sin))
}

impl<S: Scalar> HalfAngles<S> {
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn rotation(self) -> Quat<S> {
        Quat::new(
            self.yaw_cos.times(self.pitch_sin),
            self.yaw_sin.times(self.pitch_cos),
            -self.yaw_sin.times(self.pitch_sin),
            self.yaw_cos.times(self.pitch_cos),
        )
    }

    /// A vector turned by the yaw alone.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn yawed(self, vector: Vec3<S>) -> Vec3<S> {
        let (sin, cos) = doubled(self.yaw_sin, self.yaw_cos);
        let Vec3 { x, y, z } = vector;
        Vec3::new(x.scaled(cos) + z.scaled(sin), y, z.scaled(cos) - x.scaled(sin))
    }

    /// Right, up and back, turned by the yaw alone.
    pub fn level_axes(self) -> Axes<S> {
        let (sin, cos) = doubled(self.yaw_sin, self.yaw_cos);
        let y = Vec3::new(S::ZERO, S::ONE, S::ZERO);
        Axes { x: Vec3::new(cos, S::ZERO, -sin), y, z: Vec3::new(sin, S::ZERO, cos) }
    }

    /// Right, up and back.
    #[inline(always)]
    pub fn axes(self) -> Axes<S> {
        let (yaw_sin, yaw_cos) = doubled(self.yaw_sin, self.yaw_cos);
        let (pitch_sin, pitch_cos) = doubled(self.pitch_sin, self.pitch_cos);
        let y = Vec3::new(yaw_sin.times(pitch_sin), pitch_cos, yaw_cos.times(pitch_sin));
        Axes { x: Vec3::new(yaw_cos, S::ZERO, -yaw_sin), y, z: self.back() }
    }

    /// The direction opposite to the view.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn back(self) -> Vec3<S> {
        let (yaw_sin, yaw_cos) = doubled(self.yaw_sin, self.yaw_cos);
        let (pitch_sin, pitch_cos) = doubled(self.pitch_sin, self.pitch_cos);
        Vec3::new(yaw_sin.times(pitch_cos), -pitch_sin, yaw_cos.times(pitch_cos))
    }
}
