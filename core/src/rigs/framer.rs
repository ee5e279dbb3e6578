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

#[apply(value)]
pub struct Framer<S: Scalar> {
    focus: Lagging<Vec3<S>>,
    distance: Lagging<S>,
    has_history: bool,
    /// Whether the last shot could not hold everything.
    pub is_cut_off: bool,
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
        Ok(Self { focus, distance, has_history: false, is_cut_off: false, limits })
    }

    /// Takes over another's motion.
    pub fn continuing(self, other: &Self) -> Self {
        Self { limits: self.limits, ..*other }
    }

    /// The camera at these angles after `dt` more seconds. With no spheres it holds.
    pub fn update(
        &mut self,
        spheres: &[BoundingSphere<S>],
        angles: Angles<S>,
        viewport: Vec2<S>,
        dt: S,
    ) -> Result<Camera<S>> {
        let Limits { padding, min_distance, max_distance, rate, lens, space } = self.limits;
        let limited = |distance: S| distance.clamped(min_distance, max_distance);
        let facing = Camera::orbiting(Vec3::ZERO, angles, S::ZERO, &lens, &space);
        let outline = |padding| Silhouette::of(&facing, spheres, &[], viewport, padding);
        // Smoothing may use up the padding, all but a sliver for rounding.
        let sliver = S::from_f64(0.002);
        if let (Some(roomy), Some(tight)) =
            (outline(padding.at_least(sliver + sliver))?, outline(sliver)?)
        {
            let (distance, decay) = (limited(roomy.least_distance()), rate.over(dt));
            self.focus = Lagging::step(
                self.has_history.then_some(self.focus),
                roomy.focus_at(distance),
                decay,
            );
            self.distance =
                Lagging::step(self.has_history.then_some(self.distance), distance, decay);
            let needed = tight.distance_from(self.focus.value(), lens.is_perspective());
            self.distance
                .hold(|lag| lag.clamped(limited(needed) - distance, max_distance - distance));
            (self.has_history, self.is_cut_off) = (true, needed > max_distance);
        } else {
            self.focus = Lagging::at_rest(self.focus.value());
            (self.distance, self.is_cut_off) =
                (Lagging::at_rest(limited(self.distance.value())), false);
        }
        let distance = self.distance.value();
        Ok(Camera::orbiting(
            self.focus.value(),
            angles,
            distance,
            &lens.at_distance(distance),
            &space,
        ))
    }

    pub fn has_history(&self) -> bool {
        self.has_history
    }

    pub fn cut(&mut self) {
        self.has_history = false;
    }

    pub fn warp(&mut self, shift: Vec3<S>) -> Result {
        self.focus.goal = shifted(self.focus.goal, shift)?;
        Ok(())
    }

    pub fn is_settled(&self) -> bool {
        !self.has_history || (self.focus.is_settled() && self.distance.is_settled())
    }
}
