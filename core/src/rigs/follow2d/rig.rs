//! The 2D follow camera.

use macro_rules_attribute::apply;

use super::axis::{Axis, Zones};
use super::{Follow2dSettings, OneWay};
use crate::Result;
use crate::constrain::Bounds;
use crate::math::{Numbers, Rate, Scalar, Vec2, shifted};
use crate::rigs::Rig;
use crate::settings::Settings;
use crate::view::{Camera2d, Scale, check_viewport};

/// A 2D camera that follows a target through a dead zone, within a hard limit and any bounds.
#[apply(value)]
pub struct Follow2d<S: Scalar = f32> {
    /// Across and down the screen.
    axes: [Axis<S>; 2],
    /// The last target, across and down.
    target: Option<Vec2<S>>,
    /// The viewport that the zones were worked out for.
    viewport: Vec2<S>,
    faces_right: bool,
    /// The farthest that the target has gone in the direction it faces.
    farthest: S,
    is_grounded: bool,
    peek: S,
    velocity: Option<Vec2<S>>,
    bounds: Option<Bounds<S>>,
    lead_rate: Rate<S>,
    lead_gain: S,
    settings: Follow2dSettings<S>,
}

impl<S: Scalar> Follow2d<S> {
    /// The camera for a viewport of this size in pixels, after `dt` more seconds.
    pub fn update(&mut self, target: Vec2<S>, viewport: Vec2<S>, dt: S) -> Result<Camera2d<S>> {
        require_finite!(target);
        check_viewport(viewport.x, viewport.y)?;
        require_not_negative!(dt);
        if viewport != self.viewport {
            self.measure(viewport);
        }
        let half_view = Vec2::new(self.axes[0].zones.size.half(), self.axes[1].zones.size.half());
        let target = self.flipped(target);
        let is_start = self.target.is_none();
        let moved = target - self.target.replace(target).unwrap_or(target);
        let moved = self.velocity.map_or(moved, |velocity| self.flipped(velocity) * dt);
        let (lean, limits) = (self.lean(target.x, is_start), self.limits(half_view));
        let scrolled = self.flipped(self.settings.auto_scroll);

        for (index, [target, moved, lean, scroll, min, max]) in
            transposed([target, moved, lean, scrolled, limits[0], limits[1]])
        {
            let (min, max, dead) = self.rules(index, min, max, is_start);
            let Some(axis) = self.axes.get_mut(index) else { break };
            if is_start {
                axis.start(target, lean);
                axis.center.goal = axis.center.goal.clamped(min, max);
            } else if scroll != S::ZERO {
                axis.advance((axis.center.goal + scroll * dt).clamped(min, max), (min, max), dt);
            } else {
                let led =
                    target + axis.lead(moved, lean, self.lead_gain, || self.lead_rate.over(dt));
                let in_view = [target - axis.zones.hard, target + axis.zones.hard]
                    .map(|limit| limit.clamped(min, max));
                axis.advance(axis.goal(led, dead, target).clamped(min, max), in_view.into(), dt);
            }
        }
        let center =
            self.flipped(Vec2::new(self.axes[0].center.value(), self.axes[1].center.value()));
        let center = self.bounds.as_ref().map_or(center, |bounds| bounds.guided(center, half_view));
        Ok(Camera2d::upright(
            center,
            Scale { pixels: self.settings.pixels_per_unit, units: S::ONE },
            self.settings.y_up,
        ))
    }

    /// Keeps the view inside these bounds, or frees it. Give it those of `Rooms` each frame.
    #[inline]
    pub fn set_bounds(&mut self, bounds: Option<&Bounds<S>>) -> Result {
        self.bounds = bounds.map(Bounds::checked).transpose()?;
        Ok(())
    }

    /// Says whether the player stands on something, for `waits_for_landing`.
    pub fn set_grounded(&mut self, grounded: bool) {
        self.is_grounded = grounded;
    }

    /// Looks up the screen, from -1 for fully down to 1 for fully up.
    pub fn set_peek(&mut self, peek: S) -> Result {
        require!(peek.all_within(-S::ONE, S::ONE), OutOfRange, "peek", "must be from -1 to 1");
        self.peek = peek;
        Ok(())
    }

    /// Gives the velocity to look ahead by, in place of the target's own movement.
    pub fn set_velocity(&mut self, velocity: Option<Vec2<S>>) -> Result {
        if let Some(velocity) = velocity {
            require_finite!(velocity);
        }
        self.velocity = velocity;
        Ok(())
    }

    /// Between the world and (across, down), either way.
    #[inline]
    fn flipped(&self, vector: Vec2<S>) -> Vec2<S> {
        if self.settings.y_up { Vec2::new(vector.x, -vector.y) } else { vector }
    }

    #[cold]
    fn measure(&mut self, viewport: Vec2<S>) {
        let it = &self.settings;
        let (before, after) = (
            Vec2::new(it.dead_zone_left, it.dead_zone_top),
            Vec2::new(it.dead_zone_right, it.dead_zone_bottom),
        );
        let parts = [
            viewport / it.pixels_per_unit,
            it.screen_anchor,
            before,
            after,
            it.edge_margin,
            it.max_look_ahead,
        ];
        for (index, [size, anchor, before, after, margin, max_lead]) in transposed(parts) {
            let (middle, dead) = (S::ONE.half(), (size * before, size * after));
            let (anchor, hard, max_lead) =
                (size * (anchor - middle), size * (middle - margin), size * max_lead);
            let Some(axis) = self.axes.get_mut(index) else { break };
            axis.zones = Zones { size, anchor, dead, hard, max_lead };
        }
        self.viewport = viewport;
    }

