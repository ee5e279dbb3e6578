//! A camera that turns, from wherever it stands, to keep a target in a zone of the screen.

use macro_rules_attribute::apply;

use super::Rig;
use super::lead::{Lead, LookAhead};
use super::pole::is_vertical;
use crate::Result;
use crate::math::{Angles, Lagging, Numbers, Quat, Rate, Scalar, Vec2, Vec3, wrap_degrees};
use crate::settings::{Settings, Smoothing, Space};
use crate::view::{Camera, Lens, check_viewport};

/// The tuning of an [`Aim`] camera. Places and sizes are shares of the view's width and height.
#[apply(settings)]
#[rules(check_zones)]
pub struct AimSettings<S: Scalar = f32> {
    /// The host's coordinate system.
    #[setting(space)]
    pub space: Space<S>,
    /// The point to aim at, from the target, as (right, up, back) of the world.
    #[setting(default = (0.0, 1.0, 0.0), unit = Length)]
    pub offset: Vec3<S>,
    /// Where on screen the target belongs, from the top left.
    #[setting(default = (0.5, 0.5), min = 0, max = 1)]
    pub screen_anchor: Vec2<S>,
    /// The zone about the anchor in which the target moves without turning the camera.
    #[setting(default = (0.1, 0.1), min = 0, max = 1)]
    pub dead_zone: Vec2<S>,
    /// The zone about the anchor that the target never leaves.
    #[setting(default = (0.8, 0.6), min = 0, max = 1)]
    pub hard_limit: Vec2<S>,
    /// The half-life of bringing the target back to the dead zone.
    #[setting(default = 0.1, unit = Seconds, min = 0, max = 100)]
    pub half_life: S,
    /// The shape of the rig's smoothing.
    #[setting(default = Smoothing::Spring)]
    pub smoothing: Smoothing,
    /// How far the aim leads a moving target.
    #[setting(nested)]
    pub look_ahead: LookAhead<S>,
    /// The lens.
    #[setting(nested)]
    pub lens: Lens<S>,
}

impl<S: Scalar> AimSettings<S> {
    fn check_zones(&self) -> Result {
        let fits = (self.hard_limit - self.dead_zone).all(|room| room >= S::ZERO);
        require!(fits, Conflict, "dead_zone", "must not be larger than hard_limit");
        Ok(())
    }
}

/// A rectangle of the screen, in half heights from the view's axis.
struct Zone<S: Scalar> {
    min: Vec2<S>,
    max: Vec2<S>,
    /// In half heights: the depth of that rectangle, or if orthographic the target's distance.
    depth: S,
    is_perspective: bool,
}

impl<S: Scalar> Zone<S> {
    /// The yaw and pitch nearest to `angles` that show a direction inside it, if they do not now.
    fn correct(&self, angles: Vec2<S>, direction: Vec3<S>) -> Option<Vec2<S>> {
        let local = rotation(angles).axes().to_local(direction);
        // From behind, the target comes in over the side edge.
        let ahead =
            if self.is_perspective { (-local.z).at_least(S::from_f64(0.001)) } else { S::ONE };
        let shown = Vec2::new(local.x, local.y).map(|side| side.mul_div(self.depth, ahead));
        let held = shown.zip(self.min, S::at_least).zip(self.max, S::at_most);
        (held != shown || local.z >= S::ZERO).then(|| {
            let depth =
                if self.is_perspective { self.depth } else { leg(self.depth, held.length()) };
            let turned = facing(direction, Vec3::new(held.x, held.y, -depth));
            let turn = if is_vertical(direction) { S::ZERO } else { turned.x - angles.x };
            Vec2::new(angles.x + wrap_degrees(turn), turned.y)
        })
    }
}

fn rotation<S: Scalar>(angles: Vec2<S>) -> Quat<S> {
    Angles { yaw: angles.x, pitch: angles.y }.rolled(S::ZERO)
}

/// The third side of a right triangle, or 0 if there is none.
fn leg<S: Scalar>(hypotenuse: S, side: S) -> S {
    (hypotenuse - side).at_least(S::ZERO).sqrt() * (hypotenuse + side).at_least(S::ZERO).sqrt()
}

/// The yaw and pitch, with no roll, at which a world direction lies along `local`.
fn facing<S: Scalar>(direction: Vec3<S>, local: Vec3<S>) -> Vec2<S> {
    let local = local.normalized().unwrap_or(local);
    // Pitch keeps `x`, so the rest of the level part lies ahead.
    let level = S::length([direction.x, direction.z]);
    let ahead = leg(level, local.x);
    let pitch = direction.y.atan2_degrees(ahead) - local.y.atan2_degrees(-local.z);
    let yaw = (-direction.x).atan2_degrees(-direction.z) + local.x.atan2_degrees(ahead);
    Vec2::new(yaw, pitch.clamped(S::from_int(-90), S::from_int(90)))
}

