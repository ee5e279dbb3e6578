//! A 2D camera that moves and zooms to keep a group on screen.

use macro_rules_attribute::apply;

use super::Rig;
use super::target::{Extent, Target};
use crate::Result;
use crate::constrain::Bounds;
use crate::math::{Lagging, Numbers, Rate, Scalar, Vec2, shifted};
use crate::settings::{Settings, Smoothing};
use crate::view::{Camera2d, Scale, check_viewport};

/// What a group's camera centres on.
#[apply(choice)]
pub enum Centering {
    /// The middle of the box around the targets.
    Box,
    /// The targets' mean, by weight. The view grows to hold them all about it.
    WeightedMean,
}

/// The tuning of a [`MultiTarget`] camera.
#[apply(settings)]
#[rules(check_zoom_order)]
pub struct MultiTargetSettings<S: Scalar = f32> {
    /// The room to leave on each side of the targets, across and down.
    #[setting(default = (400.0, 200.0), unit = WorldUnits, min = 0)]
    pub margin: Vec2<S>,
    /// The closest that the camera zooms in.
    #[setting(default = 1.5, unit = UnitsPerPixel, min = 0.0001)]
    pub min_units_per_pixel: S,
    /// The farthest that the camera zooms out.
    #[setting(default = 5.0, unit = UnitsPerPixel, min = 0.0001)]
    pub max_units_per_pixel: S,
    /// The half-life of following the centre.
    #[setting(default = 0.016666667, unit = Seconds, min = 0, max = 100)]
    pub half_life: S,
    /// The half-life of zooming.
    #[setting(default = 0.0402, unit = Seconds, min = 0, max = 100)]
    pub zoom_half_life: S,
    /// The shape of the rig's smoothing.
    #[setting(default = Smoothing::Exponential)]
    pub smoothing: Smoothing,
    /// What the camera centres on.
    #[setting(default = Centering::Box)]
    pub centering: Centering,
    /// Whether the world's Y points up the screen.
    #[setting(default = false)]
    pub y_up: bool,
}

impl<S: Scalar> MultiTargetSettings<S> {
    fn check_zoom_order(&self) -> Result {
        check_zoom_order(self.min_units_per_pixel, self.max_units_per_pixel)
    }

    #[inline(always)]
    fn limited(&self, units_per_pixel: S) -> S {
        units_per_pixel.clamped(self.min_units_per_pixel, self.max_units_per_pixel)
    }
}

pub(super) fn check_zoom_order<S: Scalar>(min: S, max: S) -> Result {
    require!(min <= max, Conflict, "min_units_per_pixel", "must not be above max_units_per_pixel");
    Ok(())
}

/// A 2D camera that moves and zooms to keep a group on screen.
///
/// No target leaves the screen on any frame unless the group outgrows the zoom limit.
#[apply(value)]
pub struct MultiTarget<S: Scalar = f32> {
    center: Lagging<Vec2<S>>,
    /// In world units per pixel.
    zoom: Lagging<S>,
    has_history: bool,
    bounds: Option<Bounds<S>>,
    center_rate: Rate<S>,
    zoom_rate: Rate<S>,
    settings: MultiTargetSettings<S>,
}

impl<S: Scalar> MultiTarget<S> {
    /// The camera for these points and a viewport of this size, after `dt` more seconds.
    ///
    /// With no points the camera holds.
    #[inline]
    pub fn update(&mut self, points: &[Vec2<S>], viewport: Vec2<S>, dt: S) -> Result<Camera2d<S>> {
        self.frame(points, viewport, dt)
    }

    /// The camera for these targets and a viewport of this size, after `dt` more seconds.
    ///
    /// With no targets the camera holds.
    #[inline]
    pub fn update_with(
        &mut self,
        targets: &[Target<S>],
        viewport: Vec2<S>,
        dt: S,
    ) -> Result<Camera2d<S>> {
        self.frame(targets, viewport, dt)
    }

