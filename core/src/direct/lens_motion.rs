//! A field of view that eases, and that can hold its width.

use macro_rules_attribute::apply;

use crate::Result;
use crate::math::{Lagging, Rate, Scalar, Vec2};
use crate::settings::{Optional, Settings, Smoothing};
use crate::view::{Camera, Lens, check_viewport};

/// The tuning of a [`LensMotion`].
#[apply(settings)]
pub struct LensMotionSettings<S: Scalar = f32> {
    /// The half-life of a change of zoom.
    #[setting(default = 0.1, unit = Seconds, min = 0, max = 100)]
    pub half_life: S,
    /// The shape of that change.
    #[setting(default = Smoothing::Spring)]
    pub smoothing: Smoothing,
    /// If set, every screen shows the width that a screen of this aspect would.
    #[setting(default = None, min = 0.05, max = 100)]
    pub locked_aspect: Optional<S>,
}

/// Eases the zoom of any camera, for sprinting and aiming, and can lock its horizontal view.
#[apply(value)]
pub struct LensMotion<S: Scalar = f32> {
    /// The height of the view, as a share of the lens's own.
    height: Lagging<S>,
    rate: Rate<S>,
    settings: LensMotionSettings<S>,
}

impl<S: Scalar> LensMotion<S> {
    /// A stage that starts at a zoom of 1.
    pub fn new(settings: LensMotionSettings<S>) -> Result<Self> {
        settings.validate()?;
        Ok(Self {
            height: Lagging::at_rest(S::ONE),
            rate: settings.smoothing.rate(settings.half_life),
            settings,
        })
    }

    /// The camera with its lens zoomed, for a viewport of this size, after `dt` more seconds.
    pub fn update(&mut self, camera: &Camera<S>, viewport: Vec2<S>, dt: S) -> Result<Camera<S>> {
        check_viewport(viewport.x, viewport.y)?;
        require_not_negative!(dt);
        let lens = camera.checked()?.lens;
        self.height.relax(self.rate.over(dt));
        let locked = |aspect: S| self.height.value() * aspect.mul_div(viewport.y, viewport.x);
        let height = self.settings.locked_aspect.get().map_or(self.height.value(), locked);
        Ok(Camera { lens: lens.zoomed(height), ..*camera })
    }

    /// Eases to a magnification from 0.1 to 100: 2 to aim, 0.85 to sprint, 1 for the lens's own.
    pub fn set_zoom(&mut self, zoom: S) -> Result {
        self.height.redirect(Lens::height_at_zoom(zoom)?, self.rate);
        Ok(())
    }

    /// The magnification now.
    pub fn zoom(&self) -> S {
        S::ONE / self.height.value()
    }

    /// The settings in use.
    pub fn settings(&self) -> LensMotionSettings<S> {
        self.settings
    }

    /// Changes the settings. The motion carries on.
    pub fn set_settings(&mut self, settings: LensMotionSettings<S>) -> Result {
        *self = Self { height: self.height, ..Self::new(settings)? };
        Ok(())
    }

    /// Finishes a change of zoom at once.
    pub fn cut(&mut self) {
        self.height = Lagging::at_rest(self.height.goal);
    }

    /// Whether the zoom has stopped changing.
    pub fn is_settled(&self) -> bool {
        self.height.is_settled()
    }
}
