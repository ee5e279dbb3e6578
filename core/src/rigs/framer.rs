//! A smoothed shot of some spheres that never loses one.

use macro_rules_attribute::apply;

use crate::Result;
use crate::math::{Angles, BoundingSphere, Lagging, Rate, Scalar, Vec2, Vec3, shifted};
use crate::settings::Space;
use crate::view::{Camera, Lens, Silhouette};

/// The settings that a framing rig declares as its own.
#[apply(value)]
pub struct Limits<S: Scalar> {
    pub padding: S,
    pub min_distance: S,
    pub max_distance: S,
    pub rate: Rate<S>,
    pub lens: Lens<S>,
    pub space: Space<S>,
}

/// All that changes from frame to frame.
#[apply(value)]
pub struct Motion<S: Scalar> {
    focus: Lagging<Vec3<S>>,
    distance: Lagging<S>,
    pub has_history: bool,
    /// Whether the last shot could not hold everything.
    pub is_cut_off: bool,
}

#[apply(value)]
pub struct Framer<S: Scalar> {
    pub motion: Motion<S>,
    limits: Limits<S>,
}

impl<S: Scalar> Framer<S> {
    pub fn new(limits: Limits<S>) -> Result<Self> {
        require!(
            limits.min_distance <= limits.max_distance,
            Conflict,
            "min_distance",
            "must not be above max_distance"
        );
        let (focus, distance) =
            (Lagging::at_rest(Vec3::ZERO), Lagging::at_rest(limits.min_distance));
        let motion = Motion { focus, distance, has_history: false, is_cut_off: false };
        Ok(Self { motion, limits })
    }

    /// Takes over another's motion.
    pub fn continuing(self, other: &Self) -> Self {
        Self { motion: other.motion, ..self }
    }

    /// Moves a shot at these angles on by `dt`. With no spheres it holds.
    #[cfg_attr(feature = "small", inline(never))]
    pub fn advance(
        &mut self,
        spheres: &[BoundingSphere<S>],
        angles: Angles<S>,
        viewport: Vec2<S>,
        dt: S,
    ) -> Result {
        let (Limits { padding, min_distance, max_distance, rate, lens, space }, motion) =
            (&self.limits, &mut self.motion);
        let limited = |distance: S| distance.clamped(*min_distance, *max_distance);
        let axes = space.camera_axes(space.host_rotation(angles.halves().rotation()));
        let outline = |padding| Silhouette::of(&axes, lens, spheres, &[], viewport, padding);
        // Smoothing may use up the padding, all but a sliver for rounding.
        let sliver = S::from_f64(0.002);
        let goal = outline(padding.at_least(sliver + sliver))?.map(|roomy| {
            let distance = limited(roomy.least_distance());
            (roomy.focus_at(distance), distance)
        });
        let Some((focus, distance)) = goal else {
            motion.focus = Lagging::at_rest(motion.focus.value());
            (motion.distance, motion.is_cut_off) =
                (Lagging::at_rest(limited(motion.distance.value())), false);
            return Ok(());
        };
        motion.chase(focus, distance, rate, dt);
        // One outline at a time, to spare the stack. The first has checked the spheres.
        if let Ok(Some(tight)) = &outline(sliver) {
            let needed = tight.distance_from(motion.focus.value(), lens.is_perspective());
            motion.is_cut_off = needed > *max_distance;
            // The goal holds all that it can, so from there only rounding would ask for more.
            let needed = if motion.focus.is_settled() { needed.at_most(distance) } else { needed };
            let (least, most) = (limited(needed) - distance, *max_distance - distance);
            motion.distance.hold(|lag| lag.clamped(least, most));
        }
        Ok(())
    }

    /// The shot as it now stands.
    pub fn camera(&self, angles: Angles<S>) -> Camera<S> {
        let (Limits { lens, space, .. }, distance) = (&self.limits, self.motion.distance.value());
        let focus = self.motion.focus.value();
        Camera::orbiting(focus, angles, distance, &lens.at_distance(distance), space)
    }

    pub fn cut(&mut self) {
        self.motion.has_history = false;
    }

    pub fn warp(&mut self, shift: Vec3<S>) -> Result {
        self.motion.focus.goal = shifted(self.motion.focus.goal, shift)?;
        Ok(())
    }

    pub fn is_settled(&self) -> bool {
        let Motion { focus, distance, has_history, .. } = self.motion;
        !has_history || (focus.is_settled() && distance.is_settled())
    }
}

impl<S: Scalar> Motion<S> {
    #[cfg_attr(feature = "small", inline(never))]
    fn chase(&mut self, focus: Vec3<S>, distance: S, rate: &Rate<S>, dt: S) {
        let decay = rate.over(dt);
        self.focus = Lagging::step(self.has_history.then_some(self.focus), focus, decay);
        self.distance = Lagging::step(self.has_history.then_some(self.distance), distance, decay);
        self.has_history = true;
    }
}
