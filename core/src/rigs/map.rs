//! A 2D camera that the player drags, flings and zooms.

use macro_rules_attribute::apply;

use super::Rig;
use crate::Result;
use crate::constrain::Bounds;
use crate::math::{Lagging, Numbers, Rate, Scalar, Vec2, shifted};
use crate::settings::{Settings, Smoothing};
use crate::view::{Camera2d, Scale, check_viewport};

/// The tuning of a [`Map`] camera.
#[apply(settings)]
#[rules(check_zoom_order)]
pub struct MapSettings<S: Scalar = f32> {
    /// The zoom that a new rig starts with.
    #[setting(default = 1.0, unit = UnitsPerPixel, min = 0.0001)]
    pub start_units_per_pixel: S,
    /// The closest that the camera zooms in.
    #[setting(default = 0.125, unit = UnitsPerPixel, min = 0.0001)]
    pub min_units_per_pixel: S,
    /// The farthest that the camera zooms out.
    #[setting(default = 8.0, unit = UnitsPerPixel, min = 0.0001)]
    pub max_units_per_pixel: S,
    /// The half-life of zooming and of `set_center`. Drags and pinches are never smoothed.
    #[setting(default = 0.06, unit = Seconds, min = 0, max = 100)]
    pub half_life: S,
    /// The shape of that smoothing.
    #[setting(default = Smoothing::Exponential)]
    pub smoothing: Smoothing,
    /// The half-life of a fling's speed.
    #[setting(default = 0.2, unit = Seconds, min = 0, max = 100)]
    pub momentum_half_life: S,
    /// The width of the band at each edge that scrolls, as a share of the view's height.
    #[setting(default = 0.04, min = 0.001, max = 0.5)]
    pub edge_width: S,
    /// The view heights a second that it scrolls with the cursor on the very edge.
    #[setting(default = 1.0, unit = PerSecond, min = 0, max = 20)]
    pub edge_speed: S,
    /// The camera's turn from +X toward +Y: clockwise when Y is down.
    #[setting(default = 0.0, unit = Degrees)]
    pub rotation_degrees: S,
    /// Whether the world's Y points up the screen.
    #[setting(default = false)]
    pub y_up: bool,
}

impl<S: Scalar> MapSettings<S> {
    fn check_zoom_order(&self) -> Result {
        super::multi_target::check_zoom_order(self.min_units_per_pixel, self.max_units_per_pixel)
    }

    fn limited(&self, units_per_pixel: S) -> S {
        units_per_pixel.clamped(self.min_units_per_pixel, self.max_units_per_pixel)
    }
}

/// A camera over a map or a board: drag, edge scroll, and zoom about the cursor or a pinch.
#[apply(value)]
pub struct Map<S: Scalar = f32> {
    center: Lagging<Vec2<S>>,
    /// In world units per pixel. Smoothed like the centre, so that the cursor's point holds still.
    zoom: Lagging<S>,
    /// What is left of a fling, in world units.
    coast: Lagging<Vec2<S>>,
    /// The last that it was told of, for a drag to meet the bounds by.
    viewport: Vec2<S>,
    bounds: Option<Bounds<S>>,
    rate: Rate<S>,
    coast_rate: Rate<S>,
    settings: MapSettings<S>,
}

impl<S: Scalar> Map<S> {
    /// The camera for a viewport of this size in pixels, after `dt` more seconds.
    pub fn update(&mut self, viewport: Vec2<S>, dt: S) -> Result<Camera2d<S>> {
        check_viewport(viewport.x, viewport.y)?;
        require_not_negative!(dt);
        let (decay, coasting) = (self.rate.over(dt), self.coast.lag);
        self.center.relax(decay);
        self.zoom.relax(decay);
        self.coast.relax(self.coast_rate.over(dt));
        self.viewport = viewport;
        self.slide(coasting - self.coast.lag);
        Ok(Bounds::applied(
            &self.bounds,
            self.camera(self.center.value(), self.zoom.value()),
            viewport,
        ))
    }

    /// Drags the map with a pointer that moved by these pixels, at once. It stops a fling.
    pub fn drag(&mut self, dx: S, dy: S) -> Result {
        require_finite!(dx, dy);
        self.coast = Lagging::at_rest(Vec2::ZERO);
        self.slide(-self.in_world(Vec2::new(dx, dy), self.zoom.value()));
        Ok(())
    }

    /// Lets go of a drag at this velocity, in pixels a second.
    pub fn fling(&mut self, velocity: Vec2<S>) -> Result {
        require_finite!(velocity);
        let reach = -self.in_world(velocity * self.coast_rate.seconds_behind(), self.zoom.value());
        self.coast = Lagging::starting(Vec2::ZERO, reach);
        Ok(())
    }

    /// Scrolls for `dt` seconds if the cursor is near an edge, faster the nearer it is.
    pub fn edge_scroll(&mut self, cursor: Vec2<S>, viewport: Vec2<S>, dt: S) -> Result {
        let offset = self.off_center(cursor, viewport)?;
        require_not_negative!(dt);
        let (band, pixels) = (
            viewport.y.scaled(self.settings.edge_width),
            viewport.y * (self.settings.edge_speed * dt),
        );
        let push = |offset: S, size: S| {
            let depth = (S::ONE + (offset.abs() - size.half()) / band).clamped(S::ZERO, S::ONE);
            if offset < S::ZERO { -depth } else { depth }
        };
        self.viewport = viewport;
        self.slide(self.in_world(offset.zip(viewport, push) * pixels, self.zoom.value()));
        Ok(())
    }

