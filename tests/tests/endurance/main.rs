//! Random calls and long play, in both scalars. `CAMRIG_STEPS` and `CAMRIG_HOURS` lengthen them.

mod dice;
mod fingerprints;
mod long_play;
mod rigs;
mod stages;
mod trials;
mod usable;
mod views;

mod prelude {
    pub use camrig::{Result, prelude::*};
    pub use camrig_tests::*;
    pub use macro_rules_attribute::apply;

    pub use crate::{dice::Dice, trials::Subject, usable::Usable};
}

/// A number from the environment, or else the one that keeps the run quick.
fn length(variable: &str, quick: u32) -> u32 {
    std::env::var(variable).map_or(quick, |text| text.parse().expect("a whole number"))
}