    /// Keeps the view inside these bounds, or frees it.
    pub fn set_bounds(&mut self, bounds: Option<&Bounds<S>>) -> Result {
        self.bounds = bounds.map(Bounds::checked).transpose()?;
        Ok(())
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    fn frame(
        &mut self,
        targets: &[impl Into<Target<S>> + Copy],
        viewport: Vec2<S>,
        dt: S,
    ) -> Result<Camera2d<S>> {
        check_viewport(viewport.x, viewport.y)?;
        require_not_negative!(dt);
        let targets_cut_off = if let Some(extent) = Extent::of(targets)? {
            let bias = match self.settings.centering {
                Centering::Box => Vec2::ZERO,
                Centering::WeightedMean => extent.weighted_mean(targets) - extent.center(),
            };
            !self.follow(extent, bias, viewport.map(S::half), dt)
        } else {
            self.center = Lagging::at_rest(self.center.value());
            self.zoom = Lagging::at_rest(self.settings.limited(self.zoom.value()));
            false
        };
        let scale = Scale { pixels: S::ONE, units: self.settings.limited(self.zoom.value()) };
        let camera = Camera2d {
            targets_cut_off,
            ..Camera2d::upright(self.center.value(), scale, self.settings.y_up)
        };
        Ok(Bounds::applied(&self.bounds, camera, viewport))
    }

    /// Heads for `bias` from the box's centre, smoothly unless a target would leave the screen.
    /// False if one leaves all the same.
    #[cfg_attr(not(feature = "small"), inline(always))]
    fn follow(&mut self, extent: Extent<S>, bias: Vec2<S>, half_viewport: Vec2<S>, dt: S) -> bool {
        let (settings, half_size) = (&self.settings, extent.half_size());
        // Half a pixel in from each edge, so that rounding cannot put a target over it.
        let inside = half_viewport.map(|half| half - half.at_most(S::ONE).half());
        let (needed, widest) = (zoom_to_hold(half_size, inside), settings.max_units_per_pixel);
        let roomy = zoom_to_hold(half_size + bias.map(S::abs) + settings.margin, half_viewport);

        let goal = settings.limited(roomy.at_least(needed));
        self.zoom =
            Lagging::step(self.has_history.then_some(self.zoom), goal, self.zoom_rate.over(dt));
        self.zoom.hold(|lag| lag.clamped(settings.limited(needed) - goal, widest - goal));

        // The offset from the box's centre nearest to `offset` that shows it all at this zoom.
        let holding = |offset: Vec2<S>, zoom: S| {
            let slack = (inside * zoom - half_size).map(|room| room.at_least(S::ZERO));
            offset.zip(slack, |offset, slack| offset.clamped(-slack, slack))
        };
        let bias = holding(bias, goal);
        let history = self.has_history.then_some(self.center);
        self.center = Lagging::step(history, extent.center() + bias, self.center_rate.over(dt));
        let zoom = self.zoom.value();
        self.center.hold(|lag| {
            let held = holding(bias + lag, zoom);
            if held == bias + lag { lag } else { held - bias }
        });
        self.has_history = true;
        needed <= widest || zoom_to_hold(half_size, half_viewport) <= widest
    }
}

/// The world units per pixel at which a half viewport reaches this far on both axes.
#[inline(always)]
fn zoom_to_hold<S: Scalar>(reach: Vec2<S>, half_viewport: Vec2<S>) -> S {
    (reach.x / half_viewport.x).at_least(reach.y / half_viewport.y)
}

impl<S: Scalar> Rig<S> for MultiTarget<S> {
    type Settings = MultiTargetSettings<S>;
    type Point = Vec2<S>;

    fn new(settings: MultiTargetSettings<S>) -> Result<Self> {
        settings.validate()?;
        Ok(Self {
            center: Lagging::at_rest(Vec2::ZERO),
            zoom: Lagging::at_rest(settings.min_units_per_pixel),
            has_history: false,
            bounds: None,
            center_rate: settings.smoothing.rate(settings.half_life),
            zoom_rate: settings.smoothing.rate(settings.zoom_half_life),
            settings,
        })
    }

    fn settings(&self) -> MultiTargetSettings<S> {
        self.settings
    }

    fn set_settings(&mut self, settings: MultiTargetSettings<S>) -> Result {
        let Self { center, zoom, has_history, bounds, .. } = *self;
        *self = Self { center, zoom, has_history, bounds, ..Self::new(settings)? };
        Ok(())
    }

    fn cut(&mut self) {
        self.has_history = false;
    }

    fn warp(&mut self, shift: Vec2<S>) -> Result {
        self.center.goal = shifted(self.center.goal, shift)?;
        Ok(())
    }

    fn rebase(&mut self, shift: Vec2<S>) -> Result {
        let bounds = Bounds::shifted(self.bounds, shift)?;
        self.warp(shift).map(|()| self.bounds = bounds)
    }

    fn is_settled(&self) -> bool {
        !self.has_history || (self.center.is_settled() && self.zoom.is_settled())
    }
}
