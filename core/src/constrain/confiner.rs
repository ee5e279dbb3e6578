//! Collision and bounds for a finished camera, after any blend or shake.

use macro_rules_attribute::apply;

use super::BoxBounds;
use super::arm::eased_out;
use crate::Result;
use crate::collide::{Obstacles, Sweep};
use crate::math::{Lagging, Rate, Scalar, Vec3};
use crate::settings::{Settings, Smoothing, Space};
use crate::view::{Camera, Lens};

/// The tuning of a [`Confiner`].
#[apply(settings)]
pub struct ConfinerSettings<S: Scalar = f32> {
    /// The host's coordinate system.
    #[setting(space)]
    pub space: Space<S>,
    /// The half-life of easing back out after a collision. Pulling in is instant.
    #[setting(default = 0.1155245, unit = Seconds, min = 0, max = 100)]
    pub recovery_half_life: S,
    /// The shape of that easing.
    #[setting(default = Smoothing::Exponential)]
    pub smoothing: Smoothing,
    /// The largest probe. A near plane too wide for it is drawn in, and one beyond it meets no walls.
    #[setting(default = 1.0, unit = Length, min = 0)]
    pub max_probe_radius: S,
    /// The box that the eye stays inside.
    #[setting(nested)]
    pub bounds: BoxBounds<S>,
}

/// The last stage of a frame: it keeps any camera in bounds and its near plane out of walls.
///
/// It sweeps from the camera's anchor to its eye. Where bounds and a wall disagree, the wall wins.
#[apply(value)]
pub struct Confiner<S: Scalar = f32> {
    /// The share of the way from anchor to eye.
    reach: Option<Lagging<S>>,
    rate: Rate<S>,
    /// The last lens and its probe, which takes a tangent and a root to find.
    probe: Option<(Lens<S>, S)>,
    settings: ConfinerSettings<S>,
}

impl<S: Scalar> Confiner<S> {
    /// A confiner with no history.
    pub fn new(settings: ConfinerSettings<S>) -> Result<Self> {
        settings.validate()?;
        Ok(Self {
            reach: None,
            rate: settings.smoothing.rate(settings.recovery_half_life),
            probe: None,
            settings,
        })
    }

    /// The camera, moved only if it must be or is still easing back, after `dt` more seconds.
    ///
    /// `obstacles` must leave out the followed body.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn update(
        &mut self,
        camera: &Camera<S>,
        dt: S,
        obstacles: &(impl Obstacles<S> + ?Sized),
    ) -> Result<Camera<S>> {
        require_not_negative!(dt);
        let (mut camera, settings) = (camera.checked()?, &self.settings);
        camera.position = settings.bounds.nearest(camera.position);
        let (lens, most) = (camera.lens, settings.max_probe_radius);
        let radius = match self.probe {
            Some((known, radius)) if known.is_same(&lens) => radius,
            _ => {
                core::hint::cold_path();
                // A copy, so that the frame that skips this keeps all in registers.
                { lens }.probe_radius()
            }
        };
        // On the way to orthographic the eye backs far from the near plane, and is only notional.
        let can_collide = lens.is_perspective() && lens.near <= most && !obstacles.is_empty();
        if can_collide && radius > most {
            camera.lens.near =
                Lens::limited_size(lens.near.mul_div(most, radius)).at_most(lens.near);
        }

        let span = camera.position - camera.anchor;
        let mut share = S::ONE;
        if can_collide && let Some(direction) = span.normalized() {
            let reach = span.length();
            match (Sweep { origin: camera.anchor, direction, reach, radius: radius.at_most(most) })
                .free_travel(obstacles)?
            {
                Some(free) if free < reach => share = free / reach,
                Some(_) => {}
                None => (share, camera.started_inside) = (S::ZERO, true),
            }
        }
        self.probe = Some((lens, radius));
        let share = self.reach.insert(eased_out(self.reach, share, self.rate, dt)).value();
        if share < S::ONE {
            camera.position = camera.anchor.lerp(camera.position, share);
        }
        Ok(camera)
    }

    /// The settings in use.
    pub fn settings(&self) -> ConfinerSettings<S> {
        self.settings
    }

    /// Changes the settings. The motion carries on.
    pub fn set_settings(&mut self, settings: ConfinerSettings<S>) -> Result {
        *self = Self { reach: self.reach, ..Self::new(settings)? };
        Ok(())
    }

    /// Drops the history, so that the next update takes all the room there is.
    pub fn cut(&mut self) {
        self.reach = None;
    }

    /// Moves the bounds with an origin that added `shift` to every position.
    pub fn rebase(&mut self, shift: Vec3<S>) -> Result {
        self.settings.bounds = self.settings.bounds.shifted(shift)?;
        Ok(())
    }

    /// Whether it has stopped easing out.
    pub fn is_settled(&self) -> bool {
        self.reach.is_none_or(Lagging::is_settled)
    }
}
