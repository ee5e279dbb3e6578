//! A camera in the player's head.

use macro_rules_attribute::apply;

use super::look::{Look, check_pitch_order};
use super::{LookSettings, Rig};
use crate::Result;
use crate::math::{Angles, Lagging, Rate, Scalar, Vec2, Vec3, wrap_degrees};
use crate::settings::{Settings, Smoothing, Space};
use crate::view::{Camera, Lens};

/// The tuning of a [`FirstPerson`] camera.
#[apply(settings)]
#[rules(check_pitch)]
pub struct FirstPersonSettings<S: Scalar = f32> {
    /// The host's coordinate system.
    #[setting(space)]
    pub space: Space<S>,
    /// The eye's height above the feet when standing.
    #[setting(default = 1.65, unit = Length)]
    pub eye_height: S,
    /// The eye's height above the feet when crouching.
    #[setting(default = 1.0, unit = Length)]
    pub crouch_height: S,
    /// The half-life of crouching, zooming and recovering from recoil.
    #[setting(default = 0.08, unit = Seconds, min = 0, max = 100)]
    pub half_life: S,
    /// The half-life of following the feet up and down steps.
    #[setting(default = 0.05, unit = Seconds, min = 0, max = 100)]
    pub step_half_life: S,
    /// The most that the eye trails the feet in height, as in a fall.
    #[setting(default = 0.3, unit = Length, min = 0)]
    pub max_step: S,
    /// The shape of the rig's smoothing.
    #[setting(default = Smoothing::Exponential)]
    pub smoothing: Smoothing,
    /// How far the head sways sideways and dips at a brisk walk. Some players feel sick with any.
    #[setting(default = (0.0, 0.0), unit = Length, min = 0)]
    pub bob: Vec2<S>,
    /// The ground covered by one left and one right step.
    #[setting(default = 3.0, unit = Length, min = 0.01)]
    pub stride: S,
    /// The lowest pitch: how far the camera may look down.
    #[setting(default = -89.0, unit = Degrees, min = -90, max = 90)]
    pub min_pitch: S,
    /// The highest pitch: how far the camera may look up.
    #[setting(default = 89.0, unit = Degrees, min = -90, max = 90)]
    pub max_pitch: S,
    /// How the player turns the camera. Turning slows as the view zooms in.
    #[setting(nested)]
    pub look: LookSettings<S>,
    /// The lens.
    #[setting(nested)]
    pub lens: Lens<S>,
}

impl<S: Scalar> FirstPersonSettings<S> {
    fn check_pitch(&self) -> Result {
        check_pitch_order(self.min_pitch, self.max_pitch)
    }
}

/// A first-person camera. It is never behind the feet; only its height is eased.
#[apply(value)]
pub struct FirstPerson<S: Scalar = f32> {
    /// As (right, up, back). Only its height lags.
    feet: Option<Lagging<Vec3<S>>>,
    /// How far crouched, and the view's height as a share of the lens's own.
    posture: Lagging<Vec2<S>>,
    recoil: Lagging<Vec2<S>>,
    /// Degrees through the stride.
    gait: S,
    pace: Lagging<S>,
    look: Look<S>,
    rate: Rate<S>,
    step_rate: Rate<S>,
    settings: FirstPersonSettings<S>,
}

impl<S: Scalar> FirstPerson<S> {
    /// The camera above `target`, the character's feet, after `dt` more seconds.
    pub fn update(&mut self, target: Vec3<S>, dt: S) -> Result<Camera<S>> {
        require_finite!(target);
        require_not_negative!(dt);
        let FirstPersonSettings { space, eye_height, crouch_height, max_step, mut lens, .. } =
            self.settings;
        let (feet, decay) = (space.standard_vector(target), self.rate.over(dt));
        let walked = self
            .feet
            .map_or(S::ZERO, |last| S::length([feet.x - last.goal.x, feet.z - last.goal.z]));
        let trailing = self.feet.insert(Lagging::step(self.feet, feet, self.step_rate.over(dt)));
        trailing.hold(|lag| Vec3::new(S::ZERO, lag.y.clamped(-max_step, max_step), S::ZERO));
        let step = trailing.lag.y;
        self.posture.relax(decay);
        self.recoil.relax(decay);
        self.look.advance(dt);

        let (Vec2 { x: crouch, y: zoom_height }, bob) =
            (self.posture.value(), self.bob(walked, dt));
        let Angles { yaw, pitch } = self.look.angles();
        let head = Vec3::new(bob.x, eye_height.lerp(crouch_height, crouch) + step + bob.y, S::ZERO);
        let position = target + space.host_vector(self.look.angles().halves().yawed(head));
        let kicked = Angles { yaw: yaw + self.recoil.lag.x, pitch: pitch + self.recoil.lag.y };
        let rotation = space.host_rotation(kicked.rolled(S::ZERO));
        lens = lens.zoomed(zoom_height);
        let focus =
            position - space.camera_axes(rotation).z.scaled(space.units_per_meter * S::from_int(4));
        Ok(Camera::unobstructed(position, rotation, focus, &lens, &space))
    }

