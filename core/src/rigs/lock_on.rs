//! A duel's camera: behind the player, with the enemy in view.

use macro_rules_attribute::apply;

use super::Rig;
use super::framer::{Framer, Limits};
use crate::Result;
use crate::collide::Obstacles;
use crate::constrain::SpringArm;
use crate::math::{
    Angles, BoundingSphere, Lagging, Rate, Scalar, Vec2, Vec3, sine_ease, wrap_degrees,
};
use crate::settings::{Settings, Smoothing, Space};
use crate::view::{Camera, Lens, check_viewport};

/// The tuning of a [`LockOn`] camera.
#[apply(settings)]
pub struct LockOnSettings<S: Scalar = f32> {
    /// The host's coordinate system.
    #[setting(space)]
    pub space: Space<S>,
    /// How far to the right of straight behind the camera stands, so that the player hides no one.
    #[setting(default = 38.0, unit = Degrees, min = -90, max = 90)]
    pub side_angle: S,
    /// The pitch of the shot.
    #[setting(default = -15.0, unit = Degrees, min = -90, max = 90)]
    pub pitch: S,
    /// The fastest that the camera turns.
    #[setting(default = 150.0, unit = DegreesPerSecond, min = 0, max = 3600)]
    pub max_turn_speed: S,
    /// The level distance within which turning fades out, so that a passing enemy causes no flip.
    #[setting(default = 2.5, unit = Length, min = 0.001)]
    pub close_range: S,
    /// The half-life of turning.
    #[setting(default = 0.15, unit = Seconds, min = 0, max = 100)]
    pub turn_half_life: S,
    /// An enemy that moves this far from the player in one frame counts as another enemy.
    #[setting(default = 1.5, unit = Length, min = 0)]
    pub switch_distance: S,
    /// The half-life of following, and of locking, switching and releasing.
    #[setting(default = 0.2, unit = Seconds, min = 0, max = 100)]
    pub half_life: S,
    /// The shape of that smoothing.
    #[setting(default = Smoothing::Spring)]
    pub smoothing: Smoothing,
    /// The player's height. Sweeps start at five sixths of it, which must be clear of walls.
    #[setting(default = 1.8, unit = Length, min = 0)]
    pub player_height: S,
    /// The enemy's height.
    #[setting(default = 1.8, unit = Length, min = 0)]
    pub enemy_height: S,
    /// The share of the view to leave empty on each side.
    #[setting(default = 0.14, min = 0, max = 0.45)]
    pub padding: S,
    /// The closest that the eye comes to the middle of the two, unless a wall pushes it.
    #[setting(default = 4.8, unit = Length, min = 0.0001)]
    pub min_distance: S,
    /// The farthest that the eye goes from it.
    #[setting(default = 60.0, unit = Length, min = 0.0001)]
    pub max_distance: S,
    /// How far short of an obstacle the probe stops.
    #[setting(default = 0.3, unit = Length, min = 0)]
    pub margin: S,
    /// The half-life of easing back out after a collision.
    #[setting(default = 0.2, unit = Seconds, min = 0, max = 100)]
    pub recovery_half_life: S,
    /// The lens.
    #[setting(nested)]
    pub lens: Lens<S>,
}

/// A camera behind the player and a little to one side, that keeps both fighters on screen.
#[apply(value)]
pub struct LockOn<S: Scalar = f32> {
    /// None until the first update, which starts facing the enemy.
    yaw: Option<Lagging<S>>,
    is_turning: bool,
    /// The enemy from the player. It lags only after a lock, a switch or a release.
    enemy: Lagging<Vec3<S>>,
    was_locked: bool,
    framer: Framer<S>,
    arm: SpringArm<S>,
    rate: Rate<S>,
    turn_rate: Rate<S>,
    settings: LockOnSettings<S>,
}

impl<S: Scalar> LockOn<S> {
    /// The camera for the feet of the two, after `dt` more seconds. With no enemy it keeps its yaw.
    ///
    /// `obstacles` must leave out the player's body.
    pub fn update(
        &mut self,
        player: Vec3<S>,
        enemy: Option<Vec3<S>>,
        viewport: Vec2<S>,
        dt: S,
        obstacles: &(impl Obstacles<S> + ?Sized),
    ) -> Result<Camera<S>> {
        let (is_locked, enemy) = (enemy.is_some(), enemy.unwrap_or(player));
        require_finite!(player, enemy);
        check_viewport(viewport.x, viewport.y)?;
        require_not_negative!(dt);
        let before = (self.yaw, self.is_turning, self.enemy, self.was_locked, self.framer.motion);
        self.track(enemy - player, is_locked, dt);
        let angles = Angles { yaw: self.turn(is_locked, dt), pitch: self.settings.pitch };
        let mut camera = self.frame(player, enemy, angles, viewport, dt);
        if let Ok(framed) = &mut camera
            && let Err(error) = self.collide(framed, player, dt, obstacles)
        {
            camera = Err(error);
        }
        if camera.is_err() {
            (self.yaw, self.is_turning, self.enemy, self.was_locked, self.framer.motion) = before;
        }
        camera
    }

    fn raised(&self, feet: Vec3<S>, height: S) -> Vec3<S> {
        feet + self.settings.space.host_vector(Vec3::new(S::ZERO, height, S::ZERO))
    }

    #[cfg_attr(feature = "small", inline(never))]
    fn bodies(&self, player: Vec3<S>, enemy: Vec3<S>) -> [BoundingSphere<S>; 2] {
        let body = |feet, height: S| BoundingSphere {
            center: self.raised(feet, height.half()),
            radius: height.half(),
        };
        let LockOnSettings { player_height, enemy_height, .. } = self.settings;
        [body(player, player_height), body(enemy + self.enemy.lag, enemy_height)]
    }

