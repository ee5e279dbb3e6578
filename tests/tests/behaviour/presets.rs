use std::{fs, path::Path};

use camrig::preset::Preset;

use crate::prelude::*;

fn follow<S: Scalar>(text: &str) -> Result<FollowSettings<S>, String> {
    Preset::parse(text, "my.toml")
        .and_then(|preset| preset.settings())
        .map_err(|error| error.to_string())
}

/// Settings with every value moved off its default, to one with many digits.
fn scrambled<S: Scalar, T: Settings<S>>(random: &mut Rng) -> T {
    let mut settings = T::default();
    let mut nudge = |number: &mut S| *number = *number * n(between(random, 0.99, 1.0));
    settings.visit(&mut |info, slot| match slot {
        Slot::Flag(flag) => *flag = !*flag,
        Slot::Count(count) => *count += 1,
        Slot::Number(number) => nudge(number),
        Slot::Optional(number) => *number = Optional::some(n(info.min.unwrap() + 0.123456789)),
        Slot::Vector(parts) => parts.iter_mut().for_each(&mut nudge),
        Slot::List(list) => list.values.iter_mut().for_each(&mut nudge),
        Slot::Choice { index, .. } => *index = 1,
    });
    settings
}

#[apply(both_scalars)]
fn every_rigs_settings_come_back_to_the_bit<S: Scalar>() {
    fn check<S: Scalar, T: Settings<S>>() {
        let mut random = Rng::with_seed(1);
        for settings in (0..50).map(|_| scrambled::<S, T>(&mut random)).chain([T::default()]) {
            let text = Preset::of(&settings).to_string();
            assert_eq!(
                Preset::parse(&text, "text").unwrap().settings::<S, T>().unwrap(),
                settings,
                "{text}"
            );
        }
    }
    check::<S, FollowSettings<S>>();
    check::<S, OrbitSettings<S>>();
    check::<S, AimSettings<S>>();
    check::<S, Follow2dSettings<S>>();
    check::<S, MapSettings<S>>();
    check::<S, SplitScreenSettings<S>>();
    check::<S, RoomsSettings<S>>();
    check::<S, PixelSnapSettings<S>>();
    check::<S, FirstPersonSettings<S>>();
    check::<S, GroupSettings<S>>();
    check::<S, LockOnSettings<S>>();
    check::<S, RailSettings<S>>();
    check::<S, DirectorSettings<S>>();
    check::<S, ShakeSettings<S>>();
    check::<S, TacticsSettings<S>>();
    check::<S, MultiTargetSettings<S>>();
    check::<S, CameraRectSettings<S>>();
}

#[apply(both_scalars)]
fn a_stored_format_1_preset_opens_whole<S: Scalar>() {
    let text = include_str!("../../presets/follow-format-1.toml");
    let settings = follow::<S>(text).unwrap();
    let stored = Preset::parse(text, "stored").unwrap();
    assert!(stored.entries().iter().all(|entry| Preset::of(&settings).entries().contains(entry)));
    assert_eq!((settings.arm_length, settings.space.up_axis), (n(350.0), UpAxis::Z));
}

#[apply(both_scalars)]
fn a_preset_as_people_type_it_reads_like_a_clean_one<S: Scalar>() {
    let clean = follow::<S>(
        "format = 1\nrig = \"follow\"\nmargin = 5.0\nstick_speed = [90.0, 90.0]\nup_axis = \"z\"",
    );
    let typed = follow::<S>(
        "\u{feff}# mine\r\nup_axis = 'Z'\r\n\r\n  margin=5 # wide\r\nstick_speed = 90\r\n",
    );
    assert_eq!(typed, clean);
    assert_eq!(clean.unwrap().arm_length, n(4.8));
    assert_eq!(follow::<S>("units_per_meter = 100").unwrap().margin, n(50.0));
}

#[apply(both_scalars)]
fn a_mistake_names_the_file_and_the_key<S: Scalar>() {
    let mistakes = [
        ("arm_lenght = 3", "\"arm_lenght\"; the nearest is arm_length"),
        ("fov = 70", "the nearest is fov_degrees"),
        ("arm_length = -1", "arm_length must be finite, at least 0"),
        ("arm_length = nan", "arm_length must be finite"),
        ("arm_length = 1e13", "arm_length must be finite"),
        ("arm_length = \"3\"", "arm_length must be a number, not \"3\""),
        ("arm_length = 3,5", "line 1"),
        ("offset = [1, 2]", "offset must be a list of 3 numbers, not [1, 2]"),
        ("shift = 1", "shift must be a list of 2 numbers"),
        ("projection = \"ortho\"", "one of [\"perspective\", \"orthographic\"]"),
        ("invert_mouse_y = 1", "invert_mouse_y must be true or false"),
        ("[lens]\nnear = 1", "lens is a table"),
        ("rig = \"orbit\"", "rig is \"orbit\", where \"follow\" is needed"),
        ("format = 2", "format is 2"),
        (&"#".repeat((1 << 20) + 1), "over 1 MiB"),
    ];
    for (text, expected) in mistakes {
        let message = follow::<S>(text).unwrap_err();
        assert!(message.starts_with("my.toml: ") && message.contains(expected), "{message}");
    }
}

#[test]
fn saving_replaces_the_file_and_leaves_nothing_beside_it() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("presets");
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(folder.join("taken")).unwrap();
    let (preset, path) = (Preset::of(&<OrbitSettings>::default()), folder.join("orbit.toml"));
    fs::write(&path, "old").unwrap();
    preset.save(&path).unwrap();
    assert_eq!(Preset::load(&path).unwrap().entries(), preset.entries());
    assert!(preset.save(folder.join("taken")).unwrap_err().to_string().contains("taken"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    assert_eq!(
        Preset::load(folder.join("none.toml")).unwrap_err().io_kind,
        Some(std::io::ErrorKind::NotFound)
    );
}

#[test]
fn an_error_quotes_only_the_ends_of_a_very_long_line() {
    let long = "\u{e9}".repeat(100_000);
    for text in [format!("'{long}' = 1"), format!("arm_length = '{long}'"), format!("a = {long}")] {
        let settings =
            Preset::parse(text, "mine.toml").and_then(|it| it.settings::<f32, FollowSettings>());
        let message = settings.unwrap_err().to_string();
        assert!(message.starts_with("mine.toml: ") && message.len() < 1200, "{message}");
    }
}
