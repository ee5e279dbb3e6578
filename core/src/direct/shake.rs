//! Handheld noise, trauma and impulses, added to a finished camera.

use macro_rules_attribute::apply;

use super::impulse::{Impulse, Ringing};
use super::noise::Noise;
use crate::Result;
use crate::math::{Angles, Numbers, Scalar, Stride, Vec2, Vec3, shifted};
use crate::settings::{Settings, Space};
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

/// Shakes a finished camera. It changes only what it returns, so nothing feeds back into a rig.
#[apply(value)]
// In this order, since a Cortex-M0 reaches only the first 124 bytes in one instruction.
#[repr(C)]
#[cfg_attr(
    feature = "serde",
    serde(bound(
        serialize = "S: serde::Serialize, [Option<Ringing<S>>; IMPULSES]: serde::Serialize",
        deserialize = "S: serde::Deserialize<'de>, [Option<Ringing<S>>; IMPULSES]: serde::Deserialize<'de>"
    ))
)]
pub struct Shake<S: Scalar = f32, const IMPULSES: usize = 8> {
    /// Whether the pool holds anything.
    is_ringing: bool,
    is_handheld: bool,
    trauma: S,
    handheld_noise: Noise<S>,
    trauma_noise: Noise<S>,
    /// The focus of the last camera.
    listener: Vec3<S>,
    settings: ShakeSettings<S>,
    pool: [Option<Ringing<S>>; IMPULSES],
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
    #[inline(always)]
    pub fn new(settings: ShakeSettings<S>) -> Result<Self> {
        Self::with_pool(settings)
    }
}

impl<S: Scalar, const IMPULSES: usize> Shake<S, IMPULSES> {
    /// `new`, with room for another number of impulses. With 0, a firmware links none of their code.
    #[inline(always)]
    pub fn with_pool(settings: ShakeSettings<S>) -> Result<Self> {
        settings.validate()?;
        let (noise, is_zero) = (Noise::default(), |size: Vec3<S>| size.all(|part| part == S::ZERO));
        Ok(Self {
            trauma: S::ZERO,
            handheld_noise: noise,
            trauma_noise: noise,
            pool: [None; IMPULSES],
            is_ringing: false,
            is_handheld: !(is_zero(settings.handheld_offset) && is_zero(settings.handheld_turn)),
            listener: Vec3::ZERO,
            settings,
        })
    }

    /// The camera, shaken, after `dt` more seconds.
    #[cfg_attr(not(feature = "small"), inline(always))]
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
    #[inline]
    pub fn update_2d(&mut self, camera: &Camera2d<S>, dt: S) -> Result<Camera2d<S>> {
        require_not_negative!(dt);
        camera.check()?;
        let Camera2d { center, rotation_degrees, .. } = *camera;
        let listener = Vec3::new(center.x, center.y, S::ZERO);
        let Some(Jolt { offset, turn, kick, .. }) = self.advance(listener, dt) else {
            return Ok(*camera);
        };
        let center = center + Vec2::new(offset.x + kick.x, offset.y + kick.y);
        Ok(Camera2d { center, rotation_degrees: rotation_degrees + turn.z, ..*camera })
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
        const { assert!(IMPULSES > 0, "this shake has no pool for impulses") };
        let (new, listener) = (Some(Ringing { impulse: *impulse, age: S::ZERO }), self.listener);
        let strength =
            |slot: &Option<Ringing<S>>| slot.map_or(-S::ONE, |ringing| ringing.strength(listener));
        let weakest =
            self.pool.iter_mut().reduce(|a, b| if strength(b) < strength(a) { b } else { a });
        if let Some(weakest) = weakest.filter(|weakest| strength(weakest) <= strength(&new)) {
            (*weakest, self.is_ringing) = (new, true);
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
        (self.is_handheld, self.settings) = (Self::with_pool(settings)?.is_handheld, settings);
        Ok(())
    }

    /// Drops all trauma and impulses.
    pub fn cut(&mut self) {
        (self.trauma, self.pool, self.is_ringing) = (S::ZERO, [None; IMPULSES], false);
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
        self.trauma == S::ZERO && !self.is_handheld && !self.is_ringing
    }

    /// Runs the clocks on, and gives what to add, if anything.
    #[cfg_attr(not(feature = "small"), inline(always))]
    #[cfg_attr(feature = "small", inline(never))]
    fn advance(&mut self, listener: Vec3<S>, dt: S) -> Option<Jolt<S>> {
        self.listener = listener;
        let (kick, fov) =
            if IMPULSES > 0 && self.is_ringing { self.ring(dt) } else { (Vec3::ZERO, S::ZERO) };
        let (it, mut offset, mut turn) = (&self.settings, Vec3::ZERO, Vec3::ZERO);
        if self.is_handheld {
            self.handheld_noise.advance(it.handheld_frequency * dt);
            self.handheld_noise.add_to(&mut offset, &it.handheld_offset, it.seed << 1, it.gain);
            self.handheld_noise.add_to(&mut turn, &it.handheld_turn, it.seed << 1 | 1, it.gain);
        }
        self.trauma = Stride::new(it.trauma_decay, dt).down(self.trauma);
        self.trauma_noise.advance(it.trauma_frequency * dt);
        if self.trauma > S::ZERO {
            let gain = it.gain.times(self.trauma.times(self.trauma));
            self.trauma_noise.add_to(&mut offset, &it.trauma_offset, !it.seed << 1, gain);
            self.trauma_noise.add_to(&mut turn, &it.trauma_turn, !it.seed << 1 | 1, gain);
        }
        (it.gain > S::ZERO && !self.is_settled()).then_some(Jolt { offset, turn, kick, fov })
    }

    /// Runs the impulses on, and sums their kicks to the position and to the field of view.
    #[inline(never)]
    fn ring(&mut self, dt: S) -> (Vec3<S>, S) {
        let (mut kick, mut fov) = (Vec3::ZERO, S::ZERO);
        self.is_ringing = false;
        for slot in &mut self.pool {
            let Some(ringing) = slot else { continue };
            ringing.age += dt;
            let swing = ringing.swing(self.listener) * self.settings.gain;
            kick += ringing.impulse.kick * swing;
            fov += ringing.impulse.fov_kick * swing;
            if ringing.age < ringing.impulse.attack + ringing.impulse.decay {
                self.is_ringing = true;
            } else {
                *slot = None;
            }
        }
        (kick, fov)
    }
}