    /// The head's sway and dip. It follows the ground covered, so it keeps step at any speed.
    fn bob(&mut self, walked: S, dt: S) -> Vec2<S> {
        let FirstPersonSettings { bob, stride, .. } = self.settings;
        if bob == Vec2::ZERO {
            self.pace = Lagging::at_rest(S::ZERO);
            return Vec2::ZERO;
        }
        let strides = (walked / stride).at_most(S::from_int(50));
        self.gait = wrap_degrees(self.gait + strides * S::from_int(360));
        // The lag behind the strides taken is the pace: full from one stride a second.
        let rate = Rate::new(S::from_f64(0.15), true);
        self.pace = Lagging::step(Some(self.pace), strides, rate.over(dt));
        self.pace.goal = S::ZERO;
        let strength = (-self.pace.lag / rate.seconds_behind()).at_most(S::ONE);
        let (sway, _) = self.gait.sin_cos_degrees();
        Vec2::new(bob.x * sway, -bob.y * sway * sway) * strength
    }

    /// Turns by a mouse movement in pixels: x right, y down.
    pub fn look(&mut self, dx: S, dy: S) -> Result {
        self.look.turn_by(self.settings.look.mouse_turn(dx, dy)? * self.posture.value().y);
        Ok(())
    }

    /// Turns by a stick held for `dt` seconds: x right, y up, each from -1 to 1.
    pub fn stick(&mut self, x: S, y: S, dt: S) -> Result {
        let turn = self.look.stick_turn(x, y, dt, &self.settings.look)?;
        self.look.turn_by(turn * self.posture.value().y);
        Ok(())
    }

    /// Sets yaw and pitch at once, in degrees.
    pub fn set_angles(&mut self, yaw: S, pitch: S) -> Result {
        self.look.set_angles(yaw, pitch)
    }

    /// Eases to a yaw and a pitch in degrees, the short way round, unless the player turns.
    pub fn turn_to(&mut self, yaw: S, pitch: S) -> Result {
        self.look.turn_to(yaw, pitch)
    }

    /// Eases down to the crouching height, or back up.
    pub fn set_crouching(&mut self, crouching: bool) {
        self.posture
            .redirect(Vec2 { x: S::from_int(crouching.into()), ..self.posture.goal }, self.rate);
    }

    /// Eases to a magnification from 0.1 to 100. The mouse then moves the picture as far as before.
    pub fn set_zoom(&mut self, zoom: S) -> Result {
        self.posture
            .redirect(Vec2 { y: Lens::height_at_zoom(zoom)?, ..self.posture.goal }, self.rate);
        Ok(())
    }

    /// Kicks the view by these degrees. It eases back, and the aim stays where it was.
    pub fn recoil(&mut self, yaw: S, pitch: S) -> Result {
        require_finite!(yaw, pitch);
        let most = S::from_int(90);
        let kicked =
            (self.recoil.lag + Vec2::new(yaw, pitch)).map(|kick| kick.clamped(-most, most));
        self.recoil = self.recoil.with_lag(kicked);
        Ok(())
    }

    /// The aim's yaw in degrees, without recoil. Positive is left.
    pub fn yaw(&self) -> S {
        self.look.angles().yaw
    }

    /// The aim's pitch in degrees, without recoil. Negative looks down.
    pub fn pitch(&self) -> S {
        self.look.angles().pitch
    }

    /// The level direction ahead, to steer the character by.
    pub fn forward(&self) -> Vec3<S> {
        self.settings.space.host_vector(-self.look.angles().halves().level_axes().z)
    }

    /// The level direction to the right, to steer the character by.
    pub fn right(&self) -> Vec3<S> {
        self.settings.space.host_vector(self.look.angles().halves().level_axes().x)
    }
}

impl<S: Scalar> Rig<S> for FirstPerson<S> {
    type Settings = FirstPersonSettings<S>;
    type Point = Vec3<S>;

    fn new(settings: FirstPersonSettings<S>) -> Result<Self> {
        settings.validate()?;
        let FirstPersonSettings { smoothing, min_pitch, max_pitch, .. } = settings;
        Ok(Self {
            feet: None,
            posture: Lagging::at_rest(Vec2::new(S::ZERO, S::ONE)),
            recoil: Lagging::at_rest(Vec2::ZERO),
            gait: S::ZERO,
            pace: Lagging::at_rest(S::ZERO),
            look: Look::new(smoothing.rate(settings.look.turn_half_life), min_pitch, max_pitch),
            rate: smoothing.rate(settings.half_life),
            step_rate: smoothing.rate(settings.step_half_life),
            settings,
        })
    }

    fn settings(&self) -> FirstPersonSettings<S> {
        self.settings
    }

    fn set_settings(&mut self, settings: FirstPersonSettings<S>) -> Result {
        let Self { look, rate, step_rate, .. } = Self::new(settings)?;
        let feet = self.feet.filter(|_| settings.space == self.settings.space);
        *self =
            Self { feet, look: look.continuing(&self.look), rate, step_rate, settings, ..*self };
        Ok(())
    }

    fn cut(&mut self) {
        (self.feet, self.posture) = (None, Lagging::at_rest(self.posture.goal));
        (self.recoil, self.pace) = (Lagging::at_rest(Vec2::ZERO), Lagging::at_rest(S::ZERO));
        self.look.finish_turn();
    }

    fn warp(&mut self, shift: Vec3<S>) -> Result {
        Lagging::warp(&mut self.feet, self.settings.space.standard_vector(shift))
    }

    fn is_settled(&self) -> bool {
        let is_steady =
            self.posture.is_settled() && self.recoil.is_settled() && self.pace.is_settled();
        is_steady && self.feet.is_none_or(Lagging::is_settled) && self.look.is_settled()
    }
}
