//! Handheld noise, trauma and impulses, added to a finished camera.

use macro_rules_attribute::apply;

use super::noise::Noise;
use crate::Result;
use crate::math::{Angles, Scalar, Stride, Vec2, Vec3, shifted, sine_ease};
use crate::settings::{Optional, Settings, Space};
use crate::view::{Camera, Camera2d, Lens};

/// The tuning of a [`Shake`]. Offsets are (right, up, back), and turns (pitch, yaw, roll).
#[apply(settings)]
pub struct ShakeSettings<S: Scalar = f32> {
    /// The host's coordinate system.
    #[setting(space)]
    pub space: Space<S>,
    /// Scales all shake: give it to the player. At 0 the camera passes through unchanged.
    #[setting(default = 1.0, min = 0, max = 10)]
    pub gain: S,
    /// Chooses the noise.
    #[setting(default = 0)]
    pub seed: u32,
    /// The largest offset of the constant, handheld noise.
    #[setting(default = (0.0, 0.0, 0.0), unit = Length, min = 0)]
    pub handheld_offset: Vec3<S>,
    /// The largest turn of the handheld noise.
    #[setting(default = (0.0, 0.0, 0.0), unit = Degrees, min = 0, max = 45)]
    pub handheld_turn: Vec3<S>,
    /// How often the handheld noise changes course.
    #[setting(default = 0.8, unit = PerSecond, min = 0, max = 100)]
    pub handheld_frequency: S,
    /// The largest offset at full trauma.
    #[setting(default = (0.12, 0.12, 0.0), unit = Length, min = 0)]
    pub trauma_offset: Vec3<S>,
    /// The largest turn at full trauma.
    #[setting(default = (2.0, 2.0, 3.0), unit = Degrees, min = 0, max = 45)]
    pub trauma_turn: Vec3<S>,
    /// How often the noise of trauma changes course.
    #[setting(default = 15.0, unit = PerSecond, min = 0, max = 100)]
    pub trauma_frequency: S,
    /// How much trauma drains.
    #[setting(default = 1.25, unit = PerSecond, min = 0, max = 100)]
    pub trauma_decay: S,
}

/// One jolt, such as a landing or a blast.
#[apply(settings)]
pub struct Impulse<S: Scalar = f32> {
    /// The camera's farthest offset, in the world.
    #[setting(default = (0.0, 0.0, 0.0), unit = WorldUnits)]
    pub kick: Vec3<S>,
    /// The most that the field of view widens.
    #[setting(default = 0.0, unit = Degrees, min = -90, max = 90)]
    pub fov_kick: S,
    /// Where it happens.
    #[setting(default = (0.0, 0.0, 0.0), unit = WorldUnits)]
    pub position: Vec3<S>,
    /// The distance from the camera's focus at which it has faded out. Unset, it reaches everywhere.
    #[setting(default = None, unit = WorldUnits, min = 0.001)]
    pub radius: Optional<S>,
    /// How long it takes to peak.
    #[setting(default = 0.04, unit = Seconds, min = 0, max = 100)]
    pub attack: S,
    /// How long it then takes to die away.
    #[setting(default = 0.4, unit = Seconds, min = 0.001, max = 100)]
    pub decay: S,
    /// How often it swings back and forth as it dies away. 0 is a single push.
    #[setting(default = 5.0, unit = PerSecond, min = 0, max = 100)]
    pub frequency: S,
}

#[apply(value)]
struct Ringing<S: Scalar> {
    impulse: Impulse<S>,
    age: S,
}

impl<S: Scalar> Ringing<S> {
    /// The share that is left of it, and that reaches `listener`.
    fn share(&self, listener: Vec3<S>) -> S {
        let Impulse { position, radius, attack, decay, .. } = self.impulse;
        let left = |used: S, whole: S| (S::ONE - used / whole).clamped(S::ZERO, S::ONE);
        let near =
            radius.get().map_or(S::ONE, |radius| left((listener - position).length(), radius));
        sine_ease(left(self.age - attack, decay) * S::from_int(180)) * near * near
    }

