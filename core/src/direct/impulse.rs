//! A jolt, and how it dies away.

use macro_rules_attribute::apply;

use crate::math::{Scalar, Vec3, sine_ease};
use crate::settings::Optional;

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

/// An impulse under way.
#[apply(value)]
pub struct Ringing<S: Scalar> {
    pub impulse: Impulse<S>,
    pub age: S,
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
    pub fn swing(&self, listener: Vec3<S>) -> S {
        let Impulse { attack, frequency, .. } = self.impulse;
        let shape = if self.age < attack {
            sine_ease(self.age.mul_div(S::from_int(180), attack))
        } else {
            let (_, share) = ((self.age - attack) * frequency).split_product(S::ONE);
            (share * S::from_int(360)).sin_cos_degrees().1
        };
        shape * self.share(listener)
    }

    /// For comparing, a degree of view counts as a twentieth of a unit.
    pub fn strength(&self, listener: Vec3<S>) -> S {
        (self.impulse.kick.length() + self.impulse.fov_kick.abs() * S::from_f64(0.05))
            * self.share(listener)
    }
}
