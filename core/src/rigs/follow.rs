//! A third-person camera on a spring arm.

use macro_rules_attribute::apply;

use super::Rig;
use super::look::{Look, LookSettings};
use crate::Result;
use crate::collide::Obstacles;
use crate::constrain::SpringArm;
use crate::math::{Lagging, Rate, Scalar, Vec2, Vec3};
use crate::settings::{Optional, Settings, Space};
use crate::view::{Camera, Lens};

/// The tuning of a [`Follow`] camera.
#[apply(settings)]
pub struct FollowSettings<S: Scalar = f32> {
    /// The host's coordinate system.
    #[setting(space)]
    pub space: Space<S>,
    /// The pivot's place from the target, as (right, up, back) in every space. It turns with yaw.
    #[setting(default = (0.5, 1.6, 0.0), unit = Length)]
    pub offset: Vec3<S>,
    /// The distance from pivot to eye when nothing is in the way.
    #[setting(default = 4.8, unit = Length, min = 0)]
    pub arm_length: S,
    /// The half-life of following. A steady target leads by 1.44 times its travel in this time.
    #[setting(default = 0.1155245, unit = Seconds, min = 0, max = 100)]
    pub half_life: S,
    /// The height above the target of a point that is always clear of walls. Sweeps start there.
    #[setting(default = 1.5, unit = Length)]
    pub chest_height: S,
    /// How far short of an obstacle the probe stops.
    #[setting(default = 0.5, unit = Length, min = 0)]
    pub margin: S,
    /// The radius of the swept sphere; 0 is a ray. Unset, it holds the near plane up to 32:9.
    #[setting(default = None, unit = Length, min = 0)]
    pub probe_radius: Optional<S>,
    /// The half-life of easing back out after a collision. Pulling in is instant.
    #[setting(default = 0.1155245, unit = Seconds, min = 0, max = 100)]
    pub recovery_half_life: S,
    /// How the player turns the camera.
    #[setting(nested)]
    pub look: LookSettings<S>,
    /// The lens.
    #[setting(nested)]
    pub lens: Lens<S>,
}

impl<S: Scalar> FollowSettings<S> {
    /// A pivot 3 m to the side and 4.3 m up, with a slow stick: for a large creature or a mech.
    pub fn high_shoulder(space: &Space<S>) -> Self {
        let defaults = Self::for_space(space);
        let offset = Vec3::new(S::from_int(3), S::from_f64(4.3), S::ZERO) * space.units_per_meter;
        // Half a radian a second.
        let speed = S::from_f64(28.647_89);
        let look = LookSettings { stick_speed: Vec2::new(speed, speed), ..defaults.look };
        Self { offset, look, ..defaults }
    }

    fn arm(&self) -> Result<SpringArm<S>> {
        let radius = self.probe_radius.get().unwrap_or_else(|| self.lens.probe_radius());
        SpringArm::new(self.margin, radius, self.recovery_half_life)
    }
}

/// A third-person camera: it trails a target on an arm that walls push in.
///
/// Following is smoothed, looking is immediate, and collision comes last.
#[apply(value)]
pub struct Follow<S: Scalar = f32> {
    target: Option<Lagging<Vec3<S>>>,
    rate: Rate<S>,
    look: Look<S>,
    arm: SpringArm<S>,
    settings: FollowSettings<S>,
}

impl<S: Scalar> Follow<S> {
    /// The camera after `dt` more seconds of following `target`, the character's feet.
    ///
    /// `obstacles` must leave out the followed body, since the first sweep starts at its chest.
    #[inline(always)]
    pub fn update(
        &mut self,
        target: Vec3<S>,
        dt: S,
        obstacles: &(impl Obstacles<S> + ?Sized),
    ) -> Result<Camera<S>> {
        require_finite!(target);
        require_not_negative!(dt);
        let FollowSettings { space, offset, arm_length, chest_height, lens, .. } = &self.settings;
        let trailing = Lagging::step(self.target, target, self.rate.over(dt));
        let look = self.look.advanced(dt);
        let turn = look.as_ref().map_or_else(|| self.look.angles(), Look::angles).halves();

        // The chest is on the real target, since the smoothed one may trail through a wall.
        let chest = target + space.host_vector(Vec3::new(S::ZERO, *chest_height, S::ZERO));
        let pivot = target + (trailing.lag + space.host_vector(turn.yawed(*offset)));
        let back = space.host_vector(turn.back());
        let arm = self.arm.place(chest, pivot, back, *arm_length, dt, obstacles)?;

        self.target = Some(trailing);
        if let Some(look) = look {
            self.look = look;
        }
        Ok(Camera {
            position: arm.eye,
            rotation: space.host_rotation(turn.rotation()),
            focus: arm.pivot,
            anchor: arm.pivot,
            lens: *lens,
            space: *space,
            started_inside: arm.started_inside,
        })
    }