    /// What it adds now, as a share of its kicks.
    fn swing(&self, listener: Vec3<S>) -> S {
        let Impulse { attack, frequency, .. } = self.impulse;
        let swings = (self.age - attack) * frequency;
        let shape = if self.age < attack {
            sine_ease(self.age.mul_div(S::from_int(180), attack))
        } else {
            ((swings - S::from_int(swings.floor_div(S::ONE))) * S::from_int(360))
                .sin_cos_degrees()
                .1
        };
        shape * self.share(listener)
    }

    /// For comparing, a degree of view counts as a twentieth of a unit.
    fn strength(&self, listener: Vec3<S>) -> S {
        (self.impulse.kick.length() + self.impulse.fov_kick.abs() * S::from_f64(0.05))
            * self.share(listener)
    }
}

/// Shakes a finished camera. It changes only what it returns, so nothing feeds back into a rig.
#[apply(value)]
pub struct Shake<S: Scalar = f32> {
    trauma: S,
    handheld_noise: Noise<S>,
    trauma_noise: Noise<S>,
    pool: [Option<Ringing<S>>; 8],
    /// The focus of the last camera.
    listener: Vec3<S>,
    settings: ShakeSettings<S>,
}

/// What shake adds in one frame.
struct Jolt<S: Scalar> {
    /// In the camera's axes.
    offset: Vec3<S>,
    turn: Vec3<S>,
    /// In the world.
    kick: Vec3<S>,
    fov: S,
}

impl<S: Scalar> Shake<S> {
    /// A shake with no trauma and no impulses.
    pub fn new(settings: ShakeSettings<S>) -> Result<Self> {
        settings.validate()?;
        let noise = Noise::default();
        Ok(Self {
            trauma: S::ZERO,
            handheld_noise: noise,
            trauma_noise: noise,
            pool: [None; 8],
            listener: Vec3::ZERO,
            settings,
        })
    }

    /// The camera, shaken, after `dt` more seconds.
    pub fn update(&mut self, camera: &Camera<S>, dt: S) -> Result<Camera<S>> {
        require_not_negative!(dt);
        let Camera { position, rotation, focus, mut lens, space, .. } = camera.checked()?;
        let Some(Jolt { offset, turn, kick, fov }) = self.advance(focus, dt) else {
            return Ok(*camera);
        };
        let position = position + (space.camera_axes(rotation).to_world(offset) + kick);
        let turn = Angles { yaw: turn.y, pitch: turn.x }.rolled(turn.z);
        lens.fov_degrees = Lens::limited_fov(lens.fov_degrees + fov);
        Ok(Camera { position, rotation: rotation * space.host_rotation(turn), lens, ..*camera })
    }

    /// `update` for a 2D camera. It uses the x and y of offsets, kicks and positions, and the roll.
    pub fn update_2d(&mut self, camera: &Camera2d<S>, dt: S) -> Result<Camera2d<S>> {
        require_not_negative!(dt);
        camera.check()?;
        let Camera2d { center, rotation_degrees, .. } = *camera;
        let Some(jolt) = self.advance(Vec3::new(center.x, center.y, S::ZERO), dt) else {
            return Ok(*camera);
        };
        let center = center + Vec2::new(jolt.offset.x + jolt.kick.x, jolt.offset.y + jolt.kick.y);
        Ok(Camera2d { center, rotation_degrees: rotation_degrees + jolt.turn.z, ..*camera })
    }

    /// Adds trauma, which stays from 0 to 1. Its shake grows with its square.
    pub fn add_trauma(&mut self, amount: S) -> Result {
        require_finite!(amount);
        self.trauma = (self.trauma + amount).clamped(S::ZERO, S::ONE);
        Ok(())
    }

