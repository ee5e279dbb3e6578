//! An editor's moves, which keep a point under the cursor.

use macro_rules_attribute::apply;

use super::Orbit;
use crate::Result;
use crate::math::{BoundingBox, BoundingSphere, Lagging, Rate, Scalar, Vec2, Vec3, shifted};
use crate::rigs::Rig;
use crate::view::{Camera, Projection, Silhouette, check_viewport};

/// A turn about a point and a slide, both still being paid out.
#[apply(value)]
pub struct Coast<S: Scalar> {
    pivot: Vec3<S>,
    /// What is left of the yaw and pitch.
    turn: Lagging<Vec2<S>>,
    slide: Lagging<Vec3<S>>,
    rate: Rate<S>,
}

impl<S: Scalar> Coast<S> {
    pub fn shifted(self, shift: Vec3<S>) -> Result<Self> {
        Ok(Self { pivot: shifted(self.pivot, shift)?, ..self })
    }
}

impl<S: Scalar> Orbit<S> {
    /// Magnifies by `factor`, keeping what is under the pixel `cursor` there, even at a limit.
    pub fn zoom_at(&mut self, cursor: Vec2<S>, factor: S, viewport: Vec2<S>) -> Result {
        let (target, before) = (self.target.goal, self.distance.goal);
        let point = self
            .destination()
            .view(viewport.x, viewport.y)?
            .unproject(cursor.x, cursor.y, before)?;
        self.zoom(factor)?;
        let closer = |offset: S| offset.mul_div(before - self.distance.goal, before);
        self.target.redirect(target + (point - target).map(closer), self.rate);
        Ok(())
    }

    /// Pans so that the world `point` that was grabbed lies under the pixel `cursor`.
    pub fn drag(&mut self, point: Vec3<S>, cursor: Vec2<S>, viewport: Vec2<S>) -> Result {
        require_finite!(point);
        let camera = self.destination();
        let depth = (point - camera.position).along(camera.forward());
        let under_cursor =
            camera.view(viewport.x, viewport.y)?.unproject(cursor.x, cursor.y, depth)?;
        self.set_target(self.target.goal + (point - under_cursor))?;
        self.coast = None;
        Ok(())
    }

    /// Swings about a picked point by these degrees. The point keeps its place on screen.
    pub fn orbit_about(&mut self, pivot: Vec3<S>, yaw: S, pitch: S) -> Result {
        require_finite!(pivot, yaw, pitch);
        let under_way = self.coast.filter(|coast| coast.pivot == pivot && coast.rate == self.rate);
        let turn = under_way.map_or(Lagging::at_rest(Vec2::ZERO), |coast| coast.turn);
        self.stop();
        let (turn, slide) =
            (turn.with_lag(turn.lag + Vec2::new(yaw, pitch)), Lagging::at_rest(Vec3::ZERO));
        self.coast = Some(Coast { pivot, turn, slide, rate: self.rate });
        self.keep_coasting(S::ZERO);
        Ok(())
    }

    /// Lets go of a drag at speed: `spin` is yaw and pitch in degrees a second, about `pivot` or
    /// else the target, and `velocity` is the target's. The next drag or turn stops it.
    pub fn fling(&mut self, spin: Vec2<S>, velocity: Vec3<S>, pivot: Option<Vec3<S>>) -> Result {
        let pivot = pivot.unwrap_or(self.target());
        require_finite!(spin, velocity, pivot);
        self.stop();
        let rate = Rate::new(self.settings.momentum_half_life, false);
        let (turn, slide) = (spin * rate.seconds_behind(), velocity * rate.seconds_behind());
        let (turn, slide) =
            (Lagging::starting(Vec2::ZERO, turn), Lagging::starting(Vec3::ZERO, slide));
        self.coast = Some(Coast { pivot, turn, slide, rate });
        Ok(())
    }

    /// Flies for `dt` seconds along the view's right, up and forward, each as a share of `fly_speed`.
    pub fn fly(&mut self, right: S, up: S, forward: S, dt: S) -> Result {
        require_finite!(right, up, forward);
        require_not_negative!(dt);
        let axes = self.settings.space.camera_axes(self.camera().rotation);
        let step = Vec3::new(right, up, -forward) * self.settings.fly_speed * dt;
        self.set_target(self.target.goal + axes.to_world(step))
    }

    /// Moves so that these just fit, with `padding` as a share of the view on each side.
    pub fn frame(
        &mut self,
        spheres: &[BoundingSphere<S>],
        boxes: &[BoundingBox<S>],
        viewport: Vec2<S>,
        padding: S,
    ) -> Result {
        check_viewport(viewport.x, viewport.y)?;
        let valid = padding >= S::ZERO && padding <= S::from_f64(0.45);
        require!(valid, OutOfRange, "padding", "must be from 0 to 0.45");
        let camera = self.destination();
        let axes = camera.space.camera_axes(camera.rotation);
        if let Some(silhouette) =
            Silhouette::of(&axes, &camera.lens, spheres, boxes, viewport, padding)?
        {
            self.dolly(silhouette.least_distance());
            self.target.redirect(silhouette.focus_at(self.distance.goal), self.rate);
            self.coast = None;
        }
        Ok(())
    }

    /// Switches projection. What is at the target keeps its size on screen.
    pub fn set_projection(&mut self, projection: Projection) -> Result {
        let mut settings = self.settings;
        settings.lens.projection = projection;
        self.set_settings(settings)
    }

    /// The camera once smoothing has finished.
    fn destination(&self) -> Camera<S> {
        let mut settled = *self;
        settled.cut();
        settled.camera()
    }

    /// Turns about a point at once.
    pub(super) fn swing(&mut self, pivot: Vec3<S>, turn: Vec2<S>) {
        let axes = |orbit: &Self| orbit.settings.space.camera_axes(orbit.destination().rotation);
        let (before, angles) = (axes(self), self.angles.goal);
        self.steer(angles + turn);
        self.angles = Lagging::at_rest(self.angles.goal);
        // Only the change is added, so that rounding in a long arm does not pile up.
        let arm = before.to_local(self.target.goal - pivot);
        self.target.goal += axes(self).to_world(arm) - before.to_world(arm);
    }

    pub(super) fn keep_coasting(&mut self, dt: S) {
        let Some(mut coast) = self.coast else { return };
        let (turn, slide, decay) = (coast.turn.lag, coast.slide.lag, coast.rate.over(dt));
        coast.turn.relax(decay);
        coast.slide.relax(decay);
        self.swing(coast.pivot, turn - coast.turn.lag);
        self.target.goal += slide - coast.slide.lag;
        coast.pivot += slide - coast.slide.lag;
        self.coast = (!coast.turn.is_settled() || !coast.slide.is_settled()).then_some(coast);
    }
}
