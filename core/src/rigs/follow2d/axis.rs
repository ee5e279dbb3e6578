//! One axis of a 2D follow camera. Its numbers grow toward the screen's right, or its bottom.

use macro_rules_attribute::apply;

use crate::math::{Decay, Lagging, Rate, Scalar};

/// An axis's distances in world units, which change only with the settings or the viewport.
#[apply(value)]
#[derive(Default)]
pub struct Zones<S: Scalar> {
    /// The view's size.
    pub size: S,
    /// The anchor from the view's centre.
    pub anchor: S,
    /// The dead zone's reach before and after the anchor.
    pub dead: (S, S),
    /// The farthest that the target may be from the view's centre.
    pub hard: S,
    pub max_lead: S,
}

#[apply(value)]
pub struct Axis<S: Scalar> {
    /// The view's centre.
    pub center: Lagging<S>,
    /// Its lag is the target's filtered velocity times a constant.
    trail: Lagging<S>,
    /// The facing bias, or the peek.
    pub lean: Lagging<S>,
    pub zones: Zones<S>,
    pub rate: Rate<S>,
}

impl<S: Scalar> Axis<S> {
    pub fn new(rate: Rate<S>) -> Self {
        let zero = Lagging::at_rest(S::ZERO);
        Self { center: zero, trail: zero, lean: zero, zones: Zones::default(), rate }
    }

    /// Starts at rest with the target on the anchor.
    pub fn start(&mut self, target: S, lean: S) {
        (self.trail, self.lean) = (Lagging::at_rest(S::ZERO), Lagging::at_rest(lean));
        self.center = Lagging::at_rest(self.limited(target + lean - self.zones.anchor, target));
    }

    /// How far to look ahead of a target that moved this far, and to lean.
    #[inline]
    pub fn lead(&mut self, moved: S, lean: S, gain: S, decay: impl Fn() -> Decay<S>) -> S {
        if lean != self.lean.goal || !self.lean.is_settled() {
            self.lean = Lagging::step(Some(self.lean), lean, decay());
        }
        if gain == S::ZERO || self.zones.max_lead == S::ZERO {
            self.trail = Lagging::at_rest(S::ZERO);
            return self.lean.value();
        }
        self.trail = Lagging::step(Some(self.trail), moved, decay());
        self.trail.goal = S::ZERO;
        self.lean.value()
            + (-self.trail.lag * gain).clamped(-self.zones.max_lead, self.zones.max_lead)
    }

    /// The centre nearest to the last goal that has `led` in a dead zone, and the target in view.
    #[inline]
    pub fn goal(&self, led: S, (before, after): (S, S), target: S) -> S {
        let on_anchor = led - self.zones.anchor;
        self.limited(self.center.goal.clamped(on_anchor - after, on_anchor + before), target)
    }

    #[inline]
    fn limited(&self, center: S, target: S) -> S {
        center.clamped(target - self.zones.hard, target + self.zones.hard)
    }

    /// Heads for a goal, with the centre held between two limits, which hold that goal too.
    #[inline]
    pub fn advance(&mut self, goal: S, (min, max): (S, S), dt: S) {
        if goal != self.center.goal || !self.center.is_settled() {
            self.center = Lagging::step(Some(self.center), goal, self.rate.over(dt));
            self.center.hold(|lag| lag.clamped(min - goal, max - goal));
        }
    }

    pub fn is_settled(&self) -> bool {
        self.center.is_settled() && self.trail.is_settled() && self.lean.is_settled()
    }
}