    /// Turns by a mouse movement in pixels: x right, y down.
    #[inline(always)]
    pub fn look(&mut self, dx: S, dy: S) -> Result {
        self.look.turn_by(self.settings.look.mouse_turn(dx, dy)?, &self.settings.look);
        Ok(())
    }

    /// Turns by a stick held for `dt` seconds: x right, y up, each from -1 to 1.
    pub fn stick(&mut self, x: S, y: S, dt: S) -> Result {
        self.look.turn_by(self.settings.look.stick_turn(x, y, dt)?, &self.settings.look);
        Ok(())
    }

    /// Sets the world yaw and the pitch at once, in degrees.
    pub fn set_angles(&mut self, yaw: S, pitch: S) -> Result {
        self.turn_to(yaw, pitch)?;
        self.look.finish_turn();
        Ok(())
    }

    /// Eases to a world yaw and a pitch in degrees, the short way round, unless the player turns.
    pub fn turn_to(&mut self, yaw: S, pitch: S) -> Result {
        self.look.turn_to(yaw, pitch, &self.settings.look)
    }

    /// Gives the target's own yaw in degrees. The camera rides on it, as a child node would.
    pub fn set_heading(&mut self, heading: S) -> Result {
        self.look.set_heading(heading)
    }

    /// The world yaw in degrees, above -180 and up to 180. Positive is left.
    pub fn yaw(&self) -> S {
        self.look.angles().yaw
    }

    /// The pitch in degrees. Negative looks down.
    pub fn pitch(&self) -> S {
        self.look.angles().pitch
    }

    /// The level direction away from the camera, to steer the character by.
    pub fn forward(&self) -> Vec3<S> {
        self.level(Vec3::new(S::ZERO, S::ZERO, -S::ONE))
    }

    /// The level direction to the camera's right, to steer the character by.
    pub fn right(&self) -> Vec3<S> {
        self.level(Vec3::new(S::ONE, S::ZERO, S::ZERO))
    }

    fn level(&self, direction: Vec3<S>) -> Vec3<S> {
        self.settings.space.host_vector(self.look.angles().halves().yawed(direction))
    }
}

impl<S: Scalar> Rig<S> for Follow<S> {
    type Settings = FollowSettings<S>;
    type Point = Vec3<S>;

    fn new(settings: FollowSettings<S>) -> Result<Self> {
        settings.validate()?;
        let (rate, look) = (Rate::new(settings.half_life), Look::new(&settings.look));
        Ok(Self { target: None, rate, look, arm: settings.arm()?, settings })
    }

    fn settings(&self) -> FollowSettings<S> {
        self.settings
    }

    fn set_settings(&mut self, settings: FollowSettings<S>) -> Result {
        let fresh = Self::new(settings)?;
        self.look.set_settings(&settings.look);
        let arm = fresh.arm.continuing(&self.arm);
        *self = Self { target: self.target, look: self.look, arm, ..fresh };
        Ok(())
    }

    fn cut(&mut self) {
        self.target = None;
        self.look.finish_turn();
        self.arm.cut();
    }

    fn warp(&mut self, shift: Vec3<S>) -> Result {
        Lagging::warp(&mut self.target, shift)
    }

    fn is_settled(&self) -> bool {
        self.target.is_none_or(Lagging::is_settled)
            && self.look.is_settled()
            && self.arm.is_settled()
    }
}
