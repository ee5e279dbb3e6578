//! One of the world's axes under a 2D follow camera.

use macro_rules_attribute::apply;

use super::zones::Zones;
use crate::Result;
use crate::constrain::Range;
use crate::math::{Lagging, Rate, Scalar, shifted};

/// What both axes are told in a frame.
pub struct Frame<S: Scalar> {
    pub dt: S,
    pub lead_rate: Rate<S>,
    pub is_grounded: bool,
}

#[apply(value)]
pub struct Axis<S: Scalar> {
    pub zones: Zones<S>,
    pub motion: Option<Motion<S>>,
    /// What to look ahead by, in place of the target's own movement.
    pub velocity: Option<S>,
}

#[apply(value)]
pub struct Motion<S: Scalar> {
    pub target: S,
    /// The view's centre.
    pub center: Lagging<S>,
    /// The facing bias, or the peek.
    lean: Lagging<S>,
    /// While it looks ahead. Its lag is the target's filtered velocity times a constant.
    trail: Option<Lagging<S>>,
}

impl<S: Scalar> Axis<S> {
    /// The view's centre after a frame that holds it in `range`.
    #[inline(always)]
    pub fn follow(&mut self, target: S, lean: S, mut range: Range<S>, frame: &Frame<S>) -> S {
        let zones = &self.zones;
        let Some(motion) = &mut self.motion else {
            core::hint::cold_path();
            let start =
                range.nearest(target + (lean - zones.anchor).clamped(-zones.hard, zones.hard));
            let (center, lean) = (Lagging::at_rest(start), Lagging::at_rest(lean));
            self.motion = Some(Motion { target, center, lean, trail: None });
            return start;
        };
        if let Some(only_grows) = zones.only_grows {
            let reached = range.nearest(motion.center.value());
            *if only_grows { &mut range.min } else { &mut range.max } = reached;
        }
        let goal = if zones.scroll == S::ZERO {
            let [min, max] = [target - zones.hard, target + zones.hard];
            range = Range { min: range.nearest(min), max: range.nearest(max) };
            motion.lean.chase(lean, frame.lead_rate, frame.dt);
            let mut on_anchor = target + motion.lean.value() - zones.anchor;
            if zones.lead_gain == S::ZERO {
                motion.trail = None;
            } else {
                let moved = self.velocity.map_or(target - motion.target, |it| it * frame.dt);
                on_anchor += motion.lead(moved, zones, frame);
            }
            let (before, after) = if frame.is_grounded { zones.dead } else { zones.dead_in_air };
            motion.center.goal.clamped(on_anchor - after, on_anchor + before)
        } else {
            motion.center.goal + zones.scroll * frame.dt
        };
        motion.target = target;
        let goal = range.nearest(goal);
        if !motion.center.chase(goal, zones.rate, frame.dt) {
            return goal;
        }
        let center = motion.center.value();
        if center < range.min || center > range.max {
            let slack = Range { min: range.min - goal, max: range.max - goal };
            motion.center.hold(|lag| slack.nearest(lag));
            return motion.center.value();
        }
        center
    }

    pub fn is_settled(&self) -> bool {
        self.motion.is_none_or(|Motion { center, lean, trail, .. }| {
            center.is_settled() && lean.is_settled() && trail.is_none_or(Lagging::is_settled)
        })
    }
}

impl<S: Scalar> Motion<S> {
    /// How far to look ahead of a target that moved this far.
    #[inline(always)]
    fn lead(&mut self, moved: S, zones: &Zones<S>, frame: &Frame<S>) -> S {
        let trail = self.trail.get_or_insert(Lagging::at_rest(S::ZERO));
        trail.chase(moved, frame.lead_rate, frame.dt);
        trail.goal = S::ZERO;
        -(trail.lag * zones.lead_gain).clamped(-zones.max_lead, zones.max_lead)
    }

    pub fn shifted(mut self, shift: S) -> Result<Self> {
        self.center.goal = shifted(self.center.goal, shift)?;
        Ok(Self { target: shifted(self.target, shift)?, ..self })
    }
}