    #[inline(always)]
    fn frame(
        &mut self,
        player: Vec3<S>,
        enemy: Vec3<S>,
        angles: Angles<S>,
        viewport: Vec2<S>,
        dt: S,
    ) -> Result<Camera<S>> {
        self.framer.advance(&self.bodies(player, enemy), angles, viewport, dt)?;
        Ok(self.framer.camera(angles))
    }

    #[cfg_attr(feature = "small", inline(never))]
    fn collide(
        &mut self,
        camera: &mut Camera<S>,
        player: Vec3<S>,
        dt: S,
        obstacles: &(impl Obstacles<S> + ?Sized),
    ) -> Result {
        // Straight from the chest, since the point between the two may be inside a pillar.
        camera.anchor = self.raised(player, self.settings.player_height * S::from_f64(5.0 / 6.0));
        let (chest, forward) = (|| camera.anchor, camera.forward());
        let arm = self.arm.place(chest, camera.position, forward, S::ZERO, dt, obstacles)?;
        (camera.position, camera.started_inside) = (arm.eye, arm.started_inside);
        Ok(())
    }

    /// Sets the yaw in degrees at once: to take over from another camera without a swing.
    pub fn set_yaw(&mut self, yaw: S) -> Result {
        require_finite!(yaw);
        self.yaw = Some(Lagging::at_rest(wrap_degrees(yaw)));
        Ok(())
    }

    /// The yaw in degrees, above -180 and up to 180. Positive is left.
    pub fn yaw(&self) -> S {
        self.yaw.map_or(S::ZERO, |yaw| wrap_degrees(yaw.value()))
    }

    #[cfg_attr(feature = "small", inline(never))]
    fn track(&mut self, enemy: Vec3<S>, is_locked: bool, dt: S) {
        let is_another = is_locked != self.was_locked
            || (enemy - self.enemy.goal).length() > self.settings.switch_distance;
        if !self.framer.motion.has_history {
            self.enemy = Lagging::at_rest(enemy);
        } else if is_another {
            self.enemy.redirect(enemy, self.rate);
        }
        (self.enemy.goal, self.was_locked) = (enemy, is_locked);
        self.enemy.relax(self.rate.over(dt));
    }

    #[cfg_attr(feature = "small", inline(never))]
    fn turn(&mut self, is_locked: bool, dt: S) -> S {
        let LockOnSettings { space, side_angle, max_turn_speed, close_range, .. } = self.settings;
        let level = Vec3 { y: S::ZERO, ..space.standard_vector(self.enemy.value()) };
        let fade = sine_ease((level.length() / close_range).at_most(S::ONE) * S::from_int(180));
        let mut yaw = Lagging::at_rest(self.yaw());
        if is_locked && level != Vec3::ZERO {
            yaw.goal = wrap_degrees(Angles::toward(level).yaw + side_angle);
            if let Some(last) = self.yaw {
                // Fading slows the turn's clock, so that it is the same at any frame rate.
                let (moved, time) = (wrap_degrees(yaw.goal - last.goal), dt.scaled(fade));
                let (gap, most) = (wrap_degrees(last.lag - moved), max_turn_speed * time);
                let before = Some(Lagging::starting(S::ZERO, gap + moved));
                let lag = Lagging::step(before, moved, self.turn_rate.over(time)).lag;
                yaw.lag = lag.clamped(gap - most, gap + most);
            }
        }
        self.is_turning = yaw.lag != S::ZERO && max_turn_speed.scaled(fade) > S::ZERO;
        self.yaw = Some(yaw);
        self.yaw()
    }
}

impl<S: Scalar> Rig<S> for LockOn<S> {
    type Settings = LockOnSettings<S>;
    type Point = Vec3<S>;

    fn new(settings: LockOnSettings<S>) -> Result<Self> {
        settings.validate()?;
        let LockOnSettings { space, padding, min_distance, max_distance, smoothing, lens, .. } =
            settings;
        let (rate, recovery) =
            (smoothing.rate(settings.half_life), smoothing.rate(settings.recovery_half_life));
        Ok(Self {
            yaw: None,
            is_turning: false,
            enemy: Lagging::at_rest(Vec3::ZERO),
            was_locked: false,
            framer: Framer::new(Limits { padding, min_distance, max_distance, rate, lens, space })?,
            arm: SpringArm::tuned(settings.margin, lens.probe_radius(), recovery, S::ZERO),
            rate,
            turn_rate: Rate::new(settings.turn_half_life, false),
            settings,
        })
    }

    fn settings(&self) -> LockOnSettings<S> {
        self.settings
    }

    fn set_settings(&mut self, settings: LockOnSettings<S>) -> Result {
        let Self { framer, arm, rate, turn_rate, .. } = Self::new(settings)?;
        let (framer, arm) = (framer.continuing(&self.framer), arm.continuing(&self.arm));
        *self = Self { framer, arm, rate, turn_rate, settings, ..*self };
        Ok(())
    }

    /// Drops the history, so that the next update starts at rest, facing the enemy.
    fn cut(&mut self) {
        (self.yaw, self.is_turning, self.enemy) = (None, false, Lagging::at_rest(Vec3::ZERO));
        self.framer.cut();
        self.arm.cut();
    }

    fn warp(&mut self, shift: Vec3<S>) -> Result {
        self.framer.warp(shift)
    }

    fn is_settled(&self) -> bool {
        !self.is_turning
            && self.enemy.is_settled()
            && self.framer.is_settled()
            && self.arm.is_settled()
    }
}
