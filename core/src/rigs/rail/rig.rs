//! The rail camera.

use macro_rules_attribute::apply;

use super::spline::{RailPoint, Spline};
use crate::Result;
use crate::math::{Angles, Lagging, Rate, Scalar, Vec3, shifted};
use crate::rigs::Rig;
use crate::rigs::pole::is_vertical;
use crate::settings::{Settings, Smoothing, Space};
use crate::view::{Camera, Lens};

/// What moves a camera along its rail.
#[apply(choice)]
pub enum RailMode {
    /// It follows the point nearest to the target.
    Nearest,
    /// It travels at `speed`.
    Speed,
}

/// Where a camera on a rail looks.
#[apply(choice)]
pub enum RailAim {
    /// At the target.
    Target,
    /// Along the rail.
    Ahead,
}

/// The tuning of a [`Rail`] camera.
#[apply(settings)]
pub struct RailSettings<S: Scalar = f32> {
    /// The host's coordinate system.
    #[setting(space)]
    pub space: Space<S>,
    /// What moves the camera along.
    #[setting(default = RailMode::Nearest)]
    pub mode: RailMode,
    /// The speed of travel. Negative goes backward.
    #[setting(default = 3.0, unit = Speed)]
    pub speed: S,
    /// How far along from the nearest point the camera keeps. Negative trails it.
    #[setting(default = 0.0, unit = Length)]
    pub lead_distance: S,
    /// Where the camera looks.
    #[setting(default = RailAim::Target)]
    pub aim: RailAim,
    /// The point to look at, from the target, as (right, up, back) of the world.
    #[setting(default = (0.0, 1.0, 0.0), unit = Length)]
    pub offset: Vec3<S>,
    /// The half-life of moving along the rail, which also softens a start and a stop.
    #[setting(default = 0.25, unit = Seconds, min = 0, max = 100)]
    pub half_life: S,
    /// The shape of the rig's smoothing.
    #[setting(default = Smoothing::Spring)]
    pub smoothing: Smoothing,
    /// The lens.
    #[setting(nested)]
    pub lens: Lens<S>,
}

/// A camera on a smooth track through up to 32 points. It never leaves the track.
#[apply(value)]
pub struct Rail<S: Scalar = f32> {
    /// The distance along the track.
    travel: Lagging<S>,
    /// Where the target was nearest, for the next search to start from.
    nearest: Option<S>,
    has_history: bool,
    angles: Angles<S>,
    rate: Rate<S>,
    settings: RailSettings<S>,
    spline: Spline<S>,
}

impl<S: Scalar> Rail<S> {
    /// The camera after `dt` more seconds. The rail needs its points first.
    pub fn update(&mut self, target: Vec3<S>, dt: S) -> Result<Camera<S>> {
        require_finite!(target);
        require_not_negative!(dt);
        require!(
            !self.spline.is_empty(),
            NotFound,
            "points",
            "must be set before the first update"
        );
        let RailSettings { space, mode, speed, lead_distance, aim, offset, lens, .. } =
            self.settings;
        let (spline, last) = (&self.spline, self.travel.goal);
        let (wanted, laps_matter) = match mode {
            RailMode::Nearest => {
                (*self.nearest.insert(spline.nearest(target, self.nearest)) + lead_distance, false)
            }
            RailMode::Speed => (last + speed * dt, true),
        };
        let (goal, length) = (spline.normalized(wanted), spline.length());
        if spline.is_closed {
            // Counted from next to the new goal, so that crossing the seam is no long way back.
            let short_way = spline.normalized(goal - last + length.half()) - length.half();
            let moved = if laps_matter {
                wanted - last
            } else if goal == last {
                S::ZERO
            } else {
                short_way
            };
            self.travel.goal = goal - moved;
        }
        self.travel =
            Lagging::step(self.has_history.then_some(self.travel), goal, self.rate.over(dt));
        self.has_history = true;

        let (RailPoint { position, roll }, heading) = spline.at(self.distance());
        let focus = match aim {
            RailAim::Target => target + space.host_vector(offset),
            RailAim::Ahead => position + heading * (space.units_per_meter * S::from_int(4)),
        };
        let direction = if aim == RailAim::Ahead { heading } else { focus - position };
        let direction = space.standard_vector(direction);
        if direction != Vec3::ZERO {
            let Angles { yaw, pitch } = Angles::toward(direction);
            self.angles =
                Angles { yaw: if is_vertical(direction) { self.angles.yaw } else { yaw }, pitch };
        }
        Ok(Camera::unobstructed(
            position,
            space.host_rotation(self.angles.rolled(roll)),
            focus,
            &lens,
            &space,
        ))
    }

    /// Lays the track through 2 to 32 points, and starts afresh on it. A closed one is a loop.
    pub fn set_points(&mut self, points: &[RailPoint<S>], closed: bool) -> Result {
        (self.spline, self.travel) = (Spline::new(points, closed)?, Lagging::at_rest(S::ZERO));
        self.cut();
        Ok(())
    }

    /// Puts the camera at a distance along the track, at once.
    pub fn set_distance(&mut self, distance: S) -> Result {
        require_finite!(distance);
        let distance = self.spline.normalized(distance);
        (self.travel, self.nearest, self.has_history) =
            (Lagging::at_rest(distance), Some(distance), true);
        Ok(())
    }

    /// The point at a distance along the track, for drawing it.
    pub fn point_at(&self, distance: S) -> Result<Vec3<S>> {
        require_finite!(distance);
        Ok(self.spline.at(self.spline.normalized(distance)).0.position)
    }

    /// The camera's distance along the track.
    pub fn distance(&self) -> S {
        self.spline.normalized(self.travel.value())
    }

    /// The track's length.
    pub fn length(&self) -> S {
        self.spline.length()
    }
}

impl<S: Scalar> Rig<S> for Rail<S> {
    type Settings = RailSettings<S>;
    type Point = Vec3<S>;

    fn new(settings: RailSettings<S>) -> Result<Self> {
        settings.validate()?;
        Ok(Self {
            travel: Lagging::at_rest(S::ZERO),
            nearest: None,
            has_history: false,
            angles: Angles::default(),
            rate: settings.smoothing.rate(settings.half_life),
            settings,
            spline: Spline::default(),
        })
    }

    fn settings(&self) -> RailSettings<S> {
        self.settings
    }

    fn set_settings(&mut self, settings: RailSettings<S>) -> Result {
        settings.validate()?;
        (self.rate, self.settings) = (settings.smoothing.rate(settings.half_life), settings);
        Ok(())
    }

    fn cut(&mut self) {
        (self.travel, self.nearest, self.has_history) =
            (Lagging::at_rest(self.travel.goal), None, false);
    }

    /// The target teleported, so the next update searches the whole track for it. The track stays.
    fn warp(&mut self, shift: Vec3<S>) -> Result {
        shifted(Vec3::ZERO, shift)?;
        self.nearest = None;
        Ok(())
    }

    fn rebase(&mut self, shift: Vec3<S>) -> Result {
        self.spline.shift(shift)
    }

    fn is_settled(&self) -> bool {
        let RailSettings { mode, speed, .. } = self.settings;
        let is_at_end = !self.spline.is_closed
            && self.spline.normalized(self.travel.goal + speed) == self.travel.goal;
        self.travel.is_settled() && (mode == RailMode::Nearest || speed == S::ZERO || is_at_end)
    }
}
