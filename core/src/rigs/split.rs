//! Two players on one screen, which splits as they part and merges as they meet.

use macro_rules_attribute::apply;

use super::Rig;
use crate::Result;
use crate::constrain::Bounds;
use crate::math::{Lagging, Numbers, Rate, Scalar, Vec2};
use crate::settings::{Settings, Smoothing};
use crate::view::{Camera2d, Scale, check_viewport};

/// The tuning of a [`SplitScreen`].
#[apply(settings)]
pub struct SplitScreenSettings<S: Scalar = f32> {
    /// How many pixels one world unit covers.
    #[setting(default = 1.0, min = 0.001, max = 10000)]
    pub pixels_per_unit: S,
    /// Whether the world's Y points up the screen.
    #[setting(default = false)]
    pub y_up: bool,
    /// The farthest apart that the two are shown, across and down, as shares of the view. The
    /// screen starts to split at three quarters of it.
    #[setting(default = (0.5, 0.5), min = 0.05, max = 0.9)]
    pub separation: Vec2<S>,
    /// The half-life of following the point between them.
    #[setting(default = 0.1, unit = Seconds, min = 0, max = 100)]
    pub half_life: S,
    /// The shape of that smoothing.
    #[setting(default = Smoothing::Exponential)]
    pub smoothing: Smoothing,
}

/// The line between two players' parts of the screen.
#[apply(value)]
#[repr(C)]
pub struct Divider<S: Scalar = f32> {
    /// A pixel on it.
    pub point: Vec2<S>,
    /// Its normal on screen, with length 1. It points into the second player's part.
    pub normal: Vec2<S>,
    /// How many pixels apart the two cameras are. At 0 they are merged: draw one picture, and no line.
    pub gap: S,
}

/// A 2D camera for two players that splits along a turning line as they part.
///
/// Both cameras fill the viewport. Draw each on its own side of the divider.
#[apply(value)]
pub struct SplitScreen<S: Scalar = f32> {
    middle: Option<Lagging<Vec2<S>>>,
    divider: Divider<S>,
    bounds: Option<Bounds<S>>,
    rate: Rate<S>,
    settings: SplitScreenSettings<S>,
}

impl<S: Scalar> SplitScreen<S> {
    /// Each player's camera for a viewport of this size in pixels, after `dt` more seconds.
    pub fn update(
        &mut self,
        first: Vec2<S>,
        second: Vec2<S>,
        viewport: Vec2<S>,
        dt: S,
    ) -> Result<[Camera2d<S>; 2]> {
        require_finite!(first, second);
        check_viewport(viewport.x, viewport.y)?;
        require_not_negative!(dt);
        let SplitScreenSettings { pixels_per_unit, y_up, separation, .. } = self.settings;
        let (half_view, half_span) =
            (viewport.map(S::half) / pixels_per_unit, second.map(S::half) - first.map(S::half));
        let reach = half_view.zip(separation, S::scaled);
        // Each camera leaves the middle by as much as its player is outside an ellipse about it.
        let stretch =
            half_span.zip(reach, |span, reach| span / reach.at_least(S::from_f64(0.0001)));
        let on_ellipse = reach.zip(stretch.normalized().unwrap_or(Vec2::ZERO), S::scaled);
        let (length, quarter) = (stretch.length(), S::ONE.halved(2));
        let parted = if length >= S::ONE + quarter {
            half_span - on_ellipse
        } else {
            // A curve across the ellipse's edge, so that neither camera's speed jumps.
            let past = (length - (S::ONE - quarter)).at_least(S::ZERO);
            on_ellipse.scaled(past).scaled(past)
        };

        let middle =
            self.middle.insert(Lagging::step(self.middle, first + half_span, self.rate.over(dt)));
        let most = (half_view - reach).map(S::half);
        middle.hold(|lag| lag.zip(most, |lag, most| lag.clamped(-most, most)));
        let scale = Scale { pixels: pixels_per_unit, units: S::ONE };
        let camera = |center| {
            Bounds::applied(&self.bounds, Camera2d::upright(center, scale, y_up), viewport)
        };
        let cameras = [middle.value() - parted, middle.value() + parted].map(camera);

        let on_screen = |offset: Vec2<S>| {
            Vec2::new(offset.x, if y_up { -offset.y } else { offset.y }) * pixels_per_unit
        };
        let (from, to) =
            (on_screen(first - cameras[0].center), on_screen(second - cameras[1].center));
        self.divider = Divider {
            point: viewport.map(S::half) + from.lerp(to, S::ONE.half()),
            normal: (to - from).normalized().unwrap_or(self.divider.normal),
            gap: on_screen(cameras[1].center - cameras[0].center).length(),
        };
        Ok(cameras)
    }

    /// The line between the two parts after the last update. Each player is on their own side.
    pub fn divider(&self) -> Divider<S> {
        self.divider
    }

    /// Keeps both views inside these bounds, or frees them.
    pub fn set_bounds(&mut self, bounds: Option<&Bounds<S>>) -> Result {
        self.bounds = bounds.map(Bounds::checked).transpose()?;
        Ok(())
    }
}

impl<S: Scalar> Rig<S> for SplitScreen<S> {
    type Settings = SplitScreenSettings<S>;
    type Point = Vec2<S>;

    fn new(settings: SplitScreenSettings<S>) -> Result<Self> {
        settings.validate()?;
        let divider =
            Divider { point: Vec2::ZERO, normal: Vec2::new(S::ONE, S::ZERO), gap: S::ZERO };
        Ok(Self {
            middle: None,
            divider,
            bounds: None,
            rate: settings.smoothing.rate(settings.half_life),
            settings,
        })
    }

    fn settings(&self) -> SplitScreenSettings<S> {
        self.settings
    }

    fn set_settings(&mut self, settings: SplitScreenSettings<S>) -> Result {
        *self = Self { rate: Self::new(settings)?.rate, settings, ..*self };
        Ok(())
    }

    fn cut(&mut self) {
        self.middle = None;
    }

    fn warp(&mut self, shift: Vec2<S>) -> Result {
        Lagging::warp(&mut self.middle, shift)
    }

    fn rebase(&mut self, shift: Vec2<S>) -> Result {
        let bounds = Bounds::shifted(self.bounds, shift)?;
        self.warp(shift).map(|()| self.bounds = bounds)
    }

    fn is_settled(&self) -> bool {
        self.middle.is_none_or(Lagging::is_settled)
    }
}
