//! The spring arm: pulls in at once, eases back out.

use macro_rules_attribute::apply;

use crate::Result;
use crate::collide::{Obstacles, Sweep};
use crate::math::{Lagging, Rate, Scalar, Stride, Vec3};

/// Where a spring arm ended up.
#[apply(value)]
#[repr(C)]
pub struct ArmPose<S: Scalar = f32> {
    /// The pivot, drawn toward the anchor if a wall was in the way.
    pub pivot: Vec3<S>,
    /// The end of the arm.
    pub eye: Vec3<S>,
    /// The distance from pivot to eye.
    pub length: S,
    /// Whether the probe overlapped something from the start. The eye is then on the anchor.
    pub started_inside: bool,
}

/// The follow camera's collision, for a rig of your own.
///
/// It sweeps from an anchor known to be clear to the pivot, then from the pivot along the arm.
#[apply(value)]
pub struct SpringArm<S: Scalar = f32> {
    margin: S,
    probe_radius: S,
    rate: Rate<S>,
    hold: S,
    history: Option<Extension<S>>,
    /// Its length while it is at rest with nothing in the way. Otherwise negative.
    full_length: S,
}

#[apply(value)]
struct Extension<S: Scalar> {
    /// The share of the way from anchor to pivot.
    pivot: Lagging<S>,
    length: Lagging<S>,
    /// The seconds until it may grow again.
    wait: S,
    /// Whether that wait is keeping it short.
    is_held: bool,
}

/// An arm as asked for, and then as allowed.
struct Reach<S: Scalar> {
    anchor: Vec3<S>,
    pivot: Vec3<S>,
    direction: Vec3<S>,
    length: S,
    started_inside: bool,
}

impl<S: Scalar> SpringArm<S> {
    /// An arm whose probe stops `margin` short of what it meets, and which wins back half of its
    /// lost length every `half_life` seconds.
    pub fn new(margin: S, probe_radius: S, half_life: S) -> Result<Self> {
        require_not_negative!(margin, probe_radius);
        Ok(Self::tuned(margin, probe_radius, Rate::checked(half_life, false)?, S::ZERO))
    }

    /// Places an arm of up to `length` from `pivot` along `direction`, after `dt` more seconds.
    pub fn update(
        &mut self,
        anchor: Vec3<S>,
        pivot: Vec3<S>,
        direction: Vec3<S>,
        length: S,
        dt: S,
        obstacles: &(impl Obstacles<S> + ?Sized),
    ) -> Result<ArmPose<S>> {
        require_finite!(anchor, pivot, direction);
        require_not_negative!(length, dt);
        let zero = refusal!(OutOfRange, "direction", "must not be zero");
        self.place(|| anchor, pivot, direction.normalized().ok_or(zero)?, length, dt, obstacles)
    }

    /// Drops the history, so that the next update takes all the room there is.
    pub fn cut(&mut self) {
        (self.history, self.full_length) = (None, -S::ONE);
    }

    /// Whether the arm has stopped easing out.
    pub fn is_settled(&self) -> bool {
        self.history
            .is_none_or(|last| last.pivot.is_settled() && last.length.is_settled() && !last.is_held)
    }

    /// `new` for checked input, with the seconds to wait before easing out.
    pub(crate) fn tuned(margin: S, probe_radius: S, rate: Rate<S>, hold: S) -> Self {
        Self { margin, probe_radius, rate, hold, history: None, full_length: -S::ONE }
    }

    /// The length after the last update.
    pub(crate) fn length(&self) -> Option<S> {
        self.history.map(|last| last.length.value())
    }

    /// Takes over another arm's motion.
    pub(crate) fn continuing(self, other: &Self) -> Self {
        Self { history: other.history, ..self }
    }

    /// `update` for checked input and a direction of length 1.
    #[inline(always)]
    pub(crate) fn place(
        &mut self,
        anchor: impl FnOnce() -> Vec3<S>,
        pivot: Vec3<S>,
        direction: Vec3<S>,
        length: S,
        dt: S,
        obstacles: &(impl Obstacles<S> + ?Sized),
    ) -> Result<ArmPose<S>> {
        let (mut pivot, mut length, mut started_inside) = (pivot, length, false);
        if cfg!(feature = "small") || !obstacles.is_empty() || length != self.full_length {
            core::hint::cold_path();
            // A copy, so that the frame that skips this keeps all in registers.
            let mut reach = Reach { anchor: anchor(), pivot, direction, length, started_inside };
            self.collide(&mut reach, dt, obstacles)?;
            Reach { pivot, length, started_inside, .. } = reach;
        }
        Ok(ArmPose { pivot, eye: pivot + direction.scaled(length), length, started_inside })
    }

