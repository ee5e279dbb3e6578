//! A rectangle of the world, kept on a point and fitted to the window.

use macro_rules_attribute::apply;

use super::Rig;
use crate::Result;
use crate::constrain::Bounds;
use crate::math::{Lagging, Rate, Scalar, Vec2};
use crate::settings::{Settings, Smoothing};
use crate::view::{Camera2d, FitMode, check_viewport};

/// The tuning of a [`CameraRect`].
#[apply(settings)]
#[rules(check_fit)]
pub struct CameraRectSettings<S: Scalar = f32> {
    /// The rectangle's width and height at a zoom of 1.
    #[setting(default = (854.0, 480.0), unit = WorldUnits, min = 0.01)]
    pub size: Vec2<S>,
    /// How it fills a viewport of another shape. A camera has one scale, so it cannot stretch.
    #[setting(default = FitMode::Contain)]
    pub fit_mode: FitMode,
    /// The magnification: 2 halves the rectangle.
    #[setting(default = 1.0, min = 0.01, max = 100)]
    pub zoom: S,
    /// The camera's turn from +X toward +Y: clockwise when Y is down.
    #[setting(default = 0.0, unit = Degrees)]
    pub rotation_degrees: S,
    /// The rectangle's centre from the target.
    #[setting(default = (0.0, 0.0), unit = WorldUnits)]
    pub offset: Vec2<S>,
    /// The half-life of following.
    #[setting(default = 0.0, unit = Seconds, min = 0, max = 100)]
    pub half_life: S,
    /// The shape of the rig's smoothing.
    #[setting(default = Smoothing::Exponential)]
    pub smoothing: Smoothing,
    /// Whether the world's Y points up the screen.
    #[setting(default = false)]
    pub y_up: bool,
}

impl<S: Scalar> CameraRectSettings<S> {
    fn check_fit(&self) -> Result {
        let uniform = self.fit_mode != FitMode::Stretch;
        require!(uniform, OutOfRange, "fit_mode", "cannot stretch a camera: use fit_rect for that");
        let in_range = (self.size.x / self.zoom).at_least(self.size.y / self.zoom) < S::LIMIT;
        require!(in_range, Conflict, "zoom", "is too low for the size: the rectangle overflows");
        Ok(())
    }
}

/// A 2D camera that shows one rectangle about a target, at any window size.
#[apply(value)]
pub struct CameraRect<S: Scalar = f32> {
    target: Option<Lagging<Vec2<S>>>,
    bounds: Option<Bounds<S>>,
    rate: Rate<S>,
    zoomed_size: Vec2<S>,
    settings: CameraRectSettings<S>,
}

impl<S: Scalar> CameraRect<S> {
    /// The camera for a viewport of this size in pixels, after `dt` more seconds.
    #[inline]
    pub fn update(&mut self, target: Vec2<S>, viewport: Vec2<S>, dt: S) -> Result<Camera2d<S>> {
        require_finite!(target);
        check_viewport(viewport.x, viewport.y)?;
        require_not_negative!(dt);
        let CameraRectSettings { fit_mode, rotation_degrees, offset, y_up, .. } = self.settings;
        let trailing = self.target.insert(Lagging::step(self.target, target, self.rate.over(dt)));
        let scale = fit_mode.scale(self.zoomed_size, viewport);
        let center = target + (trailing.lag + offset);
        let camera = Camera2d { rotation_degrees, ..Camera2d::upright(center, scale, y_up) };
        Ok(Bounds::applied(&self.bounds, camera, viewport))
    }

    /// Keeps the view inside these bounds, or frees it.
    pub fn set_bounds(&mut self, bounds: Option<&Bounds<S>>) -> Result {
        self.bounds = bounds.map(Bounds::checked).transpose()?;
        Ok(())
    }
}

impl<S: Scalar> Rig<S> for CameraRect<S> {
    type Settings = CameraRectSettings<S>;
    type Point = Vec2<S>;

    fn new(settings: CameraRectSettings<S>) -> Result<Self> {
        settings.validate()?;
        let zoomed_size = settings.size / settings.zoom;
        Ok(Self {
            target: None,
            bounds: None,
            rate: settings.smoothing.rate(settings.half_life),
            zoomed_size,
            settings,
        })
    }

    fn settings(&self) -> CameraRectSettings<S> {
        self.settings
    }

    fn set_settings(&mut self, settings: CameraRectSettings<S>) -> Result {
        *self = Self { target: self.target, bounds: self.bounds, ..Self::new(settings)? };
        Ok(())
    }

    fn cut(&mut self) {
        self.target = None;
    }

    fn warp(&mut self, shift: Vec2<S>) -> Result {
        Lagging::warp(&mut self.target, shift)
    }

    fn rebase(&mut self, shift: Vec2<S>) -> Result {
        let bounds = Bounds::shifted(self.bounds, shift)?;
        self.warp(shift).map(|()| self.bounds = bounds)
    }

    fn is_settled(&self) -> bool {
        self.target.is_none_or(Lagging::is_settled)
    }
}