    /// Magnifies by `factor`, keeping what is under the cursor there unless the bounds forbid it.
    pub fn zoom_at(&mut self, cursor: Vec2<S>, factor: S, viewport: Vec2<S>) -> Result {
        let offset = self.off_center(cursor, viewport)?;
        require_positive!(factor);
        let zoom = self.settings.limited(self.zoom.goal / factor);
        self.center
            .redirect(self.center.goal + self.in_world(offset, self.zoom.goal - zoom), self.rate);
        self.zoom.redirect(zoom, self.rate);
        self.viewport = viewport;
        self.slide(Vec2::ZERO);
        Ok(())
    }

    /// Follows two fingers at once: their midpoint is now `middle`, having moved by `movement`
    /// pixels, and their distance has grown by `factor`.
    pub fn pinch(
        &mut self,
        middle: Vec2<S>,
        movement: Vec2<S>,
        factor: S,
        viewport: Vec2<S>,
    ) -> Result {
        require_finite!(movement);
        let mut pinched = Self {
            center: Lagging::at_rest(self.center.value()),
            zoom: Lagging::at_rest(self.zoom.value()),
            ..*self
        };
        pinched.drag(movement.x, movement.y)?;
        pinched.zoom_at(middle, factor, viewport)?;
        pinched.cut();
        *self = pinched;
        Ok(())
    }

    /// Eases the view's centre to a world point. It stops a fling.
    pub fn set_center(&mut self, center: Vec2<S>) -> Result {
        require_finite!(center);
        self.coast = Lagging::at_rest(Vec2::ZERO);
        self.center.redirect(center, self.rate);
        Ok(())
    }

    /// Keeps the view inside these bounds, or frees it.
    pub fn set_bounds(&mut self, bounds: Option<&Bounds<S>>) -> Result {
        self.bounds = bounds.map(Bounds::checked).transpose()?;
        Ok(())
    }

    fn camera(&self, center: Vec2<S>, zoom: S) -> Camera2d<S> {
        let (MapSettings { rotation_degrees, y_up, .. }, units) =
            (self.settings, self.settings.limited(zoom));
        Camera2d {
            rotation_degrees,
            ..Camera2d::upright(center, Scale { pixels: S::ONE, units }, y_up)
        }
    }

    fn off_center(&self, cursor: Vec2<S>, viewport: Vec2<S>) -> Result<Vec2<S>> {
        require_finite!(cursor);
        check_viewport(viewport.x, viewport.y).map(|()| cursor - viewport.map(S::half))
    }

    fn in_world(&self, pixels: Vec2<S>, zoom: S) -> Vec2<S> {
        let [right, down] = self.camera(Vec2::ZERO, zoom).screen_axes();
        (right.scaled(pixels.x) + down.scaled(pixels.y)) * zoom
    }

    /// Moves at once. The hidden position stops at the bounds too, so that no edge feels sticky.
    fn slide(&mut self, step: Vec2<S>) {
        self.center.goal = (self.center.goal + step).map(|part| part.clamped(-S::LIMIT, S::LIMIT));
        let Some(bounds) = &self.bounds else { return };
        let half_view = |zoom| self.camera(Vec2::ZERO, zoom).half_extent(self.viewport);
        let (goal, value) = (
            bounds.nearest(self.center.goal, half_view(self.zoom.goal)),
            bounds.nearest(self.center.value(), half_view(self.zoom.value())),
        );
        if (goal, value) != (self.center.goal, self.center.value()) {
            self.center = Lagging::starting(goal, value - goal);
        }
    }
}

impl<S: Scalar> Rig<S> for Map<S> {
    type Settings = MapSettings<S>;
    type Point = Vec2<S>;

    fn new(settings: MapSettings<S>) -> Result<Self> {
        settings.validate()?;
        Ok(Self {
            center: Lagging::at_rest(Vec2::ZERO),
            zoom: Lagging::at_rest(settings.limited(settings.start_units_per_pixel)),
            coast: Lagging::at_rest(Vec2::ZERO),
            viewport: Vec2::ZERO,
            bounds: None,
            rate: settings.smoothing.rate(settings.half_life),
            coast_rate: Rate::new(settings.momentum_half_life, false),
            settings,
        })
    }

    fn settings(&self) -> MapSettings<S> {
        self.settings
    }

    fn set_settings(&mut self, settings: MapSettings<S>) -> Result {
        let Self { rate, coast_rate, .. } = Self::new(settings)?;
        *self = Self { rate, coast_rate, settings, ..*self };
        self.zoom.limit(|zoom| settings.limited(zoom));
        Ok(())
    }

    fn cut(&mut self) {
        (self.center, self.zoom) =
            (Lagging::at_rest(self.center.goal), Lagging::at_rest(self.zoom.goal));
        self.coast = Lagging::at_rest(Vec2::ZERO);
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
        self.center.is_settled() && self.zoom.is_settled() && self.coast.is_settled()
    }
}