    /// Draws the pivot and the length in to what the obstacles and the easing allow.
    #[inline(never)]
    fn collide(
        &mut self,
        reach: &mut Reach<S>,
        dt: S,
        obstacles: &(impl Obstacles<S> + ?Sized),
    ) -> Result {
        let (folded, last, length) =
            (Lagging::at_rest(S::ZERO), self.history.as_ref(), reach.length);
        let mut next = Extension { pivot: folded, length: folded, wait: self.hold, is_held: false };
        reach.started_inside = true;

        if let Some(share) = self.pivot_share(reach.anchor, reach.pivot, obstacles)? {
            let share = eased_out(last.map(|last| last.pivot), share, self.rate, dt);
            if share.value() != S::ONE {
                reach.pivot = reach.anchor.lerp(reach.pivot, share.value());
            }
            // A pivot that a wall stopped only touches it, whatever rounding says.
            let touching = (share.goal < S::ONE).then_some(S::ZERO);
            let room = self.room(reach.pivot, reach.direction, length, obstacles)?;
            if let Some(room) = room.or(touching) {
                // After a push the arm waits, so that the gaps in a fence do not pump it.
                let (was, wait) = last.map_or((length, S::ZERO), |it| (it.length.value(), it.wait));
                if room >= length || room > was {
                    next.wait = Stride::new(S::ONE, dt).down(wait);
                }
                next.is_held = next.wait > S::ZERO && room > was;
                let allowed = if next.is_held { was } else { room };
                next.length = eased_out(last.map(|last| last.length), allowed, self.rate, dt);
                (next.pivot, reach.started_inside) = (share, false);
            }
        }
        if reach.started_inside {
            reach.pivot = reach.anchor;
        }
        reach.length = next.length.value();
        if !cfg!(feature = "small") {
            let is_at = |reach, goal| reach == Lagging::at_rest(goal);
            let is_full = is_at(next.pivot, S::ONE) && is_at(next.length, length);
            self.full_length = if is_full && next.wait == S::ZERO { length } else { -S::ONE };
        }
        self.history = Some(next);
        Ok(())
    }

    /// The share of the way to the pivot that is free, or `None` if the anchor is inside a wall.
    fn pivot_share(
        &self,
        anchor: Vec3<S>,
        pivot: Vec3<S>,
        obstacles: &(impl Obstacles<S> + ?Sized),
    ) -> Result<Option<S>> {
        if obstacles.is_empty() {
            return Ok(Some(S::ONE));
        }
        let span = pivot - anchor;
        let Some(direction) = span.normalized() else { return Ok(Some(S::ONE)) };
        let distance = span.length();
        let room = self.room(anchor, direction, distance, obstacles)?;
        Ok(room.map(|room| if room < distance { room / distance } else { S::ONE }))
    }

    /// How much of `length` is free, or `None` if the probe starts inside a wall.
    fn room(
        &self,
        origin: Vec3<S>,
        direction: Vec3<S>,
        length: S,
        obstacles: &(impl Obstacles<S> + ?Sized),
    ) -> Result<Option<S>> {
        // Reaching past the end by the margin lets a wall shorten the arm without a jump.
        let reach = length + self.margin;
        let free =
            Sweep { origin, direction, reach, radius: self.probe_radius }.free_travel(obstacles)?;
        let room = |free: S| (free - self.margin).clamped(S::ZERO, length);
        Ok(free.map(|free| if free < reach { room(free) } else { length }))
    }
}

/// A reach that shrinks to `allowed` at once, and grows to it smoothly.
#[cfg_attr(not(feature = "small"), inline(always))]
pub fn eased_out<S: Scalar>(
    history: Option<Lagging<S>>,
    allowed: S,
    rate: Rate<S>,
    dt: S,
) -> Lagging<S> {
    let mut reach = Lagging::at_rest(allowed);
    if matches!(history, Some(last) if last != reach) {
        reach = Lagging::step(history, allowed, rate.over(dt));
        reach.hold(|lag| lag.clamped(-allowed, S::ZERO));
    }
    reach
}
