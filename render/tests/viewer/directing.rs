//! The demos in which a director chooses among rigs.

use camrig::preset::Preset;
use glam::{Vec2, Vec3, vec3};

use crate::{load_png, play};

const DOORWAY_EYE: Vec3 = vec3(-1.0, 3.7, -14.4);

#[test]
fn the_fight_is_locked_on_seen_in_first_person_and_cut_to_the_doorway() {
    let folder = tempfile::tempdir().unwrap();
    let frames = play("action --size 64x36 --frames 760", folder.path());
    let hero = |frame: usize| frames[frame].targets[0];
    assert!(frames[9].eye.x > hero(9).x + 0.6 && frames[59].eye.x < hero(59).x - 0.6);

    for frame in &frames[100..300] {
        for fighter in frame.targets {
            for point in [fighter, fighter + Vec3::Y * 1.75] {
                assert!((frame.shows(point, 52.0) - 0.5).abs().max_element() < 0.5, "{frame:?}");
            }
        }
    }
    assert!(frames[400].eye.distance(hero(400) + Vec3::Y * 1.65) < 0.3);

    let cut = frames.iter().position(|frame| frame.eye.distance(DOORWAY_EYE) < 0.3).unwrap();
    assert!(frames[cut - 1].eye.distance(DOORWAY_EYE) > 8.0);
    for frame in &frames[cut..] {
        let off_centre = (frame.shows(frame.targets[0] + Vec3::Y, 52.0) - 0.5).abs();
        assert!(off_centre.cmplt(Vec2::new(0.401, 0.301)).all(), "{frame:?}");
    }
}

#[test]
fn a_stages_preset_reaches_that_stage_and_is_saved_again() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("p.toml"), "rig = \"shake\"\ngain = 0").unwrap();
    let [shaken, calm] = ["", "--preset p.toml --save-preset out.toml"]
        .map(|start| play(&format!("action {start} --size 64x36 --frames 150"), folder.path()));
    // No sword is swung before the rival first lunges, on frame 114.
    assert_eq!(shaken[..114], calm[..114]);
    assert!(shaken.iter().zip(&calm).any(|(a, b)| a.eye.distance(b.eye) > 0.05));
    let saved: camrig::ShakeSettings =
        Preset::load(folder.path().join("out.toml")).unwrap().settings().unwrap();
    assert_eq!(saved.gain, 0.0);
}

#[test]
fn the_zoom_eases_by_its_presets_half_life() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("p.toml"), "rig = \"lens_motion\"\nhalf_life = 100").unwrap();
    // The script holds the zoom from frame 380.
    let picture = |start: &str, frame: u32| {
        play(&format!("action {start} --size 64x36 --frames {frame}"), folder.path());
        load_png(&folder.path().join("a.png")).1
    };
    assert!(picture("", 379) == picture("--preset p.toml", 379));
    assert!(picture("", 405) != picture("--preset p.toml", 405));
}

#[test]
fn the_rail_keeps_its_speed_and_an_interrupted_blend_its_velocity() {
    let folder = tempfile::tempdir().unwrap();
    let frames = play("cinematic --size 64x36 --frames 560", folder.path());
    let velocity = |frame: usize| (frames[frame + 3].eye - frames[frame].eye) * 20.0;
    assert!((120..230).all(|frame| (velocity(frame).length() - 2.2).abs() < 0.044));
    // The blend to the close-up is half done when the plan is called, on frame 540.
    // A blend that started from rest would stop the tilt there.
    let tilt = |frame: usize| (frames[frame + 1].angles[1] - frames[frame].angles[1]) * 60.0;
    assert!(
        (535..545).all(|frame| tilt(frame) > 3.0 && (tilt(frame) - tilt(frame - 1)).abs() < 2.0)
    );
}

#[test]
fn the_scene_stays_whole_on_the_way_to_an_orthographic_view() {
    let folder = tempfile::tempdir().unwrap();
    for frame in [580, 610, 640, 700] {
        play(&format!("cinematic --size 96x54 --frames {frame}"), folder.path());
        let (_, rgba) = load_png(&folder.path().join("a.png"));
        // With too little depth precision, the grass would show through the paving.
        let green = rgba.chunks(4).filter(|pixel| pixel[1] > pixel[0].max(pixel[2])).count();
        assert!(green < 96 * 54 / 3, "{green} pixels on frame {frame}");
    }
}