/// A camera that turns to keep a target near a place on screen: a doorway's, or one on a rail.
#[apply(value)]
pub struct Aim<S: Scalar = f32> {
    /// Yaw and pitch.
    angles: Option<Lagging<Vec2<S>>>,
    /// What the goal was worked out for: the led and the real target from the eye, and the viewport.
    seen: (Vec3<S>, Vec3<S>, Vec2<S>),
    lead: Lead<S>,
    rate: Rate<S>,
    settings: AimSettings<S>,
}

impl<S: Scalar> Aim<S> {
    /// The camera at `eye`, for a viewport of this size, after `dt` more seconds.
    pub fn update(
        &mut self,
        eye: Vec3<S>,
        target: Vec3<S>,
        viewport: Vec2<S>,
        dt: S,
    ) -> Result<Camera<S>> {
        require_finite!(eye, target);
        check_viewport(viewport.x, viewport.y)?;
        require_not_negative!(dt);
        let AimSettings { space, offset, dead_zone, hard_limit, lens, .. } = self.settings;
        let real = space.standard_vector(target - eye) + offset;
        let led = real + space.standard_vector(self.lead.advance(target, dt));
        let has_moved =
            core::mem::replace(&mut self.seen, (led, real, viewport)) != (led, real, viewport);
        let correct = |size, angles, toward: Vec3<S>| {
            toward.normalized().and_then(|direction| {
                self.zone(size, viewport, toward.length()).correct(angles, direction)
            })
        };

        // The first update starts from facing the target, and puts it on the anchor.
        let Angles { yaw, pitch } =
            if self.angles.is_none() { Angles::toward(real) } else { Angles::default() };
        let now = self.angles.map_or(Vec2::new(yaw, pitch), Lagging::value);
        let goal = match self.angles {
            Some(last) if !has_moved => last.goal,
            Some(_) => correct(dead_zone, now, led).unwrap_or(now),
            None => correct(Vec2::ZERO, now, real).unwrap_or(now),
        };
        let mut angles = Lagging::step(self.angles, goal, self.rate.over(dt));
        angles.goal.x = wrap_degrees(goal.x);
        let goal = angles.goal;
        let can_leave = has_moved || self.angles.is_none_or(|last| last.lag != angles.lag);
        if can_leave && let Some(held) = correct(hard_limit, angles.value(), real) {
            angles.hold(|_| held - goal);
            // If no turn can show the target in its zone, this is as near as the camera gets.
            if led == real && correct(hard_limit, goal, real).is_some() {
                angles = Lagging::at_rest(angles.value());
            }
        }
        self.angles = Some(angles);
        let focus = target + space.host_vector(offset);
        Ok(Camera::unobstructed(
            eye,
            space.host_rotation(rotation(angles.value())),
            focus,
            &lens,
            &space,
        ))
    }

    fn zone(&self, size: Vec2<S>, viewport: Vec2<S>, distance: S) -> Zone<S> {
        let AimSettings { screen_anchor, lens, .. } = self.settings;
        let [left, right, bottom, top] = lens.edges(viewport, S::ZERO);
        let place = |share: Vec2<S>| {
            let share = share.map(|part| part.clamped(S::ZERO, S::ONE));
            Vec2::new((-left).lerp(right, share.x), top.lerp(-bottom, share.y))
        };
        let half = Vec2::new(size.x.half(), -size.y.half());
        let depth = if lens.is_perspective() { lens.focal() } else { distance / lens.ortho_size };
        Zone {
            min: place(screen_anchor - half),
            max: place(screen_anchor + half),
            depth,
            is_perspective: lens.is_perspective(),
        }
    }
}

impl<S: Scalar> Rig<S> for Aim<S> {
    type Settings = AimSettings<S>;
    type Point = Vec3<S>;

    fn new(settings: AimSettings<S>) -> Result<Self> {
        settings.validate()?;
        let (lead, rate) =
            (Lead::new(&settings.look_ahead), settings.smoothing.rate(settings.half_life));
        Ok(Self { angles: None, seen: Default::default(), lead, rate, settings })
    }

    fn settings(&self) -> AimSettings<S> {
        self.settings
    }

    fn set_settings(&mut self, settings: AimSettings<S>) -> Result {
        if settings != self.settings {
            let fresh = Self::new(settings)?;
            *self = Self { angles: self.angles, lead: fresh.lead.continuing(&self.lead), ..fresh };
        }
        Ok(())
    }

    fn cut(&mut self) {
        self.angles = None;
        self.lead.cut();
    }

    /// Carries the history along with an eye and a target that both teleported by `shift`.
    fn warp(&mut self, shift: Vec3<S>) -> Result {
        self.lead.warp(shift)
    }

    fn is_settled(&self) -> bool {
        self.angles.is_none_or(Lagging::is_settled) && self.lead.is_settled()
    }
}
