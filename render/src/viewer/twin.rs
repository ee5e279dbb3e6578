//! One rig or stage in both scalars. Both get every input, so that switching between them moves nothing.

use anyhow::{Result, anyhow};
use camrig::preset::{Preset, rig_name};
use camrig::{Fixed, SettingInfo, Settings, Slot, Unit};

use crate::part::Part;

pub type Visitor<'a> = &'a mut dyn FnMut(&SettingInfo, Slot<'_>);

/// What the panel and the presets need of any rig or stage.
pub trait Tuning {
    /// Its name in a preset.
    fn name(&self) -> &'static str;
    /// Lets `visitor` change the settings. While they break a rule, the rig keeps the last good
    /// ones and this gives the reason, so that two settings can change one after the other.
    fn edit(&mut self, visitor: Visitor<'_>) -> Result<()>;
    /// The settings in use.
    fn preset(&self) -> Preset;
    fn load(&mut self, preset: &Preset) -> Result<()>;
    /// Goes back to the settings that the demo started with.
    fn reset(&mut self) -> Result<()>;
    fn is_fixed(&self) -> bool;
    fn set_fixed(&mut self, is_fixed: bool) -> Result<()>;
}

pub struct Twin<F: Part<f32>, X> {
    pub rigs: (F, X),
    is_fixed: bool,
    first: F::Settings,
    applied: F::Settings,
    draft: F::Settings,
}

/// Runs a block with the rig in each scalar, and gives the result of the chosen one.
/// Each `name = pair` lends more state that comes in both scalars.
macro_rules! drive {
    ($rig:ident = $twin:expr $(, $name:ident = $pair:expr)* => $body:block) => {{
        let float = $crate::twin::attempt(|| {
            let ($rig, $($name,)*) = (&mut $twin.rigs.0, $(&mut $pair.0,)*);
            Ok($body)
        });
        let fixed = $crate::twin::attempt(|| {
            let ($rig, $($name,)*) = (&mut $twin.rigs.1, $(&mut $pair.1,)*);
            Ok($body)
        });
        if $crate::twin::Tuning::is_fixed(&$twin) { fixed } else { float }
    }};
}

pub(crate) use drive;

/// Gives `?` in a block of `drive!` somewhere to return to.
pub fn attempt<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    work()
}

impl<F: Part<f32>, X: Part<Fixed>> Twin<F, X> {
    /// Starts with a preset's settings, or else with the demo's own.
    pub fn new(own: F::Settings, preset: Option<&Preset>) -> Result<Self> {
        let first = preset.map_or(Ok(own), Preset::settings)?;
        let settings = in_demo_space(first);
        let rigs = (F::create(settings)?, X::create(to_fixed(&settings).unwrap_or_default())?);
        Ok(Self { rigs, is_fixed: false, first, applied: first, draft: first })
    }

    /// The settings in use, in the demo's space.
    pub fn settings(&self) -> F::Settings {
        self.rigs.0.tuned()
    }

    pub fn change(&mut self, change: impl FnOnce(&mut F::Settings)) -> Result<()> {
        let mut settings = self.applied;
        change(&mut settings);
        if settings == self.applied { Ok(()) } else { self.apply(settings) }
    }

    fn apply(&mut self, chosen: F::Settings) -> Result<()> {
        chosen.validate()?;
        let settings = in_demo_space(chosen);
        settings.validate()?;
        // Settings that only f32 can hold are refused only in fixed point.
        match to_fixed(&settings) {
            Ok(fixed) => self.rigs.1.tune(fixed)?,
            Err(error) if self.is_fixed => return Err(error),
            Err(_) => {}
        }
        self.rigs.0.tune(settings)?;
        (self.applied, self.draft) = (chosen, chosen);
        Ok(())
    }
}

impl<F: Part<f32>, X: Part<Fixed>> Tuning for Twin<F, X> {
    fn name(&self) -> &'static str {
        rig_name::<f32, F::Settings>()
    }

    fn edit(&mut self, visitor: Visitor<'_>) -> Result<()> {
        self.draft.visit(visitor);
        if self.draft == self.applied { Ok(()) } else { self.apply(self.draft) }
    }

    fn preset(&self) -> Preset {
        Preset::of(&self.applied)
    }

    fn load(&mut self, preset: &Preset) -> Result<()> {
        self.apply(preset.settings()?)
    }

    fn reset(&mut self) -> Result<()> {
        self.apply(self.first)
    }

    fn is_fixed(&self) -> bool {
        self.is_fixed
    }

    fn set_fixed(&mut self, is_fixed: bool) -> Result<()> {
        if is_fixed {
            to_fixed::<X::Settings>(&self.settings())?;
        }
        self.is_fixed = is_fixed;
        Ok(())
    }
}

fn to_fixed<T: Settings<Fixed>>(settings: &impl Settings<f32>) -> Result<T> {
    Preset::of(settings).settings().map_err(|error| anyhow!("fixed point cannot hold this {error}"))
}

/// The same camera for a demo's world, which is right-handed with Y up, in metres.
fn in_demo_space<T: Settings<f32>>(mut settings: T) -> T {
    let mut meter = 1.0;
    settings.visit(&mut |info, slot| match (info.name, slot) {
        ("units_per_meter", Slot::Number(units)) => meter = std::mem::replace(units, 1.0),
        ("up_axis" | "handedness", Slot::Choice { index, .. }) => *index = 0,
        _ => {}
    });
    settings.visit(&mut |info, slot| {
        let lengths = match slot {
            _ if !matches!(info.unit, Some(Unit::Length | Unit::Speed)) => return,
            Slot::Number(length) => std::slice::from_mut(length),
            Slot::Optional(length) => std::slice::from_mut(&mut length.value),
            Slot::Vector(lengths) => lengths,
            Slot::List(list) => &mut list.values,
            _ => return,
        };
        lengths.iter_mut().for_each(|length| *length /= meter);
    });
    settings
}

#[cfg(test)]
mod tests {
    use camrig::Orbit;

    use super::*;

    fn set(twin: &mut dyn Tuning, name: &str, value: f32) -> Result<()> {
        twin.edit(&mut |info, slot| match slot {
            Slot::Optional(held) if info.name == name => *held = Some(value).into(),
            Slot::Number(held) if info.name == name => *held = value,
            _ => {}
        })
    }

    #[test]
    fn two_settings_that_need_each_other_can_be_set_in_turn() {
        let mut twin = Twin::<Orbit, Orbit<Fixed>>::new(Default::default(), None).unwrap();
        assert!(set(&mut twin, "min_yaw", -20.0).is_err());
        assert_eq!(twin.settings().min_yaw.get(), None);
        set(&mut twin, "max_yaw", 30.0).unwrap();
        assert_eq!(twin.rigs.1.tuned().min_yaw.get(), Some(crate::cast::number(-20.0)));
    }

    #[test]
    fn fixed_point_is_refused_while_a_setting_is_too_large_for_it() {
        let mut twin = Twin::<Orbit, Orbit<Fixed>>::new(Default::default(), None).unwrap();
        set(&mut twin, "far", 1e5).unwrap();
        assert!(twin.set_fixed(true).unwrap_err().to_string().contains("far"));
        twin.reset().unwrap();
        twin.set_fixed(true).unwrap();
        assert!(set(&mut twin, "far", 1e5).is_err());
    }
}
