//! The 2D follow camera.

use macro_rules_attribute::apply;

use super::Follow2dSettings;
use super::axis::{Axis, Frame};
use super::zones::Zones;
use crate::Result;
use crate::constrain::{Along, Bounds};
use crate::math::{Numbers, Rate, Scalar, Vec2, shifted};
use crate::rigs::Rig;
use crate::settings::Settings;
use crate::view::{Camera2d, Scale, check_viewport};

/// A 2D camera that follows a target through a dead zone, within a hard limit and any bounds.
#[apply(value)]
pub struct Follow2d<S: Scalar = f32> {
    x: Axis<S>,
    y: Axis<S>,
    /// The viewport that the zones were worked out for.
    viewport: Vec2<S>,
    faces_right: bool,
    /// The farthest that the target has gone in the direction it faces.
    farthest: S,
    /// How far it must go back from there to face about.
    reversal: S,
    is_grounded: bool,
    peek: S,
    bounds: Option<Bounds<S>>,
    lead_rate: Rate<S>,
    settings: Follow2dSettings<S>,
}

impl<S: Scalar> Follow2d<S> {
    /// The camera for a viewport of this size in pixels, after `dt` more seconds.
    #[inline]
    pub fn update(&mut self, target: Vec2<S>, viewport: Vec2<S>, dt: S) -> Result<Camera2d<S>> {
        require_finite!(target);
        check_viewport(viewport.x, viewport.y)?;
        require_not_negative!(dt);
        if viewport != self.viewport {
            self.measure(viewport);
        }
        let frame = Frame { dt, lead_rate: self.lead_rate, is_grounded: self.is_grounded };
        let bias = self.bias(target.x);
        let peek = if self.peek == S::ZERO { S::ZERO } else { self.y.zones.lean.scaled(self.peek) };
        let x = self.follow(Along::X, target.x, bias, &frame);
        let y = self.follow(Along::Y, target.y, peek, &frame);
        let scale = Scale { pixels: self.settings.pixels_per_unit, units: S::ONE };
        Ok(Camera2d::upright(Vec2::new(x, y), scale, self.settings.y_up))
    }

    /// Keeps the view inside these bounds, or frees it. Give it those of `Rooms` each frame.
    #[inline]
    pub fn set_bounds(&mut self, bounds: Option<&Bounds<S>>) -> Result {
        bounds.map_or(Ok(()), Bounds::check)?;
        self.bounds = bounds.copied();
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
        (self.x.velocity, self.y.velocity) = velocity.map(|it| (it.x, it.y)).unzip();
        Ok(())
    }

    #[cold]
    fn measure(&mut self, viewport: Vec2<S>) {
        let settings = &self.settings;
        self.x.zones = Zones::new(settings, Along::X, viewport.x);
        self.y.zones = Zones::new(settings, Along::Y, viewport.y);
        self.reversal = viewport.x / settings.pixels_per_unit * settings.reversal_distance;
        self.viewport = viewport;
    }

    /// How far to lean in the direction that the target faces.
    #[inline(always)]
    fn bias(&mut self, x: S) -> S {
        let is_start = self.x.motion.is_none();
        let gone_back = if self.faces_right { self.farthest - x } else { x - self.farthest };
        let turns = !is_start && gone_back > self.reversal;
        if is_start || turns || gone_back < S::ZERO {
            (self.farthest, self.faces_right) = (x, self.faces_right != turns);
        }
        if self.faces_right { self.x.zones.lean } else { -self.x.zones.lean }
    }

    /// The view's centre along one axis.
    #[cfg_attr(not(feature = "small"), inline(always))]
    fn follow(&mut self, along: Along, target: S, lean: S, frame: &Frame<S>) -> S {
        let axis = if along == Along::X { &mut self.x } else { &mut self.y };
        let half_view = axis.zones.half_view;
        let is_held = axis.zones.is_held;
        let range = Bounds::range(self.bounds.as_ref().filter(|_| is_held), along, half_view);
        let center = axis.follow(target, lean, range, frame);
        match &self.bounds {
            Some(bounds) if !is_held || bounds.progress != S::ONE => {
                bounds.guided_along(along, center, half_view)
            }
            _ => center,
        }
    }
}

impl<S: Scalar> Rig<S> for Follow2d<S> {
    type Settings = Follow2dSettings<S>;
    type Point = Vec2<S>;

    #[inline(always)]
    fn new(settings: Follow2dSettings<S>) -> Result<Self> {
        settings.validate()?;
        // No viewport is empty, so the first update measures again.
        let axis =
            Axis { zones: Zones::new(&settings, Along::X, S::ZERO), motion: None, velocity: None };
        Ok(Self {
            x: axis,
            y: axis,
            viewport: Vec2::ZERO,
            faces_right: true,
            farthest: S::ZERO,
            reversal: S::ZERO,
            is_grounded: true,
            peek: S::ZERO,
            bounds: None,
            lead_rate: settings.smoothing.rate(settings.lead_half_life),
            settings,
        })
    }

    fn settings(&self) -> Follow2dSettings<S> {
        self.settings
    }

    fn set_settings(&mut self, settings: Follow2dSettings<S>) -> Result {
        let Self { lead_rate, viewport, .. } = Self::new(settings)?;
        *self = Self { viewport, lead_rate, settings, ..*self };
        Ok(())
    }

    fn cut(&mut self) {
        (self.x.motion, self.y.motion) = (None, None);
    }

    fn warp(&mut self, shift: Vec2<S>) -> Result {
        shifted(Vec2::ZERO, shift)?;
        let moved = |axis: &Axis<S>, shift| axis.motion.map(|it| it.shifted(shift)).transpose();
        (self.x.motion, self.y.motion) = (moved(&self.x, shift.x)?, moved(&self.y, shift.y)?);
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
            self.x.is_settled() && self.y.is_settled() && self.settings.auto_scroll == Vec2::ZERO;
        self.x.motion.is_none() || (is_still && !is_changing_room)
    }
}