    /// The facing bias and the peek, in world units.
    #[inline]
    fn lean(&mut self, across: S, is_start: bool) -> Vec2<S> {
        let (settings, [width, height]) =
            (&self.settings, [self.axes[0].zones.size, self.axes[1].zones.size]);
        let gone_back =
            if self.faces_right { self.farthest - across } else { across - self.farthest };
        let turns = !is_start && gone_back > width.scaled(settings.reversal_distance);
        if is_start || turns || gone_back < S::ZERO {
            (self.farthest, self.faces_right) = (across, self.faces_right != turns);
        }
        let bias = width.scaled(settings.facing_bias);
        let peek = if self.peek == S::ZERO {
            S::ZERO
        } else {
            -height.scaled(settings.peek_distance.scaled(self.peek))
        };
        Vec2::new(if self.faces_right { bias } else { -bias }, peek)
    }

    /// The least and the most that the hidden centre may be, across and down.
    #[inline]
    fn limits(&self, half_view: Vec2<S>) -> [Vec2<S>; 2] {
        let scrolls = self.settings.auto_scroll != Vec2::ZERO;
        let Some(bounds) = self.bounds.as_ref().filter(|_| self.settings.soft_stop || scrolls)
        else {
            return [Vec2::splat(-S::LIMIT), Vec2::splat(S::LIMIT)];
        };
        let range = bounds.range(half_view);
        let (first, second) = (self.flipped(range.min), self.flipped(range.max));
        [first.zip(second, S::at_most), first.zip(second, S::at_least)]
    }

    /// An axis's limits with one-way scrolling, and its dead zone with the platformer's rule.
    #[inline]
    fn rules(&self, index: usize, min: S, max: S, is_start: bool) -> (S, S, (S, S)) {
        let Axis { center, zones, .. } = &self.axes[index.min(1)];
        let (min, max) = match (self.settings.one_way, index) {
            _ if is_start => (min, max),
            (OneWay::Right, 0) | (OneWay::Down, 1) => (center.value().clamped(min, max), max),
            (OneWay::Left, 0) | (OneWay::Up, 1) => (min, center.value().clamped(min, max)),
            _ => (min, max),
        };
        let dead = match (index == 1 && self.settings.waits_for_landing, self.is_grounded) {
            (true, true) => (S::ZERO, S::ZERO),
            (true, false) => (zones.size, zones.dead.1),
            (false, _) => zones.dead,
        };
        (min, max, dead)
    }
}

/// Each axis's index, with its part of each vector.
#[inline(always)]
fn transposed<S: Scalar, const N: usize>(vectors: [Vec2<S>; N]) -> [(usize, [S; N]); 2] {
    [(0, vectors.map(|vector| vector.x)), (1, vectors.map(|vector| vector.y))]
}

impl<S: Scalar> Rig<S> for Follow2d<S> {
    type Settings = Follow2dSettings<S>;
    type Point = Vec2<S>;

    fn new(settings: Follow2dSettings<S>) -> Result<Self> {
        settings.validate()?;
        let lead_rate = settings.smoothing.rate(settings.lead_half_life);
        Ok(Self {
            axes: settings
                .half_life
                .to_array()
                .map(|half_life| Axis::new(settings.smoothing.rate(half_life))),
            target: None,
            viewport: Vec2::ZERO,
            faces_right: true,
            farthest: S::ZERO,
            is_grounded: true,
            peek: S::ZERO,
            velocity: None,
            bounds: None,
            lead_rate,
            lead_gain: settings.look_ahead_seconds / lead_rate.seconds_behind(),
            settings,
        })
    }

    fn settings(&self) -> Follow2dSettings<S> {
        self.settings
    }

    fn set_settings(&mut self, settings: Follow2dSettings<S>) -> Result {
        let Self { axes: [across, down], lead_rate, lead_gain, viewport, .. } =
            Self::new(settings)?;
        (self.axes[0].rate, self.axes[1].rate) = (across.rate, down.rate);
        let target = self.target.filter(|_| settings.y_up == self.settings.y_up);
        *self = Self { target, viewport, lead_rate, lead_gain, settings, ..*self };
        Ok(())
    }

    fn cut(&mut self) {
        self.target = None;
    }

    fn warp(&mut self, shift: Vec2<S>) -> Result {
        let shift = self.flipped(shift);
        let center = shifted(Vec2::new(self.axes[0].center.goal, self.axes[1].center.goal), shift)?;
        self.target = self.target.map(|target| shifted(target, shift)).transpose()?;
        [self.axes[0].center.goal, self.axes[1].center.goal] = center.to_array();
        self.farthest += shift.x;
        Ok(())
    }

    fn rebase(&mut self, shift: Vec2<S>) -> Result {
        let bounds = Bounds::shifted(self.bounds, shift)?;
        self.warp(shift).map(|()| self.bounds = bounds)
    }

    fn is_settled(&self) -> bool {
        let is_changing_room = self.bounds.is_some_and(|bounds| bounds.progress < S::ONE);
        let is_still =
            self.axes.iter().all(Axis::is_settled) && self.settings.auto_scroll == Vec2::ZERO;
        self.target.is_none() || (is_still && !is_changing_room)
    }
}
