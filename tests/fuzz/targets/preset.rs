//! Any bytes as a preset: it is refused with a reason, or gives settings that save and load back.

#![no_main]

use camrig::prelude::*;
use camrig::preset::Preset;

fn round_trip<S: Scalar, T: Settings<S>>(preset: &Preset) {
    match preset.settings::<S, T>() {
        Ok(settings) => {
            assert_eq!(settings.validate(), Ok(()));
            let saved = Preset::parse(Preset::of(&settings).to_string(), "saved").unwrap();
            assert_eq!(saved.settings::<S, T>().unwrap(), settings);
        }
        Err(error) => assert!(error.to_string().starts_with("input: ")),
    }
}

/// Between them, these have every kind of setting.
fn read_as<S: Scalar>(preset: &Preset) {
    round_trip::<S, FollowSettings<S>>(preset);
    round_trip::<S, TacticsSettings<S>>(preset);
    round_trip::<S, ShakeSettings<S>>(preset);
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    if let Ok(preset) = Preset::parse(text, "input") {
        assert!(Preset::parse(preset.to_string(), "shown").is_ok());
        read_as::<f32>(&preset);
        read_as::<Fixed>(&preset);
    }
});
