//! The platformer, on rendered pixels and through its script.

use std::collections::BTreeSet;

use glam::{IVec2, Vec2, vec2};

use crate::{load_png, load_run, pixels_of, play};

/// Colours that only the hero's backpack and the mushrooms' caps have.
const BACKPACK: u32 = 0x1FA3A3;
const CAP: u32 = 0xE8434F;
/// The pictures are 640x360, with 2 pixels to a texel.
const WIDTH: usize = 640;
/// Rows that show only the ground.
const GROUND: std::ops::Range<usize> = 280..360;

#[test]
fn a_steady_runner_keeps_its_pixels_and_still_sprites_move_as_one() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("a.png");
    for scalar in ["", "--fixed"] {
        let shots = Vec::from_iter((284..292).map(|frame| {
            play(&format!("platformer {scalar} --size 640x360 --frames {frame}"), folder.path());
            (pixels_of(BACKPACK, &picture), pixels_of(CAP, &picture), load_png(&picture).1)
        }));
        let mut steps = BTreeSet::new();
        for pair in shots.windows(2) {
            let [(hero, caps, before), (later_hero, later_caps, after)] = pair else { panic!() };
            assert_eq!((hero.len(), hero), (3 * 4, later_hero));

            let ground_moved_by = |step: &usize| {
                GROUND.map(|row| row * WIDTH).all(|start| {
                    before[(start + step) * 4..(start + WIDTH) * 4]
                        == after[start * 4..(start + WIDTH - step) * 4]
                })
            };
            let step = (0..8).find(ground_moved_by).expect("the ground moves as one") as i32;
            let in_both = |pixel: &IVec2| (0..WIDTH as i32 - step).contains(&pixel.x);
            let moved = Vec::from_iter(caps.iter().map(|it| *it - IVec2::X * step).filter(in_both));
            assert!(moved.len() > 200, "several mushrooms are in view");
            assert_eq!(moved, Vec::from_iter(later_caps.iter().copied().filter(in_both)));
            steps.insert(step);
        }
        // At 1.6 texels a frame the scroll must alternate, which is where a runner would wobble.
        assert_eq!(steps, [2, 4].into());
    }
}

#[test]
fn the_pixel_snaps_preset_sets_the_size_of_a_texel() {
    let folder = tempfile::tempdir().unwrap();
    let preset = "rig = \"pixel_snap\"\ntexels_per_unit = 2";
    std::fs::write(folder.path().join("p.toml"), preset).unwrap();
    play("--preset p.toml --size 320x180 --frames 60", folder.path());
    // The backpack is 3 square units, and a texel is never less than a pixel.
    assert_eq!(pixels_of(BACKPACK, &folder.path().join("a.png")).len(), 3 * 2 * 2);
}

#[test]
fn a_jump_does_not_scroll_a_fall_keeps_the_hero_and_the_landing_shakes() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("p.toml"), "rig = \"shake\"\ngain = 0").unwrap();
    let [shaken, calm] = ["", "--preset p.toml"].map(|preset| {
        play(
            &format!("platformer {preset} --size 320x180 --frames 960 --record r.csv"),
            folder.path(),
        )
    });
    let rows = load_run(&folder.path().join("r.csv"));
    let heroes = Vec::from_iter(rows.iter().map(|row| vec2(row["target_x"], row["target_y"])));
    assert!(heroes[108].y < heroes[80].y - 50.0);
    assert!(shaken[80..140].iter().all(|frame| frame.eye.y == shaken[80].eye.y));

    assert!(heroes[700].y > heroes[0].y + 600.0 && heroes[959].x > 1250.0);
    for (frame, hero) in shaken.iter().zip(&heroes) {
        let off_centre = (*hero - frame.eye.truncate()).abs();
        assert!(off_centre.cmplt(Vec2::new(160.0, 90.0) - 8.0).all(), "{hero} in {frame:?}");
    }
    let landing = heroes.iter().position(|hero| hero.y == heroes[700].y).unwrap();
    assert_eq!(shaken[..landing], calm[..landing]);
    assert!(
        (landing..landing + 20).any(|frame| shaken[frame].eye.distance(calm[frame].eye) >= 3.0)
    );
}
