//! The split screen, on rendered pixels.

use glam::{IVec2, Vec2, vec2};

use crate::{load_run, pixels_of, play};

const PAINTS: [u32; 2] = [0xF2552C, 0x3D7BFF];
/// Of the divider, and of the players' outlines.
const INK: u32 = 0x1E1833;
const MIDDLE: Vec2 = vec2(320.0, 180.0);

#[test]
fn the_divider_appears_turns_to_stay_between_the_players_and_goes() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("a.png");
    for (frame, is_split) in [(40, false), (125, true), (220, true), (330, true), (620, false)] {
        play(
            &format!("split-screen --size 640x360 --frames {frame} --record r.csv"),
            folder.path(),
        );
        let row = load_run(&folder.path().join("r.csv")).pop().unwrap();
        let apart = vec2(row["target2_x"] - row["target_x"], row["target2_y"] - row["target_y"]);
        let across = |pixel: &IVec2| (pixel.as_vec2() + 0.5 - MIDDLE).dot(apart.normalize());

        // Away from the divider's coloured edges, each player is on their own side alone.
        for (paint, side) in PAINTS.into_iter().zip([-1.0, 1.0]) {
            let depths = pixels_of(paint, &picture).into_iter().map(|pixel| across(&pixel) * side);
            assert!(depths.clone().filter(|depth| *depth > 8.0).count() > 100, "frame {frame}");
            assert!(depths.clone().all(|depth| depth > 0.0), "frame {frame}");
        }
        let line = pixels_of(INK, &picture).iter().filter(|it| across(it).abs() < 2.0).count();
        assert!(if is_split { line > 3 * 360 } else { line == 0 }, "{line} on frame {frame}");
    }
}