    /// Starts an impulse. Up to 8 mix; past that the weakest gives way, which may be this one.
    pub fn add_impulse(&mut self, impulse: &Impulse<S>) -> Result {
        impulse.validate()?;
        let (new, listener) = (Some(Ringing { impulse: *impulse, age: S::ZERO }), self.listener);
        let strength =
            |slot: &Option<Ringing<S>>| slot.map_or(-S::ONE, |ringing| ringing.strength(listener));
        let weakest =
            self.pool.iter_mut().reduce(|a, b| if strength(b) < strength(a) { b } else { a });
        if let Some(weakest) = weakest.filter(|weakest| strength(weakest) <= strength(&new)) {
            *weakest = new;
        }
        Ok(())
    }

    /// The trauma, from 0 to 1.
    pub fn trauma(&self) -> S {
        self.trauma
    }

    /// The settings in use.
    pub fn settings(&self) -> ShakeSettings<S> {
        self.settings
    }

    /// Changes the settings. The noise carries on from where it is.
    pub fn set_settings(&mut self, settings: ShakeSettings<S>) -> Result {
        settings.validate()?;
        self.settings = settings;
        Ok(())
    }

    /// Drops all trauma and impulses.
    pub fn cut(&mut self) {
        (self.trauma, self.pool) = (S::ZERO, [None; 8]);
    }

    /// Follows a move of the world's origin that added `shift` to every position.
    pub fn rebase(&mut self, shift: Vec3<S>) -> Result {
        let mut moved = Self { listener: shifted(self.listener, shift)?, ..*self };
        for Ringing { impulse, .. } in moved.pool.iter_mut().flatten() {
            impulse.position = shifted(impulse.position, shift)?;
        }
        *self = moved;
        Ok(())
    }

    /// Whether there is no trauma, impulse or handheld noise.
    pub fn is_settled(&self) -> bool {
        self.trauma == S::ZERO && !self.is_handheld() && self.pool.iter().all(Option::is_none)
    }

    fn is_handheld(&self) -> bool {
        self.settings.handheld_offset != Vec3::ZERO || self.settings.handheld_turn != Vec3::ZERO
    }

    /// Runs the clocks on, and gives what to add, if anything.
    fn advance(&mut self, listener: Vec3<S>, dt: S) -> Option<Jolt<S>> {
        let settings = &self.settings;
        self.listener = listener;
        self.trauma = Stride::new(settings.trauma_decay, dt).toward(self.trauma, S::ZERO);
        self.trauma_noise.advance(settings.trauma_frequency * dt);
        let mut jolt =
            Jolt { offset: Vec3::ZERO, turn: Vec3::ZERO, kick: Vec3::ZERO, fov: S::ZERO };
        for slot in &mut self.pool {
            let Some(ringing) = slot else { continue };
            ringing.age += dt;
            let swing = ringing.swing(listener) * settings.gain;
            jolt.kick += ringing.impulse.kick * swing;
            jolt.fov += ringing.impulse.fov_kick * swing;
            if ringing.age >= ringing.impulse.attack + ringing.impulse.decay {
                *slot = None;
            }
        }
        if self.is_handheld() {
            self.handheld_noise.advance(settings.handheld_frequency * dt);
            let sizes = [settings.handheld_offset, settings.handheld_turn];
            [jolt.offset, jolt.turn] =
                self.handheld_noise.sample(settings.seed, sizes, settings.gain);
        }
        if self.trauma > S::ZERO {
            let (sizes, share) =
                ([settings.trauma_offset, settings.trauma_turn], self.trauma.scaled(self.trauma));
            let [offset, turn] =
                self.trauma_noise.sample(!settings.seed, sizes, settings.gain.scaled(share));
            (jolt.offset, jolt.turn) = (jolt.offset + offset, jolt.turn + turn);
        }
        (settings.gain > S::ZERO && !self.is_settled()).then_some(jolt)
    }
}
